// Foundry's side of an attack from the character sheet. The system has no hook for one, so its message is watched for.
import { PARTS } from "./crossings.js";
import { presentIn } from "./foundry.js";

/** @import { Json } from "../../panel/types.js" */
/**
 * @typedef {object} Attack
 * @property {Json} message The chat message, not yet posted.
 * @property {string} sheet The actor's uuid.
 * @property {string} [base] That of the actor in the sidebar.
 * @property {boolean} poolsFirst The newest system takes the points before it rolls, so any later ones are another's.
 * @property {string[]} targeted Tokens' uuids.
 */
/** @typedef {{ sheet: string, item: string, part: string, before: unknown, after: unknown }} Write */

const REPOSTED = "scuffleReposted";

const isAttack = (/** @type {Json} */ { type, content }) =>
  type === "attack" || (/\binvestigator-ability-test\b/.test(content) && /\sdata-mode="attack"/.test(content));

/** @param {Json} speaker */
function actorOf({ scene, token, actor }) {
  return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor);
}

/**
 * All of these hooks are about this client's own doings.
 * @param {object} on
 * @param {(attack: Attack) => boolean} on.attack True keeps the message out of the chat.
 * @param {(write: Write) => void} on.writing A pool or ammunition is about to be written.
 * @param {(sheet: string, item: string) => void} on.written
 */
export function watchAttacks(on) {
  Hooks.on("preCreateChatMessage", (draft, _data, options) => {
    const message = /** @type {Json} */ (draft.toObject());
    const sheet = !(REPOSTED in options) && isAttack(message) && actorOf(message.speaker ?? {})?.uuid;
    const targeted = [...game.user.targets].map((token) => String(token.document.uuid));
    const base = game.actors.get(message.speaker?.actor)?.uuid;
    return !(sheet && on.attack({ message, sheet, base, targeted, poolsFirst: message.type === "attack" }));
  });
  Hooks.on("preUpdateItem", (item, changes, options) => {
    // The fight's own writes, in the GM's tab.
    if ("scuffle" in options) return;
    for (const [part, read] of Object.entries(PARTS)) {
      const [before, after] = [read(item.system), read(changes.system)];
      if (item.parent && after !== undefined)
        on.writing({ sheet: String(item.parent.uuid), item: String(item.id), part, before, after });
    }
  });
  Hooks.on("updateItem", (item, _changes, _options, userId) => {
    if (userId === game.user.id) on.written(String(item.parent?.uuid), String(item.id));
  });
}

/** The combatants' sheets, and their ids by their tokens' uuids. @param {string} combatId */
export function placesIn(combatId) {
  const combatants = presentIn(combatId);
  return {
    sheets: combatants.map(({ actor }) => actor?.uuid),
    tokens: Object.fromEntries(combatants.flatMap(({ id, token }) => (token ? [[token.uuid, id]] : []))),
  };
}

/**
 * Posts the system's own message after all, to those whom it was meant for.
 * @type {(id: string, message: Json) => Promise<unknown>}
 */
export const repost = (id, message) =>
  ChatMessage.create(
    /** @type {any} */ ({ ...structuredClone(message), _id: id }),
    Object({ keepId: true, [REPOSTED]: true }),
  );

export const withdraw = async (/** @type {string} */ id) => void (await game.messages.get(id)?.delete());
