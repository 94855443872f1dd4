// Any action of a turn, from its declaration: a button for each choice, or a form with the odds of each spend.
import { useState } from "preact/hooks";
import { useAsk } from "../attempt.js";
import { formOf, useFields } from "../forms/action-fields.js";
import { Button, Fold, Form, Spends, Submit } from "../forms/controls.js";
import { html } from "../html.js";
import { keyed, useKeys } from "../keys.js";
import { CitingRules } from "../log/rule-text.js";
import { useWords } from "../words.js";

/** @import { Host, Json, Move, Row, Spending, Turn } from "../types.js" */
/** @typedef {{ host: Host, move: Move, turn: Turn, rows: Row[], keyless?: boolean, send: (command: Json) => void }} Moving */

const asksNothing = (/** @type {Move} */ { options, fields, rulings }) =>
  !options[0].test && !fields.length && !rulings.length;

/** Whether the move's own button sends it. @param {Move} move */
export const isImmediate = (move) =>
  asksNothing(move) && Object.keys(move.options[0].command).length === 1 && !move.options[0].warning;

const warned = (/** @type {string | null} */ text) =>
  text && html`<p class="sc-note sc-wide"><${CitingRules} text=${text} /></p>`;

/** @param {Moving} props */
function Buttons({ move, send }) {
  return html`<div class="sc-row">
    ${move.options.map(
      ({ button, command, warning }) =>
        html`${warned(warning)}
          <${Button} kind=${warning ? "sc-danger" : ""} onClick=${() => send(command)}>${button}<//>`,
    )}
  </div>`;
}

/**
 * The odds of a test. Once a field is filled in, the core is asked again, and until it answers no odds are shown.
 * @param {Host} host
 * @param {Move["options"][number]} option
 * @param {Json} filled
 * @returns {Spending | null}
 */
function useTest(host, { test, command }, filled) {
  const { lang } = useWords();
  const [answer, setAnswer] = useState(/** @type {{ key?: string, test?: Spending }} */ ({}));
  const isPlain = JSON.stringify(filled) === "{}";
  const key = JSON.stringify([command, filled, lang]);
  const ask = () => (test && !isPlain ? host.ask("spends", { command: { ...command, ...filled } }) : undefined);
  useAsk(ask, ({ reply }) => setAnswer({ key, test: reply?.test }), [key]);
  if (!test || isPlain) return test;
  const blind = { ...test, summary: "", choices: test.choices.map((choice) => ({ ...choice, chance: null })) };
  return (answer.key === key && answer.test) || blind;
}

/** @param {Moving} props */
function MoveForm({ host, move: { options, choices, ...move }, turn, rows, keyless, send }) {
  const { t } = useWords();
  const declared = (/** @type {string[]} */ names) => formOf(move.do).fields.filter(({ name }) => names.includes(name));
  const form = useFields(declared([...move.fields, ...move.rulings]), { rows, choices }, turn.fighter);
  const [picked, pick] = useState(0);
  const option = options[picked];
  const test = useTest(host, option, form.command);
  const [spends, setSpends] = useState(/** @type {Json} */ ({}));
  const spend = picked in spends ? spends[picked] : option.test?.spend;
  const setSpend = (/** @type {unknown} */ points) => setSpends({ ...spends, [picked]: points });
  const go = () => form.isFilled() && send({ ...option.command, ...form.command, ...(test && { spend: spend ?? 0 }) });
  const hasKeys = Boolean(test) && !keyless;
  useKeys({ go: hasKeys && go, digit: hasKeys && setSpend });
  const choice = (/** @type {typeof option} */ { label }, /** @type {number} */ index) =>
    html`<${Button} aria-pressed=${index === picked} onClick=${() => pick(index)}>${label}<//>`;
  return html`<${Form} label=${move.label} onSubmit=${go}>
    ${options.length > 1 && html`<div class="sc-row">${options.map(choice)}</div>`} ${form.draw(declared(move.fields))}
    ${warned(option.warning)} ${test && html`<p class="sc-working">${test.summary}</p>`}
    <div class="sc-row">
      ${test && html`<${Spends} label=${t("ui.spend")} offer=${test} value=${spend} onChange=${setSpend} />`}
      <${Submit} ...${hasKeys ? keyed("go") : {}}>${option.button}<//>
    </div>
    ${move.rulings.length > 0 && html`<${Fold} label=${t("form.adjust")}>${form.draw(declared(move.rulings))}<//>`}
  <//>`;
}

/** @param {Moving} props */
export const DeclaredMove = (props) => html`<${asksNothing(props.move) ? Buttons : MoveForm} ...${props} />`;
