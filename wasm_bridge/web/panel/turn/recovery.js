// First aid, the buttons for rest, and the way on to the next scene.
import { useEffect, useState } from "preact/hooks";
import { Button, quietButton } from "../forms/controls.js";
import { html } from "../html.js";
import { Days, Minutes, useRest } from "./rest.js";
import { useWords } from "../words.js";

/** @import { Bleeding, Host, Json, Patient, Recovery as Party } from "../types.js" */
/** @typedef {{ send: (command: Json) => unknown }} Sending */

/** @param {Sending & { patients: Patient[] }} props */
function Patients({ patients, send }) {
  const { t } = useWords();
  /** @type {(name: string, help: Patient["helps"][number]) => unknown} */
  const offer = (name, { label, doses }) =>
    html`<div class="sc-help" role="group" aria-label=${`${label} → ${name}`}>
      <span aria-hidden="true">${label}</span>
      <div>
        ${doses.map(
          ({ points, result, text, command }) =>
            html`<${Button} kind="sc-dose" title=${text} onClick=${() => send(command)}>
              <b>${t("ui.dose", { points })}</b> <small>${result}</small>
            <//>`,
        )}
      </div>
    </div>`;
  return html`<ul class="sc-patients">
    ${patients.map(
      ({ name, grave, state, helps }) =>
        html`<li key=${name} class=${grave ? "sc-grave" : ""}>
          <p><b>${name}</b> <span>${state}</span></p>
          ${helps.map((help) => offer(name, help))}
        </li>`,
    )}
  </ul>`;
}

/** What the fighter whose turn it is can do for others. @param {Sending & { turn: import("../types.js").Turn }} props */
export function GiveAid({ turn, send }) {
  const { t } = useWords();
  if (!turn.aid.length) return html`<p class="sc-reason">${t("ui.aid.nobody")}</p>`;
  return html`<${Patients} patients=${turn.aid} send=${send} />`;
}

/** @param {Sending & { host: Host, party: Party, bleeding: Bleeding | null, gm: boolean }} props */
export function Recovery({ host, party: { patients, healers, treat, left_behind, goes_on }, bleeding, gm, send }) {
  const { t } = useWords();
  const [open, setOpen] = useState("");
  const { rest, question } = useRest(bleeding, send);
  const opener = (/** @type {string} */ key) =>
    quietButton(t(key), () => setOpen(open === key ? "" : key), { "aria-expanded": open === key });
  const helpers = healers.length ? t("ui.recovery.healers", { names: healers.join(", ") }) : t("ui.recovery.nobody");
  return html`<section class="sc-stack sc-recovery" tabindex="-1" aria-label=${t("ui.recovery")}>
    ${
      gm &&
      goes_on &&
      html`<div hidden=${Boolean(question)} class="sc-stack">
          <div class="sc-row">
            ${host.nextScene && html`<${Button} kind="sc-primary" onClick=${() => host.nextScene?.()}>${t("ui.next_scene")}<//>`}
            ${treat && html`<${Button} title=${treat} onClick=${() => send({ do: "treat" })}>${t("ui.tool.treat")}<//>`}
            <${Button} onClick=${() => rest({ days: 1 })}>${t("ui.rest.night")}<//>
            ${opener("ui.rest.longer")} ${bleeding && opener("ui.rest.wait")}
          </div>
          ${open === "ui.rest.longer" && html`<${Days} rest=${rest} />`}
          ${open === "ui.rest.wait" && html`<${Minutes} rest=${rest} />`}
        </div>
        ${question}`
    }
    ${patients.length > 0 && html`<${Patients} patients=${patients} send=${send} />`}
    ${goes_on && html`<p class="sc-reason">${patients.length ? helpers : t("ui.recovery.unhurt")}</p>`}
    ${left_behind.map((line) => html`<p class="sc-gone">${line}</p>`)}
  </section>`;
}

/**
 * Once the fight is over, the party takes the place of the turn, unless the table chooses to play on.
 * @param {Party | null} party
 * @param {boolean} mayPlay Whether this viewer has a turn to play.
 */
export function useAftermath(party, mayPlay) {
  const { t } = useWords();
  const [wanted, setWanted] = useState(false);
  useEffect(() => setWanted(false), [!party]);
  const playingOn = wanted && mayPlay;
  const label = t(playingOn ? "ui.recovery.back" : "ui.recovery.play_on");
  return {
    shown: playingOn ? null : party,
    toggle: party && mayPlay && html`<div class="sc-row">${quietButton(label, () => setWanted(!wanted))}</div>`,
  };
}
