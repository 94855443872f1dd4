// Wires the module together. Its public surface is `api` below and the hook `scuffle.resolved`.
// See docs/reference/foundry-macros.md.
import { render } from "preact";
import { html } from "../panel/html.js";
import { fault, messageOf, Refusal } from "../panel/words.js";
import { watchCards } from "./adapter/chat.js";
import { watchSheets } from "./adapter/sheets.js";
import { watchHealing } from "./adapter/party.js";
import { trackerOf, watchTracker } from "./adapter/turns.js";
import * as adapter from "./adapter/foundry.js";
import { Check } from "./check/check.js";
import { Lease } from "./running/lease.js";
import * as notices from "./running/notices.js";
import { readRecord } from "./running/record.js";
import { Relay } from "./running/relay.js";
import { myself, Runner, Superseded } from "./running/runner.js";
import { currentSettings, lang, registerSettings } from "./settings.js";
import { SheetAttacks } from "./sheet-attacks.js";
import { Window } from "./window/window.js";

/** @import { Host, Json } from "../panel/types.js" */

// Not at once: Preact may run an effect that claims the lease in mid-draw, and a draw within a draw corrupts its tree.
const lease = new Lease(() => queueMicrotask(draw));
const runner = new Runner(lease);
const relay = new Relay(lease, runner);
const sheetAttacks = new SheetAttacks(relay);
const check = new Check(lease, runner, () => queueMicrotask(draw));
const root = Object.assign(document.createElement("div"), { className: "scuffle" });
/** @type {(() => unknown) | undefined} */
let openWindow;
let isOpen = false;
let changes = 0;
let lastCall = "";

/**
 * The window says that no GM is online, so its requests wait for one. A macro's fail at once.
 * @type {(combatId: string, patience?: number) => Host}
 */
const hostFor = (combatId, patience = Infinity) => ({
  send: (command) => relay.request(combatId, { kind: command.do === "join" ? "create" : "command", command }, patience),
  ask: (kind, fields) => relay.request(combatId, { ...fields, kind }, patience),
  outlook: () => changes,
});

function diagnostics() {
  const combatId = adapter.viewedCombat();
  const record = combatId && adapter.recordOf(combatId);
  const engineStarted = Boolean(runner.engine.started);
  const report = {
    ...adapter.versions(),
    browser: navigator.userAgent,
    secureContext: isSecureContext,
    moduleOnPageOrigin: new URL(import.meta.url).origin === location.origin,
    user: { gm: adapter.me().gm, activeGm: lease.mayHold, holdsLease: lease.held, engineStarted },
    gmOnline: Boolean(adapter.activeGm()),
    combat: combatId && {
      type: trackerOf(combatId).type,
      round: trackerOf(combatId).round,
      recordLength: record?.length ?? 0,
    },
    settings: currentSettings(),
    errors: runner.errors,
    check: check.report ?? undefined,
  };
  return JSON.stringify(report, null, 2);
}

function draw() {
  render(
    isOpen &&
      html`<${Window}
        hostFor=${hostFor}
        lease=${lease}
        check=${check}
        changes=${changes}
        diagnostics=${diagnostics}
      />`,
    root,
  );
}

function open() {
  openWindow ??= adapter.createWindow(root, (shown) => {
    isOpen = shown;
    draw();
  });
  openWindow();
}

const tellGm = (/** @type {unknown} */ error) =>
  error instanceof Superseded || adapter.notify(messageOf(lang(), error), "error");

/** A player's window opens when a turn or a question comes to them. Closed, it stays so until the next. */
function summon() {
  const combatId = adapter.viewedCombat();
  let call = "";
  try {
    const record = combatId && readRecord(combatId);
    if (record && record.called?.includes(adapter.me().id)) call = `${combatId} ${record.call}`;
  } catch {
    // The window says what is wrong with the record.
  }
  if (call && call !== lastCall && !isOpen) open();
  lastCall = call;
}

/** Runs on every client; only the lease's holder goes on to write. */
function change() {
  changes++;
  draw();
  summon();
  sheetAttacks.review();
  check.tidy();
  if (!lease.held) runner.engine.stop();
  const running = adapter.runningCombats();
  if (running.length) lease.claim().then((held) => held && running.forEach((id) => runner.sync(id)), tellGm);
}

/**
 * A button of Foundry's own tracker. Every client hears of it.
 * @type {(combatId: string, request: Json, userId: string) => Promise<void>}
 */
async function press(combatId, request, userId) {
  try {
    if (await lease.claim()) await runner.handle(combatId, request, { ...myself(), ...adapter.user(userId) });
  } catch (error) {
    if (!(error instanceof Superseded)) notices.tell({ user: userId, texts: { [lang()]: messageOf(lang(), error) } });
  }
}

/**
 * For macros: every failure is an Error with a stable `code` and a message in the user's language.
 * @param {{ id: string } | undefined} combat
 * @param {(host: Host, combatId: string) => Promise<any>} work
 */
async function forMacro(combat, work) {
  try {
    const combatId = combat?.id ?? adapter.viewedCombat();
    if (!combatId) throw fault("no_combat");
    return await work(hostFor(combatId, 0), combatId);
  } catch (error) {
    throw new Refusal({ code: Object(error).code ?? "internal", message: messageOf(lang(), error) });
  }
}

const api = {
  open,
  /** @type {(command: Json, combat?: { id: string }) => Promise<void>} */
  play: (command, combat) =>
    forMacro(combat, (host, id) => {
      const revision = adapter.me().gm ? undefined : (readRecord(id)?.state.revision ?? 0);
      return host.send({ revision, ...command });
    }),
  /** @type {(combat?: { id: string }) => Promise<Json>} */
  view: (combat) => forMacro(combat, (host) => host.ask("view")),
  /** @type {(combat?: { id: string }) => Promise<Json>} */
  encounter: (combat) => forMacro(combat, async (host) => (await host.ask("export")).encounter),
};

adapter.install(
  {
    init() {
      registerSettings(change);
      watchTracker({ press, written: (...write) => runner.fence.hear(...write) });
      watchCards(lang);
    },
    ready() {
      watchSheets(change);
      for (const combatId of adapter.runningCombats()) runner.fence.remember(combatId);
      sheetAttacks.watch();
      watchHealing();
      adapter.listen((message, senderId) => {
        lease.hear(message, senderId);
        relay.hear(message, senderId);
        notices.hear(message, senderId);
      });
      relay.begin();
      change();
      check.tidy(true);
    },
    open,
    change,
    look: draw,
    end: (combatId, record) => relay.deliver(combatId, { kind: "end", record }).catch(tellGm),
  },
  api,
);
