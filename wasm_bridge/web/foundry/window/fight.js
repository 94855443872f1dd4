// A fight in our window: the panel, under whatever the GM should know of the sheets and the tracker.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useAttempt } from "../../panel/attempt.js";
import { Button, Fold } from "../../panel/forms/controls.js";
import { html } from "../../panel/html.js";
import { Log } from "../../panel/log/log.js";
import { Panel } from "../../panel/panel.js";
import { useWords } from "../../panel/words.js";
import * as adapter from "../adapter/foundry.js";
import { readRecord } from "../running/record.js";

/** @import { Host } from "../../panel/types.js" */
/** @typedef {{ combatId: string, host: Host, changes: number }} Props `changes` rises whenever a document does. */

/** A command's writes to the sheets come one after another, and need only one new screen between them. */
const BURST_MS = 60;

/**
 * Only the tab that runs the fight has the engine, so each window asks it for its own screen, one request at a time.
 * @param {Props} props
 */
function useShown({ combatId, host, changes }) {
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
    if (state.shown?.screen.revision !== (readRecord(combatId)?.state.revision ?? 0)) return void ask();
    const timer = setTimeout(ask, BURST_MS);
    return () => clearTimeout(timer);
  }, [changes, state]);
  return state;
}

/** @param {Props} props */
export function Fight({ combatId, host, changes }) {
  const { t, alertOf } = useWords();
  const { shown, error } = useShown({ combatId, host, changes });
  const [closed, targeted] = [adapter.isClosed(combatId), adapter.targetedIn(combatId)];
  // Any change in the world draws the window, and Preact passes over a panel that it is given again.
  const running = useMemo(
    () => shown && html`<${Shown} ...${{ host, shown, closed, targeted }} />`,
    [shown, closed, targeted],
  );
  const loading = !error && adapter.activeGm() && html`<p role="status">${t("ui.loading")}</p>`;
  return html`${alertOf(error)}${running ?? loading}`;
}

/** A fight is `closed` once the party has left it. @param {{ host: Host, shown: Json, closed: boolean, targeted?: string }} props */
function Shown({ host, shown, closed, targeted }) {
  const { t } = useWords();
  const { attempt, alert } = useAttempt();
  const [{ gm }, lines] = [adapter.me(), Object.values(shown.log).flat()];
  const asking =
    (/** @type {string} */ kind, fields = {}) =>
    () =>
      attempt(() => host.ask(kind, fields));
  if (closed) {
    const buttons = html`<div class="sc-row">
      <${Button} kind="sc-primary" onClick=${asking("next_scene")}>${t("ui.next_scene")}<//>
      <${Button} onClick=${asking("reopen")}>${t("ui.reopen")}<//>
    </div>`;
    return html`<p class="sc-note">${t("ui.closed")}</p>
      ${gm && buttons} ${alert} <${Fold} label=${t("ui.closed_log")}><${Log} lines=${lines} /><//>`;
  }
  const outOfStep = (/** @type {Json} */ { fighter, about, text, repairs }) => {
    const repair = (/** @type {string} */ how) =>
      html`<${Button} onClick=${asking("repair", { fighter, about, how })}>${t(`ui.repair.${how}`)}<//>`;
    return html`<p class="sc-note sc-row" key=${`${fighter} ${about}`}><span>${text}</span>${repairs.map(repair)}</p>`;
  };
  return html`${shown.system.map((/** @type {string} */ notice) => html`<p class="sc-note">${notice}</p>`)}
    ${shown.out_of_step.map(outOfStep)} ${alert}
    <${Panel}
      host=${{ ...host, nextScene: asking("next_scene") }}
      screen=${shown.screen}
      lines=${lines}
      gm=${gm}
      guest
      inControl=${shown.in_control}
      canUndo=${shown.can_undo}
      canRedo=${shown.can_redo}
      marked=${shown.screen.rows.find((/** @type {Json} */ row) => targeted && row.id === targeted)?.name}
    />`;
}
