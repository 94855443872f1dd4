// A card is stored with the players' text. Each client then shows its own, in its own language.
import * as adapter from "./adapter.js";
import { lang } from "./settings.js";

/** @import { Json } from "../panel/types.js" */

/** @param {Json} card */
export async function post(card) {
  const paragraphs = /** @type {string[]} */ (card.texts[`players.${lang()}`]).map(
    (text) => `<p>${adapter.escaped(text)}</p>`,
  );
  await adapter.postCard(card, `<div class="scuffle-card">${paragraphs.join("")}</div>`);
}

/**
 * @param {Json} texts
 * @param {HTMLElement} element
 */
export function show(texts, element) {
  /** @type {string[]} */
  const lines = texts[`${adapter.me().gm ? "gm" : "players"}.${lang()}`] ?? [];
  element.replaceChildren(...lines.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
}
