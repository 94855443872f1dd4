// The fight in localStorage. The log is kept in chunks, so that saving a command does not cost more as it grows.
//
// Its parts and its version are those of a save, so the core opens and migrates it as one:
//   scuffle:fight   {version, state, done, undone, events: how many}
//   scuffle:log:N   events N * CHUNK and on
// The head is written last, so whatever fails, it names only events that are there.

import { VERSIONS } from "../generated/data.js";
import { fault } from "../panel/words.js";

/** @import { Json } from "../panel/types.js" */
/** @typedef {{ state: Json, done: Json[], undone: Json[], events: Json[] }} Fight */

const SMALL_THINGS_VERSION = 1;
const HEAD = "scuffle:fight";
const CHUNK = 100;
const chunkKey = (/** @type {number} */ index) => `scuffle:log:${index}`;

/** Null also where the browser forbids storage. @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export class FightStorage {
  /** The head as this tab last saw it. Anything else there is another tab's work. */
  #head = read(HEAD);
  #storedEvents = 0;

  get holdsFight() {
    return read(HEAD) !== null;
  }

  get changedElsewhere() {
    return read(HEAD) !== this.#head;
  }

  /** The stored fight as a save. @returns {Json | null} */
  load() {
    this.#head = read(HEAD);
    if (this.#head === null) return null;
    let fight;
    try {
      const { version, events: count, state, done, undone } = JSON.parse(this.#head);
      if (version > VERSIONS.save) throw fault("storage_newer");
      const chunks = Array.from({ length: Math.ceil(count / CHUNK) }, (_, index) =>
        JSON.parse(read(chunkKey(index)) ?? ""),
      );
      fight = {
        format: "scuffle-save",
        version,
        state,
        done: [...done],
        undone: [...undone],
        events: chunks.flat().slice(0, count),
      };
    } catch (error) {
      throw Object(error).code === "storage_newer" ? error : fault("storage_damaged");
    }
    // An older version's events may be migrated, and must then be stored again.
    this.#storedEvents = fight.version === VERSIONS.save ? fight.events.length : 0;
    return fight;
  }

  /** @param {Fight} fight */
  save({ events, ...rest }) {
    if (this.changedElsewhere) throw fault("other_tab");
    const head = JSON.stringify({ version: VERSIONS.save, ...rest, events: events.length });
    try {
      for (let index = Math.floor(this.#storedEvents / CHUNK); index * CHUNK < events.length; index++) {
        localStorage.setItem(chunkKey(index), JSON.stringify(events.slice(index * CHUNK, (index + 1) * CHUNK)));
      }
      localStorage.setItem(HEAD, head);
    } catch {
      throw fault("storage_full");
    }
    this.#head = head;
    this.#storedEvents = events.length;
  }

  /** Only once the GM has agreed to replace what is there. */
  clear() {
    if (this.holdsFight) localStorage.removeItem(HEAD);
    for (let index = 0; read(chunkKey(index)) !== null; index++) localStorage.removeItem(chunkKey(index));
    this.#head = null;
    this.#storedEvents = 0;
  }
}

/**
 * Small things beside the fight: `settings` and the form's `draft`, each as {version, value}.
 * @param {string} name
 * @returns {Json | undefined}
 */
export function recall(name) {
  try {
    return JSON.parse(read(`scuffle:${name}`) ?? "").value;
  } catch {
    return undefined;
  }
}

/**
 * Returns whether it was stored.
 * @param {string} name
 * @param {Json} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`scuffle:${name}`, JSON.stringify({ version: SMALL_THINGS_VERSION, value }));
    return true;
  } catch {
    return false;
  }
}
