// The documents as Python is given them.
import * as adapter from "../adapter/foundry.js";
import { inLaterFight } from "../adapter/party.js";
import { readSheet } from "../adapter/sheets.js";
import { combatantsOf, isRestorable } from "../adapter/tokens.js";
import { trackerOf, unsettled } from "../adapter/turns.js";
import { currentSettings } from "../settings.js";
import { parseRecord } from "./record.js";

/** @import { Json } from "../../panel/types.js" */

const SETTLE_LIMIT_MS = 1500;
const SETTLE_POLL_MS = 10;

/** Only those that this request may read. @type {(combatId: string, record: Json | null, request: Json) => Json} */
function pagesFor(combatId, record, { kind, have }) {
  const all = adapter.pagesOf(combatId);
  if (kind === "markdown") return { ...adapter.flagOf(combatId, "earlier"), ...all };
  const unread = kind === "show" ? record?.recent?.filter((/** @type {string} */ key) => !have?.includes?.(key)) : [];
  return Object.fromEntries([...(record?.at_hand ?? []), ...(unread ?? [])].map((key) => [key, all[key]]));
}

/**
 * An `end` request brings the record of a Combat that has been deleted.
 * @type {(combatId: string, request: Json) => Json}
 */
export function snapshotOf(combatId, request) {
  const isEnded = request.kind === "end";
  const text = isEnded ? String(request.record) : adapter.recordOf(combatId);
  const record = parseRecord(text);
  const { combatants, ...grid } = isEnded ? { combatants: [] } : combatantsOf(combatId, record?.acting);
  const deleted = Object.entries(record?.links ?? {})
    .filter(([id]) => !combatants.some((combatant) => combatant.id === id))
    .map(([id, { sheet = null }]) => ({ id, name: "", sheet, deleted: true }));
  const withSheet = (/** @type {Json} */ one) => ({
    ...one,
    ...readSheet(one.id, one.sheet),
    // A deleted Combat has no place among the others, so its record says whether it had been outlived.
    in_later_fight: isEnded ? Boolean(record?.links[one.id].outlived) : inLaterFight(combatId, one.sheet),
  });
  return {
    id: combatId,
    record: text,
    pages: isEnded ? {} : pagesFor(combatId, record, request),
    tracker: isEnded ? {} : trackerOf(combatId),
    combatants: combatants.map(withSheet),
    deleted: deleted.map(withSheet),
    ...grid,
    restorable: Object.keys(record?.gone ?? {}).filter((id) => isRestorable(record?.gone[id])),
    ways_out: adapter.flagOf(combatId, "ways_out") ?? "{}",
    opening: adapter.flagOf(combatId, "opening") ?? "{}",
    closed: adapter.isClosed(combatId),
    settings: currentSettings(),
    posted: Object.fromEntries(
      (record?.cards ?? []).map((/** @type {Json} */ { id }) => [id, adapter.postedSerial(id)]),
    ),
  };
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
