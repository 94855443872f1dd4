// Picking several fighters, one by one or a side at a time.
import { Check, Problems, quietButton } from "./controls.js";
import { html } from "../html.js";
import { useWords } from "../words.js";

/** @import { Problem, Row } from "../types.js" */

/** A form may stay open while someone is removed or renamed. @type {(rows: Row[], names?: string[]) => string[]} */
export const stillHere = (rows, names = []) => rows.map(({ name }) => name).filter((name) => names.includes(name));

/** @type {(rows: Row[], side: string) => string[]} */
export const sideOf = (rows, side) => rows.filter((row) => row.side === side).map(({ name }) => name);

/** @param {{ label: string, rows: Row[], value: string[], problems?: Problem[], onChange: (names: string[]) => void }} props */
export function Several({ label, rows, value, problems, onChange }) {
  const { t } = useWords();
  const tick = (/** @type {string[]} */ names, /** @type {boolean} */ on) =>
    onChange(stillHere(rows, on ? [...value, ...names] : value.filter((name) => !names.includes(name))));
  const wholeSide = (/** @type {string} */ side) => {
    const names = sideOf(rows, side);
    const all = names.every((name) => value.includes(name));
    return names.length > 1 && quietButton(t(`side.${side}`), () => tick(names, !all), { "aria-pressed": all });
  };
  const box = (/** @type {Row} */ { name }) =>
    html`<${Check}
      label=${name}
      value=${value.includes(name)}
      onChange=${(/** @type {boolean} */ on) => tick([name], on)}
    />`;
  return html`<fieldset>
    <legend>${label}</legend>
    ${[...new Set(rows.map(({ side }) => side))].map(
      (side) =>
        html`<div class="sc-row sc-several">
          ${wholeSide(side)} ${rows.filter((row) => row.side === side).map(box)}
        </div>`,
    )}
    <${Problems} problems=${problems} />
  </fieldset>`;
}
