// The part of the adapter that reads, finds and makes tokens and their combatants.
import { combatOf, presentIn } from "./foundry.js";

/** @import { Json } from "../../panel/types.js" */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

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
const sourceOf = ({ token, sheet }) => /** @type {Json | null} */ ((token || sheet) && fromUuidSync(token || sheet));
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
 * The free place nearest to `middle`, within `bounds` unless the scene is full. All are in squares.
 * @param {Box} middle
 * @param {Box[]} taken
 * @param {Box} bounds
 */
function freePlace(middle, taken, bounds) {
  const within = (/** @type {number} */ at, /** @type {number} */ from, /** @type {number} */ room) =>
    Math.max(Math.ceil(from), Math.min(Math.floor(at), Math.floor(from + room)));
  const x = within(middle.x, bounds.x, bounds.width - middle.width);
  const y = within(middle.y, bounds.y, bounds.height - middle.height);
  for (let ring = 0; ; ring++) {
    const steps = [0, ...Array.from({ length: ring }, (_, step) => [step + 1, -step - 1]).flat()];
    for (const down of steps) {
      for (const right of Math.abs(down) === ring ? steps : [ring, -ring]) {
        const place = { ...middle, x: x + right, y: y + down };
        const allowed = overlap(place, bounds) || ring > Math.max(bounds.width, bounds.height);
        if (allowed && !taken.some((box) => overlap(place, box))) return place;
      }
    }
  }
}

/**
 * The data of unlinked tokens, on free squares in the middle of the view, and on the level in view.
 * @param {Actor.Implementation} actor
 * @param {Scene.Implementation} scene
 * @param {string[]} names
 * @param {number} disposition
 */
async function tokensFor(actor, scene, names, disposition) {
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
  const tokens = [];
  for (const name of names) {
    const made = await Object(actor).getTokenDocument({ actorLink: false, disposition, ...floor }, { parent: scene });
    const place = freePlace(
      { x: middle.x / size, y: middle.y / size, width: made.width, height: made.height },
      taken,
      bounds,
    );
    taken.push(place);
    tokens.push({ ...made.toObject(), name, x: place.x * size, y: place.y * size });
  }
  return tokens;
}

/**
 * A new NPC, with its tokens and a combatant for each. Whatever an interrupted try has made of them is kept.
 * @param {string} id
 * @param {Json} write
 */
export async function createNpc(id, { id: actorId, actor: data, tokens: names, hostile }) {
  const combat = combatOf(id);
  if (combat.combatants.some((combatant) => combatant.actorId === actorId)) return;
  const own = { _id: actorId, name: unusedName(data.name), prototypeToken: { name: data.name, actorLink: false } };
  const actor =
    game.actors.get(actorId) ??
    (await Actor.create(/** @type {Actor.CreateData} */ ({ ...data, ...own }), { keepId: true }));
  if (!actor) throw new Error("Foundry refused the new actor.");
  const scene = sceneOf(id);
  /** @type {Json[]} */
  let combatants = names.map((/** @type {string} */ name) => ({ actorId, name }));
  if (scene) {
    const disposition = hostile ? CONST.TOKEN_DISPOSITIONS.HOSTILE : CONST.TOKEN_DISPOSITIONS.NEUTRAL;
    const standing = scene.tokens.filter((token) => token.actorId === actorId);
    const tokens = standing.length
      ? standing
      : await scene.createEmbeddedDocuments("Token", await tokensFor(actor, scene, names, disposition));
    if (!tokens?.length) throw new Error("Foundry refused the new tokens.");
    combatants = tokens.map((token) => ({ actorId, tokenId: token.id, sceneId: scene.id }));
  }
  await combat.createEmbeddedDocuments("Combatant", combatants);
}
