// The fight panel. It draws what the core sends and passes commands to its host; it knows no rule.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAttempt } from "./attempt.js";
import { quietButton } from "./controls.js";
import { Forecast } from "./forecast.js";
import { html } from "./html.js";
import { Latest, Log } from "./log.js";
import { Order } from "./order.js";
import { GoesNext, Reminders, Suggested } from "./prompts.js";
import { QuestionControls } from "./question.js";
import { Tools } from "./tools.js";
import { TurnControls } from "./turn.js";
import { useWords } from "./words.js";

/** @import { Json, PanelProps } from "./types.js" */

/** @param {PanelProps} props */
export function Panel({ host, screen, lines, gm, inControl, canUndo, canRedo, marked, showEarlier }) {
  const { t } = useWords();
  const { attempt, busy, alert, clear } = useAttempt();
  const [tool, setTool] = useState(/** @type {{ name: string, target?: string }} */ ({ name: "" }));
  const controls = useRef(/** @type {HTMLElement | null} */ (null));
  const acted = useRef(false);
  const { revision, question, turn } = screen;
  // The revision keeps a click on an outdated panel from landing on a later turn.
  const play = (/** @type {Json} */ command) => host.send({ ...command, revision });
  const send = (/** @type {Json} */ command) => {
    acted.current = true;
    return attempt(() => play(command));
  };

  useEffect(clear, [revision]);
  // The button that was just pressed is gone, so hand the keyboard the next one.
  useLayoutEffect(() => {
    const page = controls.current?.ownerDocument;
    if (acted.current && page?.activeElement === page?.body)
      controls.current?.querySelector("button")?.focus({ preventScroll: true });
    acted.current = false;
  }, [revision]);

  // The GM's tools can be a screen away from a question that they raise.
  const usedTool = useRef(false);
  const playTool = (/** @type {Json} */ command) => {
    usedTool.current = true;
    return play(command);
  };
  useEffect(() => {
    if (usedTool.current && question) controls.current?.scrollIntoView({ block: "nearest" });
    usedTool.current = false;
  }, [revision]);

  // The second half of a double click must not answer the next question, whose buttons are in the same place.
  const clickedAt = useRef(revision);
  const dropStrayClick = (/** @type {MouseEvent} */ event) => {
    if (event.detail === 2 && clickedAt.current !== revision) {
      event.preventDefault();
      event.stopPropagation();
    }
    clickedAt.current = revision;
  };

  const edit = gm ? (/** @type {string} */ target) => setTool({ name: "set", target }) : undefined;
  return html`<div class="sc-panel" data-revision=${revision} aria-busy=${busy}>
    <div class="sc-stack sc-column">
      <section class="sc-card sc-now" aria-label=${t("ui.now")}>
        <div class="sc-strip sc-status">
          <h2 aria-live="polite">${screen.status.map((part) => html`<span>${part}</span> `)}</h2>
          ${
            gm &&
            html`<div class="sc-history">
              ${quietButton(t("ui.undo"), () => send({ do: "undo" }), { disabled: !canUndo })}
              ${quietButton(t("ui.redo"), () => send({ do: "redo" }), { disabled: !canRedo })}
            </div>`
          }
        </div>
        <${Latest} lines=${lines} from=${screen.latest} />
        <${Reminders} reminders=${screen.reminders} />
        <div class="sc-stack" key=${revision} ref=${controls} onClickCapture=${dropStrayClick}>
          ${!question && screen.suggestions.map((one) => html`<${Suggested} suggestion=${one} send=${send} />`)}
          ${question && html`<${QuestionControls} question=${question} host=${host} inControl=${inControl} send=${send} />`}
          ${
            turn &&
            inControl &&
            html`<${TurnControls}
              host=${host}
              turn=${turn}
              gm=${gm}
              marked=${marked}
              won=${Boolean(screen.winner)}
              send=${send}
            />`
          }
          ${!question && !inControl && !screen.winner && html`<p class="sc-reason">${t("ui.not_your_turn")}</p>`}
          ${!screen.winner && html`<${GoesNext} names=${screen.may_go_next} send=${send} />`}
        </div>
        ${alert}
      </section>
      <${Order} rows=${screen.rows} edit=${edit} />
    </div>
    <div class="sc-stack sc-column">
      <${Log} lines=${lines} showEarlier=${showEarlier} />
      ${
        screen.notes &&
        html`<section class="sc-card">
          <h3>${t("ui.notes")}</h3>
          <p class="sc-notes">${screen.notes}</p>
        </section>`
      }
      ${gm && html`<${Tools} host=${host} screen=${screen} play=${playTool} tool=${tool} setTool=${setTool} />`}
      ${gm && html`<${Forecast} host=${host} revision=${revision} />`}
    </div>
  </div>`;
}
