// Who has been admitted. It is kept in the GM's browser, so it outlasts the tab and the server.
import { recall, remember } from "../storage/storage.js";
import { token } from "./token.js";

/** @import { Player } from "./messages.js" */
/** @typedef {{ device: string, player: Player }} Seat */
/** @typedef {{ key: string, scene: string, seats: Seat[], dice?: boolean }} Stored `key` is the link's. */

export class Seats {
  /** What this tab could not store. @type {Stored | null} */
  #unsaved = null;

  /** It is read each time, since another tab may have changed it. @returns {Stored} */
  get now() {
    return this.#unsaved ?? /** @type {Stored} */ (recall("phones").value) ?? this.#store(this.#fresh());
  }

  /** @param {Partial<Stored>} changes */
  change(changes) {
    this.#store({ ...this.now, ...changes });
  }

  /** @type {(device: string) => Player | null} */
  playerOf = (device) => this.now.seats.find((seat) => seat.device === device)?.player ?? null;

  /** An investigator has one device, and a device one investigator. @param {Seat} seat */
  admit({ device, player }) {
    const others = this.now.seats.filter((seat) => seat.device !== device && !(player && seat.player === player));
    this.change({ seats: [...others, { device, player }] });
  }

  /** @param {Seat} seat */
  remove({ device }) {
    this.change({ seats: this.now.seats.filter((seat) => seat.device !== device) });
  }

  removeAll() {
    this.change(this.#fresh());
  }

  /** A table that was never shared stores nothing. */
  beginScene() {
    if (this.#unsaved ?? recall("phones").value) this.change({ scene: token() });
  }

  #fresh = () => ({ key: token(), scene: token(), seats: [] });

  /** @param {Stored} value */
  #store(value) {
    this.#unsaved = remember("phones", { value }) ? null : value;
    return value;
  }
}
