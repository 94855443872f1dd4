// Gets a request to the tab that runs the fight, and its answer back.
import { fault, languageOf, messageOf, Refusal } from "../../panel/words.js";
import * as adapter from "../adapter/foundry.js";
import { myself, Superseded } from "./runner.js";
import { lang } from "../settings.js";
import { tabMemory } from "./tab-memory.js";

/** @import { Json } from "../../panel/types.js" */

/** A request is sent again while it is unanswered, in case the GM reloaded. Its id keeps it from applying twice. */
const RESEND_MS = 3000;
const SILENCE_LIMIT_MS = 15_000;
/** A GM is online for some time before their world has loaded and their tab listens. */
const LOADING_LIMIT_MS = 60_000;
/** For how long a delivery waits for a GM to come back. */
const DELIVERY_LIMIT_MS = 120_000;
const MODES = ["public", "gm", "blind", "self"];
const ANSWERS_KEPT = 100;

export class Relay {
  /** Our requests that await an answer. Null has one sent again at once. @type {Map<string, (answer: Json | null) => void>} */
  #waiting = new Map();
  /** Others' requests, with their answers once there is one. @type {Map<string, Json | null>} */
  #served = new Map();
  /** By id, the requests that are to be sent again if this tab is reloaded. */
  #outbox = tabMemory("outbox");

  /**
   * @param {import("./lease.js").Lease} lease
   * @param {import("./runner.js").Runner} runner
   */
  constructor(lease, runner) {
    this.lease = lease;
    this.runner = runner;
  }

  /**
   * @param {string} combatId
   * @param {Json} fields
   * @param {number} [patience] For how many milliseconds to wait while no GM is online.
   * @returns {Promise<any>}
   */
  async request(combatId, fields, patience = 0) {
    const [request, mode, began] = [{ id: adapter.randomId(), ...fields }, adapter.messageMode(), Date.now()];
    // Who runs the fight is asked afresh each time round: it may have become this very tab.
    for (let deadline = began + SILENCE_LIMIT_MS; Date.now() < deadline || !adapter.activeGm();) {
      try {
        if (await this.lease.claim()) return await this.runner.handle(combatId, request, myself(mode));
      } catch (error) {
        if (!(error instanceof Superseded)) throw error;
      }
      const gm = adapter.activeGm();
      if (!gm && Date.now() >= began + patience) throw fault("no_gm");
      const { answer, working } = await this.#send({ type: "request", combatId, request, mode, lang: lang() }, gm?.id);
      if (answer?.error) throw new Refusal(answer.error);
      if (answer) return answer.result;
      if (working || !gm) deadline = Date.now() + (gm ? SILENCE_LIMIT_MS : LOADING_LIMIT_MS);
    }
    throw fault("no_answer");
  }

  /**
   * For a request whose cause cannot be taken back, such as points that the sheet has spent. It outlives a reload.
   * @type {(combatId: string, fields: Json) => Promise<unknown>}
   */
  deliver(combatId, fields) {
    const request = { id: adapter.randomId(), ...fields };
    const note = (/** @type {unknown} */ entry) => this.#outbox.write({ ...this.#outbox.read(), [request.id]: entry });
    note([combatId, request]);
    return this.request(combatId, request, DELIVERY_LIMIT_MS).finally(() => note(undefined));
  }

  /** Once this tab listens: has others send again what they sent meanwhile, and resumes its own deliveries. */
  begin() {
    if (adapter.me().gm) adapter.emit({ type: "listening" });
    for (const [combatId, request] of Object.values(this.#outbox.read() ?? {}).filter(Boolean)) {
      this.deliver(combatId, request).catch((error) => adapter.notify(messageOf(lang(), error), "error"));
    }
  }

  /**
   * @param {any} message
   * @param {string} senderId
   */
  hear(message, senderId) {
    if (message?.type === "request" && typeof message.request?.id === "string") this.#serve(message, senderId);
    if (message?.type === "answer" && adapter.isGm(senderId)) this.#waiting.get(message.id)?.(message);
    if (message?.type === "listening" && adapter.isGm(senderId)) for (const wake of this.#waiting.values()) wake(null);
  }

  /**
   * Waits a while for the answer. `working` means that the GM's tab has the request, and is waiting on a die.
   * @param {Json} message
   * @param {string | null} [gmId] With no GM online, it only waits.
   * @returns {Promise<{ answer?: Json | null, working?: boolean }>}
   */
  #send(message, gmId) {
    const { id } = message.request;
    return new Promise((resolve) => {
      let working = false;
      this.#waiting.set(id, (answer) => (answer?.working ? (working = true) : resolve({ answer })));
      setTimeout(() => resolve({ working }), RESEND_MS);
      if (gmId) adapter.emit(message, [gmId]);
    }).finally(() => this.#waiting.delete(id));
  }

  /**
   * @param {Json} message
   * @param {string} senderId From the server. Nothing in the message says who sent it.
   */
  async #serve({ combatId, request, mode, lang: tag }, senderId) {
    if (!(await this.lease.claim().catch(() => false))) return;
    const key = `${senderId} ${request.id}`;
    const answer = (/** @type {Json} */ fields) =>
      adapter.emit({ type: "answer", id: request.id, ...fields }, [senderId]);
    if (this.#served.has(key)) return answer(this.#served.get(key) ?? { working: true });
    this.#served.set(key, null);
    const sender = {
      ...adapter.user(senderId),
      mode: MODES.includes(mode) ? mode : "public",
      lang: languageOf(String(tag)),
    };
    let outcome;
    try {
      outcome = { result: await this.runner.handle(String(combatId), request, sender) };
    } catch (error) {
      if (error instanceof Superseded) return void this.#served.delete(key);
      outcome = { error: { code: Object(error).code ?? "internal", message: messageOf(sender.lang, error) } };
    }
    this.#served.set(key, outcome);
    for (const old of [...this.#served.keys()].slice(0, -ANSWERS_KEPT)) this.#served.delete(old);
    answer(outcome);
  }
}
