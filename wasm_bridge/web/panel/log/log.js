// The log, with each roll's working. Undone lines stay, struck out.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { quietButton } from "../forms/controls.js";
import { Dice } from "./dice.js";
import { html } from "../html.js";
import { RuleNumbers } from "./rule-text.js";
import { useWords } from "../words.js";

/** @import { Line } from "../types.js" */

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

/** @param {Line & { undone: boolean }} props */
const Told = ({ type, text, rules, dice, undone }) =>
  html`<p class="sc-line sc-line-${type}">
    <${Dice} dice=${dice} />${undone ? html`<del>${text}</del>` : text}
    ${rules.length > 0 && type !== "round" && html`${" "}<${RuleNumbers} rules=${rules} />`}
  </p>`;

/** @param {{ lines: Line[], showEarlier?: () => void }} props */
export function Log({ lines, showEarlier }) {
  const { t, lang } = useWords();
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const toEnd = () => void box.current?.scrollTo({ top: box.current.scrollHeight });
  useLayoutEffect(toEnd, [lines.at(-1)?.seq]);
  // An unfolded row takes its room from the log.
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(toEnd);
    watcher.observe(/** @type {Element} */ (box.current));
    return () => watcher.disconnect();
  }, []);
  // The log is most of the panel, and Preact passes over a line that it is given again.
  const drawn = useRef(/** @type {Map<string, unknown>} */ (new Map()));
  const told = useMemo(() => {
    const [undone, before] = [undoneSeqs(lines), drawn.current];
    drawn.current = new Map(
      lines.map((line) => {
        const key = JSON.stringify([line, undone.has(line.seq), lang]);
        return [key, before.get(key) ?? html`<${Told} key=${line.seq} ...${line} undone=${undone.has(line.seq)} />`];
      }),
    );
    return [...drawn.current.values()];
  }, [lines, lang]);
  return html`<section class="sc-card sc-journal">
    <h3>${t("ui.log")}</h3>
    <div class="sc-stack sc-log" role="log" aria-label=${t("ui.log")} tabindex="0" ref=${box}>
      ${showEarlier && quietButton(t("ui.earlier"), showEarlier)}
      ${lines.length === 0 && html`<p class="sc-reason">${t("ui.log_empty")}</p>`} ${told}
    </div>
  </section>`;
}

const CONSEQUENCES = [
  ...["wound", "dropped", "consciousness", "strain", "round", "winner", "last", "released"],
  ...["stability", "mind", "end_effect", "stun", "disarm", "surprised"],
];

/**
 * Makes a box that must scroll a little taller, so that its edge falls between two results and cuts no line.
 * @param {HTMLElement} box
 * @param {boolean} fromEnd
 */
function fitWholeResults(box, fromEnd) {
  box.style.maxHeight = "";
  const { height } = box.getBoundingClientRect();
  if (box.scrollHeight <= height) return;
  const results = [...box.children].map((child) => child.getBoundingClientRect());
  const [first, last] = [results[0], results[results.length - 1]];
  const padding = parseFloat(getComputedStyle(box).paddingTop);
  const edges = results.map(({ top, bottom }) => padding + 2 + (fromEnd ? last.bottom - top : bottom - first.top));
  const shown = edges.filter((edge) => edge >= height).sort((one, other) => one - other);
  box.style.maxHeight = shown.length > 1 ? `${shown[0]}px` : "none";
}

/**
 * What the last command did, with all its dice and victims. If it only followed on from the one before, that too.
 * @param {{ lines: Line[], from: number | null, unfinished: boolean }} props `from` is its first event, if known.
 */
export function Latest({ lines, from, unfinished }) {
  const { t } = useWords();
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  // A long result is read from its start, but a question is about its end.
  useLayoutEffect(() => {
    if (!box.current) return;
    fitWholeResults(box.current, unfinished);
    box.current.scrollTo({ top: unfinished ? box.current.scrollHeight : 0 });
  }, [lines.at(-1)?.seq]);
  const cause = lines.findLastIndex(({ type }) => !CONSEQUENCES.includes(type));
  if (cause < 0) return null;
  const command = lines.findLastIndex(({ seq }) => seq < (from ?? Infinity)) + 1;
  const result = (/** @type {Line} */ { seq, type, text, dice }) =>
    html`<p key=${seq} class="sc-result sc-result-${type}"><${Dice} dice=${dice} />${text}</p>`;
  return html`<div class="sc-latest" role="group" aria-label=${t("ui.latest")} tabindex="0" ref=${box}>
    ${lines.slice(Math.min(cause, command)).map(result)}
  </div>`;
}
