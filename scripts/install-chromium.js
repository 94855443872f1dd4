// Installs a browser for the tests, unless there is one already.
import { spawnSync } from "node:child_process";
import { aptGet, isRoot } from "./apt.js";
import { findChromium } from "./find-browser.js";

function install() {
  if (isRoot) {
    console.log("No Chromium found: installing it with apt-get.");
    aptGet(["update"]);
    for (const name of ["chromium-headless-shell", "chromium"]) {
      aptGet(["install", name, "fonts-liberation"]);
      if (findChromium()) return;
    }
  }
  console.log("No Chromium found: installing Playwright's.");
  spawnSync("node_modules/.bin/playwright-core", ["install", "--no-shell", "chromium"], { stdio: "inherit" });
  if (findChromium()) return;
  throw new Error(
    "The browser tests need Chromium or Chrome. Install one, or name it: make test CHROMIUM=/path/to/chrome",
  );
}

try {
  if (!findChromium()) install();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
