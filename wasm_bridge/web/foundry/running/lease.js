// Which tab runs the fight. Foundry's active GM is a user, who may have two tabs, and plain http has no Web Locks.
import * as adapter from "../adapter/foundry.js";

const PING_LIMIT_MS = 1500;

export class Lease {
  #tab = crypto.getRandomValues(new Uint32Array(2)).join("");
  /** @type {Promise<boolean> | null} */
  #claiming = null;
  #heardPong = () => {};
  /** Whether another tab of this user answered when last asked. */
  heldByTwin = false;

  /** @param {() => void} onLearn Called when `heldByTwin` may have changed. */
  constructor(onLearn) {
    this.onLearn = onLearn;
  }

  get id() {
    return `${adapter.me().id} ${this.#tab}`;
  }

  get mayHold() {
    return adapter.activeGm()?.id === adapter.me().id;
  }

  get held() {
    return this.mayHold && adapter.setting("lease") === this.id;
  }

  /** Resolves to whether this tab holds the lease, taking it if no living tab of the active GM does. */
  async claim() {
    if (this.held || !this.mayHold) return this.held;
    return (this.#claiming ??= this.#claimIfFree().finally(() => (this.#claiming = null)));
  }

  async take() {
    await adapter.setLease(this.id);
  }

  /**
   * @param {{ type?: string }} message
   * @param {string} senderId
   */
  hear({ type }, senderId) {
    if (senderId !== adapter.me().id) return;
    if (type === "ping" && this.held) adapter.emit({ type: "pong" }, [senderId]);
    if (type === "pong") this.#heardPong();
  }

  async #claimIfFree() {
    const holder = String(adapter.setting("lease"));
    this.heldByTwin = holder.startsWith(`${adapter.me().id} `) && (await this.#ping());
    this.onLearn();
    if (!this.heldByTwin && this.mayHold && adapter.setting("lease") === holder) await this.take();
    return this.held;
  }

  /** @returns {Promise<boolean>} */
  #ping() {
    return new Promise((resolve) => {
      this.#heardPong = () => resolve(true);
      setTimeout(resolve, PING_LIMIT_MS, false);
      adapter.emit({ type: "ping" }, [adapter.me().id]);
    });
  }
}
