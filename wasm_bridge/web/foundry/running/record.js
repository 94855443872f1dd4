// The fight that Python stored on a Combat. Clients only read it.
import { VERSIONS } from "../../generated/data.js";
import { fault } from "../../panel/words.js";
import * as adapter from "../adapter/foundry.js";

/** @import { Json } from "../../panel/types.js" */

/** @type {{ text: string | null, record: Json | null }} */
let last = { text: null, record: null };

/** Null before the fight is started. @param {string} combatId */
export const readRecord = (combatId) => parseRecord(adapter.recordOf(combatId));

/** @param {string | null} text */
export function parseRecord(text) {
  if (text === last.text) return last.record;
  let record;
  try {
    record = text && JSON.parse(text);
  } catch {
    throw fault("record_damaged");
  }
  if (record?.version > VERSIONS.record) throw fault("record_newer");
  if (text !== null && !record?.state) throw fault("record_damaged");
  last = { text, record };
  return last.record;
}
