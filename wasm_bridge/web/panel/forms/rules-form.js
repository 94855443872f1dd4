// A fight's rules: a preset, and below it the single options. As in a file, an option stated beside a preset wins.
import { useId } from "preact/hooks";
import { PRESETS, RULE_OPTIONS } from "../../generated/data.js";
import { binder, Fold } from "./controls.js";
import { DeclaredControl } from "./declared.js";
import { html } from "../html.js";
import { useWords } from "../words.js";

/** @import { Json } from "../types.js" */

/** @type {Record<string, Json>} */
const OPTIONS_OF = PRESETS.options;
const USUAL = Object.fromEntries(RULE_OPTIONS.map(({ name, usual }) => [name, usual]));

/**
 * Every option as it stands, and no preset.
 * @param {Json} rules
 * @returns {Json}
 */
export const withDefaultRules = ({ preset, ...stated }) => ({
  ...USUAL,
  ...OPTIONS_OF[preset],
  ...Object.fromEntries(Object.entries(stated).filter(([, value]) => value !== undefined)),
});

/**
 * The preset that is stated, or else the fullest that the options include, since a fight keeps only those.
 * @param {Json} rules
 * @param {string} [without]
 * @returns {string}
 */
function presetOf(rules, without) {
  if (Object.hasOwn(OPTIONS_OF, rules.preset)) return rules.preset;
  const options = withDefaultRules(rules);
  const namesOf = (/** @type {string} */ preset) => Object.keys(OPTIONS_OF[preset]).filter((name) => name !== without);
  return Object.keys(OPTIONS_OF)
    .filter((preset) => namesOf(preset).every((name) => options[name] === OPTIONS_OF[preset][name]))
    .reduce((best, preset) => (namesOf(preset).length > namesOf(best).length ? preset : best));
}

/**
 * Stated options are restated to suit the new preset, or they would win over it.
 * @param {Json} rules
 * @param {string} preset
 * @param {string} [without]
 */
function withPreset(rules, preset, without) {
  const old = Object.entries(OPTIONS_OF[presetOf(rules, without)]).filter(([name, value]) => rules[name] === value);
  /** @type {Json} */
  const set = {
    ...Object.fromEntries(old.map(([name]) => [name, USUAL[name]])),
    ...PRESETS.off,
    ...OPTIONS_OF[preset],
  };
  const restated = Object.entries(set).filter(([name]) => name !== without && Object.hasOwn(rules, name));
  return { ...rules, ...Object.fromEntries(restated), preset };
}

/** @param {{ value: string, onChange: (preset: string) => void }} props */
function Presets({ value, onChange }) {
  const { t, term } = useWords();
  const group = useId();
  const choice = (/** @type {string} */ preset) =>
    html`<label class="sc-preset">
      <input type="radio" name=${group} checked=${preset === value} onChange=${() => onChange(preset)} />
      <span><b>${term("value", preset)}</b>${" "}<small>${t(`ui.preset.${preset}`)}</small></span>
    </label>`;
  return html`<fieldset class="sc-group">
    <legend>${t("field.preset")}</legend>
    ${Object.keys(OPTIONS_OF).map(choice)}
  </fieldset>`;
}

/** `without` is an option that cannot change now. @param {{ rules: Json, onChange: (rules: Json) => void, without?: string }} props */
export function RulesForm({ rules, onChange, without }) {
  const { t } = useWords();
  const preset = presetOf(rules, without);
  const [options, ofPreset] = [withDefaultRules(rules), withDefaultRules({ preset })];
  const fields = RULE_OPTIONS.filter(({ name }) => name !== without);
  const count = fields.filter(({ name }) => options[name] !== ofPreset[name]).length;
  const bound = binder(options, (changed) => onChange({ ...rules, ...changed }));
  const control = (/** @type {{ name: string }} */ field) =>
    html`<${DeclaredControl} field=${field} blank=${t("ui.by_rules")} ...${bound(field.name)} />`;
  const row = (/** @type {boolean} */ flags) =>
    html`<div class="sc-row">${fields.filter(({ widget }) => (widget === "flag") === flags).map(control)}</div>`;
  const unmet = without && Object.hasOwn(OPTIONS_OF[preset], without) && options[without] !== ofPreset[without];
  return html`<${Presets}
      value=${preset}
      onChange=${(/** @type {string} */ to) => onChange(withPreset(rules, to, without))}
    />
    ${unmet && html`<p class="sc-note">${t("form.order_stays")}</p>`}
    <${Fold} label=${t(count ? "form.changed_options" : "form.single_options", { count })}>
      ${[row(false), row(true)]}
    <//>`;
}
