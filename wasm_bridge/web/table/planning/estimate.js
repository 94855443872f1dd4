// A forecast of the form that sharpens, batch by batch, for as long as what it is about stays the same.
import { useEffect, useState } from "preact/hooks";
import { TYPING_PAUSE_MS } from "../../panel/attempt.js";
import { Opening } from "../../panel/forecast.js";
import { html } from "../../panel/html.js";
import { messageOf, useWords } from "../../panel/words.js";

/** @import { Host, Json } from "../../panel/types.js" */
/**
 * @typedef {object} Estimate
 * @property {any} reply The latest, even if it is of an earlier form.
 * @property {boolean} current Whether it is of this one.
 * @property {unknown} error
 * @property {number} runs How many it will play.
 */

const REDRAW_MS = 120;
// The same dice throughout, so that only a change to the form changes a figure.
const SEED = 1;

/**
 * @param {Host["ask"]} ask
 * @param {string} op
 * @param {Json & { runs: number }} fields
 * @param {boolean} on
 * @returns {Estimate}
 */
export function useEstimate(ask, op, fields, on) {
  const about = JSON.stringify([fields, useWords().lang]);
  const [got, setGot] = useState(/** @type {{ about?: string, reply?: any, error?: unknown }} */ ({}));

  useEffect(() => {
    let reply = got.about === about && !got.error ? got.reply : undefined;
    let wanted = on;
    async function sharpen() {
      for (let drawn = -Infinity; wanted && !reply?.done;) {
        // `state` is the stored fight, which has no part in this.
        reply = await ask(op, { ...fields, state: undefined, seed: SEED, tally: reply?.tally });
        if (wanted && (reply.done || performance.now() - drawn > REDRAW_MS)) {
          setGot({ about, reply });
          drawn = performance.now();
        }
      }
    }
    const start = () => sharpen().catch((error) => wanted && setGot({ about, reply: got.reply, error }));
    const timer = setTimeout(start, got.about ? TYPING_PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [about, on]);

  const isOfThis = got.about === about;
  return { reply: got.reply, current: isOfThis && !got.error, error: isOfThis && got.error, runs: fields.runs };
}

/**
 * An estimate's opening sentence, how far it has come, and then its charts. Those of an earlier form are hidden, but keep their room.
 * @param {{ estimate: Estimate, counted: string, children: unknown }} props `counted` words the number of runs.
 */
export function Estimated({ estimate: { reply, current, error, runs }, counted, children }) {
  const { lang, t } = useWords();
  if (error) return html`<p class="sc-note sc-notes" role="status">${messageOf(lang, error)}</p>`;
  const done = current && reply.done;
  const kept = `sc-stack ${current ? "" : "sc-outdated"}`;
  return html`<div class="sc-estimate sc-stack" aria-busy=${!done}>
    <div class=${kept}>${reply && html`<${Opening} result=${reply} />`}</div>
    <p class="sc-reason">
      ${current ? t(counted, { runs: reply.runs }) : t("ui.plan.working")}
      ${current && !done && ` ${t("ui.plan.sharpening")}`}
      ${!done && html`<progress max=${runs} value=${current ? reply.runs : 0} aria-label=${t("ui.forecast")}></progress>`}
    </p>
    <div class=${kept}>${children}</div>
  </div>`;
}
