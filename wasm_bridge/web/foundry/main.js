// Wires the module together. Its public surface is `api` below and the hook `scuffle.resolved`.
// See docs/reference/foundry-macros.md.
import { fault, messageOf, Refusal } from "../panel/words.js";
import { watchAttacks } from "./adapter/attacks.js";
import { watchCards } from "./adapter/chat.js";
import * as adapter from "./adapter/foundry.js";
import { watchHealing } from "./adapter/party.js";
import { watchSheets } from "./adapter/sheets.js";
import { watchTracker } from "./adapter/turns.js";
import * as check from "./check/check.js";
import * as fence from "./running/fence.js";
import * as lease from "./running/lease.js";
import * as notices from "./running/notices.js";
import { readRecord } from "./running/record.js";
import * as relay from "./running/relay.js";
import * as runner from "./running/runner.js";
import { registerSettings } from "./settings.js";
import { reviewAttacks, takeAttack } from "./sheet-attacks.js";
import { draw, open, refresh } from "./window/window.js";

/** Runs on every client; only the lease's holder goes on to write. */
function change() {
  refresh();
  reviewAttacks();
  check.tidy();
  if (!lease.held()) runner.engine.stop();
  const running = adapter.runningCombats();
  if (running.length) lease.claim().then((held) => held && running.forEach(runner.sync), adapter.notifyOf);
}

/**
 * A button of Foundry's own tracker. Every client hears of it.
 * @type {(combatId: string, request: Json, user: string) => Promise<void>}
 */
async function press(combatId, request, user) {
  try {
    if (await lease.claim()) await runner.handle(combatId, request, adapter.sender({ id: user }));
  } catch (error) {
    const lang = adapter.lang();
    if (!(error instanceof runner.Superseded)) notices.tell({ user, texts: { [lang]: messageOf(lang, error) } });
  }
}

/**
 * For macros: every failure is an Error with a stable `code` and a message in the user's language.
 * @param {{ id: string } | undefined} combat
 * @param {(host: import("../panel/types.js").Host, combatId: string) => Promise<any>} work
 */
async function forMacro(combat, work) {
  try {
    const combatId = combat?.id ?? adapter.viewedCombat();
    if (!combatId) throw fault("no_combat");
    return await work(relay.hostFor(combatId, 0), combatId);
  } catch (error) {
    throw new Refusal(relay.worded(adapter.lang(), error));
  }
}

const api = {
  open,
  /** @type {(command: Json, combat?: { id: string }) => Promise<void>} */
  play: (command, combat) =>
    forMacro(combat, (host, id) => {
      const revision = adapter.me().gm ? undefined : (readRecord(id)?.state?.revision ?? 0);
      return host.send({ revision, ...command });
    }),
  /** @type {(combat?: { id: string }) => Promise<Json>} */
  view: (combat) => forMacro(combat, (host) => host.ask("view")),
  /** @type {(combat?: { id: string }) => Promise<Json>} */
  encounter: (combat) => forMacro(combat, async (host) => (await host.ask("export")).encounter),
};

adapter.install(api, {
  init() {
    registerSettings(change);
    watchTracker(press, fence.hear);
    watchCards();
  },
  ready() {
    watchSheets(change);
    watchAttacks(takeAttack);
    watchHealing();
    adapter.runningCombats().forEach(fence.remember);
    for (const listener of [lease, notices, relay]) listener.begin();
    check.begin(draw);
    change();
  },
  change,
  look: draw,
  end: (combatId, record) => relay.deliver(combatId, { kind: "end", record }).catch(adapter.notifyOf),
});
