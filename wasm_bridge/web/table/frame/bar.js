// The page's one slim row. Whatever is not needed at every turn is in its menu.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LANGUAGES } from "../../generated/data.js";
import { binder, Check, quietButton, Select } from "../../panel/forms/controls.js";
import { html } from "../../panel/html.js";
import { useWords } from "../../panel/words.js";
import { openPlayersScreen } from "../players/feed.js";

/** @import { Actions } from "../actions.js" */
/** @import { View } from "./navigation.js" */
/** @import { Table } from "../table.js" */

export function Credit() {
  const { t } = useWords();
  return html`<p class="sc-credit">${t("ui.credit")} <a href="licenses/README.txt">${t("ui.licences")}</a></p>`;
}

/** @param {{ table: Table, view: View, actions: Actions, children: unknown }} props */
export function Bar({ table, view, actions, children }) {
  const { t } = useWords();
  const menu = useRef(/** @type {HTMLElement | null} */ (null));
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (!open) return;
    const button = /** @type {HTMLElement} */ (menu.current?.previousElementSibling);
    const click = (/** @type {Event} */ event) =>
      setOpen(event.composedPath().some((one) => one === menu.current || one === button));
    function press(/** @type {KeyboardEvent} */ { key }) {
      if (key !== "Escape") return;
      setOpen(false);
      button.focus();
    }
    const listening = new AbortController();
    addEventListener("pointerdown", click, { signal: listening.signal });
    addEventListener("keydown", press, { signal: listening.signal });
    return () => listening.abort();
  }, [open]);
  const { screen } = table;
  const inFight = view === "fight" && screen;
  const setting = binder(table.settings, actions.configure);
  const themes = ["light", "dark"].map((value) => ({ value, label: t(`ui.theme.${value}`) }));
  /** @type {(key: string, onClick: () => unknown) => unknown} */
  const item = (key, onClick) =>
    quietButton(t(key), () => {
      setOpen(false);
      onClick();
    });

  return html`<header class="sc-top">
    <h1>${(inFight && screen.title) || "Scuffle"}</h1>
    ${inFight && html`<${Check} label=${t("ui.real_dice")} ...${setting("realDice")} />`}
    ${!inFight && screen && quietButton(t("ui.back_to_fight"), () => actions.go("fight"))} ${children}
    <span class="sc-if-wide">
      ${inFight && quietButton(t("ui.next_scene"), actions.nextScene)}
      ${!inFight && view !== "start" && quietButton(t("ui.new_fight"), () => actions.go("start"))}
      ${!inFight && view !== "library" && quietButton(t("ui.library"), () => actions.go("library"))}
    </span>
    <button
      type="button"
      class="sc-button sc-quiet sc-menu-button"
      aria-expanded=${open}
      onClick=${() => setOpen(!open)}
      aria-label=${t("ui.menu")}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M2 4h16M2 10h16M2 16h16" /></svg>
    </button>
    <nav class="sc-menu" hidden=${!open} ref=${menu} aria-label=${t("ui.menu")}>
      <div>
        ${inFight && html`<span class="sc-if-narrow">${item("ui.next_scene", actions.nextScene)}</span>`}
        ${view !== "start" && item("ui.new_fight", () => actions.go("start"))}
        ${view !== "library" && item("ui.library", () => actions.go("library"))}
        ${item("ui.players_screen", openPlayersScreen)}
      </div>
      ${
        inFight &&
        html`<div>
          ${item("ui.copy_log", actions.copyLog)} ${item("ui.download_log", () => actions.downloadLog())}
          ${item("ui.download_save", actions.downloadSave)}
        </div>`
      }
      <div class="sc-settings">
        <${Select} label=${t("ui.language")} options=${LANGUAGES} ...${setting("lang")} />
        <${Select} label=${t("ui.theme")} blank=${t("ui.theme.system")} options=${themes} ...${setting("theme")} />
      </div>
      <${Credit} />
    </nav>
  </header>`;
}
