// The fight that Python stored on a Combat. Clients only read it.
import { VERSIONS } from "../../generated/data.js";
import { fault } from "../../panel/words.js";
import * as adapter from "../adapter/foundry.js";

/** @type {{ text: string | null, record: Json | null }} */
let last = { text: null, record: null };

/** Null before the fight is started, and for a record that is damaged. @param {string | null} text */
export function parseRecord(text) {
  if (text !== last.text) last = { text, record: adapter.parsed(text) };
  return last.record;
}

export const readRecord = (/** @type {string} */ combatId) => parseRecord(adapter.recordOf(combatId));

/** Why this release cannot use the record, or null if it can. @param {string | null} text */
export function faultOf(text) {
  const record = parseRecord(text);
  if (record?.version > VERSIONS.record) return fault("record_newer");
  return text === null || record?.state ? null : fault("record_damaged");
}
