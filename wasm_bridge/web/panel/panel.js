// The fight panel. It draws what the core sends and passes commands to its host; it knows no rule.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAttempt } from "./attempt.js";
import { Forecast } from "./forecast.js";
import { singlePresses, useFreshPresses } from "./gesture.js";
import { History } from "./turn/history.js";
import { html } from "./html.js";
import { KeyList, Offered, useKeyboard } from "./keys.js";
import { Latest, Log } from "./log/log.js";
import { BackToTurn, focusNext, reveal } from "./turn/next-step.js";
import { Order } from "./order/order.js";
import { GoesNext, Reminders, Suggested } from "./turn/prompts.js";
import { QuestionControls } from "./turn/question.js";
import { Recovery, useAftermath } from "./turn/recovery.js";
import { Tools } from "./tools/tools.js";
import { TurnControls } from "./turn/turn.js";
import { useWords } from "./words.js";

/** @import { Aiming, Json, PanelProps } from "./types.js" */

/**
 * Whom the attack is aimed at. A row, a button, a key or a token may say, and each command forgets it.
 * @param {Pick<PanelProps, "screen" | "inControl" | "marked">} props
 * @returns {Aiming}
 */
function useAiming({ screen: { turn, revision }, inControl, marked }) {
  const [picked, setPicked] = useState(/** @type {{ name?: string, revision?: number }} */ ({}));
  const names = inControl && turn ? turn.targets.map(({ name }) => name) : [];
  const aimAt = (/** @type {string | undefined} */ name) => setPicked({ name, revision });
  useLayoutEffect(() => void (marked && names.includes(marked) && aimAt(marked)), [marked]);
  const wanted = picked.revision === revision ? picked.name : marked;
  return { names, target: names.find((name) => name === wanted), aimAt };
}

/** @param {PanelProps} props */
export function Panel({ host, screen, lines, gm, inControl, canUndo, canRedo, marked, showEarlier, guest, watched }) {
  const { t } = useWords();
  const { attempt, busy, alert, clear } = useAttempt();
  const [tool, setTool] = useState(/** @type {{ name: string, target?: string }} */ ({ name: "" }));
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const now = useRef(/** @type {HTMLElement | null} */ (null));
  const { revision, question, turn } = screen;
  const aftermath = useAftermath(screen.recovery, Boolean(turn && inControl));
  const hasTurn = inControl && !aftermath.shown;
  const aiming = useAiming({ screen, inControl: hasTurn, marked });
  const keys = useKeyboard(root, guest);
  useFreshPresses(revision);

  // Where this viewer's last command came from. Someone else's moves neither the focus nor the scroll.
  const cameFrom = useRef(guest ? "" : "controls");
  const playFrom = (/** @type {string} */ place) => async (/** @type {Json} */ command) => {
    cameFrom.current = place;
    try {
      // The revision keeps a click on an outdated panel from landing on a later turn.
      await host.send({ ...command, revision });
    } catch (error) {
      cameFrom.current = "";
      throw error;
    }
  };
  const send = (/** @type {Json} */ command) => attempt(() => playFrom("controls")(command));

  useEffect(clear, [revision]);
  useLayoutEffect(() => {
    const place = cameFrom.current;
    cameFrom.current = "";
    // A GM who is correcting Health stays among the rows, unless there is something to answer.
    if (!place || (place === "order" && !question)) return;
    reveal(now.current);
    // The focus stays on Undo, and wherever the viewer has taken it while the command was on its way.
    const focused = root.current?.ownerDocument.activeElement;
    const isFree = focused?.matches("body, .sc-panel, .sc-brief *, .sc-history :disabled");
    if (isFree || place === "order") focusNext(now.current);
  }, [revision]);

  const edit = (/** @type {string} */ target) => setTool({ name: "set", target });
  const hide = (/** @type {string} */ target, /** @type {boolean} */ hidden) =>
    attempt(() => playFrom("order")({ do: "set", target, hidden }));
  return html`<${Offered.Provider} value=${keys}>
    <div class="sc-panel" data-revision=${revision} aria-busy=${busy} tabindex="-1" ref=${root} ...${singlePresses}>
      <section class="sc-card sc-now" aria-label=${t("ui.now")} ref=${now}>
        <div class="sc-strip sc-status">
          <h2 aria-live="polite">${screen.status.map((part) => html`<span>${part}</span> `)}</h2>
          <div class="sc-history">
            ${gm && html`<${History} can=${{ undo: canUndo, redo: canRedo }} ...${{ revision, busy, send }} />`}
            ${inControl && html`<${KeyList} gm=${gm} guest=${guest} />`}
          </div>
        </div>
        <${Latest} lines=${lines} from=${screen.latest} unfinished=${Boolean(question)} />
        <${Reminders} reminders=${screen.reminders} />
        <div class="sc-step">
          <div class="sc-stack" key=${revision}>
            ${!question && screen.suggestions.map((one) => html`<${Suggested} suggestion=${one} send=${send} />`)}
            ${question && html`<${QuestionControls} question=${question} host=${host} inControl=${inControl} send=${send} />`}
            ${aftermath.shown && html`<${Recovery} host=${host} party=${aftermath.shown} bleeding=${screen.bleeding} gm=${gm} send=${send} />`}
            ${
              turn &&
              hasTurn &&
              html`<${TurnControls}
                host=${host}
                turn=${turn}
                rows=${screen.rows}
                gm=${gm}
                aiming=${aiming}
                won=${Boolean(screen.winner)}
                send=${send}
              />`
            }
            ${aftermath.toggle}
            ${!question && !inControl && !screen.winner && html`<p class="sc-reason">${t("ui.not_your_turn")}</p>`}
            ${!screen.winner && html`<${GoesNext} names=${screen.may_go_next} send=${send} />`}
          </div>
        </div>
        ${alert && html`<div class="sc-refusal" ref=${intoView}>${alert}</div>`}
      </section>
      <div class="sc-stack sc-column sc-record">
        <${Order}
          rows=${screen.rows}
          watched=${watched || guest}
          play=${playFrom("order")}
          ...${{ gm, aiming, send, edit, hide }}
        />
        <${Log} lines=${lines} showEarlier=${showEarlier} />
      </div>
      <div class="sc-stack sc-column sc-aids">
        ${gm && html`<${Tools} host=${host} screen=${screen} play=${playFrom("tools")} tool=${tool} setTool=${setTool} />`}
        ${gm && html`<${Forecast} host=${host} revision=${revision} />`}
        ${
          screen.notes &&
          html`<section class="sc-card">
            <h3>${t("ui.notes")}</h3>
            <p class="sc-notes">${screen.notes}</p>
          </section>`
        }
      </div>
      <${BackToTurn} now=${now} />
    </div>
  <//>`;
}

/** @param {HTMLElement | null} element */
function intoView(element) {
  element?.scrollIntoView({ block: "nearest" });
}
