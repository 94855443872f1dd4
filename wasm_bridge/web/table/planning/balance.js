// The balance curve: a risk at each value of one number of a foe, and the value nearest to the risk wanted.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CHOICES } from "../../generated/data.js";
import { useAttempt } from "../../panel/attempt.js";
import { binder, Button, Input, named, quietButton, Select } from "../../panel/forms/controls.js";
import { Bar } from "../../panel/forecast.js";
import { html } from "../../panel/html.js";
import { useWords } from "../../panel/words.js";
import { Estimated, useEstimate } from "./estimate.js";
import { encounterOf, same } from "../form/roster.js";

/** @import { Host, Json } from "../../panel/types.js" */
/** @typedef {{ value: number, shown: string, share: number, low: number, high: number }} Point */
/** @typedef {{ points: Point[], wanted: number | null, own: number | null, best?: number, number: string, risk: string }} Curve */

const RUNS = 2000;
const DANGERS = ["losing", "down", "serious", "dead"];
const PLOT = { left: 38, right: 326, top: 10, bottom: 160 };
const TICK_ROOM = 22;

/** @param {Curve} props */
function Drawing({ points, wanted, own, best, number, risk }) {
  const { t } = useWords();
  const { left, right, top, bottom } = PLOT;
  const [first, last] = [points[0].value, points[points.length - 1].value];
  // A death is rare, and would lie flat on a scale to 100%.
  const highest = Math.max(wanted ?? 0, ...points.map(({ high }) => high));
  const ceiling = [0.2, 0.4].find((share) => highest <= share) ?? 1;
  const x = (/** @type {number} */ value) => left + 10 + ((right - left - 20) * (value - first)) / (last - first || 1);
  const y = (/** @type {number} */ share) => bottom - ((bottom - top) * share) / ceiling;
  const along = (/** @type {"share" | "low" | "high"} */ key) => points.map((one) => `${x(one.value)},${y(one[key])}`);
  /** @type {Point[]} */
  const ticks = [];
  for (const point of [...points.filter(({ value }) => value === best), ...points])
    if (ticks.every(({ value }) => Math.abs(x(value) - x(point.value)) >= TICK_ROOM)) ticks.push(point);

  return html`<svg class="sc-curve" viewBox="0 0 330 196" role="img" aria-label=${t("ui.plan.curve", { number, risk })}>
    ${[0, 1, 2, 3, 4].map((step) => {
      const share = (ceiling * step) / 4;
      return html`<path class="sc-rung" d="M${left} ${y(share)}H${right}" />
        <text x=${left - 4} y=${y(share) + 4} text-anchor="end">${Math.round(100 * share)}%</text>`;
    })}
    <polygon class="sc-band" points=${[...along("low"), ...along("high").reverse()].join(" ")} />
    ${wanted !== null && html`<path class="sc-wanted" d="M${left} ${y(wanted)}H${right}" />`}
    <polyline points=${along("share").join(" ")} />
    ${points.map(
      ({ value, share }) =>
        html`<g transform="translate(${x(value)} ${y(share)})">
          ${value === best ? html`<path class="sc-best" d="M0-7 7 0 0 7-7 0Z" />` : html`<circle r="2.5" />`}
          ${value === own && html`<circle class="sc-own" r="8" />`}
        </g>`,
    )}
    ${ticks.map(({ value, shown }) => html`<text x=${x(value)} y=${bottom + 18} text-anchor="middle">${shown}</text>`)}
    <text x=${(left + right) / 2} y=${bottom + 33} text-anchor="middle">${number}</text>
  </svg>`;
}

/** @param {Curve} props */
function Figures({ points, own, best, number, risk }) {
  const { t } = useWords();
  return html`<details>
    <summary>${t("ui.plan.as_table")}</summary>
    <table class="sc-chart">
      <tr>
        <th scope="col">${number}</th>
        <th scope="col">${risk}</th>
      </tr>
      ${points.map((point) => {
        const marks = [point.value === own && t("ui.plan.own"), point.value === best && t("ui.plan.best")];
        return html`<tr>
          <th scope="row">${point.shown} <small>${marks.filter(Boolean).join(", ")}</small></th>
          <${Bar} value=${point} kind="opponents" />
        </tr>`;
      })}
    </table>
  </details>`;
}

/** @param {{ draft: Json, onChange: (draft: Json) => void, ask: Host["ask"], on: boolean, checkPasted: () => Promise<unknown> }} props */
export function Balance({ draft, onChange, ask, on, checkPasted }) {
  const { t, labelled } = useWords();
  const { attempt, alert } = useAttempt();
  const [choice, setChoice] = useState(/** @type {Json} */ ({ of: DANGERS[0], risk: "20%" }));
  const [applied, setApplied] = useState(/** @type {{ before: Json, after: Json } | null} */ (null));
  const estimate = useEstimate(ask, "balance", { ...choice, encounter: draft, runs: RUNS }, on);
  const { reply, current } = estimate;
  const latest = useRef(draft);
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  latest.current = draft;
  // The button that was pressed is gone, and the focus is not to drop to the body.
  useLayoutEffect(() => void (applied && section.current?.focus({ preventScroll: true })), [applied]);

  const offered = (/** @type {string} */ name, /** @type {string[]} */ values = []) =>
    values.includes(choice[name]) ? choice[name] : reply?.[name];
  /** @type {{ value: string, label: string }[]} */
  const numbers = reply?.numbers ?? [];
  const shown = {
    ...choice,
    foe: offered("foe", reply?.foes),
    vary: offered(
      "vary",
      numbers.map(({ value }) => value),
    ),
  };
  const bound = binder(shown, (fields) => setChoice({ ...choice, ...fields }));
  const best = reply?.recommended;
  const curve = reply && {
    points: reply.points,
    wanted: reply.wanted,
    own: reply.in_file,
    best: best?.value,
    number: numbers.find(({ value }) => value === reply.vary)?.label,
    risk: t(`ui.plan.danger.${choice.of}`),
  };

  const apply = () =>
    attempt(async () => {
      const { foe, vary } = reply;
      // The tuned form has the pasted stat blocks as fighters.
      await checkPasted();
      const before = latest.current;
      const { encounter } = await ask("tune", { encounter: before, foe, vary, value: best.value });
      if (latest.current !== before || !same(encounterOf(before), encounterOf(draft))) return;
      const sides = Object.fromEntries(CHOICES.side.map((side) => [side, encounter[side]]));
      const after = { ...encounterOf(before), ...sides };
      setChoice({ ...choice, foe, vary });
      setApplied({ before, after });
      onChange(after);
    });
  const putBack = () => {
    section.current?.focus({ preventScroll: true });
    if (applied) onChange(applied.before);
  };
  const value = reply?.points.find((/** @type {Point} */ point) => point.value === best?.value)?.shown;

  return html`<section class="sc-stack" aria-label=${t("ui.plan.balance")} tabindex="-1" ref=${section}>
    <h3>${t("ui.plan.balance")}</h3>
    ${
      reply &&
      html`<div class="sc-tuning">
        <${Select} label=${t("ui.plan.foe")} options=${named(reply.foes)} ...${bound("foe")} />
        <${Select} label=${t("ui.plan.vary")} options=${numbers} ...${bound("vary")} />
        <${Select} label=${t("ui.plan.of")} options=${labelled("ui.plan.danger", DANGERS)} ...${bound("of")} />
        <${Input} label=${t("ui.plan.risk")} ...${bound("risk")} problems=${current ? reply.problems : []} />
      </div>`
    }
    <${Estimated} estimate=${estimate} counted="ui.plan.each_value">
      ${
        reply && [
          html`<${Drawing} ...${curve} />`,
          html`<p class="sc-reason">${t("ui.plan.legend")}</p>`,
          html`<div class="sc-advice sc-stack">
            ${best && html`<p class=${best.near ? "" : "sc-note"} aria-live="polite">${best.message}</p>`}
            ${!best && reply.wanted !== null && html`<p class="sc-reason">${t("ui.plan.searching")}</p>`}
            <div class="sc-row">
              ${best?.value === reply.in_file && html`<p>${t("ui.plan.already")}</p>`}
              ${
                best &&
                best.value !== reply.in_file &&
                html`<${Button} onClick=${apply}>${t("ui.plan.apply", { number: curve.number, value })}<//>`
              }
            </div>
          </div>`,
          html`<${Figures} ...${curve} />`,
        ]
      }
    <//>
    ${applied && same(applied.after, draft) && html`<div class="sc-row">${quietButton(t("ui.plan.put_back"), putBack)}</div>`}
    ${alert}
  </section>`;
}
