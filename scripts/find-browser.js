import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

// The headless shell draws no browser around the page, which saves the tests a quarter of their work.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** @param {string} path */
function runnable(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * The program that a setting names, else the first of `names` on PATH, else the `fallback`.
 * @param {string} setting
 * @param {string[]} names
 * @param {string} fallback
 */
function find(setting, names, fallback) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = (/** @type {string} */ name) => folders.map((folder) => join(folder, name));
  const chosen = process.env[setting];
  if (!chosen) return [...names.flatMap(places), fallback].find(runnable);
  const found = [chosen, ...places(chosen)].find(runnable);
  if (!found) throw new Error(`${setting} is set to ${chosen}, but there is no such program.`);
  return found;
}

export const findChromium = () => find("CHROMIUM", NAMES, chromium.executablePath());
export const findFirefox = () =>
  find("FIREFOX", ["firefox-esr", "firefox"], "/Applications/Firefox.app/Contents/MacOS/firefox");
