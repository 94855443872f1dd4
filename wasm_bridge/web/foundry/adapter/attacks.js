// Foundry's side of an attack from the character sheet. The system has no hook for one, so its message is watched for,
// and so are this client's writes to pools and ammunition.
import { fault } from "../../panel/words.js";
import { numbersIn } from "./crossings.js";
import { pause, presentIn } from "./foundry.js";

/**
 * @typedef {object} Attack
 * @property {Json} message The chat message, not yet posted.
 * @property {string} sheet The actor's uuid.
 * @property {string} [base] That of the actor in the sidebar.
 * @property {boolean} poolsFirst The newest system takes the points before it rolls, so any later ones are another's.
 * @property {string[]} targeted Tokens' uuids.
 */

const REPOSTED = "scuffleReposted";
const WRITES_KEPT = 30;
const POLL_MS = 15;
const PAYING_LIMIT_MS = 10_000;
/** A write that is this much older than the message, and has not landed, has failed. */
const STALE_MS = 1000;

/** @type {{ sheet?: string, item: string | null, part: string, at: number, landed: boolean }[]} */
let writes = [];

const isAttack = (/** @type {Json} */ { type, content }) =>
  type === "attack" || (/\binvestigator-ability-test\b/.test(content) && /\sdata-mode="attack"/.test(content));

/** @param {(attack: Attack) => boolean} take True keeps the message out of the chat. */
export function watchAttacks(take) {
  Hooks.on("preCreateChatMessage", (draft, _data, options) => {
    const message = /** @type {Json} */ (draft.toObject());
    if (REPOSTED in options || !isAttack(message)) return true;
    const { scene, token, actor } = message.speaker ?? {};
    const base = game.actors.get(actor)?.uuid;
    const sheet = game.scenes.get(scene)?.tokens.get(token)?.actor?.uuid ?? base;
    const targeted = [...game.user.targets].map(({ document }) => String(document.uuid));
    return !(sheet && take({ message, sheet, base, targeted, poolsFirst: message.type === "attack" }));
  });
  Hooks.on("preUpdateItem", (item, changes, options) => {
    // The fight's own writes, in the GM's tab, are no charges.
    for (const { part, now: before, given: after } of "scuffle" in options ? [] : numbersIn(item, changes)) {
      const write = { sheet: item.parent?.uuid, item: item.id, part, before, after };
      writes = [...writes, { ...write, at: Date.now(), landed: before === after }].slice(-WRITES_KEPT);
    }
  });
  Hooks.on("updateItem", ({ id, parent }, _changes, _options, userId) => {
    for (const write of writes)
      write.landed ||= userId === game.user.id && write.sheet === parent?.uuid && write.item === id;
  });
}

/**
 * What this client has written to the sheet, once the system has done. It writes one charge after another, and works
 * each out from the sheet as it then is, so one that came after our own write would be taken twice.
 * @param {Attack} attack
 */
export async function paidFor({ sheet, base, poolsFirst }) {
  const [began, earlier] = [Date.now(), writes];
  const theirs = () => writes.filter((write) => write.sheet === sheet || write.sheet === base);
  for (let quiet = 0; quiet < 2;) {
    await pause(POLL_MS);
    quiet = theirs().some(({ at, landed }) => !landed && at > began - STALE_MS) ? 0 : quiet + 1;
    if (!quiet && Date.now() > began + PAYING_LIMIT_MS) throw fault("sheet_unpaid");
  }
  const made = theirs().filter((write) => !poolsFirst || write.part !== "pool" || earlier.includes(write));
  writes = writes.filter((write) => !made.includes(write));
  // Foundry has the sidebar's actor speak through an unlinked token too, so only the charges tell the two apart.
  const last = made.at(-1);
  if (last && last.at > began - STALE_MS && last.sheet !== sheet) throw fault("sheet_unlinked");
  return made.filter((write) => write.landed && write.sheet === sheet);
}

/** The combatants' ids, by their tokens' uuids. @param {string} combatId */
export const tokensIn = (combatId) =>
  Object.fromEntries(presentIn(combatId).flatMap(({ id, token }) => (token ? [[token.uuid, id]] : [])));

/** Posts the system's own message after all. @type {(id: string, message: Json) => Promise<unknown>} */
export const repost = (id, message) =>
  ChatMessage.create(Object({ ...structuredClone(message), _id: id }), Object({ keepId: true, [REPOSTED]: true }));

export const withdraw = async (/** @type {string} */ id) => void (await game.messages.get(id)?.delete());
