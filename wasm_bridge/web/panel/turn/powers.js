// A fighter's powers. One with nothing to choose is used at once; for any other, the last choice uses it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Form, named, Select, Spends, Submit } from "../forms/controls.js";
import { html } from "../html.js";
import { keyed, useKeys } from "../keys.js";
import { CitingRules } from "../log/rule-text.js";
import { useWords } from "../words.js";

/** @import { Json, Power } from "../types.js" */
/** @typedef {(command: Json) => void} Send */

const asksNothing = (/** @type {Power} */ { amounts, targets, allies }) =>
  amounts.length === 1 && !amounts[0].test && !targets.length && !allies.length;

/** @param {{ label: string, terms?: string | null, onClick: () => unknown, kind?: string } & Record<string, unknown>} props */
export const Priced = ({ label, terms, kind = "", ...attributes }) =>
  html`<${Button} kind="sc-priced ${kind}" ...${attributes}
    ><span>${label}</span>${terms && [" ", html`<small>${terms}</small>`]}<//
  >`;

/** @param {{ label: string, children: unknown }} props */
const Group = ({ label, children }) =>
  html`<div class="sc-targets" role="group" aria-label=${label}>
    <span class="sc-label" aria-hidden="true">${label}</span>${children}
  </div>`;

/** @param {{ power: Power, picked: string[], pick: (name: string) => unknown }} props */
function Targets({ power: { targets, area }, picked, pick }) {
  const { t } = useWords();
  const isShown = (/** @type {Power["targets"][number]} */ { name, likely }) => likely || picked.includes(name);
  const rest = targets.filter((one) => !isShown(one)).map(({ name }) => name);
  const other = t("ui.other_target");
  const button = (/** @type {{ name: string }} */ { name }) =>
    html`<${Button} key=${name} aria-pressed=${area > 1 ? picked.includes(name) : undefined} onClick=${() => pick(name)}
      >${name}<//
    >`;
  return html`<${Group} label=${area > 1 ? t("ui.power.at_most", { most: area }) : t("ui.power.at")}>
    ${targets.filter(isShown).map(button)}
    ${rest.length > 0 && html`<${Select} label=${other} blank=${other} options=${named(rest)} onChange=${pick} />`}
  <//>`;
}

/** @param {{ power: Power, send: Send }} props */
function PowerForm({ power, send }) {
  const { t } = useWords();
  const { amounts, targets, allies, area } = power;
  const [chosen, setChosen] = useState(/** @type {Json} */ ({ times: 1, ally: allies[0], targets: [] }));
  // In a row the form stays open while the fight goes on, and the pool may run down.
  const { test } = amounts[chosen.times - 1] ?? amounts[0];
  const spend = "spend" in chosen ? chosen.spend : test?.spend;
  // A target from the list of the unlikely waits for the button, since a list can be changed by a stray key.
  const needsButton = targets.length ? area > 1 || chosen.targets.length > 0 : Boolean(test) && !allies.length;
  const isReady = needsButton && (!targets.length || chosen.targets.length > 0);

  function use(/** @type {Json} */ last = {}) {
    const { times, ally, targets: names } = { ...chosen, ...last };
    const aimed = names.length > 0 && { target: names[0], also: names.slice(1) };
    send({ ...power.command, times, ally, ...aimed, ...(test && { spend: spend ?? 0 }) });
  }
  const choose = (/** @type {Json} */ fields, isLast = false) =>
    isLast ? use(fields) : setChosen({ ...chosen, ...fields });
  const setTimes = (/** @type {number} */ times) =>
    amounts[times - 1] && choose({ times }, !test && !targets.length && !allies.length);
  const setSpend = (/** @type {unknown} */ points) => choose({ spend: points });
  function pick(/** @type {string} */ name) {
    const others = chosen.targets.filter((/** @type {string} */ one) => one !== name);
    const isDropped = area > 1 && others.length < chosen.targets.length;
    const isLast = area === 1 && targets.some((one) => one.name === name && one.likely);
    if (name) choose({ targets: isDropped ? others : [...others, name].slice(-area) }, isLast);
  }
  const go = () => isReady && use();
  useKeys({ go, digit: test ? setSpend : setTimes });

  const amount = (/** @type {Power["amounts"][number]} */ { times, price }) =>
    html`<${Priced}
      label="×${times}"
      terms=${price}
      aria-pressed=${test || targets.length || allies.length ? times === chosen.times : undefined}
      onClick=${() => setTimes(times)}
    />`;
  const ally = (/** @type {string} */ name) =>
    html`<${Button}
      aria-pressed=${targets.length ? name === chosen.ally : undefined}
      onClick=${() => choose({ ally: name }, !targets.length)}
      >${name}<//
    >`;
  return html`<${Form} label=${power.label} onSubmit=${go}>
    <p class="sc-working">${power.about}</p>
    ${amounts.length > 1 && html`<${Group} label=${t("ui.use.times")}>${amounts.map(amount)}<//>`}
    ${
      test &&
      html`<p class="sc-working">${test.summary}</p>
        <${Spends} label=${t("ui.spend")} offer=${test} value=${spend} onChange=${setSpend} />`
    }
    ${allies.length > 0 && html`<${Group} label=${t("ui.power.for")}>${allies.map(ally)}<//>`}
    ${targets.length > 0 && html`<${Targets} power=${power} picked=${chosen.targets} pick=${pick} />`}
    ${needsButton && html`<div class="sc-row"><${Submit} disabled=${!isReady} ...${keyed("go")}>${t("ui.power.go")}<//></div>`}
  <//>`;
}

/**
 * The buttons, and below them the choices of the one that is `open`, or else why it cannot be used.
 * @param {{ powers: Power[], label: string, open?: Power, toggle: (power: Power) => void, send: Send }} props
 */
export function Powers({ powers, label, open, toggle, send }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [open?.label]);
  const button = (/** @type {Power} */ power) =>
    html`<${Priced}
      key=${power.command.power}
      kind=${power.refusal ? "sc-unavailable" : ""}
      label=${power.label}
      terms=${power.terms}
      title=${power.refusal ?? power.about}
      aria-expanded=${asksNothing(power) ? undefined : power === open}
      onClick=${() => (asksNothing(power) ? send(power.command) : toggle(power))}
    />`;
  return html`<div class="sc-stack sc-powers">
    <div class="sc-row" role="group" aria-label=${label}>${powers.map(button)}</div>
    ${
      open &&
      html`<div ref=${box} key=${open.command.power}>
        ${
          open.refusal
            ? html`<p class="sc-note" role="status"><${CitingRules} text=${open.refusal} /></p>`
            : html`<${PowerForm} power=${open} send=${send} />`
        }
      </div>`
    }
  </div>`;
}
