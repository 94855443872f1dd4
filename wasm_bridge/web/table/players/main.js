// The players' screen. It has no engine and reads no storage: it draws what the GM's tab sends.
import { render } from "preact";
import { html } from "../../panel/html.js";
import { Language, languageOf, say as word } from "../../panel/words.js";
import { BUILD } from "../build.js";
import { setLook } from "../frame/look.js";
import { joinChannel, screenAddress } from "./channel.js";
import { PlayersScreen } from "./screen.js";

/** @import { Picture } from "./channel.js" */

/** Milliseconds of silence before the GM's tab counts as closed. A reload takes less. */
const PATIENCE = 2500;

const root = /** @type {HTMLElement} */ (document.getElementById("table"));
/** @type {Picture} */
let picture = {
  type: "picture",
  build: BUILD,
  lang: languageOf(navigator.language),
  dark: matchMedia("(prefers-color-scheme: dark)").matches,
  view: null,
};
let alone = false;
let timer = 0;

function draw() {
  const { lang, dark, view, failed } = picture;
  document.title = `${word(lang, "ui.players_screen")} · Scuffle`;
  setLook(lang, dark);
  const notice = alone ? "ui.players.alone" : failed && "ui.players.failed";
  render(html`<${Language.Provider} value=${lang}><${PlayersScreen} view=${view} notice=${notice} /><//>`, root);
}

function expectAnswer() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    alone = true;
    draw();
    say({ type: "ask", anyone: true });
  }, PATIENCE);
}

/** @param {Picture} next */
function show(next) {
  // The GM's tab is of another build, whose pictures this one may not understand.
  if (next.build !== BUILD && next.build !== new URLSearchParams(location.search).get("v")) {
    return location.replace(screenAddress(next.build));
  }
  [picture, alone] = [next, false];
  draw();
}

const say = joinChannel((message) => {
  if (message.type === "gone") expectAnswer();
  else if (message.type !== "ask") clearTimeout(timer);
  if (message.type === "lead") say({ type: "ask" });
  if (message.type === "picture") show(message);
});

draw();
say({ type: "ask" });
expectAnswer();
addEventListener("resize", draw);
