// The fighters in order: a line for each, which unfolds for the rest.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button, quietButton } from "../forms/controls.js";
import { ChangeHealth, HealthBar } from "./health.js";
import { html } from "../html.js";
import { CitingRules } from "../log/rule-text.js";
import { Powers } from "../turn/powers.js";
import { useWords } from "../words.js";

/** @import { Aiming, Json, Power, Row } from "../types.js" */
/**
 * `send` is for anyone's powers. `edit`, `play` and `hide` are the GM's.
 * @typedef {{ aimAt: Aiming["aimAt"], send: (command: Json) => void, edit: (name: string) => void,
 *   play: (command: Json) => Promise<void>, hide: (name: string, hidden: boolean) => void }} Handling
 */
/**
 * All that decides how a row looks. It `offersHiding` only if players have a screen.
 * @typedef {{ row: Row, gm: boolean, canAim: boolean, isTarget: boolean, offersHiding: boolean }} Looks
 */
/** @typedef {Looks & { handling: { current: Handling } }} FighterProps */

/** @param {Row["pools"][number]} pool */
const poolFact = ({ label, pool, rating, bonus }) =>
  html`<span>${label} <b>${pool}/${rating}${bonus ? ` ${bonus > 0 ? "+" : ""}${bonus}` : ""}</b></span>`;

/** @param {{ row: Row, hide: false | (() => void) }} props */
function Unfolded({ row, hide }) {
  const { t } = useWords();
  return html`<div class="sc-unfolded">
    ${row.conditions.length > 0 && html`<p class="sc-wounds">${row.conditions.join("; ")}</p>`}
    <div class="sc-strip sc-facts">
      <span>${row.weapon}</span>${row.pools.map(poolFact)}${row.defence && html`<span>${row.defence}</span>`}
    </div>
    ${row.nature.length > 0 && html`<p class="sc-nature">${row.nature.join("; ")}</p>`}
    <p class="sc-reason"><${CitingRules} text=${row.reason || t(`side.${row.side}`)} /></p>
    ${row.notes && html`<p class="sc-notes">${row.notes}</p>`}
    ${hide && !row.hidden && html`<div>${quietButton(t("ui.hide"), hide)}</div>`}
  </div>`;
}

/** @param {{ name: string, powers: Power[], send: Handling["send"] }} props */
function OutOfTurn({ name, powers, send }) {
  const { t } = useWords();
  const [opened, setOpened] = useState("");
  const use = (/** @type {Json} */ command) => {
    setOpened("");
    send(command);
  };
  return html`<${Powers}
    powers=${powers}
    label=${t("ui.powers.of", { name })}
    open=${powers.find(({ label }) => label === opened)}
    toggle=${(/** @type {Power} */ { label }) => setOpened(label === opened ? "" : label)}
    send=${use}
  />`;
}

/** @param {FighterProps} props */
function Fighter({ row, gm, canAim, isTarget, offersHiding, handling }) {
  const { t } = useWords();
  const [unfolded, setUnfolded] = useState(false);
  const [changing, setChanging] = useState(false);
  const line = useRef(/** @type {HTMLElement | null} */ (null));
  const { name, health } = row;
  const labelled = (/** @type {string} */ key) => ({ "aria-label": t(key, { name }), title: t(key, { name }) });
  const send = (/** @type {Json} */ command) => handling.current.send(command);
  const play = (/** @type {Json} */ command) => handling.current.play(command);
  const edit = () => handling.current.edit(name);
  const toggleHidden = () => handling.current.hide(name, !row.hidden);
  const unfold = () => setUnfolded(!unfolded);
  function stopChanging() {
    const page = line.current?.ownerDocument;
    if (page?.activeElement?.closest(".sc-change-health"))
      line.current?.querySelector(/** @type {"button"} */ (".sc-health-number"))?.focus({ preventScroll: true });
    setChanging(false);
  }
  // The whole line is the name's button, except where it has another.
  const click = (/** @type {MouseEvent} */ { target }) =>
    /** @type {Element} */ (target).closest("button:not(.sc-aim)") ||
    (canAim ? handling.current.aimAt(name) : unfold());

  // The unfolded row also has those that cannot be used, to say why.
  const powers = row.powers.filter(({ refusal }) => unfolded || !refusal);
  const title = html`<b class="sc-name">${name}</b>`;
  const points = health && html`<b>${health.pool}</b><small>/${health.rating}</small>`;
  return html`<li
    class="sc-fighter sc-${row.side} ${row.active ? "" : "sc-out"} ${isTarget ? "sc-targeted" : ""}"
    aria-current=${row.current ? "step" : undefined}
  >
    <div class="sc-brief" ref=${line} onClick=${click}>
      <span class="sc-place">${row.place ?? "–"}</span>
      <div class="sc-about">
        ${
          canAim
            ? html`<button type="button" class="sc-aim" aria-pressed=${isTarget} ...${labelled("ui.aim_at")}>
                ${title}
              </button>`
            : html`<span class="sc-aim">${title}</span>`
        }
        <span class="sc-unseen">${t(`side.${row.side}`)}</span>
        <div class="sc-glance">
          <div class="sc-strip sc-facts">
            ${row.pools.filter(({ matters }) => matters).map(poolFact)}
            <div class="sc-if-room"><span>${row.weapon}</span></div>
          </div>
          ${
            row.conditions.length > 0 &&
            html`<div class="sc-conditions">
              ${row.conditions.map((condition) => html`<span class="sc-condition">${condition}</span>`)}
            </div>`
          }
        </div>
      </div>
      ${
        health &&
        html`<div class="sc-health sc-wound-${health.wound}">
          <${HealthBar} health=${health} />
          ${
            gm
              ? html`<${Button}
                  kind="sc-quiet sc-health-number"
                  aria-expanded=${changing}
                  onClick=${() => setChanging(!changing)}
                  title=${t("ui.health.change")}
                  ><span class="sc-unseen">${t("ui.health.of", { name })} </span>${points}<//
                >`
              : html`<span class="sc-health-number" aria-hidden="true">${points}</span>`
          }
        </div>`
      }
      ${gm && html`<${Button} kind="sc-quiet sc-icon sc-pencil" onClick=${edit} ...${labelled("ui.edit")} />`}
      <${Button}
        kind="sc-quiet sc-icon sc-chevron"
        aria-expanded=${unfolded}
        onClick=${unfold}
        ...${labelled("ui.unfold")}
      />
    </div>
    ${changing && html`<${ChangeHealth} row=${row} play=${play} close=${stopChanging} />`}
    ${powers.length > 0 && html`<${OutOfTurn} name=${name} powers=${powers} send=${send} />`}
    ${
      row.hidden &&
      gm &&
      html`<div class="sc-reveal">${quietButton(t("ui.reveal"), toggleHidden, labelled("ui.reveal.name"))}</div>`
    }
    ${unfolded && html`<${Unfolded} row=${row} hide=${offersHiding && toggleHidden} />`}
  </li>`;
}

/** A command changes few rows, and Preact passes over one that it is given again. @param {FighterProps} props */
const FighterIfChanged = ({ handling, ...looks }) =>
  useMemo(() => html`<${Fighter} handling=${handling} ...${looks} />`, [JSON.stringify(looks)]);

/** @param {Omit<Handling, "aimAt"> & { rows: Row[], gm: boolean, aiming: Aiming, watched: boolean }} props */
export function Order({ rows, gm, aiming: { names, target, aimAt }, watched, ...handlers }) {
  const { t } = useWords();
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  // A row that was not drawn again must still act on the fight as it now stands.
  const handling = useRef({ ...handlers, aimAt });
  handling.current = { ...handlers, aimAt };
  const fighter = (/** @type {Row} */ row) => {
    const aim = { canAim: names.includes(row.name), isTarget: target === row.name };
    return html`<${FighterIfChanged}
      key=${row.name}
      ...${{ row, gm, handling, ...aim }}
      offersHiding=${gm && watched}
    />`;
  };
  // A long list scrolls by itself. scrollIntoView would move the page too.
  useLayoutEffect(() => {
    const box = list.current;
    const row = box?.querySelector(/** @type {"li"} */ ("[aria-current]"));
    if (!box || !row) return;
    const lowest = row.offsetTop + row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(row.offsetTop, Math.max(lowest, box.scrollTop));
  }, [rows.find(({ current }) => current)?.name]);
  return html`<ol class="sc-order" aria-label=${t("ui.order")} ref=${list}>
    ${rows.map(fighter)}
  </ol>`;
}
