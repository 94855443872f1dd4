// The part of the adapter that deals with the tracker: its turns, its hooks and its buttons.
import { combatOf, hasLostToken, pause, presentIn, recordOf } from "./foundry.js";

const SETTLE_LIMIT_MS = 1500;
const SETTLE_POLL_MS = 10;

/** @param {string} id */
export function trackerOf(id) {
  const combat = combatOf(id);
  // Only to be read. A copy would take in the record and the whole log, many times a command.
  const { type, round, turn, system, combatants } = /** @type {Json} */ (combat._source);
  return {
    type,
    round,
    turn,
    rounds: Array.isArray(system?.rounds) ? system.rounds.slice(round) : null,
    rows: combat.turns.map(({ id }) => id),
    tokenless: combat.combatants.filter(hasLostToken).map(({ id }) => id),
    skip_defeated: Boolean(Object(combat.settings).skipDefeated),
    turn_info: Object.fromEntries(combatants.map((/** @type {Json} */ one) => [one._id, one.system?.turnInfo ?? []])),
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
function unsettled(id) {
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

/** Each combat's mismatches that outlasted a wait, and so are no write in flight. @type {Map<string, string[]>} */
const standing = new Map();

/** A late write of the system's would undo ours, or pass for the GM's own. @param {string} id */
export async function settled(id) {
  const deadline = Date.now() + SETTLE_LIMIT_MS;
  const isBusy = () => unsettled(id).some((wait) => !standing.get(id)?.includes(wait));
  while (isBusy() && Date.now() < deadline) await pause(SETTLE_POLL_MS);
  standing.set(id, unsettled(id));
}

/**
 * Fires the hook that the system would before such a change, and returns the options that it would write it with.
 * @type {(id: string, changes: Json, change: { hook: string, direction: number }) => Json}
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
 * @param {(combatId: string, request: Json, userId: string) => void} press
 * @param {(combatId: string, changes: Json, options: Json) => void} written Any write to a Combat.
 */
export function watchTracker(press, written) {
  /** Who sent the system's socket message that is being handled. Not every version tells its hooks. @type {string | null} */
  let remote = null;
  game.socket.on("system.investigator", (/** @type {unknown} */ _message, /** @type {string} */ senderId) => {
    remote = senderId;
    queueMicrotask(() => (remote = null));
  });

  /** Returns false, which stops the hook, if the combat is a fight of ours. @type {(combat: any, request: Json) => boolean} */
  const intercept = (combat, request) => {
    if (!recordOf(combat?.id)) return true;
    press(combat.id, request, remote ?? game.user.id);
    return false;
  };
  // The system would hand the turn over whoever asked, and to anyone.
  Object(Hooks).on("investigator.requestTurnPass", (/** @type {Json | undefined} */ asked) => {
    const combatant = String(asked?.combatantId);
    const combat = [game.combat, ...game.combats].find((each) => each?.combatants.has(combatant));
    return intercept(combat, { kind: "give_turn", combatant });
  });
  // The system would pass anyone's turn for a player, and in every tab of the active GM.
  Object(Hooks).on("investigator.nextTurn", () =>
    intercept(game.combat, { kind: "step", forward: true, round: game.combat?.round }),
  );

  Hooks.on("updateCombat", (combat, changes, options, userId) => {
    const { scuffle: isOurWrite, direction } = Object(options);
    written(String(combat.id), changes, options);
    if (isOurWrite || !combat.id || !recordOf(combat.id)) return;
    const { round = combat.round, turn = combat.turn } = changes;
    if (String(combat.type) !== "turnPassing") {
      if (direction) press(combat.id, { kind: "step", forward: direction > 0, round }, userId);
    } else if ("round" in changes || "turn" in changes) press(combat.id, { kind: "marker", round, turn }, userId);
  });
}
