// The part of the adapter that reads, finds and makes tokens and their combatants.
import { combatOf, documentAt, presentIn } from "./foundry.js";

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/** How many squares from the middle of the view a new token may be put. */
const REACH = 15;

/** A moving token's own position follows the animation; its source has where it will stop. @param {TokenDocument} token */
function centreOf(token) {
  const { x, y } = token.getCenterPoint();
  const stop = token._source;
  return { x: x + stop.x - token.x, y: y + stop.y - token.y, elevation: stop.elevation };
}

/**
 * Who is in a combat, apart from their sheets.
 * @param {string} id
 * @param {string} [fromId] The combatant from which distances are measured.
 */
export function combatantsOf(id, fromId = "") {
  const from = combatOf(id).combatants.get(fromId)?.token;
  const grid = from?.parent?.grid;
  const combatants = presentIn(id).map((combatant) => {
    const { actor, token } = combatant;
    const measurable = from && grid && token && token.parent === from.parent;
    const players = game.users.filter((user) => !user.isGM && Boolean(actor?.testUserPermission(user, "OWNER")));
    return {
      id: String(combatant.id),
      name: String(combatant.name),
      sheet: actor?.uuid ?? null,
      base: combatant.actorId,
      token: token?.uuid ?? null,
      token_name: token?.name ?? null,
      owners: players.map((user) => user.id),
      hidden: Boolean(combatant.hidden || token?.hidden),
      defeated: combatant.defeated,
      distance: measurable ? grid.measurePath([centreOf(from), centreOf(token)], {}).distance : null,
    };
  });
  const { units = "", distance: square = 1 } = grid ?? sceneOf(id)?.grid ?? {};
  return { combatants, units, square };
}

/** A combat usually has no scene of its own. Then it is where its tokens are, whichever map is in view. @param {string} id */
function sceneOf(id) {
  const scenes = presentIn(id).flatMap(({ token }) => token?.parent ?? []);
  return combatOf(id).scene ?? scenes.find((scene) => scene === canvas.scene) ?? scenes[0] ?? canvas.scene;
}

/** The token that a deleted combatant stood for, or its actor if it had none. @param {Json} link */
const sourceOf = ({ token, sheet }) => documentAt(token || sheet);
export const isRestorable = (/** @type {Json} */ link) => Boolean(sourceOf(link));

/** @type {(combatId: string, write: Json) => Promise<void>} */
export async function restoreCombatant(combatId, { id, hidden, ...link }) {
  const [combat, source] = [game.combats.get(combatId), sourceOf(link)];
  if (!combat || !source || combat.combatants.has(id)) return;
  const data = link.token
    ? { actorId: source.actorId, tokenId: source.id, sceneId: source.parent.id }
    : { actorId: source.id };
  await combat.createEmbeddedDocuments("Combatant", [{ _id: id, hidden, ...data }], { keepId: true });
}

/** Selects the token and brings it into this user's view. @type {(id: string, combatantId: string) => Promise<void>} */
export async function findToken(id, combatantId) {
  const token = combatOf(id).combatants.get(combatantId)?.token;
  if (!token?.parent) return;
  const { level } = Object(token);
  if (token.parent !== canvas.scene || level !== Object(canvas).level?.id) await Object(token.parent).view({ level });
  token.object?.control({ releaseOthers: true });
  await canvas.animatePan(token.getCenterPoint());
}

/** As Foundry names a second new actor. @param {string} name */
function unusedName(name) {
  let unused = name;
  for (let number = 2; game.actors.getName(unused); number++) unused = `${name} (${number})`;
  return unused;
}

/** @type {(one: Box, other: Box) => boolean} */
const overlap = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

/**
 * The free place nearest to `middle`, and within `bounds` unless there is none near. All are in squares.
 * @type {(middle: Box, taken: Box[], bounds: Box) => Box}
 */
function freePlace(middle, taken, bounds) {
  const x = Math.floor(Math.max(bounds.x, Math.min(middle.x, bounds.x + bounds.width - middle.width)));
  const y = Math.floor(Math.max(bounds.y, Math.min(middle.y, bounds.y + bounds.height - middle.height)));
  const steps = Array.from({ length: 2 * REACH + 1 }, (_, step) => step - REACH);
  const cost = (/** @type {Box} */ box) => Math.hypot(box.x - x, box.y - y) + (overlap(box, bounds) ? 0 : 2 * REACH);
  const places = steps.flatMap((down) => steps.map((right) => ({ ...middle, x: x + right, y: y + down })));
  places.sort((one, other) => cost(one) - cost(other));
  return places.find((place) => !taken.some((box) => overlap(place, box))) ?? middle;
}

/**
 * The data of these unlinked tokens, on free squares in the middle of the view, and on the level in view.
 * @type {(actor: Json, scene: Scene.Implementation, wanted: Json[]) => Promise<any[]>}
 */
async function placed(actor, scene, wanted) {
  const { size } = scene.grid;
  const inView = scene === canvas.scene;
  const level = inView ? Object(canvas).level : (Object(scene).initialLevel ?? Object(scene).levels?.contents[0]);
  const elevation = [level?.elevation?.base, level?.elevation?.bottom].find(Number.isFinite);
  const floor = level?.id ? { level: level.id, elevation: elevation ?? 0 } : {};
  const { sceneX = 0, sceneY = 0, sceneWidth = scene.width, sceneHeight = scene.height } = Object(scene.dimensions);
  const bounds = { x: sceneX / size, y: sceneY / size, width: sceneWidth / size, height: sceneHeight / size };
  const middle = (inView && canvas.stage?.pivot) || { x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2 };
  const taken = scene.tokens
    .filter((token) => !floor.level || Object(token).level === floor.level)
    .map(({ _source: { x, y, width, height } }) => ({ x: x / size, y: y / size, width, height }));
  const data = (await actor.getTokenDocument({ actorLink: false, ...floor }, { parent: scene })).toObject();
  const box = { x: middle.x / size, y: middle.y / size, width: data.width, height: data.height };
  return wanted.map((token) => {
    const place = freePlace(box, taken, bounds);
    taken.push(place);
    return { ...structuredClone(data), ...token, x: place.x * size, y: place.y * size };
  });
}

/**
 * A new NPC, with its tokens and a combatant for each. Python chooses every id, so nothing is made twice.
 * @type {(id: string, write: Json) => Promise<void>}
 */
export async function createNpc(id, { id: actorId, actor: data, tokens }) {
  const [combat, scene] = [combatOf(id), sceneOf(id)];
  const absent = /** @type {Json[]} */ (tokens).filter(({ _id }) => !combat.combatants.has(_id));
  if (!absent.length) return;
  const own = { _id: actorId, name: unusedName(data.name), prototypeToken: { name: data.name, actorLink: false } };
  const actor = game.actors.get(actorId) ?? (await Actor.create(Object({ ...data, ...own }), { keepId: true }));
  if (!actor) throw new Error("Foundry refused the new actor.");
  const unplaced = () => absent.filter(({ _id }) => scene && !scene.tokens.has(_id));
  if (scene && unplaced().length)
    await scene.createEmbeddedDocuments("Token", await placed(actor, scene, unplaced()), { keepId: true });
  if (unplaced().length) throw new Error("Foundry refused the new tokens.");
  const rows = absent.map(({ _id, name, hidden }) => {
    return { _id, actorId, hidden, ...(scene ? { tokenId: _id, sceneId: scene.id } : { name }) };
  });
  await combat.createEmbeddedDocuments("Combatant", rows, { keepId: true });
}
