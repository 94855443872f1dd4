// What the current fighter can do.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Attack } from "./attack.js";
import { Button, quietButton } from "../forms/controls.js";
import { html } from "../html.js";
import { keyed, useKeys } from "../keys.js";
import { DeclaredMove, isImmediate } from "./move.js";
import { Powers } from "./powers.js";
import { GiveAid } from "./recovery.js";
import { CitingRules } from "../log/rule-text.js";
import { useWords } from "../words.js";

/** @import { Aiming, Host, Json, Move, Power, Row, Turn } from "../types.js" */
/** @typedef {{ turn: Turn, send: (command: Json) => void }} Acting */

/** Once the GM picks a target or another action for the foe, that has the main button. @param {Acting & { overruled: boolean }} props */
function Plan({ turn, send, overruled }) {
  const { t } = useWords();
  const go = () => send({ do: "auto" });
  useKeys({ go: !overruled && go });
  const main = overruled ? {} : { kind: "sc-primary", ...keyed("go") };
  return html`<div class="sc-strip sc-plan">
    <p>${turn.plan}</p>
    <${Button} onClick=${go} ...${main}>${t("ui.play_turn")}<//>
  </div>`;
}

/** The moves that have a form of their own. @type {Record<string, (props: any) => unknown>} */
const OWN_FORMS = { aid: GiveAid };

/** @param {Acting & { host: Host, rows: Row[], gm: boolean, aiming: Aiming, won: boolean }} props */
export function TurnControls({ host, turn, rows, gm, aiming, won, send }) {
  const { t } = useWords();
  const [open, setOpen] = useState("");
  const byPolicy = turn.automatic && !won;
  // An attack and another action are never both under way, so the keys belong to the one that is on screen.
  useLayoutEffect(() => void (aiming.target && setOpen("")), [aiming.target]);
  const toggle = (/** @type {string} */ name) => {
    aiming.aimAt(undefined);
    setOpen(open === name ? "" : name);
  };
  const button = (/** @type {Move} */ move) =>
    isImmediate(move)
      ? quietButton(move.label, () => send(move.options[0].command), move.do === "pass" ? keyed("pass") : {})
      : quietButton(move.label, () => toggle(move.do), { "aria-expanded": open === move.do });
  const form = (/** @type {Move} */ move, keyless = false) =>
    html`<${OWN_FORMS[move.do] ?? DeclaredMove} key=${move.do} ...${{ host, move, turn, rows, keyless, send }} />`;
  // For one who has lost the turn, a test that is still allowed is the main thing to do, and is not folded away.
  const main = turn.moves.filter(({ options }) => turn.stopped && options[0].test);
  const opened = turn.moves.find((move) => move.do === open);
  const keyOf = (/** @type {Power} */ { command }) => `use ${command.power}`;
  useKeys({ pass: () => send({ do: "pass" }) });
  // What is opened below the other actions may be below the screen too.
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [open]);
  return html`${byPolicy && html`<${Plan} overruled=${Boolean(aiming.target || open)} turn=${turn} send=${send} />`}
    ${turn.stopped && html`<p class="sc-note"><${CitingRules} text=${turn.stopped} /></p>`}
    ${main.map((move, index) => form(move, index > 0 || byPolicy || Boolean(open)))}
    ${turn.targets.length > 0 && html`<${Attack} host=${host} turn=${turn} gm=${gm} aiming=${aiming} send=${send} />`}
    ${
      turn.powers.length > 0 &&
      !turn.stopped &&
      html`<${Powers}
        powers=${turn.powers}
        label=${t("ui.powers")}
        open=${turn.powers.find((power) => keyOf(power) === open)}
        toggle=${(/** @type {Power} */ power) => toggle(keyOf(power))}
        send=${send}
      />`
    }
    <div class="sc-row sc-others" role="group" aria-label=${t("ui.other_actions")}>
      ${turn.moves.filter((move) => !main.includes(move)).map(button)}
      ${gm && !byPolicy && quietButton(t("ui.auto"), () => send({ do: "auto" }), { title: turn.plan })}
    </div>
    ${opened && html`<div class="sc-stack" ref=${box}>${form(opened)}</div>`}`;
}
