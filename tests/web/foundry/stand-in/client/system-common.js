// What the parts of the system's imitation share.
import { unawaited } from "./database.js";

export const SYSTEM_CHANNEL = "system.investigator";

export const setting = (key) => game.settings.get("investigator", key);

/** Runs only for the user who made the write. */
export const onOwn = (hook, handler) =>
  Hooks.on(hook, (...args) => void (args.at(-1) === game.user.id && handler(...args)));

/** Calls a hook on every client, this one too. */
export function broadcastHook(hook, ...payload) {
  game.socket.emit(SYSTEM_CHANNEL, { hook, payload });
  Hooks.call(hook, ...payload);
}

export const abilityNamed = (actor, name) =>
  actor.items.find((item) => item.type === "generalAbility" && item.name === name);

export const healthOf = (actor) =>
  actor.items.find(({ system }) => system.linkToResource && system.resourceId === "health") ??
  abilityNamed(actor, "Health");

export const WOUNDS = { hurt: 0, seriouslyWounded: -6, dead: -12 };

/** The worst state that a pool has reached, or undefined. `limits` has each state's highest pool, the mildest first. */
export const stateAt = (pool, limits) => Object.keys(limits).findLast((state) => pool <= limits[state]);

const queues = new Map();

/** Tasks of one key run one at a time, and nothing waits for them. */
export function inTurn(key, task) {
  const done = (queues.get(key) ?? Promise.resolve()).then(task);
  queues.set(
    key,
    done.catch(() => {}),
  );
  unawaited(done);
}
