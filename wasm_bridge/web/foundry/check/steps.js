// What the self-running check does, and what it expects. Each step goes the way that a GM's own click would.
import { LazyEngine } from "../../panel/lazy-engine.js";
import { fault } from "../../panel/words.js";
import * as stage from "../adapter/check.js";
import { pause, randomId, sender, t } from "../adapter/foundry.js";
import * as lease from "../running/lease.js";
import { handle } from "../running/runner.js";
import { envelopeOf } from "../running/snapshot.js";

const PATIENCE_MS = 10_000;
const POLL_MS = 50;
const [HEALTH, SHOOTING, AMMO] = [20, 8, 6];
/** Enough to hit on any die. */
const SPEND = 4;
const [HERO, FOE, OTHER] = stage.CAST;

/** Blind, so that no die waits to be typed in. @param {Json} request */
export async function ask(request) {
  if (!lease.held()) throw fault("check_elsewhere");
  return handle(stage.COMBAT, { id: randomId(), ...request }, sender({ mode: "blind" }));
}

/** Sheets and the tracker follow a command by a moment. @type {(read: () => any, wanted: Json) => Promise<void>} */
async function expect(read, wanted) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await pause(POLL_MS)) {
    const found = await read();
    const wrong = Object.keys(wanted).flatMap((key) => {
      const [expected, got] = [JSON.stringify(wanted[key]), JSON.stringify(found[key] ?? null)];
      return expected === got ? [] : t("ui.check.differs", { what: t(`ui.check.of.${key}`), expected, got });
    });
    if (!wrong.length) return;
    if (Date.now() > deadline) throw new Error(wrong.join(" "));
  }
}

const play = (/** @type {Json} */ command) => ask({ kind: "command", command });
const view = () => ask({ kind: "view" });
/** @type {() => Promise<Json[]>} */
const fighters = async () => Object.entries((await view()).fighters).map(([name, one]) => ({ ...one, name }));
/** @type {(id: string) => Promise<Json>} */
const fighter = async (id) => (await fighters()).find((one) => one.id === id) ?? {};
/** @type {(id: string, wanted: Json) => Promise<void>} */
const onSheet = (id, wanted) => expect(() => stage.sheet(id), wanted);

/** The first of them has the turn. @param {string[]} ids */
async function inOrder(...ids) {
  const order = (await Promise.all(ids.map(fighter))).map(({ name }) => name);
  for (const read of [view, stage.tracker]) await expect(read, { order, turn: order[0] });
}

/** @type {(who: "hero" | "foes", side: string, count: number, shooting: number) => Promise<unknown>} */
function create(who, side, count, shooting) {
  const entry = {
    name: t(`ui.check.${who}`),
    count,
    abilities: { health: HEALTH, shooting },
    weapons: ["light-pistol"],
  };
  return ask({ kind: "create", id: stage.REQUESTS[who], command: { do: "join", side, fighters: [entry] } });
}

/** If one of these fails, the rest are skipped. */
export const NEEDED = {
  async scene() {
    await stage.createStage(t("ui.check.scene"));
    await expect(() => ({ made: stage.hasStage() }), { made: true });
  },
  async create() {
    await create("hero", "investigators", 1, SHOOTING);
    await expect(stage.onStage, { tokens: 1 });
  },
  async no_scene() {
    // Only for a moment, since a combat with no scene is listed on every map.
    await stage.linkScene(false);
    await create("foes", "opponents", 2, 2).finally(() => stage.linkScene(true));
    await expect(stage.onStage, { tokens: 3 });
    // Hidden, they give players no card and no dice to see.
    for (const id of stage.CAST) await stage.hide(id);
    await stage.editItem(HERO, "gun", { "system.usesAmmo": true, "system.ammo.value": AMMO });
    // As on the system's stock NPCs.
    await stage.editItem(FOE, "health", { "system.min": 0 });
  },
  async setup() {
    await ask({ kind: "remember", corrections: { [FOE]: { hit_threshold: 4 } } });
    const read = async () => {
      const { rows, left_out: absent } = await ask({ kind: "setup", rules: {} });
      const corrected = rows.filter((/** @type {Json} */ row) => row.corrections.hit_threshold);
      return { rows: rows.length, corrected: corrected.length, absent };
    };
    await expect(read, { rows: 3, corrected: 1, absent: [] });
  },
  async start() {
    await ask({ kind: "start", rules: {} });
    await inOrder(HERO, FOE, OTHER);
    await expect(async () => ({ rows: (await ask({ kind: "show" })).screen.rows.length }), { rows: 3 });
  },
  async attack() {
    await play({ do: "attack", target: FOE, spend: SPEND });
    await expect(async () => ({ hit: (await fighter(FOE)).health < HEALTH }), { hit: true });
  },
};

export const OTHERS = {
  spend: () => onSheet(HERO, { shooting: SHOOTING - SPEND, ammo: AMMO - 1 }),
  async damage() {
    const { health } = await fighter(FOE);
    await onSheet(FOE, { health, bar: health, base: HEALTH });
    await onSheet(OTHER, { health: HEALTH, bar: HEALTH });
  },
  async card() {
    const { name } = await fighter(FOE);
    await expect(() => stage.cardsAbout(name), { cards: 1, whispered: true });
  },
  async undo() {
    await play({ do: "undo" });
    await onSheet(HERO, { shooting: SHOOTING, ammo: AMMO });
    await onSheet(FOE, { health: HEALTH, bar: HEALTH });
    await inOrder(HERO, FOE, OTHER);
  },
  async drag() {
    await stage.drag(FOE, OTHER);
    await inOrder(HERO, OTHER, FOE);
  },
  async next() {
    const { order } = await view();
    await stage.nextTurn();
    for (const read of [view, stage.tracker]) await expect(read, { turn: order[1] });
  },
  async fall() {
    await play({ do: "damage", targets: [FOE], amount: 2 * HEALTH });
    const { health } = await fighter(FOE);
    await onSheet(FOE, { health, bar: health, defeated: true, dead: true });
  },
  async edit() {
    await stage.editItem(HERO, "shooting", { "system.pool": 1 });
    await expect(async () => (await fighter(HERO)).pools, { shooting: 1 });
  },
  async question() {
    // The hero is asked whether to strain, and the sheet loses a point of Health before the answer costs another.
    await play({ do: "damage", targets: [HERO], amount: HEALTH + 3 });
    await onSheet(HERO, { health: -3, bar: -3 });
    await stage.editItem(HERO, "health", { "system.pool": -4 });
    await play({ do: "answer", value: 1 });
    await onSheet(HERO, { health: -5, bar: -5 });
    await expect(() => fighter(HERO), { health: -5 });
  },
  async token() {
    await stage.deleteToken(FOE);
    await expect(async () => ({ fighters: (await fighters()).map(({ id }) => id) }), { fighters: [HERO, OTHER] });
    await onSheet(OTHER, { health: HEALTH, base: HEALTH, statuses: [] });
  },
  async reload() {
    const [{ order, turn, fighters }, engine] = [await view(), new LazyEngine()];
    const reply = await engine.call(envelopeOf(stage.COMBAT, { kind: "view" }, sender())).finally(() => engine.stop());
    await expect(() => reply.result, { order, turn, fighters });
  },
};
