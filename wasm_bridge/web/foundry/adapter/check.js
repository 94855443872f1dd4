// The part of the adapter for the self-running check: its own documents, and what a GM would do to them by hand.
import { combatOf, randomId } from "./foundry.js";

/** @import { Json } from "../../panel/types.js" */

/**
 * The id of all that the check makes begins so. That needs no list to survive a reload, and unlike a flag or a name it
 * does not pass to a copy.
 */
const MARK = "ScuffChk";
const SCENE = `${MARK}Scene000`;
export const COMBAT = `${MARK}Combat00`;
/** A new actor's id is its request's, and a number. */
export const REQUESTS = { hero: `${MARK}Hero0`, foes: `${MARK}Foes0` };
const ACTORS = Object.values(REQUESTS).map((request) => `${request}000`);

/** The stem of a new card's id. @param {string} combatId */
export const idFor = (combatId) => (combatId === COMBAT ? MARK + randomId().slice(MARK.length) : randomId());

const ownCards = () => game.messages.filter((message) => Boolean(message.id?.startsWith(MARK)));

/** @param {boolean} cardsToo With the cards and stray tokens, which take longer to find. */
export function leftovers(cardsToo) {
  const actors = ACTORS.map((id) => game.actors.get(id));
  // A fault could have put its tokens on another map.
  const others = cardsToo ? game.scenes.filter(({ id }) => id !== SCENE) : [];
  const strays = others.flatMap(({ tokens }) => tokens.filter(({ actorId }) => ACTORS.includes(String(actorId))));
  const made = [
    game.combats.get(COMBAT),
    ...(cardsToo ? ownCards() : []),
    ...strays,
    ...actors,
    game.scenes.get(SCENE),
  ];
  return /** @type {{ name: string | null, uuid: string, delete: () => Promise<unknown> }[]} */ (made.filter(Boolean));
}

/** Neither is active, so no player's screen follows. @param {string} name */
export async function createStage(name) {
  const grid = { size: 100, distance: 1, units: "m" };
  await Object(Scene).create({ _id: SCENE, name, active: false, navigation: false, grid }, { keepId: true });
  if (!game.scenes.has(SCENE)) return;
  await Object(Combat).create({ _id: COMBAT, type: "classic", scene: SCENE, active: false }, { keepId: true });
}

/** Foundry makes combats with no scene. @param {boolean} linked */
export const linkScene = (linked) => combatOf(COMBAT).update({ scene: linked ? SCENE : null });

export const hasStage = () => game.scenes.has(SCENE) && game.combats.has(COMBAT);

/** Keeps the check from being felt in the world. Returns the function that ends this. */
export function shelter() {
  // A turn takes world time in some worlds.
  const clock = Hooks.on("preUpdateCombat", (combat, _changes, options) => {
    if (combat.id === COMBAT) Object.assign(options, { advanceTime: 0, worldTime: { delta: 0 } });
  });
  // The system shows players an error when a combatant is deleted. So a deleted token's stays, which is the harder case.
  const rows = Hooks.on("preDeleteCombatant", ({ parent }) => parent?.id !== COMBAT);
  return () => void [Hooks.off("preUpdateCombat", clock), Hooks.off("preDeleteCombatant", rows)];
}

/** @param {Json} actor */
function itemsOf({ items }) {
  const gun = items.find((/** @type {Json} */ item) => item.type === "weapon");
  const health = items.find((/** @type {Json} */ item) => item.system.resourceId === "health");
  return { gun, health, shooting: items.find((/** @type {Json} */ item) => item.name === gun?.system.ability) };
}

/** @type {(combatantId: string) => Json} */
const combatant = (combatantId) => Object(combatOf(COMBAT).combatants.get(combatantId));

/** The hero first. */
export function cast() {
  const listed = ACTORS.flatMap((id) => combatOf(COMBAT).combatants.filter(({ actorId }) => actorId === id));
  return listed.map(({ id, token }) => ({
    id: String(id),
    onStage: token?.parent?.id === SCENE,
    linked: token?.actorLink,
    at: `${token?.x} ${token?.y}`,
  }));
}

/** @param {string} combatantId */
export function sheet(combatantId) {
  const { actor, actorId, defeated } = combatant(combatantId);
  const { gun, health, shooting } = itemsOf(actor);
  return {
    health: health?.system.pool,
    bar: actor.system.resources?.health?.value,
    base: itemsOf(Object(game.actors.get(actorId))).health?.system.pool,
    shooting: shooting?.system.pool,
    ammo: gun?.system.ammo.value,
    defeated,
    dead: actor.statuses.has("dead"),
    statuses: [...actor.statuses],
  };
}

/** @type {(combatantId: string, item: "gun" | "health" | "shooting", changes: Json) => Promise<unknown>} */
export const editItem = (combatantId, item, changes) => itemsOf(combatant(combatantId).actor)[item].update(changes);
export const hide = (/** @type {string} */ combatantId) => combatant(combatantId).token.update({ hidden: true });
export const deleteToken = (/** @type {string} */ combatantId) => combatant(combatantId).token.delete();

export function tracker() {
  const { turns, combatant: current } = combatOf(COMBAT);
  return { order: turns.map(({ name }) => name), turn: current?.name ?? null };
}

export const nextTurn = () => combatOf(COMBAT).nextTurn();
/** @type {(combatantId: string, belowId: string) => Promise<unknown>} */
export const drag = (combatantId, belowId) =>
  Object(combatOf(COMBAT).system).moveCombatant(combatantId, belowId, "down");

export const cards = () =>
  ownCards().map(({ whisper, flags }) => ({
    whispered: whisper.length > 0,
    texts: /** @type {Json} */ (JSON.parse(flags.scuffle?.card ?? "{}")),
  }));
