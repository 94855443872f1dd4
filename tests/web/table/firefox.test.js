// One whole fight on the page in Firefox. Everything else is tested in Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import { findFirefox } from "../../../scripts/find-browser.js";
import { launchFirefox } from "../support/firefox.js";
import { words } from "../support/panel.js";
import { inProject } from "../support/project.js";
import { serve } from "../support/server.js";

const t = words("en");
const MOST_COMMANDS = 300;

/** Firefox, or why there is none to test in. */
async function firefoxOrExcuse() {
  try {
    const path = findFirefox();
    if (path) return await launchFirefox(path);
    return { excuse: "none is installed. Install it, or name it: make test FIREFOX=/path/to/firefox" };
  } catch (error) {
    return { excuse: error.message.split("\n")[0] };
  }
}

/** Presses whatever comes next, and waits until the panel shows what came of it. */
async function playOn(page) {
  const press = (selector) => page.locator(`.sc-panel ${selector}`).click();
  const button = (key) => `button::-p-text(${JSON.stringify(t(key))})`;
  const revision = await page.$eval(".sc-panel", (panel) => Number(panel.dataset.revision));
  if (await page.$(".sc-question")) await press(".sc-question button");
  else if (await page.$(`.sc-now ${button("ui.play_turn")}`)) await press(button("ui.play_turn"));
  else {
    await press(".sc-targets button");
    await press(button("ui.roll"));
  }
  await page.waitForSelector(`.sc-panel[data-revision="${revision + 1}"][aria-busy="false"]`);
}

test("a fight is played to its end in Firefox, and the players' screen follows it", async (context) => {
  const { browser, refused, close, excuse } = await firefoxOrExcuse();
  if (excuse) return context.skip(`NOT TESTED IN FIREFOX: ${excuse}`);
  const server = await serve(inProject("dist/table"), { prefix: "/games" });
  context.after(() => Promise.all([close(), server.close()]));

  const [screen, page, errors] = [await browser.newPage(), await browser.newPage(), []];
  for (const one of [screen, page]) {
    one.on("pageerror", (error) => errors.push(String(error)));
    one.setDefaultTimeout(90_000);
  }
  await screen.goto("http://elsewhere.test/").catch(() => {});
  assert.ok(refused.includes("http://elsewhere.test/"));
  await screen.goto(`${server.url}players.html`);
  await page.setViewport({ width: 1366, height: 768 });
  await page.goto(server.url);
  await (await page.waitForSelector("input[type=file]")).uploadFile(inProject("examples/showdown.json"));
  await page.waitForSelector('.sc-panel[data-revision="0"]');

  for (let commands = 0; !(await page.$(".sc-line-winner")); commands++) {
    assert.ok(commands < MOST_COMMANDS, "nobody has won");
    await playOn(page);
  }
  const text = (element) => element.textContent.trim();
  const winner = await (await screen.waitForSelector(".sc-tv-line-winner")).evaluate(text);
  assert.ok((await page.$eval(".sc-line-winner", text)).includes(winner));
  assert.match(await page.$eval("[role=log]", text), /Damage .* Health -?\d+ → -?\d+/);
  assert.deepEqual(errors, []);
});
