// Turns a test's description of a world into stored documents.
import { viaJson } from "../common/objects.js";
import { LEVELS, ROLES } from "../common/ownership.js";
import { DEFAULT_LEVEL, newSource } from "../common/schema.js";

/** In the order of their ids, so "GM" is the active GM while both are connected. */
const USERS = {
  GM: ROLES.GAMEMASTER,
  "Second GM": ROLES.GAMEMASTER,
  "Player 1": ROLES.PLAYER,
  "Player 2": ROLES.PLAYER,
};

const numberedId = (type, index) => type + String(index + 1).padStart(16 - type.length, "0");

export function named(list, name) {
  const found = list.find((each) => each.name === name);
  if (!found)
    throw new Error(`Nothing here is called "${name}". There are: ${list.map((each) => each.name).join(", ")}.`);
  return found;
}

function tokenData(release, world, { actor: actorName, linked, abilities = {}, at, ...fields }, index, size) {
  const actor = named(world.Actor, actorName);
  linked ??= Boolean(release.ownCombat) && actor.type === "pc";
  const items = Object.entries(abilities).map(([name, rating]) => {
    const item = viaJson(named(actor.items, name));
    return { ...item, system: { ...item.system, rating, pool: rating } };
  });
  const [x, y] = (at ?? [index * 3, 0]).map((squares) => squares * size);
  const disposition = actor.type === "pc" ? 1 : -1;
  return { name: actor.name, actorId: actor._id, actorLink: linked, delta: { items }, disposition, x, y, ...fields };
}

function combatData(world, { type = "classic", tokens, started = false, linked = false }) {
  const [scene] = world.Scene;
  const combatants = (tokens?.map((name) => named(scene.tokens, name)) ?? scene.tokens).map((token, index) => {
    const { items, system } = world.Actor.find((actor) => actor._id === token.actorId);
    const initiative = items.find((item) => item.name === system.initiativeAbility)?.system.rating ?? 0;
    const place = { sceneId: scene._id, tokenId: token._id, actorId: token.actorId };
    return { _id: numberedId("Combatant", index), type, ...place, hidden: token.hidden, system: { initiative } };
  });
  const turns = combatants
    .toSorted((a, b) => b.system.initiative - a.system.initiative)
    .map(({ _id }) => ({ combatantId: _id }));
  const rounds = [{ turns, turnIndex: null }, ...(started ? [{ turns, turnIndex: 0 }] : [])];
  const turn = started && type === "classic" ? 0 : null;
  return {
    type,
    scene: linked ? scene._id : null,
    active: true,
    round: Number(started),
    turn,
    combatants,
    system: { rounds },
  };
}

export function seedWorld(
  release,
  { actors = [], tokens = [], combat = {}, grid = {}, levels = ["Level"], settings = {} },
) {
  const world = { ChatMessage: [] };
  const store = (type, list) => {
    world[type] = list.map((data, index) =>
      newSource(release, type, { _id: numberedId(type, index), ...viaJson(data) }),
    );
  };
  const withOwner = ({ owner, ...actor }) => {
    const owners = [owner ?? []].flat().map((name) => [named(world.User, name)._id, LEVELS.OWNER]);
    return { ownership: Object.fromEntries(owners), ...actor };
  };
  store(
    "User",
    Object.entries(USERS).map(([name, role]) => ({ name, role })),
  );
  store(
    "Setting",
    Object.entries(settings).map(([key, value]) => ({ key, value: JSON.stringify(value) })),
  );
  store("Actor", actors.map(withOwner));
  const floors = levels.map((name, index) => ({
    _id: index ? numberedId("Level", index) : DEFAULT_LEVEL,
    name,
    elevation: { bottom: index * 20, top: (index + 1) * 20 },
  }));
  const placed = tokens.map((token, index) => ({
    _id: numberedId("Token", index),
    ...tokenData(release, world, token, index, grid.size ?? 100),
    level: token.level && named(floors, token.level)._id,
  }));
  store("Scene", [{ name: "Scene", active: true, grid: { units: "m", ...grid }, levels: floors, tokens: placed }]);
  store("Combat", combat ? [combatData(world, combat)] : []);
  return world;
}
