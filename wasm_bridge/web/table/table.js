// The page as the panel's host: it keeps the fight, rolls the dice and stores every command.
import { oneAtATime } from "../engine/queue.js";
import { LIMITS } from "../generated/data.js";
import { LazyEngine } from "../panel/lazy-engine.js";
import { fault, languageOf } from "../panel/words.js";
import { FightStorage, recall, remember } from "./storage.js";

/** @import { Json, Lang, Line, Screen } from "../panel/types.js" */
/** @import { Fight } from "./storage.js" */

/** Drawing more than this would slow a long fight down; the rest is a click away. */
const RECENT = 150;

const randomWord = () => crypto.getRandomValues(new Uint32Array(1))[0];
/** @type {(opened: Fight) => Fight} */
const partsOf = ({ state, done, undone, events }) => ({ state, done, undone, events });

export class Table {
  /** @type {{ lang: Lang, theme?: string, realDice?: boolean }} */
  settings;
  /** @type {Fight | null} */
  fight = null;
  /** @type {Screen | null} */
  screen = null;
  /** @type {Line[]} */
  lines = [];
  hasEarlierLines = false;
  loading = true;
  /** Why the engine or the stored fight did not load. @type {unknown} */
  failure = null;
  /** Why the fight on screen is not the one in storage. @type {unknown} */
  unsaved = null;
  storage = new FightStorage();

  #engine = new LazyEngine();
  #queue = oneAtATime();

  /** @param {() => void} draw */
  constructor(draw) {
    this.draw = draw;
    const stored = recall("settings");
    this.settings = { ...stored, lang: languageOf(stored?.lang ?? navigator.language) };
  }

  start() {
    addEventListener("storage", () => {
      if (!this.fight || !this.storage.changedElsewhere) return;
      this.unsaved = fault("other_tab");
      this.draw();
    });
    addEventListener("beforeunload", (event) => {
      if (Object(this.unsaved).code === "storage_full") event.preventDefault();
    });
    this.resume();
  }

  /** Starts the engine if need be, and takes up whatever fight is stored. */
  resume() {
    return this.#inTurn(async () => {
      this.loading = true;
      this.failure = null;
      this.draw();
      try {
        await this.#engine.start();
        const stored = this.storage.load();
        await this.#show(stored && partsOf(await this.ask("open", { encounter: stored })));
        this.unsaved = null;
      } catch (error) {
        this.failure = error;
      }
      this.loading = false;
    });
  }

  /**
   * Replaces the stored fight.
   * @param {Fight} opened The reply of the `open` op.
   */
  begin(opened) {
    return this.#inTurn(async () => {
      await this.#show(partsOf(opened));
      this.failure = null;
      this.storage.clear();
      this.#store();
    });
  }

  /** @param {Json} changes */
  configure(changes) {
    this.settings = { ...this.settings, ...changes };
    remember("settings", this.settings);
    this.draw();
    return changes.lang ? this.#inTurn(() => this.#show(this.fight)) : undefined;
  }

  showEarlier = () => this.#inTurn(() => this.#show(this.fight, Infinity));

  /** @param {Json} command */
  send = (command) =>
    this.#inTurn(async () => {
      const { fight } = this;
      if (!fight) return;
      if (this.storage.changedElsewhere) throw (this.unsaved = fault("other_tab"));
      const seed = this.settings.realDice ? undefined : randomWord();
      const reply = await this.ask("step", {
        command,
        seed,
        done: fight.done.slice(-1),
        undone: fight.undone.slice(-1),
      });
      fight.state = reply.state;
      fight.done = [...fight.done.slice(0, -1), ...reply.done].slice(-LIMITS.undo_depth);
      fight.undone = reply.forget_undone ? [] : [...fight.undone.slice(0, -1), ...reply.undone];
      for (const event of reply.events) fight.events.push(event);
      this.screen = reply.screen;
      this.hasEarlierLines ||= this.lines.length + reply.lines.length > RECENT;
      this.lines = [...this.lines, ...reply.lines].slice(-RECENT);
      this.#store();
    });

  /** @type {(op: string, fields?: Json) => Promise<any>} */
  ask = async (op, fields) => {
    // The language and the fight may change while the engine starts.
    await this.#engine.start();
    return this.#engine.call({ op, lang: this.settings.lang, state: this.fight?.state, ...fields });
  };

  roll = () => (randomWord() % 6) + 1;

  async saveText() {
    return String((await this.ask("save", { ...this.fight })).text);
  }

  /**
   * @param {Fight | null} fight
   * @param {number} [events] How many of the latest to put into words.
   */
  async #show(fight, events = RECENT) {
    const reply = fight && (await this.ask("show", { state: fight.state, events: fight.events.slice(-events) }));
    this.fight = fight;
    this.screen = reply?.screen ?? null;
    this.lines = reply?.lines ?? [];
    this.hasEarlierLines = (fight?.events.length ?? 0) > events;
  }

  /** A fight that cannot be stored goes on in memory, and is tried again after the next command. */
  #store() {
    try {
      if (this.fight) this.storage.save(this.fight);
      this.unsaved = null;
    } catch (error) {
      this.unsaved = error;
    }
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    return this.#queue(() => work().finally(this.draw));
  }
}
