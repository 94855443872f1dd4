import { RULE_OPTIONS } from "../generated/data.js";
import { binder, DeclaredControl } from "./controls.js";
import { html } from "./html.js";
import { useWords } from "./words.js";

/** @import { Json } from "./types.js" */

/**
 * @param {Json} rules
 * @returns {Json}
 */
export const withDefaultRules = (rules) => ({
  ...Object.fromEntries(RULE_OPTIONS.map(({ name, usual }) => [name, usual])),
  ...rules,
});

/** @param {{ rules: Json, onChange: (rules: Json) => void, without?: string }} props */
export function RulesForm({ rules, onChange, without }) {
  const { t } = useWords();
  const bound = binder(rules, (fields) => onChange({ ...rules, ...fields }));
  const control = (/** @type {{ name: string }} */ field) =>
    html`<${DeclaredControl} field=${field} blank=${t("ui.by_rules")} ...${bound(field.name)} />`;
  return html`<div class="sc-row">${RULE_OPTIONS.filter(({ name }) => name !== without).map(control)}</div>`;
}
