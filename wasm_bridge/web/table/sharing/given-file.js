// The file of `scuffle table FILE`.
import { useEffect, useState } from "preact/hooks";
import { Button, quietButton } from "../../panel/forms/controls.js";
import { html } from "../../panel/html.js";
import { useWords } from "../../panel/words.js";
import { recall, remember } from "../storage/storage.js";

/** @import { Actions } from "../actions.js" */
/** @import { Table } from "../table.js" */
/** @import { GivenFile as Given } from "./server.js" */

/**
 * Opens the file once. A GM who restarts the server in mid-evening repeats the same command, and must not lose their place,
 * so a file that was the last one given is only offered.
 * @param {{ file: Given, table: Table, actions: Actions }} props
 */
export function GivenFile({ file: { name, digest, run }, table, actions }) {
  const { t } = useWords();
  const [isOffered, setOffered] = useState(false);
  async function open() {
    setOffered(false);
    const content = await fetch("given-file").then((response) => response.blob());
    if (await actions.openFiles([new File([content], name)])) remember("given", { value: { digest, run } });
  }
  useEffect(() => {
    const last = recall("given").value;
    if (last?.run === run) return;
    const isKnown = table.storage.holdsFight && last?.digest === digest;
    remember("given", { value: { digest: last?.digest, run } });
    if (isKnown) setOffered(true);
    else open();
  }, []);
  if (!isOffered || table.begun) return null;
  return html`<div class="sc-strip sc-update" role="status">
    <p>${t("ui.given.known", { name })}</p>
    <${Button} onClick=${open}>${t("ui.given.again")}<//>
    ${quietButton("✕", () => setOffered(false), { "aria-label": t("ui.dismiss") })}
  </div>`;
}
