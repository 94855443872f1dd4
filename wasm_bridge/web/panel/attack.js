// Target, spend, roll. The core's preview says which other choices apply.
import { useEffect, useState } from "preact/hooks";
import { useAsk } from "./attempt.js";
import { binder, Button, Check, Form, Input, named, Select, Spends, Submit } from "./controls.js";
import { html } from "./html.js";
import { useWords } from "./words.js";

/** @import { Host, Json, Preview, Turn } from "./types.js" */

/**
 * @param {Host} host
 * @param {Json} draft
 * @param {unknown} [outlook] Changes when the same attack may look different, as when a token has moved.
 */
function usePreview(host, draft, outlook) {
  const [result, setResult] = useState(/** @type {{ draft?: Json, preview?: Preview, error?: unknown }} */ ({}));
  const { lang } = useWords();
  const ask = () => draft.target && host.ask("preview", { command: { do: "attack", ...draft } });
  useAsk(ask, ({ reply, error }) => setResult({ draft, preview: reply, error }), [draft, lang, outlook]);
  // The last preview stays up until the next comes, so the form does not flicker or lose the focus.
  return { ...result, fresh: result.draft === draft };
}

/** @param {{ host: Host, turn: Turn, gm: boolean, marked?: string, send: (command: Json) => void }} props */
export function Attack({ host, turn, gm, marked, send }) {
  const { t, alertOf } = useWords();
  const markedTarget = turn.targets.find(({ name }) => name === marked)?.name;
  const [draft, setDraft] = useState(/** @type {Json} */ ({ target: markedTarget }));
  const [spend, setSpend] = useState(/** @type {unknown} */ (null));
  const { preview, error, fresh } = usePreview(host, draft, host.outlook?.());
  const change = (/** @type {Json} */ fields) => setDraft((old) => ({ ...old, ...fields }));
  const aimAt = (/** @type {string | undefined} */ target) => change({ target, range: undefined });
  useEffect(() => void (markedTarget && markedTarget !== draft.target && aimAt(markedTarget)), [markedTarget]);

  const unlikely = named(turn.targets.filter(({ likely }) => !likely).map(({ name }) => name));
  const bound = binder(draft, change, { usual: { range: preview?.range } });
  const points = spend === null ? preview?.spend : spend;
  const roll = () =>
    preview &&
    fresh &&
    send({
      do: "attack",
      ...draft,
      range: preview.range ?? undefined,
      ...preview.chosen,
      spend: preview.choices.length ? (points ?? 0) : 0,
    });

  return html`<${Form} onSubmit=${roll} label=${t("ui.attack")}>
    <div class="sc-targets" role="group" aria-label=${t("ui.target")}>
      <span class="sc-label" aria-hidden="true">${t("ui.attack")}</span>
      ${turn.targets
        .filter(({ name, likely }) => likely || name === draft.target)
        .map(
          ({ name }) =>
            html`<${Button} key=${name} aria-pressed=${name === draft.target} onClick=${() => aimAt(name)}>${name}<//>`,
        )}
      ${
        unlikely.length > 0 &&
        html`<${Select}
          label=${t("ui.other_target")}
          blank=${t("ui.other_target")}
          options=${unlikely}
          onChange=${aimAt}
        />`
      }
    </div>
    ${
      draft.target &&
      html`<div class="sc-row">
          ${
            turn.weapons.length > 1 &&
            html`<${Select}
              label=${t("ui.weapon")}
              options=${turn.weapons}
              value=${draft.weapon ?? turn.weapons[0].value}
              onChange=${(/** @type {string} */ weapon) => change({ weapon, range: undefined })}
            />`
          }
          ${preview && html`<${Manner} preview=${preview} bound=${bound} />`}
        </div>
        ${alertOf(error)}
        ${
          preview &&
          html`<p class="sc-working">${preview.summary}</p>
            ${preview.notes.map((note) => html`<p class="sc-note">${note}</p>`)}
            <div class="sc-row">
              ${
                preview.choices.length > 0 &&
                html`<${Spends} label=${t("ui.spend")} offer=${preview} value=${points} onChange=${setSpend} />`
              }
              <${Submit} disabled=${!fresh}>${t("ui.roll")}<//>
            </div>`
        }
        <${Wrestle} turn=${turn} target=${draft.target} gm=${gm} send=${send} />
        ${gm && html`<${Adjustments} bound=${bound} />`}`
    }
  <//>`;
}

/** @typedef {{ bound: ReturnType<typeof binder> }} Editing */

/** @param {Editing & { preview: Preview }} props */
function Manner({ preview, bound }) {
  const { t } = useWords();
  return html`${
    preview.ranges.length > 0 &&
    html`<${Select} label=${t("ui.range")} options=${preview.ranges} ...${bound("range")} />`
  }
  ${preview.offers.map(({ name, label, options }) =>
    options
      ? html`<${Select} label=${label} blank="" options=${options} ...${bound(name)} />`
      : html`<${Check} label=${label} ...${bound(name)} />`,
  )}`;
}

/** @param {Editing} props */
function Adjustments({ bound }) {
  const { t } = useWords();
  const hits = [
    { value: "true", label: t("ui.hit.automatic") },
    { value: "false", label: t("ui.hit.tested") },
  ];
  return html`<details>
    <summary>${t("ui.adjust")}</summary>
    <div class="sc-row">
      <${Input} type="number" label=${t("ui.difficulty_mod")} ...${bound("difficulty_mod")} />
      <${Input} type="number" label=${t("ui.damage_mod")} ...${bound("damage_mod")} />
      <${Select} label=${t("ui.hit")} blank=${t("ui.by_rules")} options=${hits} ...${bound("auto_hit")} />
      <${Input} label=${t("ui.reason")} ...${bound("reason")} />
    </div>
  </details>`;
}

/** @param {{ turn: Turn, target: string, gm: boolean, send: (command: Json) => void }} props */
function Wrestle({ turn, target, gm, send }) {
  const { t } = useWords();
  const [first, setFirst] = useState(/** @type {string | undefined} */ (undefined));
  const unaware = turn.wrestle_unaware.includes(target);
  if (!unaware && !turn.wrestle.includes(target)) return null;
  const pair = named([turn.fighter, target]);
  const opener = pair.find(({ value }) => value === first)?.value;
  const controls = html`<div class="sc-row">
    <${Button} onClick=${() => send({ do: "wrestle", target, unaware, first: opener })}>${t("ui.wrestle")}<//>
    ${gm && html`<${Select} label=${t("ui.first")} blank=${t("ui.by_rules")} options=${pair} value=${opener} onChange=${setFirst} />`}
  </div>`;
  return unaware
    ? html`<details>
        <summary>${t("ui.unaware", { name: target })}</summary>
        ${controls}
      </details>`
    : controls;
}
