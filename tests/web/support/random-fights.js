// Seeded random encounters and commands. A command is plausible, not always legal.

const WEAPONS = ["fist", "knife", "club", "axe", "light-pistol", "heavy-rifle", "double-barrel"];
const INVESTIGATORS = ["Alice", "Ёжик", "<b>Bob</b>"];
const OPPONENTS = ["Thug", "Культист", "Ghoul 🦴"];

function drawing(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  const between = (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + Math.floor((state / 2 ** 32) * (high - low + 1));
  };
  const pick = (list) => list[between(0, list.length - 1)];
  const oneIn = (n) => between(1, n) === 1;
  /** About one in `n` of the fields, each with one of its values. */
  const some = (fields, n) =>
    Object.fromEntries(Object.entries(fields).flatMap(([name, values]) => (oneIn(n) ? [[name, pick(values)]] : [])));
  return { between, pick, oneIn, some };
}

/** By the chapter's rules. */
export function randomFight(seed) {
  const { between, pick, oneIn } = drawing(seed);
  const fighter = (name) => ({
    name,
    abilities: { scuffling: between(0, 9), shooting: between(0, 9), athletics: between(0, 9), health: between(3, 12) },
    weapons: [{ type: pick(WEAPONS), ready: !oneIn(4) }, pick(WEAPONS)],
    armor: between(0, 1),
    surprised: oneIn(6),
  });
  const style = pick(["purist", "pulp"]);
  const encounter = {
    version: 1,
    rules: { style, order: pick(["individual", "group"]), stay_down: style === "pulp" && oneIn(2) },
    investigators: INVESTIGATORS.slice(0, between(1, 3)).map(fighter),
    opponents: OPPONENTS.slice(0, between(1, 3)).map((name) => ({ ...fighter(name), mook: oneIn(3) })),
  };

  const anyone = () => pick([...encounter.investigators, ...encounter.opponents]).name;
  const others = [
    () => ({ do: "attack", target: anyone(), spend: between(0, 3), nonlethal: oneIn(3) }),
    () => ({ do: "pass" }),
    () => ({ do: "undo" }),
    () => ({ do: "redo" }),
    () => ({ do: "answer", value: between(0, 2) }),
    () => ({ do: "flee", spend: between(0, 2) }),
    () => ({ do: "switch", weapon: "fist" }),
    () => ({ do: "act", what: "кричит «стой!»" }),
    () => ({ do: "damage", targets: [anyone()], amount: between(1, 9) }),
    () => ({ do: "heal", targets: [anyone()], amount: between(1, 4) }),
    () => ({ do: "test", target: anyone(), ability: "athletics", difficulty: between(2, 6) }),
    () => ({ do: "contest", between: [INVESTIGATORS[0], OPPONENTS[0]], ability: "athletics" }),
    () => ({ do: "gunpoint", holder: anyone(), target: anyone(), distance: between(1, 9) }),
    () => ({ do: "join", side: "opponents", fighters: [{ ...fighter("Guard"), count: 2 }] }),
    () => ({ do: "move", target: anyone(), position: 1 }),
    () => ({ do: "set", target: anyone(), health: between(-7, 3) }),
  ];
  return { encounter, nextCommand: () => (oneIn(2) ? { do: "auto" } : pick(others)()) };
}

const ON = [true];
const OPTIONS = {
  preset: ["basic", "horror", "thriller", "lethal", "heroic"],
  style: ["pulp"],
  order: ["passing"],
  ...Object.fromEntries(
    ["stability", "unskilled", "called_shots", "critical_hits", "gunfire_wounds", "spend_cap", "damage_floor"].map(
      (name) => [name, ON],
    ),
  ),
};
const CHECKS = [{ ability: "health" }, { ability: "athletics", difficulty: 5 }];
const EFFECT = {
  difficulty: [1, 2],
  threshold: [-1, 1],
  damage: [1, "d-2", "2d"],
  kind: ["fire", "blast"],
  loses_turn: ON,
  rounds: [1, 3],
  turns: [1, 2],
  escape: CHECKS,
  avoid: CHECKS,
  grip: ON,
};
const PROPERTIES = {
  tags: [["silver"]],
  lethality: ["L1", "L2*", "L1**H"],
  fire: ["selective", "auto"],
  drains: ON,
  area: [2, 3],
  stun: [3, 5],
};
const NATURE = {
  resists: [{ all: "half" }, { firearm: 1, fire: "immune" }],
  weak_to: [["silver"]],
  routine: [["fist", "claw", "claw"]],
  regenerates: [1, 3],
  fear: [3, 8, 14],
  stealth_mod: [-1, 2],
  alertness_mod: [-1, 2],
  unfeeling: ON,
  inhuman: ON,
  ignores_lethality: ON,
};
const STOCK_EFFECTS = ["scorched", "burning", "ablaze", "dazed", "grabbed"];

/** With creatures, effects, Stability and the combat options. */
export function randomMonsterFight(seed) {
  const { between, pick, oneIn, some } = drawing(seed);
  const effect = () => (oneIn(2) ? pick(STOCK_EFFECTS) : { name: "Морок", ...some(EFFECT, 3) });
  const weapon = (type) => ({ type, ...some({ ...PROPERTIES, inflicts: [effect()] }, 5) });
  const fighter = (name) => ({
    name,
    abilities: {
      scuffling: between(0, 9),
      shooting: pick([0, 12, 20]),
      athletics: between(0, 12),
      health: between(8, 25),
      [pick(["stability", "Самообладание"])]: between(1, 9),
      ...some({ "sense trouble": [4], stealth: [6] }, 2),
    },
    weapons: [
      oneIn(2) ? "smg" : weapon(pick(["spear", "stun-gun", "heavy-rifle"])),
      { ...weapon("natural"), name: "claw" },
      "grenade",
    ],
    ...some({ ...NATURE, effects: [[effect()]] }, 4),
  });
  const encounter = {
    rules: some(OPTIONS, 2),
    investigators: INVESTIGATORS.slice(0, 2).map(fighter),
    opponents: OPPONENTS.slice(0, between(2, 3)).map(fighter),
  };

  const anyone = () => pick([...encounter.investigators, ...encounter.opponents]).name;
  const several = () => ({ targets: [anyone(), anyone()] });
  const attack = (choices) => () => ({ do: "attack", target: anyone(), ...choices() });
  const commands = [
    attack(() => ({ aim: pick(["head", "weapon", "throat", "eye"]), spend: between(1, 4) })),
    attack(() => ({ mode: "burst" })),
    attack(() => ({ mode: "auto", also: [anyone()], support: { athletics: between(1, 2) } })),
    attack(() => ({ weapon: "grenade", also: [anyone()] })),
    () => ({ do: "scare", ...some({ loss: [2, 8, 13], difficulty: [6] }, 2) }),
    () => ({ do: "ambush", side: pick(["investigators", "opponents"]) }),
    () => ({ do: "effect", ...several(), effect: effect(), source: anyone() }),
    () => ({ do: "effect", targets: [...INVESTIGATORS.slice(0, 2), ...OPPONENTS.slice(0, 2)], effect: "scorched" }),
    () => ({ do: "end_effect", ...several(), name: pick(["scorched", "Морок"]) }),
    () => ({ do: "break_free" }),
    () => ({ do: "next", target: anyone() }),
    () => ({ do: "pay", target: anyone(), ability: "athletics", points: 1 }),
    () => ({ do: "refresh", ...several(), ability: "shooting" }),
    () => ({ do: "test", ...several(), ability: "athletics" }),
    () => ({ do: "contest", between: [INVESTIGATORS[0], OPPONENTS[0]], abilities: ["athletics", "scuffling"] }),
    () => ({ do: "damage", ...several(), amount: "2d+1", kind: pick(["fire", "blast"]) }),
    () => ({ do: "set", ...several(), ...some(NATURE, 4) }),
    () => ({ do: "rules", ...some({ ...OPTIONS, order: [undefined] }, 4) }),
    () => ({ do: "answer", value: between(0, 2) }),
    () => ({ do: "undo" }),
  ];
  return { encounter, nextCommand: () => (oneIn(3) ? { do: "auto" } : pick(commands)()) };
}
