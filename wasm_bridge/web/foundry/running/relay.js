// Gets a request to the tab that runs the fight, and its answer back.
import { fault, languageOf, messageOf, Refusal } from "../../panel/words.js";
import * as adapter from "../adapter/foundry.js";
import * as lease from "./lease.js";
import { handle, Superseded } from "./runner.js";
import { keep, recall } from "./tab-memory.js";

/** A request is sent again while it is unanswered, in case the GM reloaded. Its id keeps it from applying twice. */
const RESEND_MS = 3000;
const SILENCE_LIMIT_MS = 15_000;
/** A GM is online for some time before their world has loaded and their tab listens. */
const LOADING_LIMIT_MS = 60_000;
/** For how long a delivery waits for a GM to come back. */
const DELIVERY_LIMIT_MS = 120_000;
const ANSWERS_KEPT = 100;

/** Our requests that await an answer. Null has one sent again at once. @type {Map<string, (answer: Json | null) => void>} */
const waiting = new Map();
/** The answer to each of the latest requests of others. @type {Map<string, Json>} */
const served = new Map();

/** @type {(lang: Sender["lang"], error: unknown) => { code: string, message: string }} */
export const worded = (lang, error) => ({ code: Object(error).code ?? "internal", message: messageOf(lang, error) });

/**
 * `patience` is for how many milliseconds a request waits while no GM is online.
 * @type {(combatId: string, patience: number) => import("../../panel/types.js").Host}
 */
export const hostFor = (combatId, patience) => ({
  send: (command) => ask(combatId, { kind: command.do === "join" ? "create" : "command", command }, patience),
  ask: (kind, fields) => ask(combatId, { ...fields, kind }, patience),
});

/** @type {(combatId: string, fields: Json, patience: number) => Promise<any>} */
async function ask(combatId, fields, patience) {
  const [request, mode, began] = [{ id: adapter.randomId(), ...fields }, adapter.messageMode(), Date.now()];
  // Who runs the fight is asked afresh each time round: it may have become this very tab.
  for (let deadline = began + SILENCE_LIMIT_MS; Date.now() < deadline || !adapter.activeGm();) {
    try {
      if (await lease.claim()) return await handle(combatId, request, adapter.sender({ mode }));
    } catch (error) {
      if (!(error instanceof Superseded)) throw error;
    }
    const gm = adapter.activeGm();
    if (!gm && Date.now() >= began + patience) throw fault("no_gm");
    if (gm) adapter.emit("request", { combatId, request, mode, lang: adapter.lang() }, [gm.id]);
    const { answer, working } = await answerTo(request.id);
    if (answer?.error) throw new Refusal(answer.error);
    if (answer) return answer.result;
    if (working || !gm) deadline = Date.now() + (gm ? SILENCE_LIMIT_MS : LOADING_LIMIT_MS);
  }
  throw fault("no_answer");
}

/**
 * Waits a while. `working` means that the GM's tab has the request, and is waiting on a die.
 * @type {(id: string) => Promise<{ answer?: Json | null, working?: boolean }>}
 */
function answerTo(id) {
  return new Promise((resolve) => {
    let working = false;
    waiting.set(id, (answer) => (answer?.working ? (working = true) : resolve({ answer })));
    setTimeout(() => resolve({ working }), RESEND_MS);
  }).finally(() => waiting.delete(id));
}

/**
 * For a request whose cause cannot be taken back, such as points that the sheet has spent. It outlives a reload.
 * @type {(combatId: string, fields: Json) => Promise<unknown>}
 */
export async function deliver(combatId, fields) {
  const request = { id: adapter.randomId(), ...fields };
  const note = (/** @type {unknown} */ entry) => keep("outbox", { ...recall("outbox"), [request.id]: entry });
  note([combatId, request]);
  return ask(combatId, request, DELIVERY_LIMIT_MS).finally(() => note(undefined));
}

/** Listens, has others send again what they sent before it did, and resumes this tab's own deliveries. */
export function begin() {
  adapter.listen("request", serve);
  adapter.listen("answer", (answer, from) => from.gm && waiting.get(answer.id)?.(answer));
  adapter.listen("listening", (_, from) => from.gm && waiting.forEach((wake) => wake(null)));
  if (adapter.me().gm) adapter.emit("listening", {});
  for (const [combatId, request] of Object.values(recall("outbox") ?? {}))
    deliver(combatId, request).catch(adapter.notifyOf);
}

/** Nothing in the message says who sent it. @type {(message: Json, from: { id: string }) => Promise<void>} */
async function serve({ combatId, request, mode, lang }, from) {
  if (typeof request?.id !== "string" || !(await lease.claim().catch(() => false))) return;
  const key = `${from.id} ${request.id}`;
  if (!served.has(key)) {
    served.set(key, { working: true });
    const sender = adapter.sender({ id: from.id, mode, lang: languageOf(String(lang)) });
    try {
      served.set(key, { result: await handle(String(combatId), request, sender) });
    } catch (error) {
      if (error instanceof Superseded) return void served.delete(key);
      served.set(key, { error: worded(sender.lang, error) });
    }
  }
  adapter.emit("answer", { id: request.id, ...served.get(key) }, [from.id]);
  for (const old of [...served.keys()].slice(0, -ANSWERS_KEPT)) served.delete(old);
}
