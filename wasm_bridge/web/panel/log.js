// The log, with each roll's working. Undone lines stay, struck out.
import { useLayoutEffect, useRef } from "preact/hooks";
import { quietButton } from "./controls.js";
import { html } from "./html.js";
import { useWords } from "./words.js";

/** @import { Line } from "./types.js" */

/** @param {Line[]} lines */
function undoneSeqs(lines) {
  const undone = new Set();
  for (const { type, span } of lines) {
    if (!span) continue;
    for (const { seq } of lines) {
      if (seq >= span[0] && seq <= span[1]) undone[type === "undo" ? "add" : "delete"](seq);
    }
  }
  return undone;
}

/** @param {{ lines: Line[], showEarlier?: () => void }} props */
export function Log({ lines, showEarlier }) {
  const { t } = useWords();
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const undone = undoneSeqs(lines);
  useLayoutEffect(() => box.current?.scrollTo({ top: box.current.scrollHeight }), [lines.at(-1)?.seq]);
  return html`<section class="sc-card">
    <h3>${t("ui.log")}</h3>
    <div class="sc-stack sc-log" role="log" aria-label=${t("ui.log")} tabindex="0" ref=${box}>
      ${showEarlier && quietButton(t("ui.earlier"), showEarlier)}
      ${lines.length === 0 && html`<p class="sc-reason">${t("ui.log_empty")}</p>`}
      ${lines.map(
        ({ seq, type, text, rules }) =>
          html`<p key=${seq} class="sc-line sc-line-${type}">
            ${undone.has(seq) ? html`<del>${text}</del>` : text}
            ${rules.length > 0 && type !== "round" && html` <small title=${t("ui.rule_numbers")}>${rules.join(" ")}</small>`}
          </p>`,
      )}
    </div>
  </section>`;
}

const CONSEQUENCES = [
  ...["wound", "dropped", "consciousness", "strain", "round", "winner", "last", "released"],
  ...["stability", "mind", "end_effect", "stun", "disarm", "surprised"],
];
const MOST_LATEST = 6;

/**
 * The last thing that happened, beside the controls, for when the log is out of sight.
 * @param {{ lines: Line[], from: number | null }} props `from` is the first event of the last command, if known.
 */
export function Latest({ lines, from }) {
  const cause = lines.findLastIndex(({ type }) => !CONSEQUENCES.includes(type));
  if (cause < 0) return null;
  const command = lines.findLastIndex(({ seq }) => seq < (from ?? Infinity)) + 1;
  const start = Math.min(cause, Math.max(command, lines.length - MOST_LATEST));
  return html`<div class="sc-latest" aria-hidden="true">
    ${lines.slice(start).map(({ text }) => html`<p>${text}</p>`)}
  </div>`;
}
