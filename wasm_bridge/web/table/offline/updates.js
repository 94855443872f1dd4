// The page's side of working offline: it starts the service worker, and tells the GM of a newer build.
import { useEffect, useState } from "preact/hooks";
import { Button, quietButton } from "../../panel/forms/controls.js";
import { html } from "../../panel/html.js";
import { useWords } from "../../panel/words.js";
import { BUILD } from "../build.js";
import { cacheName } from "./names.js";

/** Plain http has none, and a browser that blocks storage throws. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Keeps this tab's build from being dropped while the tab is open. */
export function holdBuild() {
  const name = cacheName(new URL(".", location.href).href, BUILD);
  navigator.locks?.request(name, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

let started = false;

/** Where the browser refuses, or the host is out of reach, the page simply goes on as it is. */
export async function keepOffline() {
  if (started) return;
  started = true;
  const registration = await serviceWorkers()
    ?.register("service-worker.js")
    .catch(() => undefined);
  const check = () => document.hidden || registration?.update().catch(() => {});
  // An installed page can stay open for weeks.
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
}

/** @param {{ unsaved?: unknown }} props It waits while the fight is `unsaved`, which a reload would lose. */
export function UpdateNotice({ unsaved }) {
  const { t } = useWords();
  const [latest, setLatest] = useState(BUILD);
  const [declined, setDeclined] = useState(BUILD);
  useEffect(() => {
    const workers = serviceWorkers();
    if (!workers) return;
    workers.onmessage = ({ data }) => setLatest(data.build);
    const ask = () => workers.controller?.postMessage("build");
    workers.oncontrollerchange = ask;
    ask();
  }, []);
  if (latest === BUILD || latest === declined || unsaved) return null;
  return html`<div class="sc-strip sc-update" role="status">
    <p>${t("ui.update.ready")}</p>
    <${Button} onClick=${() => location.reload()}>${t("ui.update.now")}<//>
    ${quietButton(t("ui.update.later"), () => setDeclined(latest))}
  </div>`;
}
