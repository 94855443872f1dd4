// Installs a browser for the tests, unless there is one already.
import { spawnSync } from "node:child_process";
import { findChromium } from "./find-chromium.js";

/**
 * @param {string} program
 * @param {string[]} args
 */
function run(program, ...args) {
  spawnSync(program, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

function install() {
  // Root usually means a container, which may reach its package mirror but not Playwright's downloads.
  if (process.getuid?.() === 0) {
    console.log("No Chromium found: installing it with apt-get.");
    run("apt-get", "update", "-qq");
    for (const name of ["chromium-headless-shell", "chromium"]) {
      run("apt-get", "install", "-qq", "-y", "--no-install-recommends", name, "fonts-liberation");
      if (findChromium()) return;
    }
  }
  console.log("No Chromium found: installing Playwright's.");
  run("node_modules/.bin/playwright-core", "install", "--no-shell", "chromium");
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
