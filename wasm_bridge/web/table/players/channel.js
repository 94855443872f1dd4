// What the GM's tabs and the players' screens say to each other. Only `picture` holds anything of a fight.
//
//   lead     a tab      Its fight or its look has changed, so it is the tab to follow, until one says so `at` a later time.
//   ask      a screen   The tab that leads is to answer; with `anyone`, any tab whose fight is up to date.
//   wait     a tab      It is still loading.
//   picture  a tab      The answer.
//   gone     a tab      It led, and is closing or reloading, or cannot open the stored fight.

/** @import { Lang, Line, Row } from "../../panel/types.js" */

/**
 * The reply of the `players_screen` op.
 * @typedef {object} View
 * @property {string | null} title
 * @property {string[]} status
 * @property {boolean} won
 * @property {string | null} question
 * @property {Pick<Row, "name" | "side" | "place" | "current" | "active" | "weapon" | "conditions" | "health" | "pools">[]} rows
 * @property {Pick<Line, "type" | "text" | "dice">[]} lines
 */
/** @typedef {{ type: "picture", build: string, lang: Lang, dark: boolean, view: View | null, failed?: true }} Picture */
/** @typedef {{ type: "lead", at: number } | { type: "wait" | "gone" } | { type: "ask", anyone?: boolean } | Picture} Message */

/** Returns the function that speaks. @param {(message: Message) => unknown} hear */
export function joinChannel(hear) {
  // Two copies of the page on one host have a screen each.
  const channel = new BroadcastChannel(`scuffle:players:${new URL(".", location.href).pathname}`);
  channel.onmessage = ({ data }) => hear(data);
  return (/** @type {Message} */ message) => channel.postMessage(message);
}

/** @param {string} build */
export const screenAddress = (build) => `players.html?v=${encodeURIComponent(build)}`;
