/**
 * Hands the user a JSON or Markdown file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const type = name.endsWith(".md") ? "text/markdown" : "application/json";
  const url = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href: url, download: name.replace(/[\\/:*?"<>|]/g, "-") }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
