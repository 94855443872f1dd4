// Planning in the form: how this scene and those after it will go, and how to tune its foes.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Check, quietButton, Select } from "../../panel/forms/controls.js";
import { Bar, Chart, percent } from "../../panel/forecast.js";
import { html } from "../../panel/html.js";
import { useWords } from "../../panel/words.js";
import { Balance } from "./balance.js";
import { Estimated, useEstimate } from "./estimate.js";
import { allRead } from "../form/pasted.js";

/** @import { Host, Json } from "../../panel/types.js" */
/** @typedef {{ id: string | number, name: string, encounter: Json }} Scene */
/** @typedef {Pick<import("../form/draft.js").Draft, "plan" | "replan">} Evening */

/** @param {{ rows: Json[], names: string[] }} props */
function SceneChart({ rows, names }) {
  const { t } = useWords();
  const columns = ["ui.plan.reached", "ui.plan.won", "ui.forecast.serious", "ui.forecast.dead"];
  return html`<table class="sc-chart sc-scene-chart">
      <thead>
        <tr>
          ${columns.map((key) => html`<th scope="col">${t(key)}</th>`)}
        </tr>
      </thead>
      ${rows.map(
        ({ reached, won, any_serious, any_death }, index) =>
          html`<tbody>
            <tr>
              <th scope="rowgroup" colspan=${columns.length}>${index + 1}. ${names[index]}</th>
            </tr>
            <tr>
              <td>${percent(reached.share)}</td>
              ${reached.share ? html`<${Bar} value=${won} kind="investigators" />` : html`<td>—</td>`}
              ${[any_serious, any_death].map(({ share }) => html`<td>${reached.share ? percent(share) : "—"}</td>`)}
            </tr>
          </tbody>`,
      )}
    </table>
    <p class="sc-reason">${t("ui.plan.scenes_note")}</p>
    <h4>${t("ui.plan.whole")}</h4>`;
}

/** @param {{ draft: Json, ask: Host["ask"], scenes: Scene[], evening: Evening, on: boolean }} props */
function Outlook({ draft, ask, scenes, evening: { plan, replan }, on }) {
  const { t } = useWords();
  const { ids, firstAid } = plan;
  const setIds = (/** @type {string[]} */ wanted) => replan({ ids: wanted });
  const setFirstAid = (/** @type {boolean} */ wanted) => replan({ firstAid: wanted });
  // A scene may have left the library since it was chosen.
  const later = ids.flatMap((id) => scenes.find((scene) => String(scene.id) === id) ?? []);
  const kept = later.map(({ id }) => String(id));
  const fields = { encounter: draft, scenes: later.map(({ encounter }) => encounter), first_aid: firstAid };
  const estimate = useEstimate(ask, "plan", { ...fields, runs: later.length ? 2000 : 10_000 }, on);
  const { reply } = estimate;
  const names = [draft.name ?? t("ui.plan.this_scene"), ...later.map(({ name }) => name)];

  return html`<section class="sc-stack" aria-label=${t("ui.forecast")}>
    <h3>${t("ui.forecast")}</h3>
    ${later.map(
      ({ name }, index) =>
        html`<div class="sc-later">
          <span>${index + 2}. ${name}</span>
          ${quietButton(t("form.remove"), () => setIds(kept.toSpliced(index, 1)), {
            "aria-label": `${t("form.remove")}: ${index + 2}. ${name}`,
          })}
        </div>`,
    )}
    ${
      scenes.length > 0 &&
      html`<div class="sc-row">
        <${Select}
          label=${t("ui.plan.then")}
          blank=${t("ui.plan.add_scene")}
          options=${scenes.map(({ id, name }) => ({ value: String(id), label: name }))}
          onChange=${(/** @type {string | undefined} */ id) => id && setIds([...kept, id])}
        />
        ${later.length > 0 && html`<${Check} label=${t("ui.plan.first_aid")} value=${firstAid} onChange=${setFirstAid} />`}
      </div>`
    }
    <${Estimated} estimate=${estimate} counted=${later.length ? "ui.plan.evenings" : "ui.forecast.runs"}>
      ${reply?.notes?.map((/** @type {string} */ text) => html`<p class="sc-note">${text}</p>`)}
      ${reply?.scenes && html`<${SceneChart} rows=${reply.scenes} names=${names} />`}
      ${reply && html`<${Chart} result=${reply} length=${reply.scenes ? "ui.plan.rounds" : undefined} />`}
    <//>
  </section>`;
}

/**
 * Asks about forms as about encounters: their pasted stat blocks count as fighters.
 * @param {Host["ask"]} ask
 * @returns {Host["ask"]}
 */
const countingPasted =
  (ask) =>
  async (op, fields = {}) => {
    const read = await Promise.all([fields.encounter, ...(fields.scenes ?? [])].map((form) => allRead(form, ask)));
    const [encounter, ...scenes] = read.map((one) => one.encounter);
    const reply = await ask(op, { ...fields, encounter, scenes });
    return { ...reply, notes: [...read.flatMap(({ skipped }) => skipped), ...(reply.notes ?? [])] };
  };

/** @param {{ draft: Json, onChange: (draft: Json) => void, ask: Host["ask"], scenes: Scene[], evening: Evening, checkPasted: () => Promise<unknown> }} props */
export function Planning({ draft, onChange, ask, scenes, evening, checkPasted }) {
  const { t } = useWords();
  // Null until it is first asked for. After that, the GM's choices outlast a folding.
  const [open, setOpen] = useState(/** @type {boolean | null} */ (null));
  const toggle = (/** @type {{ currentTarget: HTMLDetailsElement }} */ event) => setOpen(event.currentTarget.open);
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  // It is the last thing in the form, so its charts would open out of sight.
  useLayoutEffect(() => void (open && box.current?.scrollIntoView()), [open]);
  return html`<details class="sc-card sc-planning" ref=${box} onToggle=${toggle}>
    <summary>${t("ui.plan")}</summary>
    <p class="sc-reason">${t("ui.plan.about")}</p>
    ${
      open !== null &&
      html`<div class="sc-plans">
        <${Outlook} draft=${draft} ask=${countingPasted(ask)} scenes=${scenes} evening=${evening} on=${open} />
        <${Balance}
          draft=${draft}
          onChange=${onChange}
          ask=${countingPasted(ask)}
          on=${open}
          checkPasted=${checkPasted}
        />
      </div>`
    }
  </details>`;
}
