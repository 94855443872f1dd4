// The page: its bar, its notices, and whichever of the start screen, the form and the fight is up.
import { useEffect, useState } from "preact/hooks";
import { CHOICES, LANGUAGES } from "../generated/data.js";
import { Notes } from "../panel/add-fighters.js";
import { useAttempt } from "../panel/attempt.js";
import { binder, Button, Check, quietButton, Select } from "../panel/controls.js";
import { download } from "../panel/download.js";
import { html } from "../panel/html.js";
import { Panel } from "../panel/panel.js";
import { Language, useWords } from "../panel/words.js";
import { BLANK, Builder } from "./builder.js";
import { readFiles } from "./files.js";
import { Start } from "./start.js";
import { recall, remember } from "./storage.js";

/** @import { Json } from "../panel/types.js" */
/** @import { Table } from "./table.js" */

/** @param {{ table: Table }} props */
export function App({ table }) {
  const { lang, theme } = table.settings;
  useEffect(() => {
    const system = matchMedia("(prefers-color-scheme: dark)");
    const apply = () => document.body.classList.toggle("theme-dark", theme ? theme === "dark" : system.matches);
    document.documentElement.lang = lang;
    apply();
    system.addEventListener("change", apply);
    return () => system.removeEventListener("change", apply);
  }, [lang, theme]);
  return html`<${Language.Provider} value=${lang}><${Page} table=${table} /><//>`;
}

/** @param {(files: File[]) => unknown} onDrop */
function useDroppedFiles(onDrop) {
  useEffect(() => {
    const handle = (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") onDrop([...event.dataTransfer.files]);
    };
    document.ondragover = document.ondrop = handle;
  });
}

/** @param {{ table: Table }} props */
function Page({ table }) {
  const { t, alertOf } = useWords();
  const { attempt, alert, clear } = useAttempt();
  const [wanted, setWanted] = useState("fight");
  const [draft, setDraft] = useState(() => recall("draft") ?? BLANK);
  const [discarded, setDiscarded] = useState(/** @type {Json | null} */ (null));
  const [notes, setNotes] = useState(/** @type {string[]} */ ([]));
  const [replacement, setReplacement] = useState(/** @type {any} */ (null));
  const { fight, screen, settings } = table;
  const view = wanted === "fight" && !screen ? "start" : wanted;

  function go(/** @type {string} */ to, /** @type {string[]} */ told = []) {
    setWanted(to);
    setNotes(told);
    setReplacement(null);
    clear();
    scrollTo(0, 0);
  }
  function edit(/** @type {Json} */ changed) {
    setDraft(changed);
    if (!remember("draft", changed)) setNotes([t("ui.draft_unsaved")]);
  }
  /** A whole new form, with a way back to the old one. */
  function replaceDraft(/** @type {Json} */ next) {
    setDiscarded(CHOICES.side.some((side) => draft[side]?.length) ? draft : null);
    edit(next);
  }
  async function begin(/** @type {any} */ opened) {
    await table.begin(opened);
    go("fight", opened.warnings);
  }
  // Nothing stored is replaced unasked, whichever tab stored it.
  const offer = async (/** @type {Json} */ opened) =>
    table.storage.holdsFight || fight ? setReplacement(opened) : begin(opened);
  const play = async (/** @type {unknown} */ encounter) => offer(await table.ask("open", { encounter }));
  const openExample = (/** @type {string} */ file) =>
    attempt(async () => {
      const response = await fetch(`examples/${file}`);
      if (!response.ok) throw new Error(t("ui.no_example", { file }));
      await play(await response.text());
    });
  const openFiles = (/** @type {File[]} */ files) =>
    attempt(async () => {
      const read = await readFiles(files, table.ask);
      if (read.opened) return offer(read.opened);
      // In the form, a dropped file adds to what is there: a party first, then its foes.
      const kept = view === "build" ? draft : BLANK;
      const sides = CHOICES.side.map((side) => [side, [...(kept[side] ?? []), ...(read.draft?.[side] ?? [])]]);
      replaceDraft({ ...read.draft, ...kept, ...Object.fromEntries(sides) });
      go("build", read.notes);
    });
  const downloadSave = () =>
    attempt(async () => download(`${screen?.title ?? "fight"}.save.json`, await table.saveText()));
  const nextScene = () =>
    attempt(async () => {
      replaceDraft((await table.ask("export")).encounter);
      go("build");
    });
  const replace = () => attempt(() => begin(replacement));
  const resume = () => table.resume();
  useDroppedFiles(openFiles);

  const setting = binder(settings, (changes) => attempt(async () => table.configure(changes)));
  const themes = ["light", "dark"].map((value) => ({ value, label: t(`ui.theme.${value}`) }));
  const saveButton = fight && html`<${Button} onClick=${downloadSave}>${t("ui.download_save")}<//>`;

  return html`<header class="sc-strip sc-top">
      <h1>${(view === "fight" && screen?.title) || "Scuffle"}</h1>
      <nav class="sc-strip" aria-label=${t("ui.menu")}>
        ${
          view === "fight" && [
            html`<${Check} label=${t("ui.real_dice")} ...${setting("realDice")} />`,
            quietButton(t("ui.download_save"), downloadSave),
            quietButton(t("ui.next_scene"), nextScene),
          ]
        }
        ${view !== "fight" && screen && quietButton(t("ui.back_to_fight"), () => go("fight"))}
        ${view === "build" && quietButton(t("ui.clear_form"), () => replaceDraft(BLANK))}
        ${view === "build" && discarded && quietButton(t("ui.previous_form"), () => replaceDraft(discarded))}
        ${view !== "start" && quietButton(t(view === "build" ? "ui.back" : "ui.new_fight"), () => go("start"))}
        <${Select} label=${t("ui.language")} options=${LANGUAGES} ...${setting("lang")} />
        <${Select} label=${t("ui.theme")} blank=${t("ui.theme.system")} options=${themes} ...${setting("theme")} />
      </nav>
    </header>
    <main class="sc-stack sc-page">
      ${table.loading && html`<p role="status">${t("ui.loading")}</p>`} ${alertOf(table.failure)}
      ${Boolean(table.failure) && html`<div class="sc-row"><${Button} onClick=${resume}>${t("ui.try_again")}<//></div>`}
      ${alertOf(table.unsaved)}
      ${
        Boolean(table.unsaved) &&
        html`<div class="sc-row">
          ${table.storage.changedElsewhere && html`<${Button} kind="sc-primary" onClick=${resume}>${t("ui.load_latest")}<//>`}
          ${saveButton}
        </div>`
      }
      ${
        replacement &&
        html`<section class="sc-card sc-confirm" role="alertdialog" aria-label=${t("ui.replace")}>
          <p>${t("ui.replace_question")}</p>
          <div class="sc-row">
            <${Button} kind="sc-primary" ref=${focusOnce} onClick=${replace}>${t("ui.replace")}<//>
            ${saveButton}
            <${Button} onClick=${() => setReplacement(null)}>${t("ui.cancel")}<//>
          </div>
        </section>`
      }
      ${alert}
      <${Notes} notes=${notes} />
      ${
        view === "start" &&
        !(table.loading && table.storage.holdsFight) &&
        html`<${Start} openExample=${openExample} openFiles=${openFiles} build=${() => go("build")} />`
      }
      ${view === "build" && html`<${Builder} draft=${draft} onChange=${edit} ask=${table.ask} play=${play} />`}
      ${
        view === "fight" &&
        fight &&
        html`<${Panel}
          host=${table}
          screen=${screen}
          lines=${table.lines}
          gm
          inControl
          canUndo=${fight.done.length > 0}
          canRedo=${fight.undone.length > 0}
          showEarlier=${table.hasEarlierLines ? table.showEarlier : undefined}
        />`
      }
    </main>
    <footer class="sc-foot">${t("ui.credit")} <a href="licenses/README.txt">${t("ui.licences")}</a></footer>`;
}

/** @param {HTMLElement | null} element */
function focusOnce(element) {
  element?.focus();
}
