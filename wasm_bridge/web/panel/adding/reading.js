// One fighter beside the text that it was read from. Python has cut that text up, and worded everything.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { TYPING_PAUSE_MS, useAsk } from "../attempt.js";
import { Check, Input, quietButton, Submit } from "../forms/controls.js";
import { FighterForm } from "../forms/fighter-form.js";
import { html } from "../html.js";
import { isCorrected } from "./waiting.js";
import { useWords } from "../words.js";

/** @import { Host, Json } from "../types.js" */
/**
 * `text` is given while the card's text is being edited, and `setText` while it may be.
 * @typedef {{ card: Json, change: (fields: Json) => void, ask: Host["ask"], rules?: Json, text?: string,
 *   setText?: (text?: string) => void }} CardProps
 */

export function Legend() {
  const { t } = useWords();
  return html`<p class="sc-legend" aria-hidden="true">
    <mark class="sc-used">${t("ui.reading.used")}</mark> <mark class="sc-left">${t("ui.reading.left")}</mark>
  </p>`;
}

/** Guesses that seldom change a fight, such as a weapon's type. @param {{ notes?: string[] }} props */
export function Routine({ notes = [] }) {
  const { t } = useWords();
  if (!notes.length) return null;
  return html`<details class="sc-routine">
    <summary>${t("ui.reading.routine", { count: notes.length })}</summary>
    <ul>
      ${notes.map((note) => html`<li>${note}</li>`)}
    </ul>
  </details>`;
}

/** @param {{ card: Json, text?: string, setText?: (text?: string) => void }} props */
function Source({ card: { segments, entry }, text, setText }) {
  const { t } = useWords();
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const editing = text !== undefined;
  useLayoutEffect(() => box.current?.querySelector("textarea")?.focus(), [editing]);
  const segment = (/** @type {Json} */ { text: part, use, field }) =>
    use ? html`<mark class="sc-${use}" title=${field ?? t("ui.reading.left")}>${part}</mark>` : part;
  const begin = () => setText?.(segments.map((/** @type {Json} */ each) => each.text).join(""));
  return html`<div class="sc-stack" ref=${box}>
    ${
      editing
        ? html`<${Input}
              type="textarea"
              label=${t("ui.reading.text", { name: entry.name ?? "" })}
              value=${text}
              onChange=${(typed = "") => setText?.(typed)}
            />
            <div class="sc-row">
              <${Submit}>${t("ui.apply")}<//>${quietButton(t("ui.cancel"), () => setText?.(undefined))}
            </div>`
        : html`<p class="sc-source">${segments.map(segment)}</p>
            ${setText && html`<div class="sc-row">${quietButton(t("ui.reading.edit"), begin)}</div>`}`
    }
  </div>`;
}

/** Enter in one fighter's field is not to add them all. @param {KeyboardEvent} event */
function holdEnter(event) {
  if (event.key === "Enter" && /** @type {Element} */ (event.target).matches("input")) event.preventDefault();
}

/** Typing in one card does not draw the other ninety-nine again. @param {CardProps} props */
export function Card(props) {
  return useMemo(() => html`<${Fighter} ...${props} />`, [props.card, props.rules, props.text, !props.setText]);
}

/** @param {CardProps} props */
function Fighter({ card, change, ask, rules, text, setText }) {
  const { t } = useWords();
  // A hundred blocks may be pasted, so a form is drawn only when it is wanted.
  const [wanted, setWanted] = useState(false);
  const { entry, problems, left_out: leftOut } = card;
  const open = wanted || problems.length > 0;
  const describe = () => (card.typed ? ask("describe", { entry }) : undefined);
  // A failure of the engine is told when the GM adds.
  useAsk(describe, ({ reply }) => reply && change(reply), [entry], TYPING_PAUSE_MS);
  const correct = (/** @type {Json} */ changed) => change({ entry: changed, typed: true });
  const correctInForm = (/** @type {Json} */ changed) => {
    setWanted(true);
    correct(changed);
  };
  /** @type {string[]} */
  const warnings = card.gone ? [t("ui.reading.gone"), ...card.lost] : card.lost;
  const marks = [leftOut && "sc-left-out", (warnings.length || problems.length) && "sc-unsure"].filter(Boolean);
  return html`<li class="sc-reading ${marks.join(" ")}" onKeyDown=${holdEnter}>
    <div class="sc-stack" role="group" aria-label=${t("ui.reading.of", { name: card.read.name })}>
      <div class="sc-strip sc-reading-head">
        <b>${entry.name}${entry.count > 1 && ` × ${entry.count}`}</b>
        ${isCorrected(card) && html`<i>${t("ui.reading.corrected")}</i>`}
        <${Check}
          label=${t("ui.reading.leave_out")}
          value=${leftOut}
          onChange=${(/** @type {boolean} */ on) => change({ left_out: on })}
        />
      </div>
      ${warnings.map((warning) => html`<p class="sc-note" role="status">${warning}</p>`)}
      ${card.sentence && html`<p class="sc-read-as">${card.sentence}</p>`}
      <div class="sc-beside">
        ${card.segments.length > 0 && html`<${Source} card=${card} text=${text} setText=${setText} />`}
        <div class="sc-stack">
          ${
            card.notes.length > 0 &&
            html`<ul class="sc-reading-notes" aria-label=${t("ui.guessed")}>
              ${card.notes.map((/** @type {string} */ note) => html`<li>${note}</li>`)}
            </ul>`
          }
          <div class="sc-summary">${card.summary.map((/** @type {string} */ line) => html`<p>${line}</p>`)}</div>
          <${Routine} notes=${card.routine} />
          <div class="sc-row">
            ${quietButton(t("ui.reading.correct"), () => setWanted(!open), { "aria-expanded": open })}
            ${isCorrected(card) && quietButton(t("ui.reading.revert"), () => correct(card.read))}
          </div>
        </div>
      </div>
      ${open && html`<${FighterForm} ask=${ask} entry=${entry} onChange=${correctInForm} problems=${problems} rules=${rules} />`}
    </div>
  </li>`;
}
