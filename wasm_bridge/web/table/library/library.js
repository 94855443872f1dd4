// Parties, foes, prepared scenes and earlier fights, in IndexedDB.
//
// An item's `text` is a save, or a form: an encounter, with any stat blocks that wait in it. Only its name ever changes, and each
// write is one transaction, so tabs cannot overwrite each other.
import { openDB } from "idb";
import { sourcesOf } from "../../panel/adding/waiting.js";
import { fault } from "../../panel/words.js";
import { fightersOf, labelOf, titleOf } from "../form/roster.js";

/** @import { Json } from "../../panel/types.js" */
/**
 * @typedef {object} Item
 * @property {number} [id]
 * @property {"party" | "foes" | "scene" | "fight"} kind
 * @property {string} name May be empty.
 * @property {string} saved An ISO date.
 * @property {string[][]} cast The names of the investigators, and of the others.
 * @property {number} [round] Of a fight.
 * @property {string} text
 */

const VERSION = 1;
const ITEMS = "items";
export const KINDS = /** @type {const} */ (["party", "scene", "foes", "fight"]);

/** Something was about to be displaced, and could not be put in the library. */
export class NotKept extends Error {
  /**
   * @param {"fight" | "form"} what
   * @param {unknown} cause
   * @param {Json[]} contents What would be lost.
   */
  constructor(what, cause, contents) {
    super(Object(cause).message, { cause });
    this.what = what;
    this.contents = contents;
  }
}

/** "Thug 1" and "Thug 2" as "Thug ×2". @param {Json[]} fighters */
function counted(fighters) {
  /** @type {Map<string, string[]>} */
  const alike = new Map();
  for (const name of fighters.map((one) => String(one.name))) {
    const stem = name.replace(/ \d+$/, "");
    alike.set(stem, [...(alike.get(stem) ?? []), name]);
  }
  return [...alike].map(([name, all]) => (all.length > 1 ? labelOf({ name, count: all.length }) : all[0]));
}

/** Who is in some pasted stat blocks, as far as is known without reading them. @param {import("../../panel/adding/waiting.js").Work} [work] */
function castOf(work = {}) {
  const wanted = work.cards?.filter((card) => !card.left_out) ?? [];
  return wanted.length ? wanted.map((card) => labelOf(card.entry)) : sourcesOf(work).map(titleOf);
}

/** A save or a form, as an item of the kind that it looks like. @param {Json} content @returns {Item} */
export function itemOf(content) {
  const common = { saved: new Date().toISOString(), text: JSON.stringify(content) };
  if (content.format === "scuffle-save") {
    const { name, round, fighters } = content.state;
    const cast = [true, false].map((ours) =>
      counted(Object.values(fighters).filter(({ side }) => (side === "investigators") === ours)),
    );
    return { kind: "fight", name: String(name ?? ""), cast, round, ...common };
  }
  const cast = [
    [...(content.investigators ?? []).map(labelOf), ...castOf(content.pasted?.investigators)],
    [...fightersOf({ ...content, investigators: [] }).map(labelOf), ...castOf(content.pasted?.opponents)],
  ];
  const [party, foes] = cast.map((names) => names.length > 0);
  const kind = party && !foes ? "party" : foes && !party && !content.name ? "foes" : "scene";
  return { kind, name: content.name ?? "", cast, ...common };
}

/** @type {(item: Item) => Json} */
export const contentOf = (item) => JSON.parse(item.text);

/** A prepared scene goes by its name in the library. @param {Item} item */
export const namedContent = (item) =>
  item.kind === "scene" ? { ...contentOf(item), name: item.name || undefined } : contentOf(item);

const NAMES_SHOWN = 4;
export const few = (/** @type {string[]} */ names) =>
  names.slice(0, NAMES_SHOWN).join(", ") + (names.length > NAMES_SHOWN ? ` +${names.length - NAMES_SHOWN}` : "");

/** Until it is named, an item goes by who is in it. @type {(item: Item, t: (key: string) => string) => string} */
export const nameOf = ({ name, kind, cast: [party, foes] }, t) =>
  name || few(foes) || few(party) || t(`ui.kind.${kind}`);

/**
 * An item's name in a list. Versions that share one are told apart by who is in them, and when they were kept.
 * @type {(item: Item, among: Item[], words: { t: (key: string) => string, lang: string }) => string}
 */
export function nameAmong(item, among, { t, lang }) {
  const name = nameOf(item, t);
  if (!among.some((other) => other !== item && nameOf(other, t) === name)) return name;
  const when = new Date(item.saved).toLocaleString(lang, { dateStyle: "short", timeStyle: "medium" });
  return [...new Set([name, few(item.cast[1]) || few(item.cast[0]), when])].filter(Boolean).join(" · ");
}

export class Library {
  /** The newest first. @type {Item[]} */
  items = [];
  /** Why it cannot be read. @type {unknown} */
  failure = null;
  /** Whether the browser has promised not to clear it. */
  persistent = false;

  #tabs = new BroadcastChannel("scuffle:library");
  #askedToPersist = false;

  /** @param {() => void} draw */
  constructor(draw) {
    this.draw = draw;
    this.#tabs.onmessage = () => this.refresh();
  }

  async refresh() {
    try {
      /** @type {Item[]} */
      const items = await this.#use((database) => database.getAll(ITEMS));
      this.items = items.reverse().sort((one, other) => Date.parse(other.saved) - Date.parse(one.saved));
      this.failure = null;
    } catch (error) {
      this.failure = error;
    }
    this.persistent = Boolean(await navigator.storage?.persisted?.().catch(() => false));
    this.draw();
  }

  /**
   * Adds all of these or none, but for those that are there already. Resolves to how many were new.
   * @param {Item[]} items
   */
  async keep(items) {
    if (!items.length) return 0;
    const count = await this.#write(async (store) => {
      const known = new Set((await store.getAll()).map((/** @type {Item} */ { text }) => text));
      const fresh = items.filter(({ text }) => !known.has(text) && known.add(text));
      for (const item of fresh) await store.add(item);
      return fresh.length;
    });
    this.#persist();
    return count;
  }

  /** @param {Item} item @param {string} name */
  rename({ id }, name) {
    return this.#write(async (store) => {
      const stored = await store.get(id);
      if (stored) await store.put({ ...stored, name });
    });
  }

  /** To undo it, `keep` the item. @param {Item} item */
  remove({ id }) {
    return this.#write((store) => store.delete(id));
  }

  /** Firefox asks the GM, so this waits until there is something to lose. Plain http has no such call. */
  #persist() {
    if (this.#askedToPersist) return;
    this.#askedToPersist = true;
    navigator.storage?.persist?.().then(
      () => this.refresh(),
      () => {},
    );
  }

  /**
   * @template T
   * @param {(store: import("idb").IDBPObjectStore<any, any, any, "readwrite">) => Promise<T>} work
   */
  async #write(work) {
    const [result] = await this.#use((database) => {
      // Strict, because what is kept here is erased from localStorage next.
      const transaction = database.transaction(ITEMS, "readwrite", { durability: "strict" });
      return Promise.all([work(transaction.store), transaction.done]);
    });
    this.#tabs.postMessage(null);
    await this.refresh();
    return result;
  }

  /**
   * No connection is held, so that an old tab never blocks a newer page's upgrade.
   * @template T
   * @param {(database: import("idb").IDBPDatabase<any>) => Promise<T>} work
   */
  async #use(work) {
    let database;
    try {
      database = await openDB("scuffle", VERSION, {
        upgrade: (fresh) => fresh.createObjectStore(ITEMS, { keyPath: "id", autoIncrement: true }),
      });
      return await work(database);
    } catch (error) {
      throw fault(Object(error).name === "VersionError" ? "library_newer" : "library_off", error);
    } finally {
      database?.close();
    }
  }
}
