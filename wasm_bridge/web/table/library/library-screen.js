// The library, by kind, and its backup.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Form, Input, quietButton, Submit } from "../../panel/forms/controls.js";
import { html } from "../../panel/html.js";
import { useWords } from "../../panel/words.js";
import { FileButton } from "../storage/files.js";
import { few, KINDS, nameOf } from "./library.js";

/** @import { Actions } from "../actions.js" */
/** @import { Item } from "./library.js" */
/** @import { Table } from "../table.js" */

/** @param {{ item: Item, done: (name?: string) => unknown }} props */
function Renaming({ item, done }) {
  const { t } = useWords();
  const [name, setName] = useState(/** @type {string | undefined} */ (item.name));
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => row.current?.querySelector("input")?.select(), []);
  const escape = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && done();
  return html`<${Form} label=${t("ui.rename")} onSubmit=${() => done(name?.trim() ?? "")}>
    <div class="sc-row" ref=${row} onKeyDown=${escape}>
      <${Input} label=${t("ui.scene_name")} placeholder=${nameOf(item, t)} value=${name} onChange=${setName} />
      <${Submit}>${t("ui.rename")}<//>
      ${quietButton(t("ui.cancel"), () => done())}
    </div>
  <//>`;
}

/** @param {{ item: Item, hasFight: boolean, actions: Actions }} props */
function Entry({ item, hasFight, actions }) {
  const { lang, t } = useWords();
  const [renaming, setRenaming] = useState(false);
  const [name, isFight] = [nameOf(item, t), item.kind === "fight"];
  const facts = [
    item.cast
      .map(few)
      .filter((names) => names && names !== name)
      .join(" — "),
    item.round && t("ui.in_round", { round: item.round }),
    new Date(item.saved).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" }),
  ];
  const renamed = async (/** @type {string | undefined} */ to) =>
    (to === undefined || (await actions.rename(item, to))) && setRenaming(false);
  const playsNext = hasFight && ["scene", "foes"].includes(item.kind);

  return html`<li class="sc-item" aria-label=${name}>
    ${renaming ? html`<${Renaming} item=${item} done=${renamed} />` : html`<h4>${name}</h4>`}
    <p class="sc-aside-text">${facts.filter(Boolean).join(" · ")}</p>
    <div class="sc-strip">
      <${Button} onClick=${() => actions.open(item)}>${t("ui.open")}<//>
      ${playsNext && quietButton(t("ui.play_next"), () => actions.playNext(item))}
      ${quietButton(t(isFight ? "ui.party_to_form" : "ui.add_to_form"), () => actions.addToForm(item))}
      ${!renaming && quietButton(t("ui.rename"), () => setRenaming(true))}
      ${quietButton(t("ui.download"), () => actions.downloadItem(item, name))}
      ${isFight && quietButton(t("ui.log"), () => actions.downloadLog(item), { title: t("ui.download_log") })}
      ${quietButton(t("ui.delete"), () => actions.remove(item, name))}
    </div>
  </li>`;
}

/** @param {{ table: Table, actions: Actions }} props */
export function LibraryScreen({ table: { library, fight }, actions }) {
  const { t, alertOf } = useWords();
  const shelf = (/** @type {string} */ kind) => {
    const items = library.items.filter((item) => item.kind === kind);
    return html`<section class="sc-card sc-shelf sc-shelf-${kind}" aria-label=${t(`ui.kinds.${kind}`)}>
      <h3>${t(`ui.kinds.${kind}`)}</h3>
      ${!items.length && html`<p class="sc-aside-text">${t(`ui.kinds.${kind}.empty`)}</p>`}
      <ul>
        ${items.map((item) => html`<${Entry} key=${item.id} item=${item} hasFight=${Boolean(fight)} actions=${actions} />`)}
      </ul>
    </section>`;
  };
  return html`<div class="sc-heading">
      <h2>${t("ui.library")}</h2>
      <p class="sc-aside-text">${t(library.persistent ? "ui.library.persistent" : "ui.library.fragile")}</p>
      <div class="sc-row">
        <${Button} onClick=${actions.backUp}>${t("ui.back_up")}<//>
        <${FileButton} label=${t("ui.restore")} onPick=${actions.restore} />
      </div>
    </div>
    ${alertOf(library.failure)}
    <div class="sc-halves">${KINDS.map(shelf)}</div>`;
}
