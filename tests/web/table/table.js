import assert from "node:assert/strict";
import { after, before } from "node:test";
import { EXAMPLES } from "../../../wasm_bridge/web/generated/data.js";
import { collectErrors, launchBrowser, sameDice } from "../support/browser.js";
import { startNativeEngine } from "../support/native-engine.js";
import { PanelDriver } from "../support/panel.js";
import { inProject } from "../support/project.js";
import { serve } from "../support/server.js";

/** With no graphics card, painting the desk's gradients is a tenth of a test's work. */
function plainDesk() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("#table { background-image: none !important }");
  document.adoptedStyleSheets.push(sheet);
}

/**
 * Serves the built page under a route prefix, on plain http, for the tests of one file.
 * The page's engine is ordinary Python, unless the file or the test asks for `pyodide`.
 */
export function useTable(usual = {}) {
  let browser, python, sites;
  before(async () => {
    const site = (intercept) => serve(inProject("dist/table"), { prefix: "/games", host: "table.test", intercept });
    python = startNativeEngine();
    sites = { pyodide: await site(), native: await site(python.intercept) };
    browser = await launchBrowser();
  });
  after(() => Promise.all([browser, python, ...Object.values(sites)].map((one) => one.close())));

  async function newContext(options) {
    const viewport = { width: 1180, height: 760 };
    const context = await browser.newContext({ viewport, reducedMotion: "reduce", ...options });
    await Promise.all([python.lendTo(context), sameDice(context)]);
    if (!process.env.SCREENSHOTS) await context.addInitScript(plainDesk);
    return context;
  }

  /** A page in a browser of its own, or another tab of `context`. It must end the test with no error. */
  return async function openTable(test, given) {
    const { lang = "en", before: prepare, expectErrors, pyodide, context: shared, ...options } = { ...usual, ...given };
    const context = shared ?? (await newContext({ locale: lang, ...options }));
    const page = await context.newPage();
    const errors = collectErrors(page);
    test.after(async () => {
      await context.close();
      if (!expectErrors) assert.deepEqual(errors, []);
    });
    await prepare?.(page);
    await page.goto(sites[pyodide ? "pyodide" : "native"].url);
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

export const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return download.path();
}
