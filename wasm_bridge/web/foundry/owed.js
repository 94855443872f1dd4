// The writes to sheets that a stored command still owes. They wait for 3D dice, so that no sheet gives a result away.
import { placesIn } from "./adapter-attacks.js";
import * as adapter from "./adapter.js";

/** @import { Json } from "../panel/types.js" */

/** Dice So Nice can mark a message and then never finish with it. */
const DICE_LIMIT_MS = 8000;
const DICE_POLL_MS = 50;

export class Owed {
  /** By combat. Each names its sheet, since that outlives the combatant. @type {Map<string, Json[]>} */
  #writes = new Map();
  /** How many of each combat's cards have dice in the air. @type {Map<string, number>} */
  #rolling = new Map();
  /** By combat: what will be owed once it is ended. @type {Map<string, Json[]>} */
  atEnd = new Map();

  get combats() {
    return [...this.#writes.keys()];
  }

  /**
   * @param {string} combatId
   * @param {Json[]} writes All that is owed now.
   * @param {Json[]} [combatants]
   */
  note(combatId, writes, combatants = []) {
    for (const write of writes) write.sheet ??= combatants.find(({ id }) => id === write.combatant)?.sheet;
    if (writes.length) this.#writes.set(combatId, writes);
    else this.#writes.delete(combatId);
  }

  /** A sheet that is in another fight too is left to that fight. */
  noteEndings() {
    for (const [combatId, writes] of this.atEnd) {
      if (adapter.hasCombat(combatId)) continue;
      const busy = adapter.runningCombats().flatMap((id) => placesIn(id).sheets);
      this.atEnd.delete(combatId);
      this.note(combatId, [...this.of(combatId), ...writes.filter(({ sheet }) => !busy.includes(sheet))]);
    }
  }

  /** @type {(combatId: string) => Json[]} */
  of(combatId) {
    return this.#writes.get(combatId) ?? [];
  }

  /** @type {(combatId: string, write: Json) => void} */
  strike(combatId, write) {
    const rest = this.of(combatId).filter((each) => each !== write);
    this.note(combatId, rest);
  }

  /** Those that no sync can work out again, because their combatant or the whole fight is gone. @param {string} combatId */
  orphans(combatId) {
    if (!adapter.recordOf(combatId)) return this.of(combatId);
    return this.of(combatId).filter(({ combatant }) => combatant && !adapter.hasCombatant(combatId, combatant));
  }

  /** @param {string} combatId */
  waitsForDice(combatId) {
    return Boolean(this.#rolling.get(combatId));
  }

  /**
   * @param {string} combatId
   * @param {string} cardId
   * @param {() => void} onLanding Called only if the card's dice do roll here.
   */
  async watchDice(combatId, cardId, onLanding) {
    if (!adapter.diceRolling(cardId)) return;
    const count = (/** @type {number} */ by) => this.#rolling.set(combatId, (this.#rolling.get(combatId) ?? 0) + by);
    count(1);
    for (const deadline = Date.now() + DICE_LIMIT_MS; adapter.diceRolling(cardId) && Date.now() < deadline;) {
      await new Promise((resolve) => setTimeout(resolve, DICE_POLL_MS));
    }
    count(-1);
    onLanding();
  }
}
