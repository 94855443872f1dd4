// What Python is given with each request.
import { idFor } from "../adapter/check.js";
import * as adapter from "../adapter/foundry.js";
import { inLaterFight } from "../adapter/party.js";
import { readSheet } from "../adapter/sheets.js";
import { combatantsOf, isRestorable } from "../adapter/tokens.js";
import { trackerOf } from "../adapter/turns.js";
import { currentSettings } from "../settings.js";
import { faultOf, parseRecord } from "./record.js";

/** Only those that this request may read. @type {(combatId: string, record: Json, request: Json) => Json} */
function pagesFor(combatId, { recent = [], at_hand: atHand = [] }, { kind, have }) {
  const all = adapter.pagesOf(combatId);
  if (kind === "markdown") return { ...adapter.flagOf(combatId, "earlier"), ...all };
  const unread = kind === "show" ? recent.filter((/** @type {string} */ key) => !have?.includes?.(key)) : [];
  return Object.fromEntries([...atHand, ...unread].map((key) => [key, all[key]]));
}

/**
 * An `end` request brings the record of a Combat that has been deleted.
 * @type {(combatId: string, request: Json) => Json}
 */
function snapshotOf(combatId, request) {
  const isEnded = request.kind === "end";
  const text = isEnded ? String(request.record) : adapter.recordOf(combatId);
  if (faultOf(text)) throw faultOf(text);
  const record = parseRecord(text) ?? {};
  const { links = {}, gone = {}, cards = [] } = record;
  const { combatants, ...grid } = isEnded ? { combatants: [] } : combatantsOf(combatId, record.acting);
  const deleted = Object.keys(links)
    .filter((id) => !combatants.some((combatant) => combatant.id === id))
    .map((id) => ({ id, name: "", sheet: links[id].sheet ?? null, deleted: true }));
  const withSheet = (/** @type {Json} */ one) => ({
    ...one,
    ...readSheet(one.id, one.sheet),
    // A deleted Combat has no place among the others, so its record says whether it had been outlived.
    in_later_fight: isEnded ? Boolean(links[one.id].outlived) : inLaterFight(combatId, one.sheet),
  });
  return {
    id: combatId,
    record: text,
    pages: pagesFor(combatId, record, request),
    tracker: isEnded ? {} : trackerOf(combatId),
    combatants: combatants.map(withSheet),
    deleted: deleted.map(withSheet),
    ...grid,
    restorable: Object.keys(gone).filter((id) => isRestorable(gone[id])),
    ways_out: adapter.flagOf(combatId, "ways_out"),
    opening: adapter.flagOf(combatId, "opening"),
    closed: adapter.isClosed(combatId),
    settings: currentSettings(),
    posted: Object.fromEntries(cards.map((/** @type {Json} */ { id }) => [id, adapter.postedSerial(id)])),
  };
}

/** @type {(combatId: string, request: Json, sender: Sender) => Json} */
export function envelopeOf(combatId, request, { lang, ...sender }) {
  return { op: "foundry", lang, snapshot: snapshotOf(combatId, request), sender, request, stem: idFor(combatId) };
}
