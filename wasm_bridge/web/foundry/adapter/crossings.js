// Foundry writes a whole number, never a difference. When our write and a user's are on their way at once, the later one
// wipes out the earlier. So each client says what it saw before writing, and the GM's tab notes what was lost.

/** @import { Json } from "../../panel/types.js" */
/** @typedef {{ saw: number, wrote: number, isOurs: boolean, at: number }} Landed */

/** The numbers of an item that a fight follows. @type {Record<string, (system: any) => unknown>} */
export const PARTS = { pool: (system) => system?.pool, ammo: (system) => system?.ammo?.value };
/** A user's write that lands later than this after ours cannot have crossed with it. */
const CROSSING_MS = 10_000;
/** For how long the system's echo of a write may follow it. */
const ECHO_MS = 2000;
/** Marks this tab's own writes to sheets. */
export const OURS = { scuffle: Math.random() };

/** By item uuid and part, the last write that landed. @type {Map<string, Landed>} */
const latest = new Map();
/** By actor uuid, then by item id and part, the change that was lost. @type {Map<string, Record<string, number>>} */
const lost = new Map();

/** The pools that were written in the last moment. @type {{ uuid: string, pool: unknown }[]} */
const justWritten = [];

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
  return Boolean(
    flags.scuffle?.synced && copiesBar && justWritten.some((each) => each.uuid === uuid && each.pool === pool),
  );
}

export function watchCrossings() {
  Hooks.on("preUpdateItem", (item, changes, /** @type {Json} */ options) => {
    const isPoolAlone = Object.keys(changes.system ?? {}).join() === "pool";
    if (isPoolAlone && !options.scuffle && isEcho(item, PARTS.pool?.(changes.system))) return false;
    for (const [part, read] of Object.entries(PARTS)) {
      if (read(changes.system) === undefined) continue;
      options.scuffleSaw = { ...options.scuffleSaw, [`${item.id} ${part}`]: read(item.system) };
      if (options.scuffle) latest.delete(`${item.uuid} ${part}`);
    }
    return true;
  });
  Hooks.on("updateItem", (item, changes, /** @type {Json} */ options) => {
    justWritten.push({ uuid: String(item.uuid), pool: PARTS.pool?.(changes.system) });
    setTimeout(() => justWritten.shift(), ECHO_MS);
    for (const [part, read] of Object.entries(PARTS)) {
      const [place, key, wrote] = [`${item.id} ${part}`, `${item.uuid} ${part}`, read(changes.system)];
      const [saw, before, isOurs] = [options.scuffleSaw?.[place], latest.get(key), options.scuffle === OURS.scuffle];
      if (typeof wrote !== "number" || !Number.isInteger(saw)) continue;
      latest.set(key, { saw, wrote, isOurs, at: Date.now() });
      const missedOurs =
        !options.scuffle && before?.isOurs && before.saw === saw && Date.now() < before.at + CROSSING_MS;
      if (before && (isOurs || missedOurs)) note(String(item.parent?.uuid), place, before.wrote - saw);
    }
  });
}
