// What the self-running check does, and what it expects. Each step goes the way that a GM's own click would.
import { fault, say } from "../../panel/words.js";
import * as stage from "../adapter/check.js";
import { lang } from "../settings.js";

/** @import { Json } from "../../panel/types.js" */
/**
 * @typedef {object} Table
 * @property {(request: Json) => Promise<any>} ask
 * @property {(request: Json) => Promise<any>} askAfresh With a new engine, as after a reload.
 * @typedef {{ name: string, needed?: boolean, run: () => Promise<unknown> }} Step Nothing follows a failed `needed` one.
 */

const PATIENCE_MS = 10_000;
const POLL_MS = 50;
const [HEALTH, SHOOTING, AMMO] = [20, 8, 6];
/** Enough to hit on any die. */
const SPEND = 4;

/** Sheets and the tracker follow a command by a moment. @type {(read: () => any, wanted: Json) => Promise<void>} */
async function expect(read, wanted) {
  for (const deadline = Date.now() + PATIENCE_MS; ;) {
    const found = await read();
    const wrong = Object.keys(wanted).filter((key) => JSON.stringify(found[key]) !== JSON.stringify(wanted[key]));
    if (!wrong.length) return;
    if (Date.now() > deadline) {
      const told = wrong.map((key) => {
        const [what, expected, got] = [say(lang(), `ui.check.of.${key}`), wanted[key], found[key] ?? null];
        return say(lang(), "ui.check.differs", { what, expected: JSON.stringify(expected), got: JSON.stringify(got) });
      });
      throw fault("check_failed", told.join(" "));
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/**
 * @param {Table} table
 * @returns {Step[]}
 */
export function stepsOf({ ask, askAfresh }) {
  let [hero, foe, other] = ["", "", ""];
  const play = (/** @type {Json} */ command) => ask({ kind: "command", command });
  const view = () => ask({ kind: "view" });
  /** @type {(id: string) => Promise<[string, Json]>} */
  const fighter = async (id) => Object(Object.entries((await view()).fighters).find(([, one]) => one.id === id));
  const nameOf = async (/** @type {string} */ id) => (await fighter(id))[0];
  /** @type {(id: string, wanted: Json) => Promise<void>} */
  const onSheet = (id, wanted) => expect(() => stage.sheet(id), wanted);
  /** @type {(ids: string[], acting: string) => Promise<void>} */
  const inOrder = async (ids, acting) => {
    const wanted = { order: await Promise.all(ids.map(nameOf)), turn: await nameOf(acting) };
    await expect(view, wanted);
    await expect(stage.tracker, wanted);
  };
  /** @type {(who: "hero" | "foes", side: string, entry: Json) => Promise<unknown>} */
  const create = (who, side, entry) => {
    const fighters = [{ name: say(lang(), `ui.check.${who}`), weapons: ["light-pistol"], ...entry }];
    return ask({ kind: "create", id: stage.REQUESTS[who], command: { do: "join", side, fighters } });
  };

  /** @type {Record<string, () => Promise<unknown>>} */
  const needed = {
    async scene() {
      await stage.createStage(say(lang(), "ui.check.scene"));
      await expect(() => ({ made: stage.hasStage() }), { made: true });
    },
    async create() {
      await create("hero", "investigators", { abilities: { health: HEALTH, shooting: SHOOTING } });
      await expect(() => ({ tokens: stage.cast().length }), { tokens: 1 });
    },
    async no_scene() {
      // Only for a moment, since a combat with no scene is listed on every map.
      await stage.linkScene(false);
      await create("foes", "opponents", { count: 2, abilities: { health: HEALTH, shooting: 2 } }).finally(() =>
        stage.linkScene(true),
      );
      const squares = () =>
        new Set(stage.cast().flatMap(({ onStage, linked, at }) => (onStage && linked === false ? [at] : []))).size;
      await expect(() => ({ tokens: squares() }), { tokens: 3 });
      [hero, foe, other] = stage.cast().map(({ id }) => id);
      // Hidden, they give players no card and no dice to see.
      for (const id of [hero, foe, other]) await stage.hide(id);
      await stage.editItem(hero, "gun", { "system.usesAmmo": true, "system.ammo.value": AMMO });
      // As on the system's stock NPCs.
      await stage.editItem(foe, "health", { "system.min": 0 });
    },
    async setup() {
      await ask({ kind: "remember", corrections: { [foe]: { hit_threshold: 4 } } });
      const read = async () => {
        const { rows, left_out: absent } = await ask({ kind: "setup", rules: {} });
        const corrected = rows.filter((/** @type {Json} */ row) => row.corrections.hit_threshold);
        return {
          rows: rows.length,
          corrected: corrected.length,
          absent: absent.map((/** @type {Json} */ { why }) => why),
        };
      };
      await expect(read, { rows: 3, corrected: 1, absent: [] });
    },
    async start() {
      await ask({ kind: "start", rules: {} });
      await inOrder([hero, foe, other], hero);
      await expect(async () => ({ rows: (await ask({ kind: "show" })).screen.rows.length }), { rows: 3 });
    },
    async attack() {
      await play({ do: "attack", target: foe, spend: SPEND });
      await expect(async () => ({ hit: (await fighter(foe))[1].health < HEALTH }), { hit: true });
    },
  };
  const others = {
    spend: () => onSheet(hero, { shooting: SHOOTING - SPEND, ammo: AMMO - 1 }),
    async damage() {
      const { health } = (await fighter(foe))[1];
      await onSheet(foe, { health, bar: health, base: HEALTH });
      await onSheet(other, { health: HEALTH, bar: HEALTH });
    },
    async card() {
      const name = await nameOf(foe);
      const read = () => {
        const telling = stage.cards().filter(({ texts }) => String(texts[`gm.${lang()}`]).includes(name));
        return { cards: telling.length, whispered: telling.every(({ whispered }) => whispered) };
      };
      await expect(read, { cards: 1, whispered: true });
    },
    async undo() {
      await play({ do: "undo" });
      await onSheet(hero, { shooting: SHOOTING, ammo: AMMO });
      await onSheet(foe, { health: HEALTH, bar: HEALTH });
      await inOrder([hero, foe, other], hero);
    },
    async drag() {
      await stage.drag(foe, other);
      await inOrder([hero, other, foe], hero);
    },
    async next() {
      const { order } = await view();
      await stage.nextTurn();
      await expect(view, { turn: order[1] });
      await expect(stage.tracker, { turn: order[1] });
    },
    async fall() {
      await play({ do: "damage", targets: [foe], amount: 2 * HEALTH });
      const { health } = (await fighter(foe))[1];
      await onSheet(foe, { health, bar: health, defeated: true, dead: true });
    },
    async edit() {
      await stage.editItem(hero, "shooting", { "system.pool": 1 });
      await expect(async () => (await fighter(hero))[1].pools, { shooting: 1 });
    },
    async question() {
      // The hero is asked whether to strain, and the sheet loses a point of Health before the answer costs another.
      await play({ do: "damage", targets: [hero], amount: HEALTH + 3 });
      await onSheet(hero, { health: -3, bar: -3 });
      await stage.editItem(hero, "health", { "system.pool": -4 });
      await play({ do: "answer", value: 1 });
      await onSheet(hero, { health: -5, bar: -5 });
      await expect(async () => (await fighter(hero))[1], { health: -5 });
    },
    async token() {
      await stage.deleteToken(foe);
      const ids = async () => ({ fighters: Object.values((await view()).fighters).map(({ id }) => id) });
      await expect(ids, { fighters: [hero, other] });
      await onSheet(other, { health: HEALTH, base: HEALTH, statuses: [] });
    },
    async reload() {
      const [{ order, turn, fighters }, reopened] = [await view(), await askAfresh({ kind: "view" })];
      await expect(() => reopened, { order, turn, fighters });
    },
  };
  return Object.entries({ ...needed, ...others }).map(([name, run]) => ({ name, run, needed: name in needed }));
}
