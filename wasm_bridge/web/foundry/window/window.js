// Our window. It holds the set-up step or the fight, above a few buttons of its own.
import { render } from "preact";
import { useState } from "preact/hooks";
import { useAsk, useAttempt } from "../../panel/attempt.js";
import { Button, quietButton } from "../../panel/forms/controls.js";
import { html } from "../../panel/html.js";
import { Language, useWords } from "../../panel/words.js";
import * as adapter from "../adapter/foundry.js";
import * as check from "../check/check.js";
import * as lease from "../running/lease.js";
import { faultOf, readRecord } from "../running/record.js";
import { hostFor } from "../running/relay.js";
import { recall } from "../running/tab-memory.js";
import { Fight } from "./fight.js";
import { SetUp } from "./setup.js";

const root = Object.assign(document.createElement("div"), { className: "scuffle" });
/** @type {(() => unknown) | undefined} */
let show;
let isOpen = false;
let changes = 0;
let lastCall = "";

export function open() {
  show ??= adapter.createWindow(root, (shown) => {
    isOpen = shown;
    draw();
  });
  show();
}

export function draw() {
  const [combatId, lang] = [adapter.viewedCombat() ?? "", adapter.lang()];
  const contents = html`<${Language.Provider} value=${lang}>
    <div class="sc-stack sc-window"><${Contents} key=${`${combatId} ${lang}`} combatId=${combatId} /></div>
  <//>`;
  render(isOpen && contents, root);
}

/** After a document has changed. A player's window opens once for each turn or question that comes to them. */
export function refresh() {
  changes++;
  draw();
  const combatId = adapter.viewedCombat() ?? "";
  const record = readRecord(combatId);
  const call = record?.called?.includes(adapter.me().id) ? `${combatId} ${record.call}` : "";
  if (call && call !== lastCall && !isOpen) open();
  lastCall = call;
}

function WhoRuns() {
  const { t, alertOf } = useWords();
  const { attempt, alert } = useAttempt();
  const [hasTwin, setHasTwin] = useState(false);
  useAsk(lease.claim, ({ reply }) => setHasTwin(reply === false && lease.mayHold()), [changes]);
  const gm = adapter.activeGm();
  if (!gm) return alertOf(t("ui.no_gm"));
  if (!adapter.me().gm || lease.held()) return null;
  if (!lease.mayHold()) return html`<p class="sc-note">${t("ui.other_gm", { name: gm.name })}</p>`;
  const takeOver = html`<${Button} onClick=${() => attempt(lease.take)}>${t("ui.take_over")}<//>`;
  return html`${hasTwin && html`<p class="sc-note">${t("ui.other_lease")} ${takeOver}</p>`} ${alert}`;
}

/** `combatId` is blank if no combat is in view. @param {{ combatId: string }} props */
function Contents({ combatId }) {
  const { t, alertOf } = useWords();
  const { attempt, alert } = useAttempt();
  // The button that is waiting to be confirmed.
  const [asked, setAsked] = useState("");
  // The window says that no GM is online, so its requests wait for one.
  const [host] = useState(() => ({ ...hostFor(combatId, Infinity), outlook: () => changes }));
  const [{ gm }, record] = [adapter.me(), adapter.recordOf(combatId)];

  let body = html`<p>${t(gm ? "ui.no_combat" : "ui.not_started")}</p>`;
  if (record || (combatId && gm)) body = html`<${record ? Fight : SetUp} ...${{ combatId, host, changes }} />`;

  /** @type {(text: string, told: string) => Promise<void>} */
  const copy = (text, told) => adapter.copy(text).then(() => adapter.notify(t(told), "info"));
  const log = async () => (await host.ask("markdown")).text;
  const exported = () => host.ask("export", recall(`setup.${combatId}`));
  const encounter = async () => `${JSON.stringify((await exported()).encounter, null, 2)}\n`;
  /** @type {(label: string, work: () => Promise<unknown>) => unknown} */
  const button = (label, work) => quietButton(t(label), () => attempt(work));
  const asking = (/** @type {string} */ label) => quietButton(t(label), () => setAsked(asked === label ? "" : label));
  /** @type {(question: string, label: string, kind: string, work: () => unknown) => unknown} */
  const confirmation = (question, label, kind, work) =>
    html`<p class="sc-note" ref=${reveal}>
      ${t(question)} <${Button} kind=${kind} onClick=${() => [setAsked(""), work()]}>${t(label)}<//>
    </p>`;
  const reset = () => attempt(() => host.ask("reset"));

  return html`<${WhoRuns} /> ${alertOf(faultOf(record)) ?? body}
    <div class="sc-row">
      ${gm && record && button("ui.copy_log", async () => copy(await log(), "ui.log_on_clipboard"))}
      ${gm && record && button("ui.download_log", async () => adapter.saveFile("fight.md", await log()))}
      ${gm && combatId && button("ui.export", async () => adapter.saveFile("encounter.json", await encounter()))}
      ${button("ui.diagnostics", () => copy(check.diagnostics(), "ui.diagnostics_copied"))}
      ${gm && record && asking("ui.reset")} ${gm && asking("ui.check")}
    </div>
    ${asked === "ui.reset" && confirmation("ui.reset_question", "ui.reset_confirm", "sc-danger", reset)}
    ${asked === "ui.check" && confirmation("ui.check.question", "ui.check.confirm", "sc-primary", check.run)} ${alert}
    ${check.isShown && html`<${CheckReport} />`}`;
}

/** For what appears below the window's last row, which may be at its very edge. @param {HTMLElement | null} element */
const reveal = (element) => void element?.scrollIntoView({ block: "nearest" });

function CheckReport() {
  const { t } = useWords();
  const report = check.report();
  const line = (/** @type {check.Line} */ { step, outcome, cause }) =>
    html`<li class=${outcome === "failed" ? "sc-alert" : ""}>
      ${t(`ui.check.step.${step}`)}: <b>${t(`ui.check.${outcome}`)}</b> ${cause}
    </li>`;
  const verdict = report.every(({ outcome }) => outcome === "passed") ? "all_passed" : "some_failed";
  return html`<section class="sc-card sc-stack" ref=${reveal} aria-label=${t("ui.check.scene")}>
    <p role="status">${t(`ui.check.${check.isRunning ? "busy" : verdict}`)}</p>
    <ol>
      ${report.map(line)}
    </ol>
    ${!check.isRunning && html`<div class="sc-row">${quietButton(t("ui.check.dismiss"), check.dismiss)}</div>`}
  </section>`;
}
