// The language and the theme of the whole document.

export const isDark = () => document.body.classList.contains("theme-dark");

/** @param {string} lang @param {boolean} dark */
export function setLook(lang, dark) {
  // Setting the language, even to what it already is, makes the browser style every element again.
  if (document.documentElement.lang !== lang) document.documentElement.lang = lang;
  document.body.classList.toggle("theme-dark", dark);
}
