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

/** @param {Pick<Acting, "send"> & { way: Turn["ways_out"][number] }} props */
function WayOut({ way, send }) {
  const { t } = useWords();
  const [spend, setSpend] = useState(/** @type {unknown} */ (way.spend));
  return html`<${Form} label=${way.label} onSubmit=${() => send({ ...way.command, spend: spend ?? 0 })}>
    <p class="sc-working">${way.summary}</p>
    <div class="sc-row">
      <${Spends} label=${t("ui.spend")} offer=${way} value=${spend} onChange=${setSpend} />
      <${Submit}>${way.label}<//>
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
          <${Button} kind="sc-danger" onClick=${() => send({ do: "charge", target: holder || undefined })}
            >${holder ? t("ui.charge.do", { name: holder }) : t("ui.charge.unseen")}<//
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
  const opener = (/** @type {string} */ name, /** @type {string} */ label) =>
    quietButton(label, () => setOpen(open === name ? "" : name), { "aria-expanded": open === name });
  // For one who has lost the turn, breaking free is the main thing to do, and so is not folded away.
  const folded = turn.stopped ? [] : turn.ways_out;
  const wayOut = (/** @type {Turn["ways_out"][number]} */ way) =>
    html`<${WayOut} key=${way.label} way=${way} send=${send} />`;
  const byPolicy = turn.automatic && !won;
  return html`${
      byPolicy &&
      html`<div class="sc-strip sc-plan">
        <p>${turn.plan}</p>
        <${Button} kind="sc-primary" onClick=${() => send({ do: "auto" })}>${t("ui.play_turn")}<//>
      </div>`
    }
    ${
      turn.stopped &&
      html`<p class="sc-note">${turn.stopped}</p>
        ${turn.ways_out.map(wayOut)}`
    }
    ${turn.actions.includes("attack") && html`<${Attack} host=${host} turn=${turn} gm=${gm} marked=${marked} send=${send} />`}
    <div class="sc-row sc-others" role="group" aria-label=${t("ui.other_actions")}>
      ${folded.map(({ label }) => opener(label, `${label}…`))}
      ${offered.map(([action]) => opener(action, t(`ui.${action}`)))}
      ${quietButton(t("ui.pass"), () => send({ do: "pass" }))}
      ${gm && !byPolicy && quietButton(t("ui.auto"), () => send({ do: "auto" }), { title: turn.plan })}
    </div>
    ${Opened && html`<${Opened} turn=${turn} send=${send} />`}
    ${folded.filter(({ label }) => label === open).map(wayOut)}`;
}
