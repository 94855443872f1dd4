// What the moment calls for, beside the turn itself: a suggested command, a creature's notes, who goes next.
import { Button } from "../forms/controls.js";
import { html } from "../html.js";
import { CitingRules } from "../log/rule-text.js";
import { useWords } from "../words.js";

/** @import { Json, Screen, Suggestion } from "../types.js" */
/** @typedef {{ send: (command: Json) => void }} Sending */

/** @param {Sending & { suggestion: Suggestion, quiet?: boolean }} props */
export function Suggested({ suggestion: { text, label, command }, quiet, send }) {
  return html`<div class="sc-strip sc-suggestion ${quiet ? "sc-aside" : ""}">
    <p><${CitingRules} text=${text} /></p>
    <${Button} onClick=${() => send(command)}>${label}<//>
  </div>`;
}

/** @param {Pick<Screen, "reminders">} props */
export function Reminders({ reminders }) {
  return reminders.map(
    ({ name, notes }) => html`<p class="sc-notes sc-reminder" role="note" tabindex="0"><b>${name}:</b> ${notes}</p>`,
  );
}

/** @param {Sending & { names: string[] }} props */
export function GoesNext({ names, send }) {
  const { t } = useWords();
  if (!names.length) return null;
  return html`<div class="sc-targets sc-next" role="group" aria-label=${t("ui.goes_next")}>
    <span class="sc-label" aria-hidden="true">${t("ui.goes_next")}</span>
    ${names.map((target) => html`<${Button} onClick=${() => send({ do: "next", target })}>→ ${target}<//>`)}
  </div>`;
}
