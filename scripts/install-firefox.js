// Installs Firefox for its one test, unless there is one already. Without it that test is skipped, so this never fails.
import { aptGet, isRoot } from "./apt.js";
import { findFirefox } from "./find-browser.js";

const DOWNLOAD_LIMIT = 120_000;

if (!process.env.FIREFOX && !findFirefox() && isRoot) {
  console.log("No Firefox found: installing it with apt-get.");
  aptGet(["update"], DOWNLOAD_LIMIT);
  // Only the download is cut short by a slow mirror, never the unpacking.
  aptGet(["install", "--download-only", "firefox-esr"], DOWNLOAD_LIMIT);
  aptGet(["install", "--no-download", "firefox-esr"]);
}
