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
  const [offered, setOffered] = useState(/** @type {File | null} */ (null));
  async function open(/** @type {File} */ file) {
    setOffered(null);
    if (await actions.openFiles([file])) remember("given", { value: { digest, run } });
  }
  useEffect(() => {
    const last = recall("given").value;
    if (last?.run === run) return;
    const isKnown = table.storage.holdsFight && last?.digest === digest;
    remember("given", { value: { digest: last?.digest, run } });
    // It is fetched now: by the time that the GM takes the offer, the server may have stopped, or have another file.
    fetch("given-file")
      .then((response) => response.blob())
      .then((content) => (isKnown ? setOffered : open)(new File([content], name)));
  }, []);
  if (!offered || table.begun) return null;
  return html`<div class="sc-strip sc-update" role="status">
    <p>${t("ui.given.known", { name })}</p>
    <${Button} onClick=${() => open(offered)}>${t("ui.given.again")}<//>
    ${quietButton("✕", () => setOffered(null), { "aria-label": t("ui.dismiss") })}
  </div>`;
}
