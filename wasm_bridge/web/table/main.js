import { render } from "preact";
import { singlePresses } from "../panel/gesture.js";
import { html } from "../panel/html.js";
import { App } from "./app.js";
import { holdBuild, keepOffline } from "./offline/updates.js";
import { feedPlayersScreen } from "./players/feed.js";
import { Phones } from "./sharing/phones.js";
import { Table } from "./table.js";

const root = /** @type {HTMLElement} */ (document.getElementById("table"));
const table = new Table(() => {
  render(html`<${App} table=${table} phones=${phones} />`, root);
  tellPlayers();
  phones.follow();
  // Not sooner, or its downloads would slow the engine's.
  if (!table.loading) keepOffline();
});
const tellPlayers = feedPlayersScreen(table);
const phones = new Phones(table);
holdBuild();
root.addEventListener("pointerdown", singlePresses.onPointerDownCapture, true);
root.replaceChildren();
table.start();
