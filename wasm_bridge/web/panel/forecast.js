// The GM's forecast. It runs in batches of about a frame, so a command never waits long behind one.
import { useEffect, useRef, useState } from "preact/hooks";
import { useAsk, useAttempt } from "./attempt.js";
import { Button } from "./forms/controls.js";
import { html } from "./html.js";
import { useWords } from "./words.js";

/** @import { Host } from "./types.js" */
/** @typedef {{ share: number, low: number, high: number }} Share */
/** @typedef {Share & { label: string, plain: number | null }} Row `plain` is the share under plain play, if it was played. */
/**
 * @typedef {object} Result
 * @property {unknown} tally
 * @property {number} runs
 * @property {string} sentence
 * @property {(Row & { key: string })[]} outcome
 * @property {Row} any_serious
 * @property {Row} any_death
 * @property {{ name: string, side: string, out: Share, serious: Share, dead: Share, mean_health: number }[]} fighters
 * @property {string[]} ignored
 * @property {{ round: number, share: number }[]} rounds
 * @property {number} mean_rounds
 */

const RUNS = 10_000;
const BATCH_MS = 12;
const REDRAW_MS = 150;

/** @param {number} share */
export const percent = (share) =>
  share > 0 && share < 0.005 ? "<1%" : share < 1 && share > 0.995 ? ">99%" : `${Math.round(100 * share)}%`;

/** @param {{ value: Share, kind: string }} props */
export function Bar({ value: { share, low, high }, kind }) {
  return html`<td class="sc-share">
    <span class="sc-bar sc-bar-${kind}"><i style="width: ${100 * share}%"></i></span>
    ${percent(share)} <small>${(100 * low).toFixed(1)}–${(100 * high).toFixed(1)}</small>
  </td>`;
}

/**
 * What a forecast opens with: how the fight tends to go, and which rules were not played.
 * @param {{ result: Pick<Result, "sentence" | "ignored"> }} props
 */
export function Opening({ result: { sentence, ignored } }) {
  const { t } = useWords();
  return html`<p class="sc-opening"><strong>${sentence}</strong></p>
    ${ignored.map((text) => html`<p class="sc-note">${t("ui.forecast.ignored")} ${text}</p>`)}`;
}

/** @param {{ result: Result, length?: string }} props `length` words the mean number of rounds. */
export function Chart({ result, length = "ui.forecast.rounds" }) {
  const { t } = useWords();
  const tallest = Math.max(...result.rounds.map(({ share }) => share));
  const step = Math.ceil(result.rounds.length / 12);
  const compares = result.any_death.plain !== null;
  return html`<table class="sc-chart">
      ${
        compares &&
        html`<tr>
          <td></td>
          ${["sensible", "plain"].map((style) => html`<th scope="col">${t(`ui.forecast.${style}`)}</th>`)}
        </tr>`
      }
      ${[
        ...result.outcome.filter(({ share, plain }, index) => share || plain || index < 2),
        { ...result.any_serious, key: "dead" },
        { ...result.any_death, key: "dead" },
      ].map(
        (row) =>
          html`<tr>
            <th scope="row">${row.label}</th>
            <${Bar} value=${row} kind=${row.key} />
            ${row.plain !== null && html`<td>${percent(row.plain)}</td>`}
          </tr>`,
      )}
    </table>
    <table class="sc-chart">
      <tr>
        <td></td>
        <th scope="col">${t("ui.forecast.out")}</th>
        ${["serious", "dead", "health"].map((column) => html`<th scope="col">${t(`ui.forecast.${column}`)}</th>`)}
      </tr>
      ${result.fighters.map(
        ({ name, side, out, serious, dead, mean_health }) =>
          html`<tr>
            <th scope="row">${name}</th>
            <${Bar} value=${out} kind=${side} />
            <td>${percent(serious.share)}</td>
            <td>${percent(dead.share)}</td>
            <td>${mean_health.toFixed(1)}</td>
          </tr>`,
      )}
    </table>
    <p>${t(length, { mean: result.mean_rounds.toFixed(1) })}</p>
    <div
      class="sc-histogram"
      role="img"
      aria-label=${result.rounds.map(({ round, share }) => `${round}: ${percent(share)}`).join(", ")}
    >
      ${result.rounds.map(
        ({ round, share }, index) =>
          html`<span title="${round}: ${percent(share)}">
            <i style="height: ${(4 * share) / tallest}em"></i><small>${index % step ? "\u00a0" : round}</small>
          </span>`,
      )}
    </div>`;
}

/** @param {{ host: Host, revision: number }} props */
export function Forecast({ host, revision }) {
  const { lang, t } = useWords();
  const { attempt, busy, alert } = useAttempt();
  const [result, setResult] = useState(/** @type {Result | null} */ (null));
  const job = useRef({ stopped: false, outdated: false });

  // A forecast is of one moment: when the fight moves on, it stops and is put away.
  useEffect(() => {
    setResult(null);
    return () => void Object.assign(job.current, { stopped: true, outdated: true });
  }, [revision]);

  // Batches come in the language of the moment, so only a forecast that has ended needs wording again.
  useAsk(
    () => (result && !busy ? host.ask("forecast", { seed: 0, tally: result.tally }) : undefined),
    ({ reply }) => reply && !job.current.outdated && setResult(reply),
    [lang, busy],
  );

  async function run() {
    const mine = (job.current = { stopped: false, outdated: false });
    const seed = Math.floor(Math.random() * 2 ** 32);
    /** @type {Result | undefined} */
    let latest;
    for (let batch = 1, drawn = 0, quickest = Infinity; !mine.stopped && (latest?.runs ?? 0) < RUNS;) {
      const start = performance.now();
      latest = /** @type {Result} */ (await host.ask("forecast", { seed, runs: batch, tally: latest?.tally }));
      const now = performance.now();
      // On a slow device a call's fixed cost alone may fill a frame, and the batches must still grow.
      quickest = Math.min(quickest, now - start);
      const fitting = batch * Math.min(2, Math.max(BATCH_MS, 3 * quickest) / (now - start));
      batch = Math.min(RUNS - latest.runs, Math.max(latest.runs < 50 ? 1 : 5, Math.round(fitting)));
      if (now - drawn > REDRAW_MS && !mine.outdated) {
        setResult(latest);
        drawn = now;
      }
    }
    if (latest && !mine.outdated) setResult(latest);
  }

  return html`<details class="sc-card">
    <summary>${t("ui.forecast")}</summary>
    <div class="sc-row">
      <${Button} onClick=${() => (busy ? (job.current.stopped = true) : attempt(run))}
        >${t(busy ? "ui.forecast.stop" : "ui.forecast.run")}<//
      >
      ${busy && html`<progress max=${RUNS} value=${result?.runs ?? 0} aria-label=${t("ui.forecast")}></progress>`}
    </div>
    ${result && html`<${Opening} result=${result} />`}
    <p class="sc-reason">${result ? t("ui.forecast.runs", { runs: result.runs }) : t("ui.forecast.about")}</p>
    ${result && html`<${Chart} result=${result} />`} ${alert}
  </details>`;
}
