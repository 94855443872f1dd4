// World settings of the system's development branch, to give as `settings` with `version: "next"`.
const on = (...keys) => Object.fromEntries(keys.map((key) => [`investigator.${key}`, true]));

/** What the Trail preset turns on in a new world. An older world has every rule off. */
export const NEW_WORLD_RULES = on("useStabilityRules", "useStabilityStates", "useSanityRules", "useTrauma");

/** What the Fall of DELTA GREEN preset turns on. */
export const ALL_RULES = {
  ...NEW_WORLD_RULES,
  ...on("useDamageApplication", "useWoundStatusEffects", "useCriticalHits", "useGunfireOnHumans"),
  ...on("useLethalityAndAutofire", "useShotDryAndJams", "useWalkingFire", "useBonds"),
};
