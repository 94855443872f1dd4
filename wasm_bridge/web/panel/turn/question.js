// The pending question or die, answered in place.
import { useState } from "preact/hooks";
import { Button, Form, Input, quietButton, Spends, Submit } from "../forms/controls.js";
import { Die } from "../log/dice.js";
import { html } from "../html.js";
import { keyed, useKeys } from "../keys.js";
import { Priced } from "./powers.js";
import { useWords } from "../words.js";

/** @import { Host, Json, Question } from "../types.js" */
/** @typedef {{ question: Question, host: Host, send: (command: Json) => void }} Asking */

const FACES = [1, 2, 3, 4, 5, 6];

/** @param {Asking} props */
function Faces({ host, send }) {
  const { t } = useWords();
  const give = (/** @type {unknown} */ face) => send({ do: "die", face });
  const roll = host.roll && (() => give(host.roll?.()));
  useKeys({ digit: (face) => FACES.includes(face) && give(face), go: roll });
  return html`<div class="sc-row sc-faces" role="group" aria-label=${t("ui.die")}>
    ${FACES.map((face) => html`<${Button} kind="sc-face" aria-label=${face} onClick=${() => give(face)}><${Die} face=${face} /><//>`)}
    ${roll && quietButton(t("ui.roll_for_me"), roll, keyed("go"))}
  </div>`;
}

/** @param {{ answer: (value: boolean) => unknown, children?: unknown }} props */
export function YesOrNo({ answer, children }) {
  const { t } = useWords();
  const [yes, no] = [true, false].map((value) => () => answer(value));
  useKeys({ yes, no });
  return html`<div class="sc-row">
    <${Button} kind="sc-primary" onClick=${yes} ...${keyed("yes")}>${t("ui.yes")}<//>
    <${Button} onClick=${no} ...${keyed("no")}>${t("ui.no")}<//>
    ${children}
  </div>`;
}

/** @param {Asking} props */
function Points({ question, send }) {
  const { t } = useWords();
  const [typed, setTyped] = useState(undefined);
  const answer = (/** @type {unknown} */ value) => send({ do: "answer", value });
  useKeys({ digit: answer });
  return html`<${Form} onSubmit=${() => answer(typed ?? 0)}>
    <div class="sc-row">
      <${Spends} label=${question.label} offer=${{ ...question, most: 0 }} onChange=${answer} />
      ${
        question.most >= question.choices.length &&
        html`<${Input}
          type="number"
          label=${t("ui.up_to", { most: question.most })}
          value=${typed}
          onChange=${setTyped}
        />`
      }
      ${typed !== undefined && html`<${Submit}>${t("ui.answer")}<//>`}
    </div>
  <//>`;
}

/** @param {Asking} props */
const Consent = ({ send }) =>
  html`<${YesOrNo} answer=${(/** @type {boolean} */ value) => send({ do: "answer", value })} />`;

/** The offer of a power after a hit. Each choice is a number of times, with its price. @param {Asking} props */
function Times({ question: { label, choices }, send }) {
  const { t } = useWords();
  const answer = (/** @type {number} */ value) => send({ do: "answer", value });
  useKeys({ yes: () => answer(1), no: () => answer(0), digit: answer });
  const buy = (/** @type {Question["choices"][number]} */ { points, chance }) =>
    html`<${Priced}
      label=${choices.length > 1 ? `×${points}` : label}
      terms=${chance}
      onClick=${() => answer(points)}
    />`;
  // No comes first, and so takes the focus: one Enter too many must not spend anything.
  return html`<div class="sc-row sc-offer">
    <${Button} kind="sc-primary" onClick=${() => answer(0)} ...${keyed("no")}>${t("ui.no")}<//>
    ${choices.map(buy)}
  </div>`;
}

const ANSWERS = { die: Faces, yes_no: Consent, points: Points, times: Times, waiting: () => null };

/** @param {Asking & { inControl: boolean }} props */
export function QuestionControls({ inControl, ...asking }) {
  return html`<div class="sc-stack sc-question">
    <p>${asking.question.text}</p>
    ${inControl && html`<${ANSWERS[asking.question.form]} ...${asking} />`}
  </div>`;
}
