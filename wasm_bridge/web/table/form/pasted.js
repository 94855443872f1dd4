// Stat blocks that are not yet added, as the page stores them. A form holds those of each side under `pasted`:
//   pasted: {opponents: {text, files: [{name, text}], cards: [{read, entry, left_out, gone, lost}], edit}}
// `cards` is there once the text has been read. The rest of a reading is worked out again when it is shown.
import { CHOICES } from "../../generated/data.js";
import { readingOf, sourcesOf } from "../../panel/adding/waiting.js";
import { added, encounterOf, same, withPasted } from "./roster.js";
import { recall, remember } from "../storage/storage.js";

/** @import { Host, Json } from "../../panel/types.js" */
/** @import { Box, Work } from "../../panel/adding/waiting.js" */
/** @import { Draft } from "./draft.js" */

const storedCard = (/** @type {Json} */ { read, entry, left_out, gone, lost }) => ({
  read,
  entry,
  left_out,
  gone,
  lost,
});

/** @param {Work} work @returns {Work | undefined} */
function storedPart(work) {
  const { text, files, edit, read, cards } = work;
  return sourcesOf(work).length ? { text, files, edit, cards: read?.cards.map(storedCard) ?? cards } : undefined;
}

/**
 * A box whose work is stored. The reading stays in memory, for as long as what is stored is unchanged.
 * @param {() => Work | undefined} load
 * @param {(stored: Work | undefined) => unknown} store
 * @returns {Box}
 */
function storedBox(load, store) {
  /** @type {{ stored?: Work, work: Work }} */
  let shown = { work: {} };
  const show = (/** @type {Work} */ work) => void (shown = { stored: load(), work });
  return {
    show,
    get() {
      const stored = load();
      if (stored !== shown.stored) shown = { stored, work: same(stored, shown.stored) ? shown.work : (stored ?? {}) };
      return shown.work;
    },
    set(work) {
      // Before, since storing draws the page; and after, since storage may have refused.
      shown = { stored: storedPart(work), work };
      store(shown.stored);
      show(work);
    },
  };
}

/** The form's box for each side. @param {Draft} draft @returns {Record<string, Box>} */
export function boxesOf(draft) {
  const boxOf = (/** @type {string} */ side) =>
    storedBox(
      () => draft.value.pasted?.[side],
      (stored) => draft.edit(withPasted(draft.value, side, stored)),
    );
  return Object.fromEntries(CHOICES.side.map((side) => [side, boxOf(side)]));
}

/** The box for those who are to join a fight. */
export const joiningBox = () =>
  storedBox(
    () => recall("joining").value,
    (stored) => remember("joining", { value: stored }),
  );

/**
 * An earlier release kept every box in the tab's `sessionStorage`, where an update finds them.
 * @param {Draft} draft
 * @param {Box} joining
 */
export function takeUpTabsBoxes(draft, joining) {
  try {
    for (const [place, work] of JSON.parse(sessionStorage.getItem("scuffle:pasted") ?? "").places) {
      const stored = storedPart(work);
      if (stored && place === "join") joining.set(stored);
      else if (stored) draft.edit(added(draft.value, { pasted: { [place]: stored } }));
    }
    sessionStorage.removeItem("scuffle:pasted");
  } catch {
    // The tab has none, or storage is switched off.
  }
}

/** A forecast asks for the same readings with each batch of runs. @type {WeakMap<Work, Json>} */
const readings = new WeakMap();

/**
 * A form as an encounter, with its pasted stat blocks as fighters. `skipped` says what in them became no fighter.
 * @param {Json} form
 * @param {Host["ask"]} ask
 */
export async function allRead(form, ask) {
  let encounter = encounterOf(form);
  /** @type {string[]} */
  const skipped = [];
  for (const [side, work] of Object.entries(form.pasted ?? {})) {
    const read = readings.get(work) ?? (await readingOf(work, ask));
    readings.set(work, read);
    encounter = added(encounter, { [side]: read.fighters });
    skipped.push(...read.other_notes);
  }
  return { encounter, skipped };
}
