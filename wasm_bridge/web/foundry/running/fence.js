// Foundry applies a write whenever it arrives. One that a tab sent to the Combat before it lost the lease would overwrite
// what its successor has stored since, so the tab that has the lease takes such a write back.
import * as adapter from "../adapter/foundry.js";
import { placeOf } from "../adapter/turns.js";

/** @import { Json } from "../../panel/types.js" */

export class Fence {
  /** By combat: the changes that would bring it back to how it last soundly stood. @type {Map<string, Json>} */
  #sound = new Map();
  /** Combats that a late write has overwritten, and the world time that it added. @type {Map<string, number>} */
  #overwritten = new Map();

  /** @param {import("./lease.js").Lease} lease */
  constructor(lease) {
    this.lease = lease;
  }

  /** The options that mark a write as this tab's. */
  get tag() {
    return { scuffle: this.lease.id };
  }

  /** @type {(combatId: string, changes: Json, options: Json) => void} */
  hear(combatId, changes, { scuffle: tab, worldTime }) {
    const [sound, { fight, pages = {} }] = [this.#sound.get(combatId)?.flags.scuffle, changes.flags?.scuffle ?? {}];
    if (sound && tab && tab !== this.lease.id && this.lease.held) {
      this.#overwritten.set(combatId, (this.#overwritten.get(combatId) ?? 0) + (worldTime?.delta ?? 0));
      // The pages that it has added are to be blanked.
      for (const key of Object.keys(pages)) sound.pages[key] ??= "";
    } else if (!this.breached(combatId)) this.remember(combatId);
    // A write of this tab's that crossed with the late one.
    else if (tab && fight) Object.assign(sound, { fight, pages: { ...sound.pages, ...pages } });
  }

  /** Any GM's tab may have the lease next, so each notes a fight after every sound write. @param {string} combatId */
  remember(combatId) {
    const fight = adapter.me().gm && adapter.recordOf(combatId);
    if (!fight) return void this.#sound.delete(combatId);
    const flags = { scuffle: { fight, pages: { ...adapter.pagesOf(combatId) } } };
    this.#sound.set(combatId, { ...placeOf(combatId), flags });
  }

  /** @param {string} combatId */
  breached(combatId) {
    if (!this.lease.held || !adapter.recordOf(combatId)) this.#overwritten.delete(combatId);
    return this.#overwritten.has(combatId);
  }

  /** @param {string} combatId */
  async mend(combatId) {
    if (!this.breached(combatId)) return;
    const worldTime = { delta: -Number(this.#overwritten.get(combatId)) };
    await adapter.updateCombat(combatId, Object(this.#sound.get(combatId)), { ...this.tag, worldTime });
    this.#overwritten.delete(combatId);
    this.remember(combatId);
  }
}
