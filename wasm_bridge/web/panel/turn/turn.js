// What the current fighter can do.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Attack } from "./attack.js";
import { Button, Form, Input, quietButton, Spends, Submit } from "../forms/controls.js";
import { html } from "../html.js";
import { keyed, useKeys } from "../keys.js";
import { GiveAid } from "./recovery.js";
import { CitingRules } from "../log/rule-text.js";
import { useWords } from "../words.js";

/** @import { Aiming, Host, Json, Turn } from "../types.js" */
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
  const go = () => send({ do: "flee", spend });
  useKeys({ go, digit: setSpend });
  return html`<${Form} onSubmit=${go}>
    <p class="sc-working">${turn.flee.summary}</p>
    <div class="sc-row">
      <${Spends} label=${t("ui.spend")} offer=${turn.flee} value=${spend} onChange=${setSpend} />
      <${Submit} ...${keyed("go")}>${t("ui.flee.do")}<//>
    </div>
  <//>`;
}

/** @param {Pick<Acting, "send"> & { way: Turn["ways_out"][number], keyless: boolean }} props */
function WayOut({ way, send, keyless }) {
  const { t } = useWords();
  const [spend, setSpend] = useState(/** @type {unknown} */ (way.spend));
  const go = () => send({ ...way.command, spend: spend ?? 0 });
  useKeys({ go: !keyless && go, digit: !keyless && setSpend });
  return html`<${Form} label=${way.label} onSubmit=${go}>
    <p class="sc-working">${way.summary}</p>
    <div class="sc-row">
      <${Spends} label=${t("ui.spend")} offer=${way} value=${spend} onChange=${setSpend} />
      <${Submit} ...${keyless ? {} : keyed("go")}>${way.label}<//>
    </div>
  <//>`;
}

/** @param {Acting} props */
function Charge({ turn, send }) {
  const { t } = useWords();
  return turn.charges.map(
    ({ holder, warning }) =>
      html`<p class="sc-note"><${CitingRules} text=${warning} /></p>
        <div class="sc-row">
          <${Button} kind="sc-danger" onClick=${() => send({ do: "charge", target: holder || undefined })}
            >${holder ? t("ui.charge.do", { name: holder }) : t("ui.charge.unseen")}<//
          >
        </div>`,
  );
}

const OTHER_ACTIONS = { charge: Charge, aid: GiveAid, act: Act, switch: Switch, flee: Flee };

/** @param {Acting & { host: Host, gm: boolean, aiming: Aiming, won: boolean }} props */
export function TurnControls({ host, turn, gm, aiming, won, send }) {
  const { t } = useWords();
  const [open, setOpen] = useState("");
  const byPolicy = turn.automatic && !won;
  const offered = Object.entries(OTHER_ACTIONS).filter(([action]) => turn.actions.includes(action));
  const Opened = offered.find(([action]) => action === open)?.[1];
  // An attack and another action are never both under way, so the keys belong to the one that is on screen.
  useLayoutEffect(() => void (aiming.target && setOpen("")), [aiming.target]);
  const toggle = (/** @type {string} */ name) => {
    aiming.aimAt(undefined);
    setOpen(open === name ? "" : name);
  };
  const opener = (/** @type {string} */ name, /** @type {string} */ label) =>
    quietButton(label, () => toggle(name), { "aria-expanded": open === name });
  // For one who has lost the turn, breaking free is the main thing to do, and so is not folded away.
  const folded = turn.stopped ? [] : turn.ways_out;
  const wayOut = (/** @type {Turn["ways_out"][number]} */ way, /** @type {number} */ index) =>
    html`<${WayOut}
      key=${way.label}
      way=${way}
      keyless=${index > 0 || Boolean(turn.stopped && (byPolicy || open))}
      send=${send}
    />`;
  const pass = () => send({ do: "pass" });
  useKeys({ pass });
  // What is opened below the other actions may be below the screen too.
  const opened = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void opened.current?.scrollIntoView({ block: "nearest" }), [open]);
  return html`${byPolicy && html`<${Plan} overruled=${Boolean(aiming.target || open)} turn=${turn} send=${send} />`}
    ${
      turn.stopped &&
      html`<p class="sc-note"><${CitingRules} text=${turn.stopped} /></p>
        ${turn.ways_out.map(wayOut)}`
    }
    ${turn.actions.includes("attack") && html`<${Attack} host=${host} turn=${turn} gm=${gm} aiming=${aiming} send=${send} />`}
    <div class="sc-row sc-others" role="group" aria-label=${t("ui.other_actions")}>
      ${folded.map(({ label }) => opener(label, `${label}…`))}
      ${offered.map(([action]) => opener(action, t(`ui.${action}`)))} ${quietButton(t("ui.pass"), pass, keyed("pass"))}
      ${gm && !byPolicy && quietButton(t("ui.auto"), () => send({ do: "auto" }), { title: turn.plan })}
    </div>
    ${
      open &&
      html`<div class="sc-stack" ref=${opened}>
        ${Opened && html`<${Opened} turn=${turn} send=${send} />`}
        ${folded.filter(({ label }) => label === open).map(wayOut)}
      </div>`
    }`;
}
