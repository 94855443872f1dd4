// The part of the adapter that deals with the tracker: its turns, its hooks and its buttons.
import { combatOf, hasLostToken, presentIn } from "./foundry.js";

/** @import { Json } from "../../panel/types.js" */
/** @typedef {{ hook: string, direction: number }} TurnChange */

const SYSTEM_CHANNEL = "system.investigator";
const NEXT_TURN = "investigator.nextTurn";
const TURN_PASS = "investigator.requestTurnPass";

const isOurs = (/** @type {Combat.Implementation | null | undefined} */ combat) =>
  Boolean(combat?.getFlag("scuffle", "fight"));

/** @param {string} id */
export function trackerOf(id) {
  const combat = combatOf(id);
  // Only to be read. A copy would take in the record and the whole log, many times a command.
  const { type, round, turn, system, combatants } = /** @type {Json} */ (combat._source);
  const rounds = Array.isArray(system?.rounds) ? system.rounds.slice(round) : null;
  const rows = combat.turns.map((combatant) => combatant.id);
  const passing = type === "turnPassing" && {
    turn_info: Object.fromEntries(
      /** @type {Json[]} */ (combatants).map((each) => [each._id, each.system?.turnInfo ?? []]),
    ),
  };
  const tokenless = combat.combatants.filter(hasLostToken).map(({ id }) => id);
  return {
    type,
    round,
    turn,
    rounds,
    rows,
    tokenless,
    skip_defeated: Boolean(Object(combat.settings).skipDefeated),
    ...passing,
  };
}

/** The changes that would bring the tracker back to where it now stands. @param {string} id */
export function placeOf(id) {
  const { type, round, turn, system } = /** @type {Json} */ (combatOf(id)._source);
  return { round, turn, ...(type === "classic" && system?.rounds && { system: { rounds: system.rounds.slice?.() } }) };
}

/**
 * The system keeps a list of turns for every round, and they can only be written all together.
 * @type {(id: string, update: Json) => Json}
 */
export function trackerChanges(id, { round, turn, entry }) {
  const stored = Object(combatOf(id)._source.system).rounds;
  const earlier = entry && Array.from({ length: round }, (_, past) => stored?.[past] ?? entry);
  return { round, turn, ...(entry && { system: { rounds: [...earlier, entry] } }) };
}

/**
 * What the system has yet to write: it lists a new combatant, and copies Health to the token's bar, by second
 * writes that nothing awaits.
 * @param {string} id
 */
export function unsettled(id) {
  const { type, round, system, combatants } = /** @type {Json} */ (game.combats.get(id)?._source ?? {});
  const listed = system?.rounds?.[round]?.turns?.length ?? 0;
  const waits = type === "classic" && listed !== combatants.length ? [`lists ${listed} of ${combatants.length}`] : [];
  for (const { id: combatantId, actor } of /** @type {Json[]} */ (presentIn(id))) {
    for (const { system: data } of actor?.items ?? []) {
      const bar = data.linkToResource ? actor.system.resources?.[data.resourceId] : undefined;
      if (bar && bar.value !== data.pool) waits.push(`${combatantId} has ${data.pool}, shows ${bar.value}`);
    }
  }
  return waits;
}

/**
 * Fires the hook that the system would before such a change, and returns the options that it would write it with.
 * @param {string} id
 * @param {Json} changes
 * @param {TurnChange} change
 * @returns {Json}
 */
export function announceTurn(id, changes, { hook, direction }) {
  const combat = combatOf(id);
  const delta = Object(combat).getTimeDelta?.(combat.round, combat.turn, changes.round, changes.turn) ?? 0;
  const options = hook === "combatStart" ? {} : { direction, worldTime: { delta } };
  // A copy: the turn is the fight's to say, and an edit would only be put right again.
  Object(Hooks).callAll(hook, combat, structuredClone(changes), options);
  return options;
}

/** @type {(id: string, write: Json) => Promise<unknown>} */
export async function writeTurnsLeft(id, { updates }) {
  const combat = game.combats.get(id);
  const present = /** @type {Json[]} */ (updates).filter(({ _id }) => combat?.combatants.has(_id));
  return combat?.updateEmbeddedDocuments("Combatant", structuredClone(present));
}

/**
 * Call this during `init`. The system listens from `ready` on, so ours come first, and can stop a hook from reaching it.
 * @param {object} on
 * @param {(combatId: string, request: Json, userId: string) => void} on.press
 * @param {(combatId: string, changes: Json, options: Json) => void} on.written Any write to a Combat.
 */
export function watchTracker({ press, written }) {
  const hooks = Object(Hooks);
  /** Who sent the system's socket message that is being handled. Not every version tells its hooks. @type {string | null} */
  let remote = null;
  game.socket.on(SYSTEM_CHANNEL, (/** @type {unknown} */ _message, /** @type {string} */ senderId) => {
    remote = senderId;
    queueMicrotask(() => (remote = null));
  });

  // The system would hand the turn over whoever asked, and to anyone.
  hooks.on(TURN_PASS, (/** @type {Json | undefined} */ asked) => {
    const combatant = String(asked?.combatantId);
    const combat = [game.combat, ...game.combats].find((each) => each?.combatants.has(combatant));
    if (!combat?.id || !isOurs(combat)) return true;
    press(combat.id, { kind: "give_turn", combatant }, remote ?? game.user.id);
    return false;
  });

  // The system would pass anyone's turn for a player, and in every tab of the active GM.
  hooks.on(NEXT_TURN, () => {
    const { combat } = game;
    if (!combat?.id || !isOurs(combat)) return true;
    press(combat.id, { kind: "step", forward: true, round: combat.round }, remote ?? game.user.id);
    return false;
  });

  Hooks.on("updateCombat", (combat, changes, options, userId) => {
    const { scuffle: isOurWrite, direction } = Object(options);
    written(String(combat.id), changes, options);
    if (isOurWrite || !combat.id || !isOurs(combat)) return;
    const { round = combat.round, turn = combat.turn } = changes;
    if (String(combat.type) !== "turnPassing") {
      if (direction) press(combat.id, { kind: "step", forward: direction > 0, round }, userId);
    } else if ("round" in changes || "turn" in changes) press(combat.id, { kind: "marker", round, turn }, userId);
  });
}
