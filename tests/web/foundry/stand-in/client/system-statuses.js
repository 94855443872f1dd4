// The development branch's statuses, which follow Health and Stability.
import { BY_SYSTEM } from "./database.js";
import { toggleStatus } from "./statuses.js";
import { abilityNamed, healthOf, inTurn, onOwn, setting, stateAt, WOUNDS } from "./system-common.js";

const ICONS = "systems/investigator/assets/icons/status";
const STATUSES = [
  ["hurt", "investigatorHurt", "Hurt", `${ICONS}/hurt.svg`],
  ["seriouslyWounded", "investigSerWound", "Seriously Wounded", `${ICONS}/seriously-wounded.svg`],
  ["shaken", "investigatShaken", "Shaken", "icons/svg/daze.svg"],
  ["shattered", "investShattered1", "Shattered", "icons/svg/terror.svg"],
  ["gone", "investigatorGone", "Gone", "icons/svg/statue.svg"],
];

const woundLimits = (item) => setting("useWoundStatusEffects") && item === healthOf(item.actor) && WOUNDS;

function stabilityLimits(item) {
  const played = setting("useStabilityRules") && setting("useStabilityStates") && item.actor.type === "pc";
  if (!played || item !== abilityNamed(item.actor, setting("stabilityAbility"))) return false;
  return Object.fromEntries(Object.entries(setting("stabilityStates")).map(([state, { upTo }]) => [state, upTo]));
}

/** The state before a write travels in the option `note`. Statuses change only when the state does. */
function follow(note, limitsOf) {
  Hooks.on("preUpdateItem", (item, { system }, options) => {
    const limits = item.actor && system?.pool !== undefined && limitsOf(item);
    if (limits) options[note] = { ...options[note], [item.uuid]: stateAt(item.system.pool, limits) ?? "ok" };
  });
  onOwn("updateItem", (item, _changes, options) => {
    const before = options[note]?.[item.uuid];
    const limits = before && limitsOf(item);
    if (!limits) return;
    inTurn(note + item.actor.uuid, async () => {
      const now = stateAt(item.system.pool, limits);
      if ((now ?? "ok") === before) return;
      for (const state of Object.keys(limits)) {
        if (state !== now) await toggleStatus(item.actor, state, { active: false }, BY_SYSTEM);
      }
      if (now) await toggleStatus(item.actor, now, { active: true, overlay: now === "dead" }, BY_SYSTEM);
    });
  });
}

/** The statuses are registered whatever the settings say. */
export function installStatusHandlers() {
  Hooks.once("init", () =>
    CONFIG.statusEffects.push(...STATUSES.map(([id, _id, name, img]) => ({ id, _id, name, img }))),
  );
  follow("investigatorWoundStatesBefore", woundLimits);
  follow("investigatorStabilityStatesBefore", stabilityLimits);
}
