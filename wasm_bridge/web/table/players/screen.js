// What the table sees: whose turn it is, the fighters in order, and what has just happened.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Dice } from "../../panel/log/dice.js";
import { html } from "../../panel/html.js";
import { useWords } from "../../panel/words.js";

/** @import { View } from "./channel.js" */

/** With more fighters than this, each card says less. */
const CROWD = 14;
/** The cards' text, in hundredths of the window's height. Below the least, a sofa could not read it. */
const SIZES = { most: 4.6, least: 2.1, step: 0.1 };

/** The largest text at which every card is in view. If there is none, the list follows the turn. @param {HTMLElement} list */
function fit(list) {
  for (let size = SIZES.most; size >= SIZES.least; size -= SIZES.step) {
    list.style.fontSize = `calc(${size} * var(--unit))`;
    if (list.scrollHeight <= list.clientHeight) return;
  }
  list.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}

/** @param {{ row: View["rows"][number], current: boolean, brief: boolean }} props */
function Card({ row: { name, side, place, active, weapon, conditions, health, pools }, current, brief }) {
  const { t } = useWords();
  const spent = pools.filter(({ rating }) => rating > 0).map(({ label, pool }) => `${label}\u00a0${pool}`);
  const facts = !active || brief ? [] : health ? spent : [weapon];
  const share = health && Math.min(1, Math.max(0, health.pool / Math.max(1, health.rating)));
  return html`<li
    class="sc-tv-card sc-tv-${side} ${active ? "" : "sc-tv-out"}"
    aria-current=${current ? "step" : undefined}
  >
    <div class="sc-tv-who">
      <small>${place}</small>
      <b>${name}</b>
      <span class="sc-unseen">${t(`side.${side}`)}</span>
      ${
        health &&
        html`<span class="sc-tv-health sc-tv-wound-${health.wound}" style=${`--share: ${share}`}>
          <span class="sc-unseen">${t("ability.health")}</span>${health.pool}<small>/${health.rating}</small>
        </span>`
      }
    </div>
    ${conditions.length > 0 && html`<p class="sc-tv-conditions">${conditions.join(" · ")}</p>`}
    ${facts.length > 0 && html`<p class="sc-tv-facts">${facts.join(" · ")}</p>`}
  </li>`;
}

/** @param {{ view: View }} props */
function Fighters({ view: { rows, won } }) {
  const { t } = useWords();
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void (list.current && fit(list.current)));
  const crowded = rows.length > CROWD;
  const shown = rows.filter(({ side, active }) => !crowded || active || side === "investigators");
  const fallen = rows.length - shown.length;
  return html`<ol class="sc-tv-fighters ${crowded ? "sc-tv-crowd" : ""}" aria-label=${t("ui.order")} ref=${list}>
    ${shown.map((row) => html`<${Card} key=${row.name} row=${row} current=${row.current && !won} brief=${crowded} />`)}
    ${fallen > 0 && html`<li class="sc-tv-card sc-tv-out">${t("ui.players.fallen", { count: fallen })}</li>`}
  </ol>`;
}

/** The newest line is on top, and those that do not fit are out of view. @param {{ view: View }} props */
function Latest({ view: { lines, question } }) {
  const { t } = useWords();
  return html`<section class="sc-tv-log" aria-label=${t("ui.log")}>
    ${question && html`<p class="sc-tv-question">${question}</p>`}
    ${lines.length === 0 && html`<p class="sc-tv-facts">${t("ui.players.about_to_begin")}</p>`}
    ${lines
      .map(({ type, text, dice }) => html`<p class="sc-tv-line-${type}"><${Dice} dice=${dice} /> ${text}</p>`)
      .reverse()}
  </section>`;
}

/** @param {{ view: View | null, notice?: string }} props `notice` is the key of what is amiss. */
export function PlayersScreen({ view, notice }) {
  const { t } = useWords();
  if (!view) {
    return html`<main class="sc-tv sc-tv-idle">
      <h1>${t("ui.players.no_fight")}</h1>
      <p role="status">${t(notice || "ui.players.no_fight_hint")}</p>
    </main>`;
  }
  const [round, headline] = view.status;
  return html`<main class="sc-tv">
    <header>
      <h1 aria-live="polite">${headline}</h1>
      <p><b>${round}</b><span role="status">${notice ? t(notice) : view.title}</span></p>
    </header>
    <${Fighters} view=${view} />
    <${Latest} view=${view} />
  </main>`;
}
