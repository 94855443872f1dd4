// A fighter's Health, and the GM's way to change it in its row.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAttempt } from "../attempt.js";
import { Button, Form, Input, quietButton, Submit } from "../forms/controls.js";
import { html } from "../html.js";
import { useWords } from "../words.js";

/** @import { Json, Row } from "../types.js" */

/** The bar grows right from zero, and left of it below zero. @param {{ health: NonNullable<Row["health"]> }} props */
export function HealthBar({ health: { pool, rating, floor } }) {
  const { t } = useWords();
  const share = (/** @type {number} */ part, /** @type {number} */ whole) =>
    `width: ${100 * Math.min(1, Math.max(0, part / (whole || 1)))}%`;
  return html`<div
    class="sc-meter"
    role="meter"
    aria-label=${t("ability.health")}
    aria-valuemin=${Math.min(floor, pool)}
    aria-valuemax=${Math.max(rating, pool)}
    aria-valuenow=${pool}
    aria-valuetext="${pool}/${rating}"
  >
    <span class="sc-below"><i style=${share(pool, floor)}></i></span>
    <span class="sc-above"><i style=${share(pool, Math.max(1, rating))}></i></span>
  </div>`;
}

/** What each sign may mean, the usual meaning first. A phone's keypad may have no signs, so a bare number offers all. */
const MEANINGS = { "": ["set", "damage", "heal"], "-": ["damage", "set"], "+": ["heal"], "=": ["set"], "=-": ["set"] };

/**
 * Damage and healing are sent as amounts, so they hold whatever Health has become while the GM typed.
 * @param {string} typed
 * @param {Row} row
 * @returns {{ meaning: string, points: number, command: Json }[]}
 */
function readingsOf(typed, { name, conscious }) {
  const [, sign, digits] = /^(=?-?|\+)\s*(\d+)$/.exec(typed.trim().replace(/[−–—]/, "-")) ?? [];
  if (!digits) return [];
  const amount = Number(digits);
  const health = sign.endsWith("-") ? -amount : amount;
  return MEANINGS[/** @type {keyof typeof MEANINGS} */ (sign)].flatMap((meaning) => {
    if (meaning !== "set") return { meaning, points: amount, command: { do: meaning, targets: [name], amount } };
    const set = { meaning, points: health, command: /** @type {Json} */ ({ do: meaning, target: name, health }) };
    const wake = { ...set, meaning: "wake", command: { ...set.command, conscious: true } };
    return conscious || health <= 0 ? set : [wake, set];
  });
}

/** @param {{ row: Row, play: (command: Json) => Promise<void>, close: () => void }} props */
export function ChangeHealth({ row, play, close }) {
  const { name } = row;
  const { t, alertOf } = useWords();
  const { attempt, alert, clear } = useAttempt();
  const [typed, setTyped] = useState("");
  const [unread, setUnread] = useState(false);
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    box.current?.querySelector("input")?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: "nearest" });
  }, []);

  const [usual, ...others] = readingsOf(typed, row);
  const apply = async (/** @type {Json} */ command) => (await attempt(() => play(command))) && close();
  const labelOf = (/** @type {typeof usual} */ { meaning, points }) => t(`ui.health.${meaning}`, { points });
  function type(text = "") {
    setTyped(text);
    setUnread(false);
    clear();
  }
  function submit() {
    if (usual) apply(usual.command);
    else if (typed.trim()) setUnread(true);
    else close();
  }
  /** @param {KeyboardEvent} event */
  function escape(event) {
    if (event.key !== "Escape") return;
    // Foundry's Escape would shut the window.
    event.stopPropagation();
    close();
  }
  return html`<div class="sc-change-health" ref=${box} onKeyDown=${escape}>
    <${Form} onSubmit=${submit}>
      <div class="sc-row">
        <${Input} type="number" label=${t("ui.health.of", { name })} value=${typed} onChange=${type} />
        ${usual && html`<${Submit}>${labelOf(usual)}<//>`}
        ${others.map((other) => html`<${Button} onClick=${() => apply(other.command)}>${labelOf(other)}<//>`)}
        ${!usual && html`<p class="sc-reason">${t("ui.health.hint")}</p>`} ${quietButton(t("ui.cancel"), close)}
      </div>
      ${unread && alertOf(t("ui.health.unread", { typed }))} ${alert}
    <//>
  </div>`;
}
