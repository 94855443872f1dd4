// The documents as Python is given them.
import { inLaterFight } from "./adapter-party.js";
import { trackerOf } from "./adapter-turns.js";
import * as adapter from "./adapter.js";
import { readRecord } from "./record.js";
import { currentSettings } from "./settings.js";

/** @import { Json } from "../panel/types.js" */

const SETTLE_LIMIT_MS = 1500;
const SETTLE_POLL_MS = 10;

/** As text, so that Python can tell a sheet that it has already read. @param {Json | null} actor */
function sheetText(actor) {
  if (!actor) return "null";
  const { name, type, system, flags } = actor;
  const items = /** @type {Json[]} */ (actor.items)
    .filter((item) => item.type === "generalAbility" || item.type === "weapon")
    .map(({ _id, name, type, system, flags }) => ({ _id, name, type, system, flags }));
  return JSON.stringify({ name, type, system, flags, items });
}

/** @param {string} combatId */
export function snapshotOf(combatId) {
  const record = readRecord(combatId);
  const { combatants, units } = adapter.combatantsOf(combatId, record?.acting);
  return {
    record: adapter.recordOf(combatId),
    tracker: trackerOf(combatId),
    combatants: combatants.map((combatant) => ({
      ...combatant,
      actor: sheetText(combatant.actor),
      in_later_fight: inLaterFight(combatId, combatant.sheet),
    })),
    units,
    restorable: Object.keys(record?.gone ?? {}).filter((id) => adapter.isRestorable(record?.gone[id])),
    ways_out: adapter.waysOut(combatId),
    opening: adapter.openingOf(combatId),
    closed: adapter.isClosed(combatId),
    settings: currentSettings(),
    posted: Object.fromEntries(
      (record?.cards ?? []).map((/** @type {Json} */ { id }) => [id, adapter.postedSerial(id)]),
    ),
  };
}

/**
 * What the system has yet to write: it lists a new combatant, and copies Health to the token's bar, by second
 * writes that nothing awaits.
 * @param {string} combatId
 */
function unsettled(combatId) {
  const { type, round, rounds, tokenless } = trackerOf(combatId);
  const { combatants } = adapter.combatantsOf(combatId);
  const listed = rounds?.[round]?.turns?.length ?? 0;
  const due = combatants.length + tokenless.length;
  const waits = type === "classic" && listed !== due ? [`lists ${listed} of ${due}`] : [];
  for (const { id, actor } of combatants) {
    for (const { system } of actor?.items ?? []) {
      const bar = system.linkToResource ? actor?.system.resources?.[system.resourceId] : undefined;
      if (bar && bar.value !== system.pool) waits.push(`${id} has ${system.pool}, shows ${bar.value}`);
    }
  }
  return waits;
}

/** Each combat's mismatches that outlasted a wait, and so are no write in flight. @type {Map<string, string[]>} */
const standing = new Map();

/** A late write of the system's would undo ours, or pass for the GM's own. @param {string} combatId */
export async function settled(combatId) {
  const deadline = Date.now() + SETTLE_LIMIT_MS;
  while (unsettled(combatId).some((wait) => !standing.get(combatId)?.includes(wait)) && Date.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, SETTLE_POLL_MS));
  }
  standing.set(combatId, unsettled(combatId));
}
