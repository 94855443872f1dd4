// What Scuffle is, and the ways into a fight. None of it waits for the engine.
import { EXAMPLES } from "../../generated/data.js";
import { Button } from "../../panel/forms/controls.js";
import { html } from "../../panel/html.js";
import { useWords } from "../../panel/words.js";
import { FileButton } from "../storage/files.js";
import { isBlank } from "../form/roster.js";

/** @import { Actions } from "../actions.js" */
/** @import { Table } from "../table.js" */

/** @param {{ table: Table, actions: Actions }} props */
export function Start({ table, actions }) {
  const { lang, t, term } = useWords();
  const { screen } = table;
  const example = (/** @type {(typeof EXAMPLES)[number]} */ { files, key, sides, preset }) =>
    html`<${Button}
      kind="sc-example"
      data-file=${`${key}.json`}
      onClick=${() => actions.openExample(files[lang], t(`ui.example.${key}`))}
    >
      <b>${t(`ui.example.${key}`)}</b>${" "}<span>${t(`ui.example.${key}.about`)}</span>${" "}
      <small>
        ${t("ui.start.against", { investigators: sides[0], opponents: sides[1] })}
        ${preset && ` · ${term("value", preset)}`}
      </small>
    <//>`;
  const point = (/** @type {string} */ key) =>
    html`<li><b>${t(`ui.start.${key}`)}</b> ${t(`ui.start.${key}.about`)}</li>`;

  return html`<section class="sc-hero">
      <div class="sc-stack">
        <h2>${t("ui.start.headline")}</h2>
        <p>${t("ui.start.about")}</p>
        <div class="sc-row">
          <${Button} kind="sc-primary" onClick=${() => actions.go("form")}>
            ${t(isBlank(table.draft.value) ? "ui.start.build" : "ui.start.back_to_form")}
          <//>
          <${FileButton} label=${t("ui.start.open")} multiple onPick=${actions.openFiles} />
          ${table.library.items.length > 0 && html`<${Button} onClick=${() => actions.go("library")}>${t("ui.library")}<//>`}
        </div>
        <p class="sc-aside-text">${t("ui.start.files")}</p>
      </div>
      <ul class="sc-points">
        ${["rulings", "evening", "odds"].map(point)}
      </ul>
    </section>
    <section class="sc-stack" aria-busy=${actions.busy}>
      <div class="sc-heading">
        <h2>${t("ui.start.example")}</h2>
        ${screen && html`<p class="sc-aside-text">${t("ui.start.kept")}</p>`}
      </div>
      <div class="sc-examples">${EXAMPLES.map(example)}</div>
    </section>`;
}
