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
 * The browser for tests: the CHROMIUM setting, else one on PATH, else the one that Playwright installed.
 * @returns {string | undefined}
 */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = (/** @type {string} */ name) => folders.map((folder) => join(folder, name));
  const chosen = process.env.CHROMIUM;
  if (!chosen) return [...NAMES.flatMap(places), chromium.executablePath()].find(runnable);
  const found = [chosen, ...places(chosen)].find(runnable);
  if (!found) throw new Error(`CHROMIUM is set to ${chosen}, but there is no such program.`);
  return found;
}
