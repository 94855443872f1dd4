import { RULE_OPTIONS } from "../generated/data.js";
import { languageOf } from "../panel/words.js";
import * as adapter from "./adapter.js";

export const lang = () => languageOf(adapter.language());

/** @param {() => void} onChange */
export function registerSettings(onChange) {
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
  /** @type {(key: adapter.SettingKey, type: unknown, usual: unknown) => void} */
  const offer = (key, type, usual) => {
    const name = `SCUFFLE.setting_${key}`;
    adapter.registerSetting(key, { name, hint: `${name}_hint`, config: true, type, default: usual, onChange });
  };
  offer("foe_numbers", Boolean, false);
  offer("ability_names", String, "");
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
