import { chromium } from "playwright-core";
import { findChromium } from "../../../scripts/find-browser.js";

/**
 * Headless Chromium that can reach only loopback: by address, or as any name ending in ".test".
 * Unless it is to be `timed`, it does not optimise WebAssembly: a test's engine never lives long enough to repay that.
 */
export function launchBrowser({ timed = false } = {}) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium found. Run: make need-chromium");
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-proxy-server",
      ...(timed ? [] : ["--js-flags=--liftoff-only"]),
      "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

/** A list that fills with the page's uncaught exceptions and console errors. */
export function collectErrors(page) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return errors;
}

/** Makes the dice of a page, or of a context's pages, the same in every run. Each command's seed is one random word. */
export const sameDice = (pages) =>
  pages.addInitScript(() => {
    const random = crypto.getRandomValues.bind(crypto);
    let seed = 0;
    crypto.getRandomValues = (words) => (words instanceof Uint32Array ? words.fill(++seed) : random(words));
  });
