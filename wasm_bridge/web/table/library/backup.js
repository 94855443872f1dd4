// Everything that the page keeps, as one file:
//   {format: "scuffle-backup", version, items: [{name, saved, current?, party?, content}]}
// `content` is a save or a form. `current` marks the fight and the form that were up. That form has a `party`: the
// investigators as the fight last gave them to it, or null if it did not follow the fight.
import { VERSIONS } from "../../generated/data.js";
import { fault } from "../../panel/words.js";
import { contentOf, itemOf } from "./library.js";
import { isForm, isObject, labelOf, same } from "../form/roster.js";

/** @import { Json } from "../../panel/types.js" */
/** @import { Item } from "./library.js" */

const FORMAT = "scuffle-backup";
const VERSION = 1;

/**
 * @param {Item[]} items
 * @param {{ content: Json, party?: Json[] | null }[]} current
 */
export function backupText(items, current) {
  const written = (/** @type {Item} */ item) => ({ name: item.name, saved: item.saved, content: contentOf(item) });
  const all = [
    ...items.map(written),
    ...current.map(({ content, party }) => ({ ...written(itemOf(content)), current: true, party })),
  ];
  return `${JSON.stringify({ format: FORMAT, version: VERSION, items: all })}\n`;
}

/** @param {File} file */
export const looksLikeBackup = async (file) =>
  new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FORMAT}"`).test(await file.slice(0, 200).text());

const isSave = (/** @type {unknown} */ save) =>
  isObject(save) &&
  save.format === "scuffle-save" &&
  isObject(save.state?.fighters) &&
  Object.values(save.state.fighters).every(isObject) &&
  ["undefined", "number"].includes(typeof save.state.round);

/**
 * All of a backup, or a refusal.
 * @param {File} file
 * @returns {Promise<{ items: Item[], fight?: Item, form?: Item, party?: Json[] }>}
 */
export async function readBackup(file) {
  const refusal = (/** @type {string} */ code, cause = "") => Object.assign(fault(code, cause), { file: file.name });
  let backup;
  try {
    backup = JSON.parse(await file.text());
  } catch {
    throw refusal((await looksLikeBackup(file)) ? "backup_damaged" : "not_a_backup");
  }
  if (backup?.format !== FORMAT) throw refusal("not_a_backup");
  if (backup.version > VERSION) throw refusal("backup_newer");
  if (backup.version !== VERSION || !Array.isArray(backup.items)) throw refusal("backup_damaged");

  /** @type {Json[]} */
  const entries = backup.items;
  const items = entries.map((entry, index) => {
    const { name, saved, content } = Object(entry);
    if (content?.format === "scuffle-save" && content.version > VERSIONS.save) throw refusal("backup_newer");
    const dated = typeof saved === "string" && !Number.isNaN(Date.parse(saved));
    const whole = content?.format ? isSave(content) : isForm(content);
    if (typeof name !== "string" || !dated || !whole) throw refusal("backup_item", String(index + 1));
    return { ...itemOf(content), name, saved };
  });
  const [fight, form] = [true, false].map((wanted) =>
    items.find(({ kind }, index) => entries[index].current && (kind === "fight") === wanted),
  );
  return { items, fight, form, party: form && partyFollowed(entries[items.indexOf(form)], form, fight) };
}

/**
 * The party from which a backup's form follows its fight, if it does. An older backup does not say, but a form with
 * other foes than the fight's was waiting to be played after it.
 * @param {Json} entry
 * @param {Item} form
 * @param {Item} [fight]
 * @returns {Json[] | undefined}
 */
function partyFollowed({ party, content }, form, fight) {
  if (party !== undefined) return party && isForm({ investigators: party }) ? party : undefined;
  if (!fight || same(form.cast[1], fight.cast[1])) return undefined;
  return content.investigators?.filter((/** @type {Json} */ one) => fight.cast[0].includes(labelOf(one)));
}
