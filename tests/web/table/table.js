import assert from "node:assert/strict";
import { after, before } from "node:test";
import { EXAMPLES } from "../../../wasm_bridge/web/generated/data.js";
import { collectErrors, launchBrowser } from "../support/browser.js";
import { PanelDriver } from "../support/panel.js";
import { inProject } from "../support/project.js";
import { serve } from "../support/server.js";

/** Serves the built page under a route prefix, on plain http, for the tests of one file. */
export function useTable() {
  let browser, server;
  before(async () => {
    [browser, server] = await Promise.all([
      launchBrowser(),
      serve(inProject("dist/table"), { prefix: "/games", host: "table.test" }),
    ]);
  });
  after(() => Promise.all([browser.close(), server.close()]));

  /** A page in a browser of its own, or another tab of `context`. It must end the test with no error. */
  return async function openTable(test, { lang = "en", context, before: prepare, expectErrors, ...options } = {}) {
    context ??= await browser.newContext({ locale: lang, viewport: { width: 1180, height: 760 }, ...options });
    const page = await context.newPage();
    const errors = collectErrors(page);
    test.after(async () => {
      await context.close();
      if (!expectErrors) assert.deepEqual(errors, []);
    });
    await prepare?.(page);
    await page.goto(server.url);
    const panel = new PanelDriver(page, lang);
    const choose = (...files) => page.locator("input[type=file]").setInputFiles(files);
    return {
      page,
      panel,
      choose,
      /** Presses a button, by way of the menu if that is where it is. */
      async click(key, details) {
        const shown = panel.button(panel.t(key, details), page);
        const inMenu = page.locator(".sc-menu").getByText(panel.t(key, details), { exact: true });
        await shown.or(inMenu).first().waitFor({ state: "attached" });
        if (!(await shown.count())) await panel.button(panel.t("ui.menu"), page).click();
        await shown.first().click();
      },
      /** By the name in its file. */
      async example(name) {
        await page.locator(`[data-file="${EXAMPLES.find((one) => one.name === name).key}.json"]`).click();
        await panel.reached(0);
      },
      async encounter(encounter) {
        await choose(file("scene.json", JSON.stringify(encounter)));
        await panel.reached(0);
      },
    };
  };
}

/** The page seeds each command's dice from this. */
export const sameDice = (page) =>
  page.addInitScript(() => {
    let seed = 0;
    crypto.getRandomValues = (words) => words.fill(++seed);
  });

export const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return download.path();
}
