// Foundry writes a whole number, never a difference. When our write and a user's are on their way at once, the later one
// wipes out the earlier. So each client says what it saw before writing, and the GM's tab notes what was lost.
import { TAB } from "./foundry.js";

/** @typedef {{ saw: number, wrote: number, isOurs: boolean, at: number }} Landed */

/** A user's write that lands later than this after ours cannot have crossed with it. */
const CROSSING_MS = 10_000;
/** For how long the system's echo of a write may follow it. */
const ECHO_MS = 2000;

/** By item uuid and part, the last write that landed. @type {Map<string, Landed>} */
const latest = new Map();
/** By actor uuid, then by item id and part, the change that was lost. @type {Map<string, Record<string, number>>} */
const lost = new Map();
/** The pools that were written in the last moment. @type {{ uuid: string, pool: unknown }[]} */
const justWritten = [];

/** The numbers that a fight follows and an update gives. @type {(item: Json, changes: Json) => Json[]} */
export const numbersIn = (item, { system }) =>
  [
    { part: "pool", now: item.system.pool, given: system?.pool },
    { part: "ammo", now: item.system.ammo?.value, given: system?.ammo?.value },
  ].filter(({ given }) => given !== undefined);

export const crossingsOn = (/** @type {string} */ sheet) => ({ ...lost.get(sheet) });

/** These have been counted in a stored record. @param {Json} snapshot */
export function forgetCrossings({ combatants, deleted }) {
  for (const { sheet, overwritten = {} } of [...combatants, ...deleted]) {
    for (const [place, change] of Object.entries(overwritten)) note(sheet, place, -change);
  }
}

/** @type {(sheet: string, place: string, change: number) => void} */
function note(sheet, place, change) {
  const known = lost.get(sheet) ?? {};
  lost.set(sheet, { ...known, [place]: (known[place] ?? 0) + change });
}

/**
 * The system copies a pool to the token's bar, and the bar back to the pool. If the pool has moved on meanwhile, that
 * echo would put an old number back, and pass for an edit.
 * @type {(item: Json, pool: unknown) => boolean}
 */
function isEcho({ uuid, system, actor, flags }, pool) {
  const copiesBar = system.linkToResource && actor?.system.resources?.[system.resourceId]?.value === pool;
  const isOld = justWritten.some((each) => each.uuid === uuid && each.pool === pool);
  return Boolean(flags.scuffle?.synced && copiesBar && isOld);
}

export function watchCrossings() {
  Hooks.on("preUpdateItem", (item, changes, /** @type {Json} */ options) => {
    const isPoolAlone = Object.keys(changes.system ?? {}).join() === "pool";
    if (isPoolAlone && !options.scuffle && isEcho(item, Object(changes.system).pool)) return false;
    for (const { part, now } of numbersIn(item, changes)) {
      options.scuffleSaw = { ...options.scuffleSaw, [`${item.id} ${part}`]: now };
      if (options.scuffle) latest.delete(`${item.uuid} ${part}`);
    }
    return true;
  });
  Hooks.on("updateItem", (item, changes, /** @type {Json} */ options) => {
    justWritten.push({ uuid: String(item.uuid), pool: Object(changes.system).pool });
    setTimeout(() => justWritten.shift(), ECHO_MS);
    for (const { part, given: wrote } of numbersIn(item, changes)) {
      const [place, key] = [`${item.id} ${part}`, `${item.uuid} ${part}`];
      const [saw, before, isOurs] = [options.scuffleSaw?.[place], latest.get(key), options.scuffle === TAB];
      if (typeof wrote !== "number" || !Number.isInteger(saw)) continue;
      latest.set(key, { saw, wrote, isOurs, at: Date.now() });
      const missedOurs =
        !options.scuffle && before?.isOurs && before.saw === saw && Date.now() < before.at + CROSSING_MS;
      if (before && (isOurs || missedOurs)) note(String(item.parent?.uuid), place, before.wrote - saw);
    }
  });
}
