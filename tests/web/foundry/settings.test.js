// What a world's settings mean for a new fight.
import assert from "node:assert/strict";
import { test } from "node:test";
import { currentSettings, registerSettings } from "../../../wasm_bridge/web/foundry/settings.js";

const registered = new Map();
function rulesWith(stored) {
  const read = (key) => registered.get(key).type(stored[key] ?? registered.get(key).default);
  globalThis.game = {
    i18n: { lang: "en" },
    system: { version: "10.121" },
    settings: {
      settings: registered,
      register: (_, key, config) => registered.set(key, config),
      get: (scope, key) => (scope === "scuffle" ? read(key) : {}),
    },
  };
  registerSettings(() => {});
  return currentSettings().rules;
}
const choice = (key, label) => Object.entries(registered.get(key).choices).find(([, each]) => each === label)[0];
const OTHERS = {
  surprise: "difficulty",
  range: "close",
  shooters_first: true,
  stay_down: false,
  nonlethal_blunt: false,
};

test("no default defeats the preset, even one that an earlier release stored", () => {
  assert.deepEqual(rulesWith({}), { ...OTHERS, preset: "basic" });
  const stored = { rule_style: "purist", rule_order: "individual", rule_fight: "", rule_critical_hits: false };
  assert.deepEqual(rulesWith({ ...stored, rule_preset: "heroic" }), { ...OTHERS, preset: "heroic" });
});

test("what was chosen in an earlier release keeps its meaning", () => {
  const chosen = { style: "pulp", order: "group", fight: "melee", shooters_first: false, critical_hits: true };
  const stored = Object.fromEntries(Object.entries(chosen).map(([name, value]) => [`rule_${name}`, value]));
  assert.deepEqual(rulesWith(stored), { ...OTHERS, ...chosen, preset: "basic" });
});

test("an option can be held at its usual value against the preset", () => {
  rulesWith({});
  const stored = {
    rule_preset: "heroic",
    rule_order: choice("rule_order", "SCUFFLE.value_individual"),
    rule_critical_hits: choice("rule_critical_hits", "SCUFFLE.value_False"),
  };
  assert.deepEqual(rulesWith(stored), { ...OTHERS, preset: "heroic", order: "individual", critical_hits: false });
});
