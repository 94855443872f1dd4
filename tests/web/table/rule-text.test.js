// Rules' numbers by keyboard and by finger, in a log of their own, which needs no engine.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { build } from "esbuild";
import { assertAccessible } from "../support/axe.js";
import { launchBrowser } from "../support/browser.js";
import { picture } from "../support/panel.js";
import { inProject } from "../support/project.js";

const HARNESS = `
  import { render } from "preact";
  import { html } from "./html.js";
  import { CitingRules, RuleNumbers } from "./log/rule-text.js";
  import { Language } from "./words.js";
  globalThis.draw = (lang, lines) => render(html\`<\${Language.Provider} value=\${lang}>
    <div role="log">\${lines.map((rules) => html\`<p key=\${rules.join()}>A line. <\${RuleNumbers} rules=\${rules} /></p>\`)}</div>
    <p id="reason"><\${CitingRules} text="Guard (B7) <b>joined</b> (O4)" /></p>
  <//>\`, document.querySelector("main"));`;
const LINES = [["O6"], ["A1", "A2", "A4", "D1", "D2", "D5", "X3"], [], ["H1", "Q9"]];

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

async function openLog(lang, options) {
  const stdin = { contents: HARNESS, resolveDir: inProject("wasm_bridge/web/panel") };
  const { outputFiles } = await build({ stdin, bundle: true, write: false });
  const page = await browser.newPage(options);
  await page.setContent('<meta name="viewport" content="width=device-width"><main class="scuffle"></main>');
  await page.addStyleTag({ path: inProject("dist/table/style.css") });
  await page.addScriptTag({ content: outputFiles[0].text });
  const draw = (lines) => page.evaluate(([lang, lines]) => globalThis.draw(lang, lines), [lang, lines]);
  await draw(LINES);
  return { page, draw, dialog: page.getByRole("dialog") };
}

test("a log is one tab stop, and the arrows reach each line's rules", async () => {
  const { page, draw, dialog } = await openLog("en");
  const press = async (key) => {
    await page.keyboard.press(key);
    return page.evaluate(() => document.activeElement.textContent.trim());
  };
  assert.deepEqual([await press("Tab"), await press("Tab"), await press("Shift+Tab")], ["H1 Q9", "O4", "H1 Q9"]);
  await press("Enter");
  assert.match(await dialog.innerText(), /H1 Wounds\s+At 0 Health[^]*Q9\s+This version of Scuffle has no such rule/);
  await assertAccessible(page, "main");
  assert.equal(await press("Escape"), "H1 Q9");
  await press("ArrowUp");
  assert.equal(await press("ArrowUp"), "O6");

  await press("Enter");
  await draw([...LINES.slice(1), ["T1"]]);
  assert.match(await dialog.innerText(), /O6 Turns and rounds/);
  assert.deepEqual(await page.locator('[role=log] [tabindex="0"]').allInnerTexts(), ["T1"]);
  assert.equal(await page.locator("#reason").innerText(), "Guard (B7) <b>joined</b> (O4)");

  await page.addStyleTag({ content: "#reason { width: 1px }" });
  const [bracketed, number] = [page.locator(".sc-cited"), page.locator("#reason button")];
  assert.ok((await bracketed.boundingBox()).width > (await number.boundingBox()).width, "the brackets stay beside it");
});

test("on a phone the numbers are a finger's size, and their texts are in Russian", async () => {
  const { page, dialog } = await openLog("ru", {
    viewport: { width: 375, height: 667 },
    hasTouch: true,
    isMobile: true,
  });
  for (const button of await page.getByRole("button").all()) {
    const { width, height } = await button.boundingBox();
    assert.ok(Math.min(width, height) >= 44, `${width}×${height}`);
  }
  await page.getByRole("button", { name: /A1/ }).tap();
  assert.match(await dialog.innerText(), /A2 Защита/);
  await picture(page, "rule-texts");
  const close = await dialog.getByRole("button", { name: "Закрыть" }).boundingBox();
  assert.ok(close.y + close.height <= 667);
  await page.touchscreen.tap(3, 3);
  await page.locator("dialog").waitFor({ state: "detached" });
});
