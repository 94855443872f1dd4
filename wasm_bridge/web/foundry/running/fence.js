// Foundry applies a write whenever it arrives. One that a tab sent to the Combat before it lost the lease would overwrite
// what its successor has stored since, so the tab that has the lease takes such a write back.
import * as adapter from "../adapter/foundry.js";
import { placeOf } from "../adapter/turns.js";
import * as lease from "./lease.js";

/** By combat: the changes that would bring it back to how it last soundly stood. @type {Map<string, Json>} */
const sound = new Map();
/** Combats that a late write has overwritten, and the world time that it added. @type {Map<string, number>} */
const overwritten = new Map();

/** Any write to a Combat. @type {(combatId: string, changes: Json, options: Json) => void} */
export function hear(combatId, changes, { scuffle: tab, worldTime }) {
  const [ours, { fight, pages = {} }] = [sound.get(combatId)?.flags.scuffle, changes.flags?.scuffle ?? {}];
  if (ours && tab && tab !== adapter.TAB && lease.held()) {
    overwritten.set(combatId, (overwritten.get(combatId) ?? 0) + (worldTime?.delta ?? 0));
    // The pages that it has added are to be blanked.
    for (const key of Object.keys(pages)) ours.pages[key] ??= "";
  } else if (!isBreached(combatId)) remember(combatId);
  // A write of this tab's that crossed with the late one.
  else if (tab && fight) Object.assign(ours, { fight, pages: { ...ours.pages, ...pages } });
}

/** Any GM's tab may have the lease next, so each notes a fight after every sound write. @param {string} combatId */
export function remember(combatId) {
  const fight = adapter.me().gm && adapter.recordOf(combatId);
  if (!fight) return void sound.delete(combatId);
  sound.set(combatId, { ...placeOf(combatId), flags: { scuffle: { fight, pages: { ...adapter.pagesOf(combatId) } } } });
}

/** @param {string} combatId */
export function isBreached(combatId) {
  if (!lease.held() || !adapter.recordOf(combatId)) overwritten.delete(combatId);
  return overwritten.has(combatId);
}

/** @param {string} combatId */
export async function mend(combatId) {
  if (!isBreached(combatId)) return;
  const worldTime = { delta: -Number(overwritten.get(combatId)) };
  await adapter.updateCombat(combatId, Object(sound.get(combatId)), { worldTime });
  overwritten.delete(combatId);
  remember(combatId);
}
