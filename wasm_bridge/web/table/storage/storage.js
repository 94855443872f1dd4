// The fight in localStorage. The log is kept in chunks, so that saving a command does not cost more as it grows.
//
// Its parts and its version are those of a save, so the core opens and migrates it as one:
//   scuffle:fight   {version, state, done, undone, events: how many}
//   scuffle:log:N   events N * CHUNK and on
// The head is written last, so whatever fails, it names only events that are there.

import { VERSIONS } from "../../generated/data.js";
import { fault } from "../../panel/words.js";

/** @import { Json } from "../../panel/types.js" */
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

/** @type {(fight: Fight, version?: number) => Json} */
export const asSave = (fight, version = VERSIONS.save) => ({ format: "scuffle-save", version, ...fight });

export class FightStorage {
  /** The head as this tab last saw it. Anything else there is another tab's work. */
  #head = read(HEAD);
  #storedEvents = 0;

  /** Changes with every write, by any tab. */
  get stamp() {
    return read(HEAD);
  }

  get holdsFight() {
    return read(HEAD) !== null;
  }

  get changedElsewhere() {
    return read(HEAD) !== this.#head;
  }

  /** The stored fight as a save, which this tab now takes up. @returns {Json | null} */
  load() {
    this.#head = read(HEAD);
    const fight = this.peek();
    // An older version's events may be migrated, and must then be stored again.
    this.#storedEvents = fight?.version === VERSIONS.save ? fight.events.length : 0;
    return fight;
  }

  /** The stored fight as a save, whichever tab stored it. @returns {Json | null} */
  peek() {
    const head = read(HEAD);
    if (head === null) return null;
    try {
      const { version, events: count, state, done, undone } = JSON.parse(head);
      if (version > VERSIONS.save) throw fault("storage_newer");
      const chunks = Array.from({ length: Math.ceil(count / CHUNK) }, (_, index) =>
        JSON.parse(read(chunkKey(index)) ?? ""),
      );
      return asSave({ state, done: [...done], undone: [...undone], events: chunks.flat().slice(0, count) }, version);
    } catch (error) {
      throw Object(error).code === "storage_newer" ? error : fault("storage_damaged");
    }
  }

  /** What is stored, by key and unread, for a fight that will not open. */
  get parts() {
    const keys = [HEAD];
    while (read(chunkKey(keys.length - 1)) !== null) keys.push(chunkKey(keys.length - 1));
    return Object.fromEntries(keys.map((key) => [key, read(key)]));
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

  /** Only once what is there is in the library, or the GM has agreed to lose it. */
  clear() {
    if (this.holdsFight) localStorage.removeItem(HEAD);
    for (let index = 0; read(chunkKey(index)) !== null; index++) localStorage.removeItem(chunkKey(index));
    this.#head = null;
    this.#storedEvents = 0;
  }
}

/**
 * Small things beside the fight: `settings`, the form's `draft` and the stat blocks that are `joining`, each as {version, value}.
 * @param {string} name
 * @returns {{ value?: Json, party?: Json[], plan?: any, newer: boolean, stamp: string | null }}
 */
export function recall(name) {
  const stamp = read(`scuffle:${name}`);
  try {
    const { version, value, party, plan } = JSON.parse(stamp ?? "");
    return version > SMALL_THINGS_VERSION ? { newer: true, stamp } : { value, party, plan, newer: false, stamp };
  } catch {
    return { newer: false, stamp };
  }
}

/**
 * Returns whether it was stored. What a newer Scuffle stored is left as it is.
 * @param {string} name
 * @param {{ value?: Json, party?: Json[], plan?: any }} fields
 */
export function remember(name, fields) {
  if (recall(name).newer) return false;
  try {
    localStorage.setItem(`scuffle:${name}`, JSON.stringify({ version: SMALL_THINGS_VERSION, ...fields }));
    return true;
  } catch {
    return false;
  }
}
