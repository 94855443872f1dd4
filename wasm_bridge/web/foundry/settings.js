import { PRESETS, RULE_OPTIONS, SYSTEM_SETTINGS } from "../generated/data.js";
import { languageOf } from "../panel/words.js";
import * as adapter from "./adapter/foundry.js";

export const lang = () => languageOf(adapter.language());

/** @import { Declared } from "../panel/forms/declared.js" */

// Foundry may store a default that nobody chose, and earlier releases' are still there. So an option's usual value
// means "as in the preset", and to insist on that value is a choice of its own, with this mark.
const INSISTED = "always:";

const followsPreset = (/** @type {Declared} */ { name }) =>
  [PRESETS.off, ...Object.values(PRESETS.options)].some((options) => Object.hasOwn(options, name));

/** The type, choices and default of an option's setting. @param {Declared} option */
function shapeOf(option) {
  const { widget, usual, words, family } = option;
  const labels =
    widget === "flag"
      ? [
          ["true", "SCUFFLE.value_True"],
          ["false", "SCUFFLE.value_False"],
        ]
      : words.map((word) => [word, `SCUFFLE.${family}_${word}`]);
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
  /** @type {(name: string, hint: string, shape: object) => void} */
  const rule = (name, hint, shape) =>
    adapter.registerSetting(`rule_${name}`, {
      name: `SCUFFLE.field_${name}`,
      hint: `SCUFFLE.setting_${hint}_hint`,
      config: true,
      onChange,
      ...shape,
    });
  const presets = Object.keys(PRESETS.options).map((preset) => [preset, `SCUFFLE.value_${preset}`]);
  rule("preset", "preset", { type: String, choices: Object.fromEntries(presets), default: PRESETS.usual });
  for (const option of RULE_OPTIONS) rule(option.name, "rule", shapeOf(option));
  /** @type {(key: adapter.SettingKey, type: unknown, usual: unknown) => void} */
  const offer = (key, type, usual) => {
    const name = `SCUFFLE.setting_${key}`;
    adapter.registerSetting(key, { name, hint: `${name}_hint`, config: true, type, default: usual, onChange });
  };
  offer("foe_numbers", Boolean, false);
  offer("sheet_attacks", Boolean, true);
  offer("ability_names", String, "");
  adapter.registerSetting("lease", { config: false, type: String, default: "", onChange });
}

export function currentSettings() {
  const options = RULE_OPTIONS.map((option) => [option.name, stated(option)]).filter(
    ([, value]) => value !== undefined,
  );
  return {
    lang: lang(),
    rules: { preset: adapter.setting("rule_preset"), ...Object.fromEntries(options) },
    foe_numbers: adapter.setting("foe_numbers"),
    sheet_attacks: adapter.setting("sheet_attacks"),
    world: JSON.stringify({ ability_names: adapter.setting("ability_names") }),
    system: {
      version: adapter.systemVersion(),
      settings: Object.fromEntries(SYSTEM_SETTINGS.map((key) => [key, adapter.systemSetting(key)])),
    },
  };
}
