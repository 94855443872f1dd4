// What the page has to say: faults that stay in view, news with its Undo, and questions.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { CHOICES } from "../../generated/data.js";
import { Button, quietButton } from "../../panel/forms/controls.js";
import { download } from "../../panel/download.js";
import { html } from "../../panel/html.js";
import { messageOf, useWords } from "../../panel/words.js";
import { allOn, fightersOf, labelOf } from "../form/roster.js";

/** @import { Json } from "../../panel/types.js" */
/** @import { Actions } from "../actions.js" */
/** @import { NotKept } from "../library/library.js" */
/** @import { Table } from "../table.js" */

const NEWS_MS = 6000;

/** @param {{ table: Table, actions: Actions }} props */
export function Faults({ table, actions }) {
  const { t, alertOf } = useWords();
  const resume = () => table.resume();
  /** @type {(alert: unknown, ...buttons: unknown[]) => unknown} */
  const row = (alert, ...buttons) => alert && html`<div class="sc-fault">${alert}${buttons}</div>`;
  return html`<div class="sc-faults">
    ${row(alertOf(table.failure), html`<${Button} onClick=${resume}>${t("ui.try_again")}<//>`)}
    ${row(
      alertOf(table.unsaved),
      table.storage.changedElsewhere && html`<${Button} kind="sc-primary" onClick=${resume}>${t("ui.load_latest")}<//>`,
      html`<${Button} onClick=${actions.downloadSave}>${t("ui.download_save")}<//>`,
    )}
    ${row(actions.alert, quietButton("✕", actions.dismissAlert, { "aria-label": t("ui.dismiss") }))}
  </div>`;
}

/** The latest news. Undoing it brings up the one before. @param {{ loading: boolean, actions: Actions }} props */
export function News({ loading, actions }) {
  const { t } = useWords();
  const latest = actions.news.at(-1);
  useEffect(() => {
    const timer = latest && !latest.undo ? setTimeout(actions.dismissNews, NEWS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [latest]);
  return html`<div class="sc-news" aria-live="polite">
    ${loading && !latest && html`<p role="status">${t("ui.loading")}</p>`}
    ${
      latest &&
      html`<p>
        <span>${latest.text}</span>
        ${latest.undo && quietButton(latest.label ?? t("ui.undo"), actions.undo)}
        ${quietButton("✕", actions.dismissNews, { "aria-label": t("ui.dismiss") })}
      </p>`
    }
  </div>`;
}

/** Modal, so that nothing changes behind it. @param {{ title: string, close: () => void, children: unknown }} props */
function Dialog({ title, close, children }) {
  const box = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => box.current?.showModal(), []);
  return html`<dialog class="sc-card sc-dialog" role="alertdialog" aria-label=${title} ref=${box} onClose=${close}>
    <div class="sc-stack">
      <h2>${title}</h2>
      ${children}
    </div>
  </dialog>`;
}

/** @param {{ loss: NotKept, proceed: () => void, close: () => void }} props */
export function LossQuestion({ loss, proceed, close }) {
  const { lang, t } = useWords();
  const rescue = () => loss.contents.forEach((content) => download(`${loss.what}.json`, JSON.stringify(content)));
  return html`<${Dialog} title=${t(`ui.not_kept.${loss.what}`)} close=${close}>
    <p>${messageOf(lang, loss.cause)}</p>
    <div class="sc-row">
      <${Button} kind="sc-primary" onClick=${rescue}>${t("ui.download")}<//>
      <${Button} kind="sc-danger" onClick=${proceed}>${t("ui.replace")}<//>
      <${Button} onClick=${close}>${t("ui.cancel")}<//>
    </div>
  <//>`;
}

/** @param {{ part: Json, add: (part: Json) => void, close: () => void }} props */
export function SideQuestion({ part, add, close }) {
  const { t } = useWords();
  const sides = CHOICES.side.filter((side) => part[side]?.length);
  const button = (/** @type {string} */ side) =>
    html`<${Button} onClick=${() => add(allOn(part, side))}>${t(`ui.side.${side}`)}<//>`;
  return html`<${Dialog} title=${t("ui.which_side")} close=${close}>
    <p class="sc-cast">${fightersOf(part).map(labelOf).join(", ")}</p>
    ${
      sides.length > 1 &&
      html`<div class="sc-row">
          <${Button} kind="sc-primary" onClick=${() => add(part)}>${t("ui.sides_as_filed")}<//>
          <${Button} onClick=${() => add({ ...part, investigators: [] })}>${t("ui.only_foes")}<//>
        </div>
        <p class="sc-aside-text">${t("ui.all_on_one_side")}</p>`
    }
    <div class="sc-row">${CHOICES.side.map(button)} ${quietButton(t("ui.cancel"), close)}</div>
  <//>`;
}
