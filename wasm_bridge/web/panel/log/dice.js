// Dice, drawn with pips. They take their size from the text around them.
import { html } from "../html.js";
import { useWords } from "../words.js";

/** @import { Rolled } from "../types.js" */

/** Each face's pips, as cells of a 3 × 3 grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const PATHS = PIPS.map((cells) =>
  cells.map((cell) => `M${6.5 + 5.5 * (cell % 3)} ${6.5 + 5.5 * Math.floor(cell / 3)}h0`).join(""),
);

/** @param {{ face: number, kind?: Rolled["kind"] }} props */
export function Die({ face, kind = "plain" }) {
  const { t } = useWords();
  return html`<svg
    class="sc-die sc-die-${kind}"
    viewBox="0 0 24 24"
    role="img"
    aria-label=${t("ui.die.face", { face })}
  >
    <rect x="1" y="1" width="22" height="22" rx="4.5" />
    <path d=${PATHS[face]} />
  </svg>`;
}

/** The dice of a line of the log. @param {{ dice?: Rolled[] }} props */
export function Dice({ dice = [] }) {
  return dice.length > 0 && html`<span class="sc-dice">${dice.map((die) => html`<${Die} ...${die} />`)}</span>`;
}
