// The page: its bar, its notices, and whichever of the start screen, the form, the library and the fight is up.
import { useEffect, useMemo } from "preact/hooks";
import { Notes } from "../panel/adding/paste.js";
import { html } from "../panel/html.js";
import { Panel } from "../panel/panel.js";
import { Language, useWords } from "../panel/words.js";
import { useActions } from "./actions.js";
import { Bar, Credit } from "./frame/bar.js";
import { setLook } from "./frame/look.js";
import { Builder } from "./form/builder.js";
import { useDroppedFiles } from "./storage/files.js";
import { LibraryScreen } from "./library/library-screen.js";
import { nameAmong, namedContent } from "./library/library.js";
import { Faults, News } from "./frame/notices.js";
import { UpdateNotice } from "./offline/updates.js";
import { Start } from "./frame/start.js";
import { BackupReminder } from "./library/reminder.js";
import { useSharing } from "./sharing/card.js";
import { GivenFile } from "./sharing/given-file.js";

/** @typedef {{ table: import("./table.js").Table, phones: import("./sharing/phones.js").Phones }} Hosts */

/** @param {Hosts} props */
export function App({ table, phones }) {
  const { lang, theme } = table.settings;
  useEffect(() => {
    const system = matchMedia("(prefers-color-scheme: dark)");
    const apply = () => setLook(lang, theme ? theme === "dark" : system.matches);
    apply();
    system.addEventListener("change", apply);
    return () => system.removeEventListener("change", apply);
  }, [lang, theme]);
  return html`<${Language.Provider} value=${lang}><${Page} table=${table} phones=${phones} /><//>`;
}

/** @param {Hosts} props */
function Page({ table, phones }) {
  const { lang, t } = useWords();
  const actions = useActions(table);
  const { view } = actions;
  const { fight, screen, library } = table;
  const sharing = useSharing(phones);
  const { file } = phones.server;
  table.nextScene = actions.nextScene;
  useDroppedFiles(actions.openFiles);
  const scenes = useMemo(
    () =>
      library.items
        .filter(({ kind }) => kind === "scene" || kind === "foes")
        .map((item, _, all) => ({
          id: item.id,
          name: nameAmong(item, all, { t, lang }),
          encounter: namedContent(item),
        })),
    [library.items, lang],
  );

  return html`<${Bar} table=${table} view=${view} actions=${actions}>${sharing.button}<//>
    <main class="sc-stack sc-page sc-view-${view}">
      <${Faults} table=${table} actions=${actions} />
      <${UpdateNotice} unsaved=${table.unsaved} />
      ${file && html`<${GivenFile} file=${file} table=${table} actions=${actions} />`}
      <${BackupReminder} table=${table} actions=${actions} />
      ${sharing.card}
      <${Notes} notes=${actions.notes} />
      ${view === "start" && html`<${Start} table=${table} actions=${actions} />`}
      ${view === "library" && html`<${LibraryScreen} table=${table} actions=${actions} />`}
      ${view === "form" && html`<${Builder} key=${actions.formsOpened} table=${table} actions=${actions} scenes=${scenes} />`}
      ${
        view === "fight" &&
        fight &&
        html`<${Panel}
          key=${table.begun}
          host=${table}
          screen=${screen}
          lines=${table.lines}
          gm
          inControl
          watched=${table.hasPlayersScreen || phones.guests.size > 0}
          canUndo=${fight.done.length > 0}
          canRedo=${fight.undone.length > 0}
          showEarlier=${table.hasEarlierLines ? table.showEarlier : undefined}
        />`
      }
    </main>
    ${view !== "fight" && html`<footer class="sc-foot"><${Credit} /></footer>`}
    ${view !== "form" && html`<${News} loading=${table.loading} actions=${actions} />`} ${actions.question}`;
}
