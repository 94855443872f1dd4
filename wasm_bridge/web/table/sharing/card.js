// What the GM sees of the phones: the invitation, who is at the table, and who asks to join. A static page shows none.
import { useState } from "preact/hooks";
import { Button, Check, quietButton } from "../../panel/forms/controls.js";
import { html } from "../../panel/html.js";
import { useWords } from "../../panel/words.js";

/** @import { Guest, Phones } from "./phones.js" */
/** @import { Seat } from "./seats.js" */

/**
 * Returns the bar's button and the card that it opens. The card is open at first unless somebody has a seat.
 * @param {Phones} phones
 */
export function useSharing(phones) {
  const { t } = useWords();
  const [wanted, setWanted] = useState(/** @type {boolean | undefined} */ (undefined));
  if (!phones.server.invitation) return {};
  const { seats } = phones.seats.now;
  const isOpen = wanted ?? !seats.length;
  if (wanted === undefined) setWanted(isOpen);
  const count = seats.filter((seat) => isConnected(phones, seat)).length;
  const label = count ? t("ui.phones.count", { count }) : t("ui.phones");
  return {
    button: quietButton(label, () => setWanted(!isOpen), { "aria-expanded": isOpen }),
    card: html`<${Trouble} phones=${phones} />
      <${Requests} phones=${phones} />
      ${isOpen && html`<${Invitation} phones=${phones} hide=${() => setWanted(false)} />`}`,
  };
}

/** @type {(phones: Phones, seat: Seat) => boolean} */
const isConnected = ({ guests }, seat) => [...guests.values()].some(({ device }) => device === seat.device);

/** @param {{ phones: Phones }} props */
function Trouble({ phones: { server, table } }) {
  const { t } = useWords();
  if (!server.trouble) return null;
  const mayTake = server.trouble === "other_tab" && !table.storage.changedElsewhere;
  return html`<div class="sc-strip sc-update" role="status">
    <p>${t(`ui.phones.${server.trouble}`)}</p>
    ${mayTake && html`<${Button} onClick=${() => server.connect()}>${t("ui.phones.take")}<//>`}
  </div>`;
}

/** They float, so that nothing moves under the GM's pointer. @param {{ phones: Phones }} props */
function Requests({ phones }) {
  const { t } = useWords();
  function request(/** @type {Guest} */ guest) {
    const { device, code, number } = guest;
    const player = guest.wants ?? "";
    const isTaken = phones.seats.now.seats.some((seat) => seat.player === player);
    const text = t(`ui.phones.${player ? (isTaken ? "asks_instead" : "asks") : "asks_tv"}`, { code, name: player });
    const answer = (/** @type {boolean} */ admits) => () =>
      phones.change(() => {
        guest.wants = null;
        if (admits) phones.seats.admit({ device, player });
      });
    return html`<div key=${`${number} ${player}`} class="sc-card sc-strip" role="group" aria-label=${text}>
      <p>${text}</p>
      <${Button} kind="sc-primary" onClick=${answer(true)}>${t("ui.phones.admit")}<//>
      ${quietButton(t("ui.phones.refuse"), answer(false))}
    </div>`;
  }
  return html`<div class="sc-requests" aria-live="polite">${phones.asking.map(request)}</div>`;
}

/** @param {{ phones: Phones, hide: () => void }} props */
function Invitation({ phones, hide }) {
  const { t } = useWords();
  const { server, seats, table } = phones;
  // The GM turns the screen to the players, who must not see the fight behind the code.
  const [isAlone, setAlone] = useState(false);
  const { link, qr } = server.invitation ?? {};
  const allowDice = (/** @type {boolean} */ dice) =>
    phones.change(() => {
      seats.change({ dice });
      if (dice) table.configure({ realDice: true });
    });
  const newLink = () =>
    phones.change(() => {
      seats.removeAll();
      server.reconnect();
    });
  const seat = (/** @type {Seat} */ one) => {
    const [name, state] = [one.player || t("ui.players_screen"), isConnected(phones, one) ? "online" : "offline"];
    return html`<li key=${one.device} class="sc-strip sc-seat-${state}" aria-label=${name}>
      <b>${name}</b> <span>${t(`ui.phones.${state}`)}</span>
      ${quietButton(t("ui.phones.remove"), () => phones.change(() => seats.remove(one)))}
    </li>`;
  };
  const code = html`<img src=${qr} alt=${t("ui.phones.qr")} />`;
  if (isAlone) {
    return html`<section class="sc-only-code" aria-label=${t("ui.phones.title")}>
      ${code}
      <p>${link}</p>
      <${Button} onClick=${() => setAlone(false)}>${t("ui.phones.back")}<//>
    </section>`;
  }
  return html`<section class="sc-card sc-invitation" aria-label=${t("ui.phones.title")}>
    ${code}
    <div class="sc-stack">
      <h2>${t("ui.phones.title")}</h2>
      <p>${t("ui.phones.how")}</p>
      <a href=${link} target="_blank">${link}</a>
      <p class="sc-aside-text">${t("ui.phones.trust")}</p>
      <${Check} label=${t("ui.phones.dice")} value=${phones.allowsDice} onChange=${allowDice} />
      <div class="sc-row">
        <${Button} kind="sc-primary" onClick=${() => setAlone(true)}>${t("ui.phones.show")}<//>
        <${Button} onClick=${hide}>${t("ui.phones.hide")}<//>
        ${quietButton(t("ui.phones.new_link"), newLink)}
      </div>
    </div>
    <ul>
      ${seats.now.seats.map(seat)}
    </ul>
  </section>`;
}
