// A phone's line to the GM's tab. It reconnects by itself, and repeats each call until it is answered.
// A repeat cannot be played twice, since a command names the scene and the revision that it was meant for.
import { fault, languageOf, Refusal } from "../../panel/words.js";
import { recall, remember } from "../storage/storage.js";
import { token } from "../sharing/token.js";

/** @import { Json, Lang, Line } from "../../panel/types.js" */
/** @import { Call, Picture, Player, Reply } from "../sharing/messages.js" */

/** By the relay's closing codes. @type {Record<number, string>} */
const TROUBLES = { 1009: "too_long", 4403: "wrong_key", 4404: "no_gm", 4429: "too_fast", 4503: "full" };
const RETRY_MS = { usually: 1000, refused: 4000 };
/** The relay speaks every four seconds. A phone that has slept or changed networks may never be told that its socket is dead. */
const SILENCE_MS = 10_000;
const LINES = 150;

export class Connection {
  /** @type {Picture | null} */
  picture = null;
  /** @type {Line[]} */
  lines = [];
  /** Why the picture may be out of date, as the end of a key of the words. @type {string | null} */
  trouble = "connecting";
  /** What the GM last did to this device, likewise. @type {string | null} */
  news = null;
  /** @type {Player | null} */
  wants = null;

  #key;
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  /** @type {Map<string, { call: Call, resolve: (reply: any) => void, reject: (error: Error) => void }>} */
  #calls = new Map();

  /** @param {() => void} draw */
  constructor(draw) {
    this.draw = draw;
    const stored = recall("phone").value;
    // An address that was typed or cut short has no key, and must not cost the player their seat.
    this.#key = location.hash.slice(1) || String(stored?.key ?? "");
    /** @type {Lang} */
    this.lang = languageOf(stored?.lang ?? navigator.language);
    // Each link has its own secret, so that one GM never learns what admits this phone to another's table.
    this.device = stored?.key === this.#key ? String(stored.device) : token();
    this.#store();
  }

  start() {
    addEventListener("hashchange", () => location.reload());
    addEventListener("online", () => this.#connect());
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect());
    this.#connect();
  }

  /** @param {{ lang?: Lang, wants?: Player | null }} changes */
  change(changes) {
    Object.assign(this, changes, { news: null });
    this.#store();
    this.#greet();
    this.draw();
  }

  /** @type {(command: Json) => Promise<void>} */
  send = (command) => this.ask("step", { command });

  /** @type {(op: string, fields?: Json) => Promise<any>} */
  ask = (op, { command } = {}) =>
    new Promise((resolve, reject) => {
      /** @type {Call} */
      const call = { type: "call", id: token(), op, scene: this.picture?.scene ?? "", command };
      // Only the latest preview is of any use, and a pile of them would be too much for the relay at once.
      for (const [id, earlier] of this.#calls) if (op !== "step" && earlier.call.op === op) this.#calls.delete(id);
      this.#calls.set(call.id, { call, resolve, reject });
      this.#say(call);
    });

  #store() {
    remember("phone", { value: { key: this.#key, device: this.device, lang: this.lang } });
  }

  /** @param {object} message */
  #say(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #greet() {
    this.#say({ type: "hello", device: this.device, lang: this.lang, wants: this.wants });
  }

  #connect() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    const socket = new WebSocket(`ws://${location.host}/phone/socket?key=${encodeURIComponent(this.#key)}`);
    this.#socket = socket;
    this.#reconnectIn(SILENCE_MS);
    socket.onopen = () => {
      this.#greet();
      for (const { call } of this.#calls.values()) this.#say(call);
    };
    socket.onmessage = ({ data }) => {
      this.#reconnectIn(SILENCE_MS);
      if (data) this.#hear(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      this.trouble = TROUBLES[code] ?? "connecting";
      const isRefused = !["connecting", "no_gm"].includes(this.trouble);
      if (isRefused)
        for (const id of this.#calls.keys()) this.#hear({ type: "reply", id, fault: `phone.${this.trouble}` });
      this.#reconnectIn(isRefused ? RETRY_MS.refused : RETRY_MS.usually);
      this.draw();
    };
  }

  /** @param {number} delay */
  #reconnectIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.trouble ??= "connecting";
      this.#connect();
      this.draw();
    }, delay);
  }

  /** @param {Picture | Reply} message */
  #hear(message) {
    if (message.type === "picture") return this.#show(message);
    const waiting = this.#calls.get(message.id);
    this.#calls.delete(message.id);
    if (message.fault) waiting?.reject(fault(message.fault));
    else if (message.refusal) waiting?.reject(new Refusal({ code: "refused", message: message.refusal }));
    else waiting?.resolve(message.reply);
  }

  /** @param {Picture} picture */
  #show(picture) {
    const { player, wants, fight } = picture;
    const before = this.picture;
    if (player !== null || wants !== null) this.news = null;
    else if (before && before.player !== null) this.news = "removed";
    else if (before && before.wants !== null && this.wants !== null) this.news = "refused";
    this.lines = [...(fight?.adds ? this.lines : []), ...(fight?.lines ?? [])].slice(-LINES);
    Object.assign(this, { picture, wants, trouble: null });
    this.draw();
  }
}
