// The fighters in order, each with the reason for their place.
import { quietButton } from "./controls.js";
import { html } from "./html.js";
import { useWords } from "./words.js";

/** @import { Row } from "./types.js" */

/** The bar grows right from zero, and left of it below zero. @param {{ health: NonNullable<Row["health"]> }} props */
function HealthBar({ health: { pool, rating, floor, wound } }) {
  const { t } = useWords();
  const share = (/** @type {number} */ part, /** @type {number} */ whole) =>
    `width: ${100 * Math.min(1, Math.max(0, part / (whole || 1)))}%`;
  return html`<div
    class="sc-health sc-wound-${wound}"
    role="meter"
    aria-label=${t("ability.health")}
    aria-valuemin=${Math.min(floor, pool)}
    aria-valuemax=${Math.max(rating, pool)}
    aria-valuenow=${pool}
    aria-valuetext="${pool}/${rating}"
  >
    <span class="sc-below"><i style=${share(pool, floor)}></i></span>
    <span class="sc-above"><i style=${share(pool, Math.max(1, rating))}></i></span>
    <b>${pool}/${rating}</b>
  </div>`;
}

/** @param {{ row: Row, edit?: (name: string) => void }} props */
function Fighter({ row, edit }) {
  const { t } = useWords();
  const editLabel = t("ui.edit", { name: row.name });
  const pools = row.pools.map(
    ({ label, pool, rating, bonus }) => `${label} ${pool}/${rating}${bonus ? ` ${bonus > 0 ? "+" : ""}${bonus}` : ""}`,
  );
  return html`<li
    class="sc-strip sc-fighter sc-${row.side} ${row.active ? "" : "sc-out"}"
    aria-current=${row.current ? "step" : undefined}
  >
    <span class="sc-place">${row.place ?? "–"}</span>
    <div class="sc-about">
      <div class="sc-strip sc-headline">
        <b class="sc-name">${row.name}</b>
        <span class="sc-unseen">${t(`side.${row.side}`)}</span>
        ${row.conditions.map((condition) => html`<span class="sc-condition">${condition}</span>`)}
      </div>
      <div class="sc-strip sc-facts">
        ${[row.weapon, ...pools, row.defence].filter(Boolean).map((fact) => html`<span>${fact}</span>`)}
      </div>
      ${row.nature.length > 0 && html`<div class="sc-nature">${row.nature.join("; ")}</div>`}
      <div class="sc-reason">${row.reason || t(`side.${row.side}`)}</div>
      ${
        row.notes &&
        html`<details>
          <summary>${t("field.notes")}</summary>
          <p class="sc-notes">${row.notes}</p>
        </details>`
      }
    </div>
    ${row.health && html`<${HealthBar} health=${row.health} />`}
    ${edit && quietButton("✎", () => edit(row.name), { "aria-label": editLabel, title: editLabel })}
  </li>`;
}

/** @param {{ rows: Row[], edit?: (name: string) => void }} props */
export function Order({ rows, edit }) {
  const { t } = useWords();
  return html`<ol class="sc-stack sc-order" aria-label=${t("ui.order")}>
    ${rows.map((row) => html`<${Fighter} key=${row.name} row=${row} edit=${edit} />`)}
  </ol>`;
}
