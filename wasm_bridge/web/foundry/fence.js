// Foundry applies a write whenever it arrives. One that a tab sent before it lost the lease would overwrite what its
// successor has done since, so the tab that has the lease takes such a write back.
import { trackerOf } from "./adapter-turns.js";
import * as adapter from "./adapter.js";

/** @import { Json } from "../panel/types.js" */

export class Fence {
  /** By combat: the changes that would bring it back to how it last stood. @type {Map<string, Json>} */
  #sound = new Map();
  /** Combats that a late write has overwritten, and the world time that it added. @type {Map<string, number>} */
  #overwritten = new Map();
  /** By combat: late writes to its sheets. @type {Map<string, Json[]>} */
  #lateToSheets = new Map();

  /** @param {import("./lease.js").Lease} lease */
  constructor(lease) {
    this.lease = lease;
  }

  /** The options that mark a write as this tab's. @type {(combatId: string, write?: Json) => Json} */
  tag(combatId, write) {
    const sheet = write && { combatant: write.combatant, values: write.values };
    return { scuffle: { tab: this.lease.id, combatId, sheet } };
  }

  /** @type {(tag: Json, seconds: number) => void} */
  hear({ tab, combatId, sheet }, seconds) {
    if (!this.lease.held || tab === this.lease.id || !this.#sound.has(combatId)) return;
    if (sheet) this.#lateToSheets.set(combatId, [...(this.#lateToSheets.get(combatId) ?? []), sheet]);
    else this.#overwritten.set(combatId, (this.#overwritten.get(combatId) ?? 0) + seconds);
  }

  /** Any GM's tab may have the lease next, so each remembers the fights after every change. @param {string[]} running */
  remember(running) {
    const standing = (/** @type {string} */ id) => {
      const { type, round, turn, rounds } = trackerOf(id);
      return {
        round,
        turn,
        ...(type === "classic" && rounds && { system: { rounds } }),
        [adapter.RECORD]: adapter.recordOf(id),
      };
    };
    this.#sound = new Map(
      running.map((id) => [id, (this.#overwritten.has(id) && this.#sound.get(id)) || standing(id)]),
    );
    for (const id of this.#overwritten.keys())
      if (!this.lease.held || !running.includes(id)) this.#overwritten.delete(id);
    if (!this.lease.held) this.#lateToSheets.clear();
  }

  /** A write of this tab's, which may have crossed with a late one. @type {(combatId: string, changes: Json) => void} */
  stored(combatId, changes) {
    if (this.#overwritten.has(combatId)) Object.assign(this.#sound.get(combatId) ?? {}, changes);
  }

  /** @param {string} combatId */
  breached(combatId) {
    return this.#overwritten.has(combatId) || this.#lateToSheets.has(combatId);
  }

  /**
   * Restores the Combat. Resolves to the late writes to sheets, which a sync must be told are no edits by hand.
   * @param {string} combatId
   */
  async mend(combatId) {
    const [seconds, sound] = [this.#overwritten.get(combatId), this.#sound.get(combatId)];
    if (seconds !== undefined && sound) {
      await adapter.updateCombat(combatId, { ...sound }, { ...this.tag(combatId), worldTime: { delta: -seconds } });
    }
    const late = this.#lateToSheets.get(combatId) ?? [];
    this.#overwritten.delete(combatId);
    this.#lateToSheets.delete(combatId);
    return late;
  }
}
