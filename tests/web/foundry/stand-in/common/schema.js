// The fields of each document that bear on a fight, with their initial values.
import { bareKey, isPlain, randomID, viaJson } from "./objects.js";

export const EMBEDDED = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Combat: { Combatant: "combatants" },
  Scene: { Token: "tokens", Level: "levels" },
};

export const DEFAULT_LEVEL = "defaultLevel0000";

/** Objects that take any key. Elsewhere an unknown key is dropped without a word. */
const OPEN = new Set([
  "flags",
  "ownership",
  "stats",
  "resources",
  "delta",
  "prototypeToken",
  "damageParams",
  "duration",
]);

const FIELDS = {
  ActiveEffect: { name: "", img: null, description: "", origin: null, duration: {}, statuses: [], disabled: false },
  Actor: { name: "", img: null, folder: null, ownership: { default: 0 }, prototypeToken: { actorLink: false } },
  ChatMessage: {
    author: null,
    content: "",
    flavor: "",
    speaker: { scene: null, actor: null, token: null, alias: "" },
    whisper: [],
    blind: false,
    rolls: [],
    sound: null,
    style: 0,
    timestamp: 0,
  },
  Combat: { scene: null, active: false, round: 0, turn: null },
  Combatant: {
    name: "",
    actorId: null,
    tokenId: null,
    sceneId: null,
    initiative: null,
    hidden: false,
    defeated: false,
  },
  Item: { name: "", img: null, sort: 0 },
  Level: { name: "", elevation: { bottom: 0, top: 20 } },
  // The system declares no grid, so a new scene's units are blank.
  Scene: {
    name: "",
    active: false,
    navigation: true,
    width: 4000,
    height: 3000,
    grid: { size: 100, distance: 1, units: "" },
  },
  Setting: { key: "", value: null },
  Token: {
    name: "",
    actorId: null,
    actorLink: false,
    delta: { system: {}, items: [], effects: [], flags: {} },
    hidden: false,
    disposition: -1,
    x: 0,
    y: 0,
    width: 1,
    height: 1,
    elevation: 0,
    texture: { src: null },
    displayName: 0,
    displayBars: 0,
    bar1: { attribute: null },
  },
  User: { name: "", role: 1 },
};

const FIELDS_OF_14 = { Token: { level: DEFAULT_LEVEL }, ActiveEffect: { showIcon: 1 } };

/** What the system's development branch adds. */
const OWN_COMBAT = {
  character: { isHuman: true, immuneToLethality: false },
  weapon: {
    isGunfire: false,
    fireModes: "single",
    lethality: null,
    ammoPerBurst: 3,
    ammoPerFullAuto: 10,
    jammed: false,
  },
  messages: {
    attack: {
      fireMode: "single",
      hitTotal: 0,
      hitDie: 0,
      attackerIsHurt: false,
      isGunfire: false,
      isShotDry: false,
      lethality: null,
      damageFormula: "",
      damageParams: {},
      unusedDamageRolls: [],
      targets: [],
      weaponUuid: "",
      weaponName: "",
      weaponImg: "",
      rangeName: "",
      weaponJammed: false,
    },
  },
};

function systemFields(release) {
  const added = release.ownCombat ? OWN_COMBAT : {};
  const notes = release.generation === 13 ? { format: "richText", source: "", html: "" } : "";
  const character = {
    initiativeAbility: "",
    initiativePassingTurns: 1,
    mwInjuryStatus: "uninjured",
    resources: {},
    stats: { hitThreshold: 3 },
    ...added.character,
  };
  const ability = {
    rating: 0,
    pool: 0,
    min: 0,
    max: 8,
    allowPoolToExceedRating: false,
    boost: false,
    categoryId: "",
    notes,
  };
  return {
    Actor: {
      pc: { ...character, longNotes: [] },
      npc: { ...character, combatBonus: 0, damageBonus: 0, notes, gmNotes: notes },
      party: {},
    },
    Item: {
      generalAbility: {
        ...ability,
        combatBonus: 0,
        damageBonus: 0,
        goesFirstInCombat: false,
        linkToResource: false,
        resourceId: "",
      },
      investigativeAbility: ability,
      equipment: { notes },
      weapon: {
        ability: "Scuffling",
        damage: 0,
        cost: 0,
        usesAmmo: true,
        ammoPerShot: 1,
        ammo: { min: 0, max: 10, value: 0 },
        isPointBlank: false,
        isCloseRange: false,
        isNearRange: false,
        isLongRange: false,
        pointBlankDamage: 0,
        closeRangeDamage: 0,
        nearRangeDamage: 0,
        longRangeDamage: 0,
        notes,
        ...added.weapon,
      },
    },
    ChatMessage: { base: {}, ...added.messages },
    Combat: { classic: { rounds: [{ turns: [], turnIndex: null }] }, turnPassing: {} },
    Combatant: { classic: { initiative: 0 }, turnPassing: { turnInfo: [] } },
  };
}

function template(release, type, subtype = "base") {
  const common = { _id: null, ...FIELDS[type], ...(release.generation >= 14 && FIELDS_OF_14[type]), flags: {} };
  const subtypes = systemFields(release)[type];
  if (!subtypes) return common;
  if (!subtypes[subtype]) throw new Error(`${type} validation error: "${subtype}" is not a valid type`);
  return { ...common, type: subtype, system: subtypes[subtype] };
}

function conform(name, initial, value, fill) {
  if (value === undefined) return viaJson(initial);
  if (OPEN.has(name)) return name === "stats" || !fill ? value : { ...viaJson(initial), ...value };
  if (name === "rounds")
    return value.map((round) => ({ turns: round.turns ?? [], turnIndex: round.turnIndex ?? null }));
  if (typeof initial === "number") {
    if (value === null || !Number.isFinite(Number(value)))
      throw new Error(`Validation error: ${name} must be a number`);
    return Number(value);
  }
  // System 10 migrates notes of the older shape.
  if (typeof initial === "string" && /notes$/i.test(name) && isPlain(value)) return value.html ?? "";
  if (typeof initial === "string") return String(value ?? "");
  if (!isPlain(initial)) return value;
  if (!isPlain(value)) throw new Error(`Validation error: ${name} must be an object`);
  const keys = Object.keys(fill ? initial : value).filter((key) => bareKey(key) in initial);
  return Object.fromEntries(keys.map((key) => [key, conform(bareKey(key), initial[bareKey(key)], value[key], fill)]));
}

/** A whole new document, with an id for it and for each one embedded in it. */
export function newSource(release, type, data) {
  const source = conform(type, template(release, type, data.type), data, true);
  source._id ??= randomID();
  if (!/^[A-Za-z0-9]{16}$/.test(source._id)) {
    throw new Error(`${type} validation error: _id must be a valid 16-character alphanumeric ID`);
  }
  if (["Actor", "Item", "ActiveEffect", "Scene"].includes(type) && !source.name.trim())
    throw new Error(`${type} validation error: name is blank`);
  for (const [inner, field] of Object.entries(EMBEDDED[type] ?? {})) {
    if (inner === "Level" && release.generation < 14) continue;
    const initial = inner === "Level" ? [{ _id: DEFAULT_LEVEL, name: "Level" }] : [];
    source[field] = (data[field] ?? initial).map((each) => newSource(release, inner, each));
  }
  return source;
}

/** What is valid of an update to `source`. */
export function cleanChanges(release, type, source, changes) {
  for (const field of Object.values(EMBEDDED[type] ?? {})) {
    if (field in changes) throw new Error(`The stand-in does not model writing ${field} through their parent.`);
  }
  return conform(type, template(release, type, source.type), changes, false);
}
