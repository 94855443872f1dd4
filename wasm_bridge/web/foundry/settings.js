import { PRESETS, RULE_OPTIONS, SYSTEM_SETTINGS } from "../generated/data.js";
import * as adapter from "./adapter/foundry.js";

/** @import { Declared } from "../panel/forms/declared.js" */

// Foundry may store a default that nobody chose, and earlier releases' are still there. So an option's usual value
// means "as in the preset", and to insist on that value is a choice of its own, with this mark.
const INSISTED = "always:";

const followsPreset = (/** @type {Declared} */ { name }) =>
  [PRESETS.off, ...Object.values(PRESETS.options)].some((options) => Object.hasOwn(options, name));

/** The type, choices and default of an option's setting. @param {Declared} option */
function shapeOf(option) {
  const { widget, usual, words, family } = option;
  const flags = Object.entries({ true: "SCUFFLE.value_True", false: "SCUFFLE.value_False" });
  const labels = widget === "flag" ? flags : words.map((word) => [word, `SCUFFLE.${family}_${word}`]);
  if (followsPreset(option)) {
    const stated = labels.map(([value, label]) => [value === String(usual) ? INSISTED + value : value, label]);
    const choices = Object.fromEntries([[String(usual), "SCUFFLE.setting_by_preset"], ...stated]);
    return { type: String, choices, default: String(usual) };
  }
  if (usual === null) labels.unshift(["", "SCUFFLE.setting_by_rules"]);
  return {
    type: { flag: Boolean, number: Number }[widget] ?? String,
    choices: widget === "word" ? Object.fromEntries(labels) : undefined,
    default: usual ?? "",
  };
}

/** What the world's setting says of an option, if anything. @param {Declared} option */
function stated(option) {
  const value = adapter.setting(`rule_${option.name}`);
  if (!followsPreset(option)) return value === "" ? undefined : value;
  if (String(value) === String(option.usual)) return undefined;
  const word = String(value).replace(INSISTED, "");
  return option.widget === "flag" ? word === "true" : word;
}

/** @param {() => void} onChange */
export function registerSettings(onChange) {
  /** @type {(key: adapter.SettingKey, shape: object, name?: string, hint?: string) => void} */
  const offer = (key, shape, name = `setting_${key}`, hint = name) => {
    const labels = { name: `SCUFFLE.${name}`, hint: `SCUFFLE.${hint}_hint` };
    adapter.registerSetting(key, { ...labels, config: true, onChange, ...shape });
  };
  const choices = Object.fromEntries(Object.keys(PRESETS.options).map((preset) => [preset, `SCUFFLE.value_${preset}`]));
  offer("rule_preset", { type: String, choices, default: PRESETS.usual }, "field_preset", "setting_preset");
  for (const each of RULE_OPTIONS) offer(`rule_${each.name}`, shapeOf(each), `field_${each.name}`, "setting_rule");
  offer("foe_numbers", { type: Boolean, default: false });
  offer("sheet_attacks", { type: Boolean, default: true });
  offer("ability_names", { type: String, default: "" });
  adapter.registerSetting("lease", { config: false, type: String, default: "", onChange });
}

export function currentSettings() {
  const options = RULE_OPTIONS.map((each) => [each.name, stated(each)]).filter(([, value]) => value !== undefined);
  return {
    lang: adapter.lang(),
    rules: { preset: adapter.setting("rule_preset"), ...Object.fromEntries(options) },
    foe_numbers: adapter.setting("foe_numbers"),
    sheet_attacks: adapter.setting("sheet_attacks"),
    ability_names: adapter.setting("ability_names"),
    system: {
      version: adapter.systemVersion(),
      settings: Object.fromEntries(SYSTEM_SETTINGS.map((key) => [key, adapter.systemSetting(key)])),
    },
  };
}
