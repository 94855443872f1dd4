// What outlives the window, and a reload of this tab, without being written to the world.

/** @import { Json } from "../../panel/types.js" */

/** For a browser that refuses storage. @type {Map<string, Json | null>} */
const inMemory = new Map();

/** @param {string} name */
export function tabMemory(name) {
  const key = `scuffle.${name}`;
  /** @type {<T extends Json | null>(value: T) => T} */
  const write = (value) => {
    inMemory.set(key, value);
    try {
      if (value) sessionStorage.setItem(key, JSON.stringify(value));
      else sessionStorage.removeItem(key);
    } catch {
      // It then lasts until the page is reloaded.
    }
    return value;
  };
  /** @returns {Json | null} */
  const read = () => {
    try {
      return inMemory.has(key) ? (inMemory.get(key) ?? null) : JSON.parse(sessionStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  };
  return { read, write, forget: () => void write(null) };
}
