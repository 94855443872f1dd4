// A fighter in the form: one line with wounds and pools, which unfolds to the fields.
import { useLayoutEffect, useState } from "preact/hooks";
import { CHOICES, TRAITS } from "../../generated/data.js";
import { quietButton, Select } from "../../panel/forms/controls.js";
import { FighterForm } from "../../panel/forms/fighter-form.js";
import { nameOfPower } from "../../panel/forms/powers.js";
import { html } from "../../panel/html.js";
import { useWords } from "../../panel/words.js";
import { isObject, labelOf } from "./roster.js";

/** @import { Host, Json, Problem, Row } from "../../panel/types.js" */

const FLAGS = TRAITS.filter(({ widget, name }) => widget === "flag" && name !== "conscious").map(({ name }) => name);

/** @param {{ entry: Json, row?: Row }} props `row` is the same fighter in the fight that they have just left. */
function Facts({ entry, row }) {
  const { t, term } = useWords();
  const pools = Object.entries(entry.abilities ?? {})
    .map(([name, given]) => {
      const { rating, pool = rating } = isObject(given) ? given : { rating: given };
      return { name, rating, pool };
    })
    .filter(({ rating }) => rating !== undefined)
    .sort((one, other) => Number(other.name === "health") - Number(one.name === "health"));
  const health = pools.find(({ name }) => name === "health");
  const wound = row?.health?.pool === health?.pool && row?.health?.wound;
  const marks = [
    ...(wound === "hurt" || wound === "serious" ? [t(`ui.wounded.${wound}`)] : []),
    ...(entry.conscious === false ? [t("field.unconscious")] : []),
    ...FLAGS.filter((name) => entry[name] === true).map((name) => term("field", name)),
    ...(entry.effects ?? []).map((/** @type {any} */ effect) => term("effect", effect.name ?? effect)),
  ];
  const weapons = (entry.weapons ?? []).map((/** @type {any} */ one) => one.name ?? term("weapon", one.type ?? one));
  const powers = (entry.powers ?? []).map((/** @type {any} */ one) => term("power", nameOfPower(one)));
  const arms = [weapons.join(", "), powers.join(", ")].filter(Boolean).join("; ");
  const poolOf = (/** @type {(typeof pools)[number]} */ { name, rating, pool }) =>
    Number(pool) < Number(rating)
      ? html`<span class="sc-spent ${name === "health" && "sc-wounded"}">
          ${term("ability", name)} <b>${pool}/${rating}</b>
          <i style=${{ "--left": Math.max(0, pool / rating) }}></i>
        </span>`
      : html`<span
          >${term("ability", name)} <b>${String(pool) === String(rating) ? rating : `${pool}/${rating}`}</b></span
        >`;
  return html`${marks.map((mark) => html`<span class="sc-mark">${mark}</span>${" "}`)}
  ${pools.map((pool) => [poolOf(pool), " "])} ${arms && html`<em>${arms}</em>`}`;
}

/**
 * @param {{ ask: Host["ask"], entry: Json, side: string, label: string, row?: Row, rules?: Json, errors: Problem[], warnings: Problem[],
 *   tries: number, onChange: (entry: Json) => void, move: (side: string) => void, remove: () => void }} props
 */
export function Entry({ ask, entry, side, label, row, rules, errors, warnings, tries, onChange, move, remove }) {
  const { t } = useWords();
  const [open, setOpen] = useState(!entry.name);
  const faulty = errors.length > 0;
  useLayoutEffect(() => void (faulty && setOpen(true)), [faulty, tries]);
  const sides = CHOICES.side.map((value) => ({ value, label: t(`ui.side.${value}`) }));

  return html`<div class="sc-entry sc-${side}" role="group" aria-label=${label}>
    <div class="sc-entry-line">
      <button type="button" class="sc-unfold" aria-expanded=${open} onClick=${() => setOpen(!open)}>
        <strong>${entry.name ? labelOf(entry) : t("ui.unnamed")}</strong>${" "}
        <${Facts} entry=${entry} row=${row} />
      </button>
      ${quietButton("✕", remove, { "aria-label": t("ui.remove_fighter"), title: t("ui.remove_fighter") })}
    </div>
    ${
      open &&
      html`<div class="sc-stack sc-entry-fields">
        <${FighterForm} ask=${ask} entry=${entry} rules=${rules} side=${side} problems=${errors} onChange=${onChange} />
        <div class="sc-row"><${Select} label=${t("field.side")} options=${sides} value=${side} onChange=${move} /></div>
      </div>`
    }
    ${warnings.map(({ message }) => html`<p class="sc-note">${message}</p>`)}
  </div>`;
}
