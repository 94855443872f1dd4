// Stat blocks that are pasted or dropped, and not yet added. They outlive their form: a tool may be shut, a window closed.

/** @import { Host, Json } from "../types.js" */
/**
 * What waits in one box for stat blocks.
 * @typedef {object} Work
 * @property {string} [text] What is typed or pasted in the box.
 * @property {Json[]} [files] Dropped files, each with its `name` and `text`.
 * @property {Json} [read] The `import` op's last reply about the text and the files.
 * @property {Json[]} [cards] What a host has stored of that reply: the fighters, with the GM's corrections.
 * @property {{ span: number[], text: string }} [edit] One fighter's text, while the GM is changing it.
 */
/**
 * Where work is kept. `show` is `set` for a change that is not worth storing.
 * @typedef {{ get: () => Work, set: (work: Work) => void, show: (work: Work) => void }} Box
 */

/** The boxes that no host stores, by the name of their place. @type {Map<string, Work>} */
export const waiting = new Map();
/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/** @param {string} place @returns {Box} */
export function boxAt(place) {
  const set = (/** @type {Work} */ work) => void waiting.set(place, work);
  return { get: () => waiting.get(place) ?? {}, set, show: set };
}

/** @param {Json} card */
export const isCorrected = ({ entry, read }) => JSON.stringify(entry) !== JSON.stringify(read);

/** @param {Work} work */
export const sourcesOf = ({ text, files = [] }) => [...files, ...(text?.trim() ? [{ name: "", text }] : [])];

const textsOf = (/** @type {Json[]} */ sources = []) => sources.map((source) => source.text).join("\0");

/** Whether the reading on screen is of the text as it is now. @param {Work} work */
export const isRead = (work) =>
  Boolean(work.read) && !work.edit && textsOf(sourcesOf(work)) === textsOf(work.read?.sources);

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
 * The reading of all this work, with its corrections.
 * @param {Work} work
 * @param {Host["ask"]} ask
 * @returns {Promise<Json>}
 */
export const readingOf = (work, ask) =>
  ask("import", { files: sourcesOf(work), text: "", cards: work.read?.cards ?? work.cards, edit: work.edit });

/**
 * Reads what is in a box, and puts the reading there. Resolves to nothing if the box is empty.
 * @param {Box} box
 * @param {Host["ask"]} ask
 * @returns {Promise<Json | undefined>}
 */
export async function readAgain(box, ask) {
  const work = box.get();
  if (!sourcesOf(work).length) return undefined;
  const read = await readingOf(work, ask);
  // The form may have been cleared or replaced while the engine started.
  if (textsOf(sourcesOf(box.get())) !== textsOf(sourcesOf(work))) return readAgain(box, ask);
  /** @type {Json[]} */
  const sources = read.sources.map((/** @type {Json} */ { name, text }) => ({ name, text }));
  const fileCount = work.files?.length ?? 0;
  box.set({ text: sources[fileCount]?.text, files: sources.slice(0, fileCount), read });
  return read;
}
