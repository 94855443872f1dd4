// Stat blocks that are pasted or dropped, and not yet added. They outlive their form: a tool may be shut, a window closed.

/** @import { Host, Json } from "./types.js" */
/** @typedef {string | symbol} Place One box for stat blocks, such as a side of the page's form. */
/**
 * `text` is in the box, `files` were dropped, `read` is the `import` op's last reply about both, and `edit` is one
 * card's text as it is being changed.
 * @typedef {{ text?: string, files?: Json[], read?: Json, edit?: { card: number, span: number[], text: string } }} Work
 */

/** @type {Map<Place, Work>} */
export const waiting = new Map();
/** @type {Promise<unknown>} */
let latest = Promise.resolve();
/** @type {((named: [Place, Work][]) => unknown) | undefined} */
let store;

/**
 * For a host that can keep what waits through a reload.
 * @param {[Place, Work][]} stored
 * @param {typeof store} storeAgain
 */
export function keepWaiting(stored, storeAgain) {
  for (const [place, work] of stored) setWaiting(place, work);
  store = storeAgain;
}

/** @param {Place} place @param {Work} work */
export function setWaiting(place, work) {
  waiting.set(place, work);
  store?.([...waiting].filter(([name]) => typeof name === "string"));
  addEventListener("beforeunload", guardCorrections);
}

/** @param {Json} card */
export const isCorrected = ({ entry, read }) => JSON.stringify(entry) !== JSON.stringify(read);

/** @param {Work} work */
export const sourcesOf = ({ text, files = [] }) => [...files, ...(text?.trim() ? [{ name: "", text }] : [])];

/** @param {BeforeUnloadEvent} event */
function guardCorrections(event) {
  const hasAny = (/** @type {Work} */ work) =>
    sourcesOf(work).length && (work.edit || work.read?.cards.some(isCorrected));
  if ([...waiting.values()].some(hasAny)) event.preventDefault();
}

/**
 * Add and Start may both be pressed, and are not both to add.
 * @template Result
 * @param {() => Promise<Result>} work
 */
export function inTurn(work) {
  const result = latest.then(work);
  latest = result.catch(() => {});
  return result;
}

/**
 * Reads all that waits in a place, keeping its corrections.
 * @param {Place} place
 * @param {Host["ask"]} ask
 * @param {Json[]} [dropped] More files.
 * @returns {Promise<Json>}
 */
export async function readAgain(place, ask, dropped = []) {
  const work = waiting.get(place) ?? {};
  const files = [...(work.files ?? []), ...dropped];
  // A span counts sources, and the box comes after the files.
  const [source, ...offsets] = work.edit?.span ?? [];
  const edit = work.edit && { ...work.edit, span: [work.files?.[source] ? source : files.length, ...offsets] };
  const read = await ask("import", { files: sourcesOf({ ...work, files }), text: "", cards: work.read?.cards, edit });
  /** @type {Json[]} */
  const sources = read.sources.map((/** @type {Json} */ { name, text }) => ({ name, text }));
  setWaiting(place, { text: sources[files.length]?.text, files: sources.slice(0, files.length), read });
  return read;
}
