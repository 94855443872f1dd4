// A browser that has not granted persistent storage may clear the library, so the GM is reminded to back it up.
import { Button, quietButton } from "../../panel/forms/controls.js";
import { html } from "../../panel/html.js";
import { useWords } from "../../panel/words.js";

/** @import { Actions } from "../actions.js" */
/** @import { Table } from "../table.js" */

/** After a backup or a "Later", the reminder rests until the next day's game. */
const REST_MS = 20 * 3600 * 1000;

/** It shows between fights, while the library has something that no backup holds. @param {{ table: Table, actions: Actions }} props */
export function BackupReminder({ table, actions }) {
  const { t } = useWords();
  const { library, screen } = table;
  const { backedUp = 0, reminded = 0 } = table.settings;
  const isBetweenFights = actions.view === "start" || (actions.view === "fight" && screen?.winner);
  const isAtRisk = !library.persistent && library.items.some(({ saved }) => Date.parse(saved) > backedUp);
  if (!isBetweenFights || !isAtRisk || Date.now() - Math.max(backedUp, reminded) < REST_MS) return null;
  return html`<div class="sc-strip sc-update" role="status">
    <p>${t("ui.backup.reminder")}</p>
    <${Button} onClick=${actions.backUp}>${t("ui.back_up")}<//>
    ${quietButton(t("ui.update.later"), () => table.configure({ reminded: Date.now() }))}
  </div>`;
}
