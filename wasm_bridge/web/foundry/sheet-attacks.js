// Offers this user's attacks from the sheet to the fight. The system's card is held back until the fight has answered.
import { fault, messageOf } from "../panel/words.js";
import { paidFor, repost, tokensIn, withdraw } from "./adapter/attacks.js";
import * as adapter from "./adapter/foundry.js";
import { readRecord } from "./running/record.js";
import { deliver } from "./running/relay.js";

/** @import { Attack } from "./adapter/attacks.js" */

const DOUBLE_CLICK_MS = 500;

/** Each unanswered request's combat, by the id that it shares with the system's card. @type {Map<string, string>} */
const unanswered = new Map();
/** By sheet, its last attack, and how many clicks followed. @type {Map<string, { at: number, repeats: number, paying: boolean }>} */
const clicks = new Map();

const tell = (/** @type {unknown} */ why) =>
  adapter.notify(adapter.t("ui.sheet_attack_stands", { cause: messageOf(adapter.lang(), why) }));
/** @type {(combatId: string, id: string) => boolean} */
const hasCounted = (combatId, id) => Boolean(readRecord(combatId)?.requests?.includes(id));

/** Returns whether the attack is offered to a fight. @param {Attack} attack */
export function takeAttack(attack) {
  const fights = adapter.runningCombats().filter((id) => adapter.hasSheet(id, attack.sheet));
  const combatId = fights.find((id) => id === adapter.viewedCombat()) ?? fights.at(-1);
  if (!combatId) return false;
  if (!adapter.setting("sheet_attacks")) return Boolean(tell(fault("sheet_attacks_off")));
  if (!adapter.activeGm()) adapter.notify(adapter.t("ui.sheet_attack_waits"), "info");
  offer(combatId, attack).catch(adapter.notifyOf);
  return true;
}

/** @type {(combatId: string, attack: Attack) => Promise<void>} */
async function offer(combatId, attack) {
  const id = adapter.randomId();
  try {
    const charges = await paidOnce(attack);
    await deliver(combatId, { kind: "sheet_attack", id, ...attack, tokens: tokensIn(combatId), ...charges });
  } catch (error) {
    if (hasCounted(combatId, id)) return;
    tell(error);
    await repost(id, attack.message);
    if (["no_answer", "no_gm"].includes(Object(error).code)) unanswered.set(id, combatId);
    reviewAttacks();
  }
}

/** The second half of a double click is no second attack, even for a fighter who has two. @param {Attack} attack */
async function paidOnce(attack) {
  const last = clicks.get(attack.sheet);
  if (last && (last.paying || Date.now() < last.at + DOUBLE_CLICK_MS)) {
    last.repeats++;
    throw fault("sheet_twice");
  }
  const click = { at: Date.now(), repeats: 0, paying: true };
  clicks.set(attack.sheet, click);
  const writes = await paidFor(attack).finally(() => (click.paying = false));
  return { writes, repeats: attack.poolsFirst ? 0 : click.repeats };
}

/** A GM who was only slow may yet play the attack. The system's card then goes, or its damage could be applied too. */
export function reviewAttacks() {
  for (const [id, combatId] of unanswered) {
    if (!hasCounted(combatId, id)) continue;
    unanswered.delete(id);
    adapter.notify(adapter.t("ui.sheet_attack_counted"), "info");
    withdraw(id).catch(adapter.notifyOf);
  }
}
