import { RULE_OPTIONS } from "../generated/data.js";
import { languageOf } from "../panel/words.js";
import * as adapter from "./adapter.js";

export const lang = () => languageOf(adapter.language());

/** @param {() => void} onChange */
export function registerSettings(onChange) {
  const worded = (/** @type {string} */ key) => ({
    name: `SCUFFLE.setting_${key}`,
    hint: `SCUFFLE.setting_${key}_hint`,
  });
  for (const { name, kind, usual, words, family } of RULE_OPTIONS) {
    const labels = kind === "word" ? words.map((word) => [word, `SCUFFLE.${family}_${word}`]) : undefined;
    if (usual === null) labels?.unshift(["", "SCUFFLE.setting_by_rules"]);
    adapter.registerSetting(`rule_${name}`, {
      name: `SCUFFLE.field_${name}`,
      hint: "SCUFFLE.setting_rule_hint",
      config: true,
      type: { flag: Boolean, number: Number }[kind] ?? String,
      choices: labels && Object.fromEntries(labels),
      default: usual ?? "",
      onChange,
    });
  }
  adapter.registerSetting("foe_numbers", {
    ...worded("foe_numbers"),
    config: true,
    type: Boolean,
    default: false,
    onChange,
  });
  adapter.registerSetting("ability_names", {
    ...worded("ability_names"),
    config: true,
    type: String,
    default: "",
    onChange,
  });
  adapter.registerSetting("lease", { config: false, type: String, default: "", onChange });
}

export function currentSettings() {
  const rules = RULE_OPTIONS.map(({ name }) => [name, adapter.setting(`rule_${name}`)]).filter(
    ([, value]) => value !== "",
  );
  return {
    lang: lang(),
    rules: Object.fromEntries(rules),
    foe_numbers: adapter.setting("foe_numbers"),
    world: JSON.stringify({ ...adapter.systemSettings(), ability_names: adapter.setting("ability_names") }),
  };
}
