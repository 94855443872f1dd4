// The part of the adapter that takes the party from one combat to the next.
import { combatOf, hasSheet, ID, parsed, runningCombats } from "./foundry.js";

/** Whether a fight that was made after this one has the same sheet. @type {(id: string, sheet: string | null) => boolean} */
export function inLaterFight(id, sheet) {
  const made = (/** @type {string} */ each) => combatOf(each)._stats?.createdTime ?? 0;
  const fights = runningCombats().sort((one, other) => made(one) - made(other));
  return fights.slice(fights.indexOf(id) + 1).some((later) => hasSheet(later, sheet));
}

/** @type {(one: Combatant.Implementation, other: Combatant.Implementation) => boolean} */
const isSame = (one, other) => one.id === other.id || Boolean(one.tokenId && one.tokenId === other.tokenId);

/**
 * Makes the combat that follows this one, with the party in it, and closes this one. Whatever an earlier try has made is
 * kept, so a second click, or one after a failure, ends in the same one combat.
 * @type {(id: string, next: Json) => Promise<void>}
 */
export async function goOnToNext(id, { party, opening }) {
  const last = combatOf(id);
  const data = { type: last.type, scene: last.scene?.id ?? null, flags: { [ID]: { follows: id, opening } } };
  const next =
    game.combats.find((combat) => combat.getFlag(ID, "follows") === id) ??
    /** @type {Combat.Stored | undefined} */ (await Object(Combat).create(data));
  if (!next) throw new Error("Foundry refused the new combat.");
  if (!next.getFlag(ID, "fight")) {
    await next.setFlag(ID, "opening", opening);
    const absent = last.combatants
      .filter((one) => party.includes(one.id) && !next.combatants.some((other) => isSame(one, other)))
      .map(({ _source: { _id, name, actorId, tokenId, sceneId, hidden } }) => {
        return { _id, name, actorId, tokenId, sceneId, hidden };
      });
    if (absent.length) await next.createEmbeddedDocuments("Combatant", absent, { keepId: true });
  }
  await setClosed(id, true);
  await next.activate();
}

/** @type {(id: string, closed: boolean) => Promise<void>} */
export const setClosed = async (id, closed) => void (await combatOf(id).setFlag(ID, "closed", closed));

/**
 * Between fights, whoever raises Health notes how high it went. Or a wound that was healed, and another like it, would
 * pass for the one that the actor left their last fight with.
 */
export function watchHealing() {
  Object(Hooks).on("updateActor", (/** @type {Json} */ actor, /** @type {Json} */ changes, _ = {}, userId = "") => {
    const health = changes.system?.resources?.health?.value;
    if (userId !== game.user.id || typeof health !== "number") return;
    const carried = parsed(actor.getFlag(ID, "carried"));
    if (health > (carried?.peak ?? carried?.health) && !runningCombats().some((id) => hasSheet(id, actor.uuid)))
      actor.setFlag(ID, "carried", JSON.stringify({ ...carried, peak: health })).catch(console.warn);
  });
}
