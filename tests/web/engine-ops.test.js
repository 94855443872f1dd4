// The hosts' own ops give the same replies on the pruned build as in ordinary Python.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { firearm, npc } from "./foundry/stand-in/actors.js";
import { launchBrowser } from "./support/browser.js";
import { call, openEngine } from "./support/engine.js";
import { startNativeEngine } from "./support/native-engine.js";
import { inProject, readJson } from "./support/project.js";
import { serve } from "./support/server.js";

const encounter = readJson("examples/chapter.json");
const SHOT = { do: "attack", target: "Mercenary A", spend: 2 };

const python = startNativeEngine();
let browser, site, page;
before(async () => {
  [browser, site] = await Promise.all([launchBrowser(), serve(inProject("dist/table"))]);
  page = await openEngine(browser, site);
});
after(() => Promise.all([browser.close(), site.close(), python.close()]));

/** Runs `scenario(ask)`, whose every request goes both to the browser and to ordinary Python. */
const assertSame = (lang, scenario) =>
  scenario(async (op, fields, { refused = false } = {}) => {
    const request = { op, lang, ...fields };
    const [reply, native] = await Promise.all([call(page, request), python.ask(JSON.stringify(request))]);
    assert.equal("error" in reply, refused, `${op}: ${reply.error?.message}`);
    assert.notEqual(reply.error?.code, "internal", reply.error?.message);
    assert.deepEqual(reply, JSON.parse(native));
    return reply;
  });

for (const lang of ["en", "ru"]) {
  test(`${lang}: a fight is checked, opened, previewed, stepped to its end, undone, saved and exported`, () =>
    assertSame(lang, async (ask) => {
      await ask("check", { encounter });
      let { state, done, events } = await ask("open", { encounter });
      await ask("preview", { state, command: SHOT });
      await ask("spends", { state, command: { do: "flee" } });
      await ask("ability", { state, name: "Shoting" }, { refused: true });
      for (let seed = 1, winner; !winner; seed++) {
        const reply = await ask("step", { state, done: done.slice(-1), command: { do: "auto" }, seed });
        [state, done, winner] = [reply.state, reply.done, reply.screen.winner];
        events = [...events, ...reply.events];
      }
      for (const op of ["show", "players_screen", "markdown", "party"]) await ask(op, { state, events });
      await ask("step", { state, done: done.slice(-1), command: { do: "undo" } });
      await ask("export", { state });
      const { text } = await ask("save", { state, done, events });
      assert.deepEqual((await ask("open", { encounter: text })).state, state);
    }));

  test(`${lang}: a forecast, an import and a Foundry set-up`, () =>
    assertSame(lang, async (ask) => {
      const { state } = await ask("open", { encounter });
      const { tally } = await ask("forecast", { state, seed: 1, runs: 20 });
      assert.equal((await ask("forecast", { state, seed: 1, runs: 20, tally })).runs, 40);
      await ask("forecast", { state, seed: 1, runs: 0 }, { refused: true });

      const actor = JSON.stringify(npc({ name: "Guard", abilities: { Health: 5 }, weapons: [firearm("Rifle", 1)] }));
      const files = [{ name: "guard.json", base64: Buffer.from(actor).toString("base64") }];
      await ask("import", { files });
      await ask("import", { text: "Вышибала: атлетика 9, здоровье 9" });
      await ask("import", { text: "Nothing here." }, { refused: true });

      const snapshot = { tracker: {}, combatants: [{ id: "a", name: "Guard", actor }] };
      const foundry = (kind, gm) =>
        ask("foundry", { snapshot, sender: { id: "u", gm }, request: { kind } }, { refused: !gm });
      for (const kind of ["setup", "start"]) await foundry(kind, true);
      await foundry("start", false);
    }));

  test(`${lang}: each op refuses what it should`, () =>
    assertSame(lang, async (ask) => {
      const refuse = (op, fields) => ask(op, fields, { refused: true });
      const { state } = await ask("open", { encounter });
      assert.equal((await ask("check", { encounter: { ...encounter, ruls: {} } })).errors.length, 1);
      await refuse("open", { encounter: "{" });
      await refuse("open", { base64: "A" });
      for (const op of ["step", "preview"]) await refuse(op, { state, command: { ...SHOT, target: "Nobody" } });
      await refuse("step", { state, command: { ...SHOT, spend: 99 } });
      await refuse("step", { state, command: SHOT, dice: [7] });
      for (const op of ["show", "step", "preview", "save", "export"]) {
        for (const broken of [undefined, { round: "one" }]) await refuse(op, { state: broken, command: SHOT });
      }
    }));
}
