// A player's phone, or a TV on the network. It has no engine: it draws what the GM's tab sends.
import { render } from "preact";
import { singlePresses } from "../../panel/gesture.js";
import { html } from "../../panel/html.js";
import { Language } from "../../panel/words.js";
import { BUILD } from "../build.js";
import { setLook } from "../frame/look.js";
import { Connection } from "./connection.js";
import { Device } from "./screens.js";

const root = /** @type {HTMLElement} */ (document.getElementById("table"));
const system = matchMedia("(prefers-color-scheme: dark)");
const connection = new Connection(draw);

function draw() {
  const { build = BUILD, tv } = connection.picture ?? {};
  // The GM's tab is of another build, whose pictures this one may not understand.
  if (build !== BUILD && build !== new URLSearchParams(location.search).get("v"))
    return location.replace(`?v=${encodeURIComponent(build)}${location.hash}`);
  const lang = tv?.lang ?? connection.lang;
  setLook(lang, tv?.dark ?? system.matches);
  render(html`<${Language.Provider} value=${lang}><${Device} connection=${connection} /><//>`, root);
}

root.addEventListener("pointerdown", singlePresses.onPointerDownCapture, true);
system.addEventListener("change", draw);
addEventListener("resize", () => connection.picture?.tv && draw());
connection.start();
draw();
