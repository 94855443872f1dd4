// The `investigator` system's settings, and what it does to actors behind a module's back.
import { ask } from "./connection.js";
import { BY_SYSTEM, release, unawaited } from "./database.js";
import { installAttackCards } from "./system-card.js";
import { NEXT_TURN } from "./system-classic.js";
import { onOwn, setting, SYSTEM_CHANNEL } from "./system-common.js";
import { passTurn, TURN_PASS } from "./system-passing.js";
import { installStatusHandlers } from "./system-statuses.js";

const stat = (name, initial) => ({ name, default: initial });

/** The default preset. It says Firearms, though the NPC pack says Shooting. */
const SETTINGS = {
  systemPreset: "pathOfCthulhuPreset",
  combatAbilities: ["Scuffling", "Weapons", "Firearms", "Athletics"],
  newPCPacks: ["investigator.pathOfCthulhuAbilities"],
  newNPCPacks: ["investigator.opponentAbilities"],
  pcStats: { hitThreshold: stat("Hit threshold", 3) },
  npcStats: { hitThreshold: stat("Hit threshold", 3), armor: stat("Armor", 0) },
  useBoost: false,
  useNpcCombatBonuses: false,
  useTurnPassingInitiative: false,
};

/** What the development branch adds. Every rule is off until a preset or the GM turns it on. */
const OWN_COMBAT_SETTINGS = {
  npcStats: {
    ...SETTINGS.npcStats,
    alertness: stat("Alertness", 0),
    stealth: stat("Stealth", 0),
    stabilityLoss: stat("Stability Loss", 0),
  },
  useDamageApplication: false,
  useWoundStatusEffects: false,
  useCriticalHits: false,
  useGunfireOnHumans: false,
  useLethalityAndAutofire: false,
  useShotDryAndJams: false,
  useWalkingFire: false,
  useExtendedRange: false,
  fullAutoSpendAbilities: ["Athletics", "Stability"],
  walkingFireSpendAbilities: ["Athletics"],
  useStabilityRules: false,
  stabilityAbility: "Stability",
  useStabilityStates: false,
  stabilityStates: {
    shaken: { name: "Shaken", upTo: 0 },
    shattered: { name: "Shattered", upTo: -6 },
    gone: { name: "Gone", upTo: -12 },
  },
  useSanityRules: false,
  sanityAbility: "Sanity",
  useBonds: false,
  useTrauma: false,
};

const pack = (healthMin, ...names) => [
  { name: "Health", type: "generalAbility", system: { min: healthMin, linkToResource: true, resourceId: "health" } },
  ...names.map((name) => ({ name, type: "generalAbility" })),
];
const PACKS = {
  "investigator.pathOfCthulhuAbilities": pack(-12, "Athletics", "Firearms", "Scuffling", "Weapons"),
  "investigator.opponentAbilities": pack(0, "Athletics", "Scuffling", "Shooting"),
};

function copyToResource(item) {
  if (item.type !== "generalAbility" || !item.actor) return;
  const { linkToResource, resourceId, min, pool, rating } = item.system;
  const byName = /^(health|sanity|stability|magic)$/.exec(item.name.trim().toLowerCase())?.[0];
  const id = linkToResource ? resourceId : byName;
  if (id) unawaited(item.actor.update({ [`system.resources.${id}`]: { min, value: pool, max: rating } }, BY_SYSTEM));
}

function copyToAbilities(actor, changes) {
  for (const item of actor.items) {
    const { linkToResource, resourceId, min, rating } = item.system;
    const value = linkToResource ? changes.system?.resources?.[resourceId]?.value : undefined;
    if (value != null) unawaited(item.update({ "system.pool": Math.max(min, Math.min(rating, value)) }, BY_SYSTEM));
  }
}

async function addPacks(actor) {
  if (actor.items.size || actor.type === "party") return;
  for (const id of setting(actor.type === "pc" ? "newPCPacks" : "newNPCPacks")) {
    await ask("pack");
    await actor.createEmbeddedDocuments("Item", PACKS[id] ?? [], BY_SYSTEM);
  }
}

export function installSystem() {
  for (const [key, value] of Object.entries({ ...SETTINGS, ...(release.ownCombat && OWN_COMBAT_SETTINGS) })) {
    game.settings.register("investigator", key, { scope: "world", default: value });
  }

  onOwn("createItem", copyToResource);
  onOwn("updateItem", (item, { system = {} }) => ("pool" in system || "rating" in system) && copyToResource(item));
  onOwn("updateActor", copyToAbilities);
  onOwn("createActor", (actor) => unawaited(addPacks(actor)));
  onOwn("preCreateActor", (actor) => {
    if (actor.system.initiativeAbility === "")
      actor.updateSource({ "system.initiativeAbility": setting("combatAbilities")[0] });
  });
  // Items that come inside a new actor's data fire no hook, and so keep their ability.
  onOwn("preCreateItem", (item) => {
    const known = setting("combatAbilities");
    if (item.type === "weapon" && known.length && !known.includes(item.system.ability)) {
      item.updateSource({ "system.ability": known[0] });
    }
  });

  installAttackCards();
  if (release.ownCombat) installStatusHandlers();

  Hooks.once("ready", () => {
    game.socket.on(SYSTEM_CHANNEL, ({ hook, payload }, sender) =>
      Hooks.call(hook, ...payload, ...(release.ownCombat ? [sender] : [])),
    );
    Hooks.on(TURN_PASS, passTurn);
    // Whoever asked, and in every tab of the active GM.
    Hooks.on(NEXT_TURN, () => void (game.user.isActiveGM && game.combat && unawaited(game.combat.nextTurn())));
  });
}
