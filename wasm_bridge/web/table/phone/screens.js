// What a device shows: the choice of an investigator, the wait for the GM, and then the fight.
import { useLayoutEffect, useState } from "preact/hooks";
import { LANGUAGES } from "../../generated/data.js";
import { Button, quietButton, Select } from "../../panel/forms/controls.js";
import { html } from "../../panel/html.js";
import { Panel } from "../../panel/panel.js";
import { useWords } from "../../panel/words.js";
import { PlayersScreen } from "../players/screen.js";

/** @import { Lang, Row } from "../../panel/types.js" */
/** @import { Picture } from "../sharing/messages.js" */
/** @import { Connection } from "./connection.js" */
/** @typedef {{ connection: Connection, picture: Picture }} Showing */

/** @param {{ connection: Connection }} props */
export function Device({ connection }) {
  const { t } = useWords();
  const { picture, wants, trouble } = connection;
  const [isChanging, setChanging] = useState(false);
  const notice = trouble ? `ui.phone.${trouble}` : picture?.failed && "ui.players.failed";
  if (picture?.tv) return html`<${PlayersScreen} view=${picture.tv.view} notice=${notice} />`;

  const player = isChanging || wants !== null ? null : picture?.player;
  const pick = (/** @type {string | null} */ name) => {
    setChanging(false);
    connection.change({ wants: name });
  };
  let body = null;
  if (picture && wants !== null) body = html`<${Asking} name=${wants} code=${picture.code} pick=${pick} />`;
  else if (picture && player) body = html`<${Playing} connection=${connection} picture=${picture} />`;
  else if (picture) body = html`<${Picking} connection=${connection} picture=${picture} pick=${pick} />`;
  const own = picture?.fight?.screen.rows.find(({ name }) => name === player);
  const isMoving = own && picture?.fight?.in_control && !picture.fight.screen.recovery;
  const setLanguage = (/** @type {Lang} */ lang) => connection.change({ lang });

  return html`<header class="sc-phone-top ${isMoving ? "sc-moving" : ""}">
      <div class="sc-strip">
        <h1>${player || "Scuffle"}</h1>
        <b role="status">${isMoving && t("ui.phone.your_move")}</b>
      </div>
      ${own && html`<${Pools} row=${own} />`}
    </header>
    ${notice && html`<p class="sc-note sc-phone-notice" role="status">${t(notice)}</p>`}
    <main class="sc-stack sc-phone">${body}</main>
    <footer class="sc-stack sc-phone">
      <div class="sc-row">
        <${Select} label=${t("ui.language")} options=${LANGUAGES} value=${connection.lang} onChange=${setLanguage} />
        ${player && quietButton(t("ui.phone.change"), () => setChanging(true))}
      </div>
      <p class="sc-credit">${t("ui.credit")} <a href="licenses/README.txt">${t("ui.licences")}</a></p>
    </footer>`;
}

/** All of the player's own pools. A row of the order shows only those in use. @param {{ row: Row }} props */
function Pools({ row: { health, pools } }) {
  const { t } = useWords();
  const all = [...(health ? [{ ...health, label: t("ability.health") }] : []), ...pools];
  return html`<ul class="sc-own-pools">
    ${all
      .filter(({ pool, rating }) => pool || rating)
      .map(({ label, pool, rating }) => html`<li>${label} <b>${pool}</b><small>/${rating}</small></li>`)}
  </ul>`;
}

/** @param {Showing & { pick: (name: string | null) => void }} props */
function Picking({ connection: { news }, picture: { names, player }, pick }) {
  const { t } = useWords();
  return html`<section class="sc-card sc-door">
    ${news && html`<p class="sc-note" role="alert">${t(`ui.phone.${news}`)}</p>`}
    <h2>${t("ui.phone.pick")}</h2>
    ${names.map((name) => html`<${Button} key=${name} onClick=${() => pick(name)}>${name}<//>`)}
    ${!names.length && html`<p class="sc-reason">${t("ui.phone.no_names")}</p>`}
    ${quietButton(t("ui.phone.as_tv"), () => pick(""))} ${player && quietButton(t("ui.cancel"), () => pick(null))}
  </section>`;
}

/** @param {{ name: string, code: number, pick: (name: null) => void }} props */
function Asking({ name, code, pick }) {
  const { t } = useWords();
  return html`<section class="sc-card sc-door">
    <h2>${name || t("ui.players_screen")}</h2>
    <p role="status">${t("ui.phone.asking")}</p>
    <p class="sc-reason">${t("ui.phone.code")} <b class="sc-code">${code}</b></p>
    ${quietButton(t("ui.cancel"), () => pick(null))}
  </section>`;
}

/** @param {Showing} props */
function Playing({ connection, picture: { fight, scene, player } }) {
  const { t } = useWords();
  // A player who is reading the log must not miss their turn.
  useLayoutEffect(() => void (fight?.in_control && scrollTo(0, 0)), [fight?.in_control]);
  if (!fight) {
    return html`<section class="sc-card sc-door">
      <h2>${t("ui.players.no_fight")}</h2>
      <p class="sc-reason">${t("ui.players.no_fight_hint")}</p>
    </section>`;
  }
  const { screen, in_control: inControl } = fight;
  const isPresent = screen.rows.some(({ name, side }) => name === player && side === "investigators");
  return html`${!isPresent && html`<p class="sc-note">${t("ui.phone.absent", { name: player })}</p>`}
    <${Panel} key=${scene} host=${connection} screen=${screen} lines=${connection.lines} inControl=${inControl} />`;
}
