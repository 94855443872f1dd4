// `scuffle table --share` on loopback, with the GM's browser and players' phones.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { collectErrors } from "../support/browser.js";
import { PanelDriver } from "../support/panel.js";
import { listen } from "../support/server.js";

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** `command` is how to run `scuffle`, and `options` are those of its process. */
export async function sharedTable([program, ...command], options = {}) {
  const probe = await listen();
  const url = `${probe.origin()}/`;
  await probe.close();
  const flags = ["--port", new URL(url).port, "--no-open", "--share", "--address", "127.0.0.1", "--json"];
  let server;
  return {
    url,
    async start(...file) {
      server = spawn(program, [...command, "table", ...file, ...flags], { ...options, stdio: [0, "pipe", 2] });
      const [line] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
      assert.equal(JSON.parse(line).url, url);
    },
    async stop() {
      if (server?.kill()) await once(server, "exit");
    },
  };
}

export async function openGm(browser, url, prepare) {
  const page = await (await browser.newContext({ locale: "en", viewport: { width: 1280, height: 800 } })).newPage();
  const errors = collectErrors(page);
  await prepare?.(page);
  await page.goto(url);
  const panel = new PanelDriver(page);
  const link = await page.locator(".sc-invitation a").innerText();
  return { page, panel, errors, link, press: (key, within = page) => panel.button(panel.t(key), within).click() };
}

/** A browser of its own. `prepare` gets its page before the link is opened. */
export async function openPhone(browser, link, { lang = "en", prepare, ...options } = {}) {
  const page = await (await browser.newContext({ locale: lang, ...PHONE, ...options })).newPage();
  const errors = collectErrors(page);
  await prepare?.(page);
  await page.goto(link);
  return { page, errors, panel: new PanelDriver(page, lang) };
}

/** The player picks, and the GM answers the request that has the phone's number. */
export async function ask(gm, phone, choice, answer = "ui.phones.admit") {
  await phone.panel.button(choice, phone.page).click();
  const code = await phone.page.locator(".sc-code").innerText();
  await gm.press(answer, gm.page.getByRole("group", { name: code }));
}
