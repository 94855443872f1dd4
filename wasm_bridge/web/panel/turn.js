// What the current fighter can do.
import { useState } from "preact/hooks";
import { Attack } from "./attack.js";
import { Button, Form, Input, quietButton, Spends, Submit } from "./controls.js";
import { html } from "./html.js";
import { useWords } from "./words.js";

/** @import { Host, Json, Turn } from "./types.js" */
/** @typedef {{ turn: Turn, send: (command: Json) => void }} Acting */

/** @param {Acting} props */
function Act({ send }) {
  const { t } = useWords();
  const [what, setWhat] = useState(undefined);
  return html`<${Form} onSubmit=${() => send({ do: "act", what })}>
    <div class="sc-row">
      <${Input} label=${t("ui.act.what")} value=${what} onChange=${setWhat} />
      <${Submit}>${t("ui.act.do")}<//>
    </div>
  <//>`;
}

/** @param {Acting} props */
function Switch({ turn, send }) {
  return html`<div class="sc-row">
    ${turn.switch_to.map(({ value, label }) => html`<${Button} onClick=${() => send({ do: "switch", weapon: value })}>${label}<//>`)}
  </div>`;
}

/** @param {Acting} props */
function Flee({ turn, send }) {
  const { t } = useWords();
  const [spend, setSpend] = useState(/** @type {unknown} */ (0));
  return html`<${Form} onSubmit=${() => send({ do: "flee", spend })}>
    <p class="sc-working">${turn.flee.summary}</p>
    <div class="sc-row">
      <${Spends} label=${t("ui.spend")} offer=${turn.flee} value=${spend} onChange=${setSpend} />
      <${Submit}>${t("ui.flee.do")}<//>
    </div>
  <//>`;
}

/** @param {Acting} props */
function Charge({ turn, send }) {
  const { t } = useWords();
  return turn.charges.map(
    ({ holder, warning }) =>
      html`<p class="sc-note">${warning}</p>
        <div class="sc-row">
          <${Button} kind="sc-danger" onClick=${() => send({ do: "charge", target: holder })}
            >${t("ui.charge.do", { name: holder })}<//
          >
        </div>`,
  );
}

const OTHER_ACTIONS = { charge: Charge, act: Act, switch: Switch, flee: Flee };

/** @param {Acting & { host: Host, gm: boolean, marked?: string, won: boolean }} props */
export function TurnControls({ host, turn, gm, marked, won, send }) {
  const { t } = useWords();
  const [open, setOpen] = useState("");
  const offered = Object.entries(OTHER_ACTIONS).filter(([action]) => turn.actions.includes(action));
  const Opened = offered.find(([action]) => action === open)?.[1];
  const opener = (/** @type {[string, unknown]} */ [action]) =>
    quietButton(t(`ui.${action}`), () => setOpen(open === action ? "" : action), { "aria-expanded": open === action });
  const byPolicy = turn.automatic && !won;
  return html`${
      byPolicy &&
      html`<div class="sc-strip sc-plan">
        <p>${turn.plan}</p>
        <${Button} kind="sc-primary" onClick=${() => send({ do: "auto" })}>${t("ui.play_turn")}<//>
      </div>`
    }
    ${turn.actions.includes("attack") && html`<${Attack} host=${host} turn=${turn} gm=${gm} marked=${marked} send=${send} />`}
    <div class="sc-row sc-others" role="group" aria-label=${t("ui.other_actions")}>
      ${offered.map(opener)} ${quietButton(t("ui.pass"), () => send({ do: "pass" }))}
      ${gm && !byPolicy && quietButton(t("ui.auto"), () => send({ do: "auto" }), { title: turn.plan })}
    </div>
    ${Opened && html`<${Opened} turn=${turn} send=${send} />`}`;
}
