// The GM's end of the players' phones. Python decides what each may see and send; this file decides who is who.
import { oneAtATime } from "../../engine/queue.js";
import { fault, languageOf, Refusal } from "../../panel/words.js";
import { BUILD } from "../build.js";
import { EVENTS, isDark, playersView } from "../players/feed.js";
import { Seats } from "./seats.js";
import { Server } from "./server.js";

/** @import { Json, Lang } from "../../panel/types.js" */
/** @import { Fight } from "../storage/storage.js" */
/** @import { Table } from "../table.js" */
/** @import { Call, Hello, Picture, Player, Reply } from "./messages.js" */
/**
 * A connected device. `told` is how much of which fight's log it has been sent, and for whom in which language.
 * @typedef {{ number: number, code: number, device: string, lang: Lang, wants: Player | null, stale: boolean,
 *   told?: { fight: Fight, events: number, as: string } }} Guest
 */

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
  #begun = 0;
  #hasAsked = false;
  #queue = oneAtATime();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.server = new Server({
      key: () => this.seats.now.key,
      hear: (number, text) => this.#hear(number, text),
      lost: () => this.guests.clear(),
      draw: table.draw,
    });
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
    this.guests.set(number, Object.assign(guest, said, { stale: true }));
    this.#refresh([]);
    this.table.draw();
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

  /** Sends a new picture to these guests, and to any who are still owed one. */
  #refresh(guests = [...this.guests.values()]) {
    for (const guest of guests) guest.stale = true;
    this.#queue(async () => {
      const stale = [...this.guests.values()].filter((guest) => guest.stale);
      if (this.table.loading) return;
      /** @type {Map<number | null, Guest[]>} */
      const groups = new Map();
      for (const guest of stale) {
        const from = this.#logFrom(guest);
        groups.set(from, [...(groups.get(from) ?? []), Object.assign(guest, { stale: false })]);
      }
      await Promise.all([...groups].map(([from, group]) => this.#tell(group, from)));
    });
  }

  /** @type {(guest: Guest) => string} */
  #role = ({ device, lang }) => JSON.stringify([this.seats.playerOf(device), lang]);

  /** The first event that a guest lacks, or null if its log must be replaced, as after an undo. @param {Guest} guest */
  #logFrom(guest) {
    const [{ fight }, { told }] = [this.table, guest];
    if (told?.fight !== fight || told.as !== this.#role(guest)) return null;
    return fight.events.slice(told.events).some(({ type }) => type === "undo" || type === "redo") ? null : told.events;
  }

  /** @param {Guest[]} guests @param {number | null} from */
  async #tell(guests, from) {
    const { table } = this;
    const [{ fight }, { scene }] = [table, this.seats.now];
    const events = fight?.events.length ?? 0;
    const seated = guests.map((guest) => ({ guest, player: this.seats.playerOf(guest.device), as: this.#role(guest) }));
    const playing = seated.filter(({ player }) => player);
    /** @type {Json} */
    let shown = { names: [] };
    let view = null;
    let failed = Boolean(table.failure);
    try {
      const request = fight && {
        ...{
          state: fight.state,
          events: playing.length ? fight.events.slice(from ?? -EVENTS) : [],
          done: fight.done.slice(-1),
        },
        ...{ seats: playing.map(({ guest, player }) => ({ player, lang: guest.lang })), phone_dice: this.allowsDice },
      };
      const hasTv = seated.some(({ player }) => player === "");
      [shown, view] = await Promise.all([
        request ? table.ask("phone_views", request) : shown,
        hasTv && playersView(table),
      ]);
    } catch {
      failed = true;
    }
    // Whoever the GM has admitted or removed meanwhile is owed another picture, and must not get this one.
    const pictures = seated
      .filter(({ guest, as }) => as === this.#role(guest))
      .map((one) => {
        const { guest, player, as } = one;
        const own = shown.views?.[playing.indexOf(one)];
        guest.told = own && fight ? { fight, events, as } : undefined;
        /** @type {Picture} */
        const picture = {
          ...{
            type: "picture",
            build: BUILD,
            names: shown.names,
            code: guest.code,
            wants: guest.wants,
            player,
            failed,
          },
          ...(own && { scene, fight: { ...own, adds: from !== null } }),
          ...(player === "" && { tv: { lang: table.settings.lang, dark: isDark(), view } }),
        };
        return /** @type {[number, Picture]} */ ([guest.number, picture]);
      });
    this.server.send(pictures);
  }
}
