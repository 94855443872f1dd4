// The part of the adapter for the self-running check: its own documents, and what a GM would do to them by hand.
import { linesOf } from "./chat.js";
import { combatOf, randomId } from "./foundry.js";

/**
 * The id of all that the check makes begins so. That needs no list to survive a reload, and unlike a flag or a name it
 * does not pass to a copy.
 */
const MARK = "ScuffChk";
const SCENE = `${MARK}Scene000`;
export const COMBAT = `${MARK}Combat00`;
/** The id of a new actor, token or combatant is its request's, and a number. */
export const REQUESTS = { hero: `${MARK}Hero0`, foes: `${MARK}Foes0` };
export const CAST = [`${REQUESTS.hero}000`, `${REQUESTS.foes}000`, `${REQUESTS.foes}001`];

/** The stem of a new card's id. @param {string} combatId */
export const idFor = (combatId) => (combatId === COMBAT ? MARK + randomId().slice(MARK.length) : randomId());

/** @type {(collection: any) => any[]} */
const oursIn = (collection) => collection.filter((/** @type {Json} */ { id }) => id.startsWith(MARK));

export function leftovers() {
  // A fault could have put its tokens on another map.
  const strays = game.scenes.filter(({ id }) => id !== SCENE).flatMap(({ tokens }) => tokens.contents);
  return [game.combats, game.messages, strays, game.actors, game.scenes].flatMap(oursIn);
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

/** How many squares of the check's scene hold an unlinked token of its combat. */
export function onStage() {
  const tokens = CAST.map((id) => combatant(id).token).filter((one) => one?.parent.id === SCENE && !one.actorLink);
  return { tokens: new Set(tokens.map(({ x, y }) => `${x} ${y}`)).size };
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

/** @param {string} name */
export function cardsAbout(name) {
  const cards = oursIn(game.messages).filter((card) => String(linesOf(card)).includes(name));
  return { cards: cards.length, whispered: cards.every(({ whisper }) => whisper.length > 0) };
}
