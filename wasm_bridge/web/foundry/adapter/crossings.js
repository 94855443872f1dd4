// Foundry writes a whole number, never a difference. When our write and a user's are on their way at once, the later one
// wipes out the earlier. So each client says what it saw before writing, and the GM's tab notes what was lost.

/** @import { Json } from "../../panel/types.js" */
/** @typedef {{ saw: number, wrote: number, isOurs: boolean, at: number }} Landed */

/** The numbers of an item that a fight follows. @type {Record<string, (system: any) => unknown>} */
export const PARTS = { pool: (system) => system?.pool, ammo: (system) => system?.ammo?.value };
/** A user's write that lands later than this after ours cannot have crossed with it. */
const CROSSING_MS = 10_000;
/** Marks this tab's own writes to sheets. */
export const OURS = { scuffle: Math.random() };

/** By item uuid and part, the last write that landed. @type {Map<string, Landed>} */
const latest = new Map();
/** By actor uuid, then by item id and part, the change that was lost. @type {Map<string, Record<string, number>>} */
const lost = new Map();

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

/** The system's own copy of a token's bar to its item, which is nobody's change. @type {(item: Json, changes: Json) => boolean} */
const copiesBar = ({ system, actor }, changes) =>
  system.linkToResource && actor?.system.resources?.[system.resourceId]?.value === changes.system.pool;

export function watchCrossings() {
  Hooks.on("preUpdateItem", (item, changes, /** @type {Json} */ options) => {
    for (const [part, read] of Object.entries(PARTS)) {
      if (read(changes.system) === undefined || (!options.scuffle && copiesBar(item, changes))) continue;
      options.scuffleSaw = { ...options.scuffleSaw, [`${item.id} ${part}`]: read(item.system) };
      if (options.scuffle) latest.delete(`${item.uuid} ${part}`);
    }
  });
  Hooks.on("updateItem", (item, changes, /** @type {Json} */ options) => {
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
