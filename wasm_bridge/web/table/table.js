// The page as the panel's host: it keeps the fight, rolls the dice and stores every command.
import { oneAtATime } from "../engine/queue.js";
import { LIMITS } from "../generated/data.js";
import { LazyEngine } from "../panel/lazy-engine.js";
import { fault, languageOf } from "../panel/words.js";
import { Draft } from "./form/draft.js";
import { itemOf, Library, NotKept } from "./library/library.js";
import { joiningBox, takeUpTabsBoxes } from "./form/pasted.js";
import { isBlank } from "./form/roster.js";
import { asSave, FightStorage, recall, remember } from "./storage/storage.js";

/** @import { Json, Lang, Line, Screen } from "../panel/types.js" */
/** @import { Fight } from "./storage/storage.js" */

/** Drawing more than this would slow a long fight down; the rest is a click away. */
const RECENT = 150;

const randomWord = () => crypto.getRandomValues(new Uint32Array(1))[0];
/** @type {(opened: Fight) => Fight} */
const partsOf = ({ state, done, undone, events }) => ({ state, done, undone, events });

export class Table {
  /** @type {{ lang: Lang, theme?: string, realDice?: boolean, backedUp?: number, reminded?: number }} */
  settings;
  /** @type {Fight | null} */
  fight = null;
  /** @type {Screen | null} */
  screen = null;
  /** @type {Line[]} */
  lines = [];
  hasEarlierLines = false;
  /** How many fights this tab has begun, so that the panel starts afresh with each. */
  begun = 0;
  loading = true;
  /** Why the engine or the stored fight did not load. @type {unknown} */
  failure = null;
  /** Why the fight on screen is not the one in storage. @type {unknown} */
  unsaved = null;
  storage = new FightStorage();
  joining = joiningBox();
  /** The page supplies it. @type {(() => Promise<unknown>) | undefined} */
  nextScene;
  /** The phones supply it. It resolves once their pictures are sent. @type {(() => Promise<unknown>) | undefined} */
  tellPhones;
  /** Whether a players' screen has asked this tab for a picture. */
  hasPlayersScreen = false;

  /** Whether the fight on screen has moves that were never stored. */
  #ahead = false;
  #eventsShown = RECENT;
  #engine = new LazyEngine();
  #queue = oneAtATime();

  /** @param {() => void} draw */
  constructor(draw) {
    this.draw = draw;
    this.library = new Library(draw);
    this.draft = new Draft(this.library, draw);
    const stored = recall("settings").value;
    this.settings = { ...stored, lang: languageOf(stored?.lang ?? navigator.language) };
  }

  start() {
    addEventListener("storage", () => {
      this.draft.follow();
      if (this.fight && this.storage.changedElsewhere) this.unsaved = fault("other_tab");
      this.draw();
    });
    addEventListener("beforeunload", (event) => {
      if (this.#ahead || (this.draft.unsaved && !isBlank(this.draft.value))) event.preventDefault();
    });
    takeUpTabsBoxes(this.draft, this.joining);
    this.library.refresh();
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
        if (this.#ahead && this.fight) await this.library.keep([itemOf(asSave(this.fight))]);
        // If the stored fight will not open, a newer Scuffle's perhaps, this tab's must not be played over it.
        await this.#show(null);
        this.unsaved = null;
        this.#ahead = false;
        const stored = this.storage.load();
        await this.#show(stored && partsOf(await this.ask("open", { encounter: stored })));
      } catch (error) {
        this.failure = error;
      }
      this.loading = false;
    });
  }

  /**
   * Starts a fight, once the last is in the library. Rejects with `NotKept` if that one cannot be put there.
   * @param {Fight} opened The reply of the `open` op.
   * @param {boolean} [anyway] The GM has agreed to lose the last.
   */
  begin(opened, anyway = false) {
    return this.#inTurn(async () => {
      const fight = partsOf(opened);
      const shown = await this.#worded(fight, RECENT);
      // Another tab may play on while this one waits for the library.
      for (let kept; !anyway && kept !== this.storage.stamp;) {
        kept = this.storage.stamp;
        await this.#shelve();
      }
      this.#eventsShown = RECENT;
      Object.assign(this, shown, { failure: null, begun: this.begun + 1 });
      this.storage.clear();
      this.#store();
      this.draft.link(undefined);
    });
  }

  /**
   * The current party, whichever tab last played its fight. Null if there is no fight.
   * @returns {Promise<import("./form/party.js").Party | null>}
   */
  async party() {
    if (this.storage.changedElsewhere) await this.resume();
    // After whatever is still loading or being played.
    await this.#queue(async () => {});
    if (!this.screen) return null;
    const names = this.screen.rows.filter(({ side }) => side === "investigators").map(({ name }) => name);
    const { encounter, left_behind: told } = await this.ask("party");
    return { encounter, names, told };
  }

  /** The stored fight as a save, and this tab's if it has gone further. Throws if the stored one cannot be read. */
  saves() {
    const own = this.#ahead && this.fight ? asSave(this.fight) : null;
    const stored = own && !this.storage.changedElsewhere ? null : this.storage.peek();
    return [own, stored].filter((save) => save !== null);
  }

  async #shelve() {
    /** @type {Json[] | undefined} */
    let saves;
    try {
      saves = this.saves();
      await this.library.keep(saves.map((save) => itemOf(save)));
    } catch (cause) {
      const own = this.fight ? [asSave(this.fight)] : [];
      throw new NotKept("fight", cause, saves ?? [this.storage.parts, ...own]);
    }
  }

  /** @param {Json} changes */
  configure(changes) {
    this.settings = { ...this.settings, ...changes };
    // Only what was changed here, since another tab may have changed the rest.
    remember("settings", { value: { ...recall("settings").value, ...changes } });
    this.draw();
    return changes.lang ? this.#inTurn(() => this.#show(this.fight)) : undefined;
  }

  showEarlier = () =>
    this.#inTurn(() => {
      this.#eventsShown = Infinity;
      return this.#show(this.fight);
    });

  /**
   * @param {Json} command
   * @param {() => Json} [sender] For a player's command, gives the request's own op and fields, or throws.
   */
  send = (command, sender) =>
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
        ...sender?.(),
      });
      fight.state = reply.state;
      fight.done = [...fight.done.slice(0, -1), ...reply.done].slice(-LIMITS.undo_depth);
      fight.undone = reply.forget_undone ? [] : [...fight.undone.slice(0, -1), ...reply.undone];
      for (const event of reply.events) fight.events.push(event);
      this.screen = reply.screen;
      this.hasEarlierLines ||= this.lines.length + reply.lines.length > this.#eventsShown;
      this.lines = [...this.lines, ...reply.lines].slice(-this.#eventsShown);
      this.#store();
      // Whoever pressed the button sees the result first.
      if (sender) await this.tellPhones?.();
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

  /** @param {Fight | null} fight */
  async #show(fight) {
    Object.assign(this, await this.#worded(fight, this.#eventsShown));
  }

  /**
   * @param {Fight | null} fight
   * @param {number} events How many of the latest to put into words.
   */
  async #worded(fight, events) {
    const shown = fight && { state: fight.state, events: fight.events.slice(-events), done: fight.done.slice(-1) };
    const reply = shown && (await this.ask("show", shown));
    const hasEarlierLines = (fight?.events.length ?? 0) > events;
    return { fight, screen: reply?.screen ?? null, lines: reply?.lines ?? [], hasEarlierLines };
  }

  /** A fight that cannot be stored goes on in memory, and is tried again after the next command. */
  #store() {
    try {
      if (this.fight) this.storage.save(this.fight);
      this.unsaved = null;
    } catch (error) {
      this.unsaved = error;
    }
    this.#ahead = Boolean(this.unsaved);
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    return this.#queue(() => work().finally(this.draw));
  }
}
