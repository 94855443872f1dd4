// What our window holds: the set-up step or the fight panel, between notices and a few buttons of its own.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useAttempt } from "../../panel/attempt.js";
import { Button, Fold, quietButton } from "../../panel/forms/controls.js";
import { html } from "../../panel/html.js";
import { Log } from "../../panel/log/log.js";
import { Panel } from "../../panel/panel.js";
import { Language, useWords } from "../../panel/words.js";
import * as adapter from "../adapter/foundry.js";
import { CheckReport } from "../check/report.js";
import { OutOfStep } from "./out-of-step.js";
import { readRecord } from "../running/record.js";
import { lang } from "../settings.js";
import { LeftOut, SetUp } from "./setup.js";

/** @import { Host, Json } from "../../panel/types.js" */
/** @typedef {{ hostFor: (combatId: string) => Host, lease: import("../running/lease.js").Lease, check: import("../check/check.js").Check, changes: number, diagnostics: () => string }} Services */

/** A command's writes to the sheets come one after another, and need only one new screen between them. */
const BURST_MS = 60;

/** @param {Services} services */
export function Window(services) {
  const combatId = adapter.viewedCombat();
  return html`<${Language.Provider} value=${lang()}>
    <div class="sc-stack sc-window">
      <${Contents} key=${`${combatId} ${lang()}`} combatId=${combatId} ...${services} />
    </div>
  <//>`;
}

/**
 * Only the tab that runs the fight has the engine, so each window asks it for its own screen, one request at a time.
 * @param {Host} host
 * @param {number} changes
 * @param {number} revision The stored fight's.
 */
function useShown(host, changes, revision) {
  const [state, setState] = useState(/** @type {{ shown?: Json, error?: unknown, of?: number }} */ ({}));
  const asking = useRef(false);
  async function ask() {
    asking.current = true;
    // The log comes by pages. One that this window already has comes as null.
    const had = state.shown?.log ?? {};
    const filled = (/** @type {Json} */ log) => Object.entries(log).map(([key, lines]) => [key, lines ?? had[key]]);
    const outcome = await host.ask("show", { have: Object.keys(had) }).then(
      (shown) => ({ shown: { ...shown, log: Object.fromEntries(filled(shown.log)) } }),
      (error) => ({ shown: state.shown, error }),
    );
    asking.current = false;
    setState({ ...outcome, of: changes });
  }
  // Not `useEffect`, which would wait for the next frame before asking.
  useLayoutEffect(() => {
    if (asking.current || state.of === changes) return;
    if (state.shown?.screen.revision !== revision) return void ask();
    const timer = setTimeout(ask, BURST_MS);
    return () => clearTimeout(timer);
  }, [changes, state]);
  return state;
}

/** A fight that the party has left. @param {{ host: Host, lines: import("../../panel/types.js").PanelProps["lines"] }} props */
function Closed({ host, lines }) {
  const { t } = useWords();
  const { attempt, alert } = useAttempt();
  return html`<p class="sc-note">${t("ui.closed")}</p>
    ${
      adapter.me().gm &&
      html`<div class="sc-row">
        <${Button} kind="sc-primary" onClick=${() => attempt(() => host.ask("next_scene"))}>${t("ui.next_scene")}<//>
        <${Button} onClick=${() => attempt(() => host.ask("reopen"))}>${t("ui.reopen")}<//>
      </div>`
    }
    ${alert} <${Fold} label=${t("ui.closed_log")}><${Log} lines=${lines} /><//>`;
}

/** @param {{ combatId: string, host: Host, changes: number, revision: number }} props */
function Fight({ combatId, host, changes, revision }) {
  const { t, alertOf } = useWords();
  const { shown, error } = useShown(host, changes, revision);
  const [closed, targeted] = [adapter.isClosed(combatId), adapter.targetedIn(combatId)];
  // Any change in the world draws the window, and Preact passes over a panel that it is given again.
  const running = useMemo(
    () => shown && html`<${Running} ...${{ host, shown, closed, targeted }} />`,
    [shown, closed, targeted],
  );
  const loading = !error && adapter.activeGm() && html`<p role="status">${t("ui.loading")}</p>`;
  return html`${error ? alertOf(error) : null}${running ?? loading}`;
}

/** @param {{ host: Host, shown: Json, closed: boolean, targeted?: string }} props */
function Running({ host, shown, closed, targeted }) {
  const { attempt, alert } = useAttempt();
  const { screen, in_control: inControl, left_out: absent } = shown;
  const lines = Object.values(shown.log).flat();
  if (closed) return html`<${Closed} host=${host} lines=${lines} />`;
  return html`${shown.system.map((/** @type {string} */ notice) => html`<p class="sc-note">${notice}</p>`)}
    <${LeftOut}
      absent=${absent}
      rejoin=${(/** @type {string} */ combatant) => attempt(() => host.ask("rejoin", { combatant }))}
    />
    <${OutOfStep}
      found=${shown.out_of_step}
      repair=${(/** @type {Json} */ request) => attempt(() => host.ask("repair", request))}
    />
    ${alert}
    <${Panel}
      host=${{ ...host, nextScene: () => attempt(() => host.ask("next_scene")) }}
      screen=${screen}
      lines=${lines}
      gm=${adapter.me().gm}
      guest
      inControl=${inControl}
      canUndo=${shown.can_undo}
      canRedo=${shown.can_redo}
      marked=${screen.rows.find((/** @type {Json} */ row) => targeted && row.id === targeted)?.name}
    />`;
}

/** @param {Pick<Services, "lease">} props */
function WhoRuns({ lease }) {
  const { t, alertOf } = useWords();
  const { attempt, alert } = useAttempt();
  const gm = adapter.activeGm();
  if (!gm) return alertOf(t("ui.no_gm"));
  if (!adapter.me().gm || lease.held) return null;
  if (!lease.mayHold) return html`<p class="sc-note">${t("ui.other_gm", { name: gm.name })}</p>`;
  if (!lease.heldByTwin) return null;
  return html`<p class="sc-note">
      ${t("ui.other_lease")} <${Button} onClick=${() => attempt(() => lease.take())}>${t("ui.take_over")}<//>
    </p>
    ${alert}`;
}

/** @param {Services & { combatId: string | null }} props */
function Contents({ combatId, hostFor, lease, check, changes, diagnostics }) {
  const { t, alertOf } = useWords();
  const { attempt, alert } = useAttempt();
  const [resetting, setResetting] = useState(false);
  const [checking, setChecking] = useState(false);
  const [host] = useState(() => hostFor(combatId ?? ""));
  const { gm } = adapter.me();

  let body;
  try {
    const record = combatId && readRecord(combatId);
    if (record) body = html`<${Fight} ...${{ combatId, host, changes }} revision=${record.state.revision ?? 0} />`;
    else if (combatId && gm) body = html`<${SetUp} combatId=${combatId} host=${host} changes=${changes} />`;
    else body = html`<p>${t(gm ? "ui.no_combat" : "ui.not_started")}</p>`;
  } catch (error) {
    body = alertOf(error);
  }

  async function exportEncounter() {
    const { encounter } = await host.ask("export");
    adapter.saveFile("encounter.json", `${JSON.stringify(encounter, null, 2)}\n`);
  }
  const log = async () => (await host.ask("markdown")).text;
  async function copyLog() {
    await adapter.copy(await log());
    adapter.notify(t("ui.log_on_clipboard"), "info");
  }
  const downloadLog = async () => adapter.saveFile("fight.md", await log());
  async function copyDiagnostics() {
    await adapter.copy(diagnostics());
    adapter.notify(t("ui.diagnostics_copied"), "info");
  }
  async function reset() {
    await host.ask("reset");
    setResetting(false);
  }
  const quiet = (/** @type {string} */ label, /** @type {() => Promise<unknown>} */ work) =>
    quietButton(t(label), () => attempt(work));
  const hasFight = gm && combatId && adapter.recordOf(combatId);

  return html`<${WhoRuns} lease=${lease} /> ${body}
    <div class="sc-row">
      ${hasFight && quiet("ui.copy_log", copyLog)} ${hasFight && quiet("ui.download_log", downloadLog)}
      ${gm && combatId && quiet("ui.export", exportEncounter)} ${quiet("ui.diagnostics", copyDiagnostics)}
      ${hasFight && quiet("ui.reset", async () => setResetting(!resetting))}
      ${gm && quiet("ui.check", async () => setChecking(!checking))}
    </div>
    ${gm && html`<${CheckReport} check=${check} asking=${checking} answered=${() => setChecking(false)} />`}
    ${
      resetting &&
      html`<p class="sc-note">
        ${t("ui.reset_question")}
        <${Button} kind="sc-danger" onClick=${() => attempt(reset)}>${t("ui.reset_confirm")}<//>
      </p>`
    }
    ${alert}`;
}
