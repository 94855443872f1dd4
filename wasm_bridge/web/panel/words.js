// Labels come from the core's catalogues, which the build copies into generated/data.js.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { WORDS } from "../generated/data.js";
import { html } from "./html.js";

/** @import { Lang } from "./types.js" */

export const Language = createContext(/** @type {Lang} */ ("en"));

/**
 * @param {string | null | undefined} tag A language tag, such as "ru-RU".
 * @returns {Lang}
 */
export const languageOf = (tag) =>
  /** @type {Lang} */ (Object.keys(WORDS).find((lang) => tag?.toLowerCase().startsWith(lang)) ?? "en");

/**
 * @param {Lang} lang
 * @param {string} key
 * @param {Record<string, unknown>} [details]
 */
export function say(lang, key, details = {}) {
  const template = /** @type {Record<string, string>} */ (WORDS[lang])[key] ?? key;
  return template.replace(/\{(\w+)\}/g, (_, name) => String(details[name]));
}

export function useWords() {
  const lang = useContext(Language);
  /** @type {(key: string, details?: Record<string, unknown>) => string} */
  const t = (key, details) => say(lang, key, details);
  /** The label of a value that may be one of our words, or the user's own. An ability is stored in lower case. */
  const term = (/** @type {string} */ family, /** @type {string} */ value) => {
    if (Object.hasOwn(WORDS[lang], `${family}.${value}`)) return t(`${family}.${value}`);
    return family === "ability" ? value.replace(/^./u, (first) => first.toUpperCase()) : value;
  };
  const labelled = (/** @type {string} */ family, /** @type {string[]} */ values) =>
    values.map((value) => ({ value, label: term(family, value) }));
  /** A failure in words, or null if there is none. */
  const alertOf = (/** @type {unknown} */ error) =>
    error ? html`<p class="sc-alert" role="alert">${messageOf(lang, error)}</p>` : null;
  return { lang, t, term, labelled, alertOf };
}

/**
 * An error that the catalogue words as `ui.<code>`.
 * @param {string} code
 * @param {unknown} [cause]
 */
export const fault = (code, cause = code) => Object.assign(new Error(Object(cause).message ?? cause), { code });

/** A refusal from the core, already worded. */
export class Refusal extends Error {
  /** @param {{ code: string, message: string }} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/**
 * @param {Lang} lang
 * @param {unknown} error
 */
export function messageOf(lang, error) {
  const { code, file, message } = Object(error);
  const key = `ui.${code}`;
  return Object.hasOwn(WORDS[lang], key) && !(error instanceof Refusal)
    ? say(lang, key, { file, cause: message })
    : String(message ?? error);
}
