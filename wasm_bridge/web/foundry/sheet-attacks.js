// Offers this user's attacks from the sheet to the fight. The system's card is held back until the fight has answered.
import { fault, messageOf, say } from "../panel/words.js";
import { placesIn, repost, watchAttacks, withdraw } from "./adapter/attacks.js";
import * as adapter from "./adapter/foundry.js";
import { readRecord } from "./running/record.js";
import { lang } from "./settings.js";

/** @import { Attack, Write } from "./adapter/attacks.js" */

const WRITES_KEPT = 30;
const POLL_MS = 15;
const PAYING_LIMIT_MS = 10_000;
/** A write that is this much older than the message, and has not landed, has failed. */
const STALE_MS = 1000;
const DOUBLE_CLICK_MS = 500;

const tell = (/** @type {unknown} */ why) =>
  adapter.notify(say(lang(), "ui.sheet_attack_stands", { cause: messageOf(lang(), why) }));

export class SheetAttacks {
  /** This client's latest writes to pools and ammunition. @type {{ write: Write, at: number, landed: boolean }[]} */
  #writes = [];
  /** Each unanswered request's combat, by the id that it shares with the system's card. @type {Map<string, string>} */
  #unanswered = new Map();
  /** By sheet, its last attack, and how many clicks followed. @type {Map<string, { at: number, repeats: number, paying: boolean }>} */
  #clicks = new Map();

  /** @param {import("./running/relay.js").Relay} relay */
  constructor(relay) {
    this.relay = relay;
  }

  watch() {
    watchAttacks({
      attack: (attack) => this.#take(attack),
      writing: (write) => {
        const entry = { write, at: Date.now(), landed: write.before === write.after };
        this.#writes = [...this.#writes, entry].slice(-WRITES_KEPT);
      },
      written: (sheet, item) => {
        for (const entry of this.#writes) entry.landed ||= entry.write.sheet === sheet && entry.write.item === item;
      },
    });
  }

  /** A GM who was only slow may yet play the attack. The system's card then goes, or its damage could be applied too. */
  review() {
    for (const [id, combatId] of this.#unanswered) {
      if (!counted(combatId, id)) continue;
      this.#unanswered.delete(id);
      adapter.notify(say(lang(), "ui.sheet_attack_counted"), "info");
      withdraw(id).catch((error) => adapter.notify(messageOf(lang(), error), "error"));
    }
  }

  /** @param {Attack} attack */
  #take(attack) {
    const fights = adapter.runningCombats().filter((id) => placesIn(id).sheets.includes(attack.sheet));
    const combatId = fights.find((id) => id === adapter.viewedCombat()) ?? fights.at(-1);
    if (!combatId) return false;
    if (!adapter.setting("sheet_attacks")) return Boolean(tell(fault("sheet_attacks_off")));
    if (!adapter.activeGm()) adapter.notify(say(lang(), "ui.sheet_attack_waits"), "info");
    this.#offer(combatId, attack).catch((error) => adapter.notify(messageOf(lang(), error), "error"));
    return true;
  }

  /**
   * @param {string} combatId
   * @param {Attack} attack
   */
  async #offer(combatId, attack) {
    const id = adapter.randomId();
    try {
      const charges = await this.#paidOnce(attack);
      const { tokens } = placesIn(combatId);
      await this.relay.deliver(combatId, { kind: "sheet_attack", id, ...attack, tokens, ...charges });
    } catch (error) {
      if (counted(combatId, id)) return;
      tell(error);
      await repost(id, attack.message);
      if (["no_answer", "no_gm"].includes(Object(error).code)) this.#unanswered.set(id, combatId);
      this.review();
    }
  }

  /** The second half of a double click is no second attack, even for a fighter who has two. @param {Attack} attack */
  async #paidOnce(attack) {
    const last = this.#clicks.get(attack.sheet);
    if (last && (last.paying || Date.now() < last.at + DOUBLE_CLICK_MS)) {
      last.repeats++;
      throw fault("sheet_twice");
    }
    const click = { at: Date.now(), repeats: 0, paying: true };
    this.#clicks.set(attack.sheet, click);
    const writes = await this.#paid(attack).finally(() => (click.paying = false));
    return { writes, repeats: attack.poolsFirst ? 0 : click.repeats };
  }

  /**
   * What this client has written to the sheet, once the system has done. It writes one charge after another, and works
   * each out from the sheet as it then is, so one that came after our own write would be taken twice.
   * @param {Attack} attack
   */
  async #paid({ sheet, base, poolsFirst }) {
    const [began, earlier] = [Date.now(), this.#writes];
    const theirs = () => this.#writes.filter(({ write }) => write.sheet === sheet || write.sheet === base);
    for (let quiet = 0; quiet < 2;) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      quiet = theirs().some(({ at, landed }) => !landed && at > began - STALE_MS) ? 0 : quiet + 1;
      if (!quiet && Date.now() > began + PAYING_LIMIT_MS) throw fault("sheet_unpaid");
    }
    const made = theirs().filter((entry) => !poolsFirst || entry.write.part !== "pool" || earlier.includes(entry));
    this.#writes = this.#writes.filter((entry) => !made.includes(entry));
    // Foundry has the sidebar's actor speak through an unlinked token too, so only the charges tell the two apart.
    const last = made.at(-1);
    if (last && last.at > began - STALE_MS && last.write.sheet !== sheet) throw fault("sheet_unlinked");
    return made.filter(({ write, landed }) => landed && write.sheet === sheet).map(({ write }) => write);
  }
}

/** @type {(combatId: string, id: string) => boolean} */
function counted(combatId, id) {
  try {
    return Boolean(readRecord(combatId)?.requests?.includes(id));
  } catch {
    // The window says what is wrong with the record.
    return false;
  }
}
