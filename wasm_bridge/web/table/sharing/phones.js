// The GM's end of the players' phones. Python decides what each may see and send; this file decides who is who.
import { oneAtATime } from "../../engine/queue.js";
import { fault, languageOf, Refusal } from "../../panel/words.js";
import { BUILD } from "../build.js";
import { isDark } from "../frame/look.js";
import { EVENTS, playersView } from "../players/feed.js";
import { Seats } from "./seats.js";
import { Server } from "./server.js";

/** @import { Lang } from "../../panel/types.js" */
/** @import { Fight } from "../storage/storage.js" */
/** @import { Table } from "../table.js" */
/** @import { Call, Hello, Picture, Player, Reply } from "./messages.js" */
/** @typedef {{ number: number, code: number, device: string, lang: Lang, wants: Player | null }} Guest A connected device. */

/** The ops that a phone may ask, besides playing a command. */
const QUESTIONS = ["preview", "spends"];

export class Phones {
  /** By the relay's number. @type {Map<number, Guest>} */
  guests = new Map();
  seats = new Seats();
  /** Each device's latest command, so that a repeat gets the first one's answer. @type {Map<string, { id: string, done: Promise<unknown> }>} */
  #played = new Map();
  /** @type {unknown[]} */
  #last = [];
  /** How much of which fight's log the phones have been sent, and who sat where. @type {{ fight?: Fight | null, events?: number, seating?: string }} */
  #told = {};
  #isStale = false;
  #begun = 0;
  #hasAsked = false;
  #queue = oneAtATime();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.server = new Server({
      key: () => this.seats.now.key,
      hear: (number, text) => this.#hear(number, text),
      lost: () => {
        this.guests.clear();
        // A new server gives the same numbers to other phones.
        this.#told = {};
      },
      draw: table.draw,
    });
    table.tellPhones = () => {
      this.follow();
      return this.#queue(async () => {});
    };
    addEventListener("focus", () => this.#lead());
    new MutationObserver(() => this.follow()).observe(document.body, { attributeFilter: ["class"] });
  }

  /** Call it whenever the table may have changed. */
  follow() {
    const { fight, loading, begun, settings } = this.table;
    if (begun !== this.#begun) this.seats.beginScene();
    this.#begun = begun;
    const now = [fight?.state, loading, settings.realDice, settings.lang, isDark()];
    if (now.every((part, index) => part === this.#last[index])) return;
    this.#last = now;
    if (!this.#hasAsked || this.server.trouble) this.#lead();
    this.#refresh();
  }

  get allowsDice() {
    return Boolean(this.table.settings.realDice && this.seats.now.dice);
  }

  /** The guests who wait for the GM's answer. A phone cannot put words of its own on the GM's screen. */
  get asking() {
    const rows = this.table.screen?.rows.filter(({ side }) => side === "investigators") ?? [];
    return [...this.guests.values()].filter(({ wants }) => wants === "" || rows.some(({ name }) => name === wants));
  }

  /** Does something to the seats or the requests, and tells everyone. @param {() => unknown} work */
  change(work) {
    work();
    this.#refresh();
    this.table.draw();
  }

  /** The phones follow the tab that the GM last used, if its fight is the stored one. */
  #lead() {
    const { loading, fight, storage } = this.table;
    if (loading || (fight && storage.changedElsewhere)) return;
    this.#hasAsked = true;
    this.server.connect();
  }

  /** @param {number} number @param {string | null} text */
  #hear(number, text) {
    /** @type {Hello | Call | undefined} */
    let message;
    try {
      message = JSON.parse(text ?? "");
    } catch {
      if (text === null && this.guests.delete(number)) this.table.draw();
    }
    const guest = this.guests.get(number);
    if (message?.type === "hello") this.#greet(number, message);
    else if (message?.type === "call" && guest) this.#answer(guest, message);
  }

  /** @param {number} number @param {Hello} hello */
  #greet(number, { device, lang, wants }) {
    if (typeof device !== "string" || !/^\w{32}$/.test(device)) return;
    const guest = this.guests.get(number) ?? { number, device, code: 100 + (number % 900) };
    const isRequest = typeof wants === "string" && wants !== this.seats.playerOf(guest.device);
    const said = { lang: languageOf(typeof lang === "string" ? lang : ""), wants: isRequest ? wants : null };
    this.change(() => this.guests.set(number, Object.assign(guest, said)));
  }

  /** @param {Guest} guest @param {Call} call */
  async #answer(guest, { id, op, scene, command }) {
    const { table, seats } = this;
    // A command waits its turn, so who sent it and for which fight is checked only then.
    const sender = () => {
      const player = seats.playerOf(guest.device);
      if (!player) throw fault("phone.not_admitted");
      if (scene !== seats.now.scene) throw fault("phone.moved_on");
      return { op: `phone_${op}`, player, lang: guest.lang, gm_lang: table.settings.lang, phone_dice: this.allowsDice };
    };
    /** @type {Reply} */
    const reply = { type: "reply", id };
    try {
      sender();
      if (QUESTIONS.includes(op)) reply.reply = await table.ask(op, { command, ...sender() });
      else if (op === "step") {
        const last = this.#played.get(guest.device);
        const done = last && last.id === id ? last.done : table.send(command, sender);
        this.#played.set(guest.device, { id, done });
        await done;
      } else reply.fault = "phone.failed";
    } catch (error) {
      const { code, message } = Object(error);
      // Only the core's refusals are fit for a player. The text of a fault of ours could hold anything.
      if (code === "stale_revision") reply.fault = "phone.moved_on";
      else if (error instanceof Refusal && code !== "internal") reply.refusal = message;
      else reply.fault = String(code).startsWith("phone.") ? code : "phone.failed";
    }
    // After the picture that the command has brought about.
    await this.#queue(async () => this.server.send([[guest.number, reply]]));
  }

  /** Sends everyone a new picture. One picture answers all the changes that came while it waited its turn. */
  #refresh() {
    this.#isStale = true;
    this.#queue(async () => {
      if (!this.#isStale || this.table.loading) return;
      this.#isStale = false;
      if (this.guests.size) await this.#tell();
    });
  }

  /** Each guest who plays an investigator, as Python takes them. */
  get #playing() {
    const all = [...this.guests.values()];
    const seats = all.map(({ number, device, lang }) => ({ number, lang, player: this.seats.playerOf(device) }));
    return seats.filter(({ player }) => player);
  }

  async #tell() {
    const { table } = this;
    const [{ fight }, { scene }, seats] = [table, this.seats.now, this.#playing];
    const [events, seating] = [fight?.events ?? [], JSON.stringify(seats)];
    const told = { fight, events: events.length, seating };
    // The phones are sent only the new lines, unless one of them lacks the old lines or an undo has changed those.
    const news = events.slice(this.#told.events);
    const isSameLog = this.#told.fight === fight && this.#told.seating === seating;
    const adds = isSameLog && !news.some(({ type }) => type === "undo" || type === "redo");
    const log = seats.length ? (adds ? news : events.slice(-EVENTS)) : [];
    const hasTv = [...this.guests.values()].some(({ device }) => this.seats.playerOf(device) === "");
    const replies = await Promise.all([
      fight &&
        table.ask("phone_views", {
          state: fight.state,
          done: fight.done.slice(-1),
          events: log,
          seats,
          phone_dice: this.allowsDice,
        }),
      hasTv ? playersView(table) : null,
    ]).catch(() => null);
    // A player whom the GM has moved or removed meanwhile must not get this picture.
    if (seating !== JSON.stringify(this.#playing)) return this.#refresh();

    const [shown, view = null] = replies ?? [];
    const [names, failed] = [shown?.names ?? [], Boolean(table.failure) || !replies];
    this.#told = shown ? told : {};
    this.server.send(
      [...this.guests.values()].map(({ number, device, code, wants }) => {
        const player = this.seats.playerOf(device);
        const own = shown?.views[seats.findIndex((seat) => seat.number === number)];
        /** @type {Picture} */
        const picture = { type: "picture", build: BUILD, names, code, wants, player, failed };
        if (own) Object.assign(picture, { scene, fight: { ...own, adds } });
        if (player === "") picture.tv = { lang: table.settings.lang, dark: isDark(), view };
        return [number, picture];
      }),
    );
  }
}
