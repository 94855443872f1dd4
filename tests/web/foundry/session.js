// A stand-in world with the built module in it.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { launchBrowser } from "../support/browser.js";
import { startNativeEngine } from "../support/native-engine.js";
import { fill, PanelDriver } from "../support/panel.js";
import { chapterWorld, startWorld } from "./stand-in/index.js";

/** Sheets and the chat follow a command by a moment, so what they should show is retried. */
export async function eventually(read, expected) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    try {
      const value = await read();
      return expected instanceof RegExp ? assert.match(value, expected) : assert.deepEqual(value, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(25);
    }
  }
}

class Seat extends PanelDriver {
  get window() {
    return this.page.locator(".scuffle-window");
  }

  open() {
    return this.page.getByRole("button", { name: /^Scuffle: / }).click();
  }

  /** A button of the stand-in's own shell. */
  shell(name) {
    return this.page
      .getByRole("button", { name, exact: true })
      .and(this.page.locator("button:not(.sc-button)"))
      .dispatchEvent("click");
  }

  correct(name, values) {
    return fill(this.window.getByRole("group", { name, exact: true }), values);
  }

  async start() {
    await this.button(this.t("ui.start_fight"), this.window).click();
    await this.root.waitFor();
  }

  /** As a macro would. Resolves to the refusal's code, or null. */
  api(command) {
    return this.page.evaluate(
      (given) =>
        game.modules
          .get("scuffle")
          .api.play(given)
          .then(
            () => null,
            (error) => error.code,
          ),
      command,
    );
  }

  cards() {
    return this.page.locator("#chat-log .scuffle-card").allInnerTexts();
  }

  setting(key, value) {
    return this.page.evaluate((args) => game.settings.set("scuffle", ...args), [key, value]);
  }

  /** Answers the confirm dialog. */
  answer(label) {
    return this.page.getByRole("dialog").getByRole("button", { name: label, exact: true }).click();
  }

  /** Edits an item on a token's sheet, as the system's sheet does. */
  editSheet(token, item, changes) {
    const edit = ([name, label, data]) =>
      canvas.scene.tokens
        .getName(name)
        .actor.items.getName(label)
        .update(data)
        .then(() => {});
    return this.page.evaluate(edit, [token, item, changes]);
  }
}

export function useFoundry() {
  let browser, native;
  before(async () => {
    native = startNativeEngine();
    browser = await launchBrowser();
  });
  after(() => Promise.all([browser.close(), native.close()]));

  /** The GM has the window open. The engine is ordinary Python unless the test asks for `pyodide`. No page may have an error. */
  return async function openWorld(test, { gm: gmOptions, pyodide, ...options } = {}) {
    const python = pyodide ? undefined : native;
    const world = await startWorld({ version: 14, browser, python, ...chapterWorld(), ...options });
    test.after(async () => {
      const errors = world.errors();
      await world.close();
      assert.deepEqual(errors, []);
    });
    async function sit(name, joining = {}) {
      const seat = new Seat(
        await world.join(name, { viewport: { width: 1440, height: 820 }, ...joining }),
        joining.lang,
      );
      await seat.open();
      return seat;
    }
    const health = (token) => world.sheet(token).pools.Health;
    return { world, sit, health, gm: await sit("GM", gmOptions) };
  };
}
