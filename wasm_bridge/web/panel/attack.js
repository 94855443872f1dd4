// Target, spend, roll. The core's preview says which other choices apply.
import { useEffect, useState } from "preact/hooks";
import { useAsk } from "./attempt.js";
import { binder, Button, Check, Form, Input, named, Select, Spends, Submit } from "./controls.js";
import { html } from "./html.js";
import { Suggested } from "./prompts.js";
import { useWords } from "./words.js";

/** @import { Host, Json, Offer, Preview, Turn } from "./types.js" */

/**
 * @param {Host} host
 * @param {Json} draft
 * @param {unknown} spend The odds beside each choice are at this spend. Nothing else depends on it.
 */
function usePreview(host, draft, spend) {
  const [result, setResult] = useState(/** @type {{ draft?: Json, preview?: Preview, error?: unknown }} */ ({}));
  const { lang } = useWords();
  const hasOdds = result.preview?.offers.some(({ options }) => options);
  const atSpend = hasOdds && /^\d{1,2}$/.test(String(spend)) ? spend : undefined;
  const ask = () => draft.target && host.ask("preview", { command: { do: "attack", ...draft, spend: atSpend } });
  const inputs = [draft, atSpend, lang, host.outlook?.()];
  useAsk(ask, ({ reply, error }) => setResult({ draft, preview: reply, error }), inputs);
  // The last preview stays up until the next comes, so the form does not flicker or lose the focus.
  return { ...result, fresh: result.draft === draft };
}

/**
 * A spend that was picked for another weapon or mode gives way to the default, unless it is still allowed.
 * @param {Preview} preview
 * @param {{ points?: unknown, of?: Json }} picked
 * @param {Json} draft
 */
function spendOf({ choices, least, most, spend }, { points, of }, draft) {
  const stands = of === draft || (Number(points) >= least && Number(points) <= most);
  return stands && choices.length > 0 ? points : spend;
}

/** @param {{ host: Host, turn: Turn, gm: boolean, marked?: string, send: (command: Json) => void }} props */
export function Attack({ host, turn, gm, marked, send }) {
  const { t, alertOf } = useWords();
  const markedTarget = turn.targets.find(({ name }) => name === marked)?.name;
  const [draft, setDraft] = useState(/** @type {Json} */ ({ target: markedTarget }));
  const [picked, setPicked] = useState(/** @type {{ points?: unknown, of?: Json }} */ ({}));
  const { preview, error, fresh } = usePreview(host, draft, picked.points);
  // What the core has dropped is forgotten, so that it neither shows as chosen nor comes back unasked.
  const standing = fresh && preview ? { ...draft, ...preview.chosen } : draft;
  const change = (/** @type {Json} */ fields) =>
    setDraft((old) => ({ ...(old === draft ? standing : old), ...(error ? { also: undefined } : {}), ...fields }));
  const aimAt = (/** @type {string | undefined} */ target) => change({ target, range: undefined });
  useEffect(() => void (markedTarget && markedTarget !== draft.target && aimAt(markedTarget)), [markedTarget]);

  const unlikely = named(turn.targets.filter(({ likely }) => !likely).map(({ name }) => name));
  const bound = binder(standing, change, { usual: { range: preview?.range } });
  const points = preview && spendOf(preview, picked, draft);
  const spend = (/** @type {unknown} */ value) => setPicked({ points: value, of: draft });
  const roll = () =>
    preview &&
    fresh &&
    send({ do: "attack", ...standing, range: preview.range ?? undefined, spend: points ?? preview.least });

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
          html`${preview.also > 0 && html`<${FurtherTargets} preview=${preview} turn=${turn} ...${bound("also")} />`}
            <p class="sc-working">${preview.summary}</p>
            ${preview.notes.map((note) => html`<p class="sc-note">${note}</p>`)}
            <div class="sc-row">
              ${
                preview.choices.length > 0 &&
                html`<${Spends} label=${t("ui.spend")} offer=${spendsOf(preview)} value=${points} onChange=${spend} />`
              }
              <${Submit} disabled=${!fresh}>${t("ui.roll")}<//>
            </div>
            ${fresh && preview.suggestion && html`<${Suggested} suggestion=${preview.suggestion} send=${send} quiet />`}`
        }
        <${Wrestle} turn=${turn} target=${draft.target} gm=${gm} send=${send} />
        ${gm && html`<${Adjustments} bound=${bound} />`}`
    }
  <//>`;
}

/** @typedef {{ bound: ReturnType<typeof binder> }} Editing */

/** A box for another number is of use only if the buttons leave one out. @param {Preview} preview */
const spendsOf = ({ choices, least, most }) => ({ choices, most: most - least >= choices.length ? most : 0 });

/** @param {Editing & { preview: Preview }} props */
function Manner({ preview, bound }) {
  const { t } = useWords();
  return html`${
    preview.ranges.length > 0 &&
    html`<${Select} label=${t("ui.range")} options=${preview.ranges} ...${bound("range")} />`
  }
  ${preview.offers.map((offer) => html`<${Offered} key=${offer.name} offer=${offer} ...${bound(offer.name)} />`)}`;
}

/** @param {{ offer: Offer, value: any, onChange: (value: unknown) => void }} props */
function Offered({ offer: { label, options, points }, value, onChange }) {
  if (!options) return html`<${Check} label=${label} value=${value} onChange=${onChange} />`;
  if (!points)
    return html`<${Select} label=${label} blank="–" options=${options} value=${value} onChange=${onChange} />`;
  return options.map(
    (pool) =>
      html`<${Select}
        label="${label}: ${pool.label}"
        blank="0"
        options=${named(Array.from({ length: points[pool.value] }, (_, less) => String(less + 1)))}
        value=${value?.[pool.value]}
        onChange=${(/** @type {unknown} */ paid) => onChange({ ...value, [pool.value]: paid })}
      />`,
  );
}

/** @param {{ preview: Preview, turn: Turn, value?: string[], onChange: (names: string[]) => void }} props */
function FurtherTargets({ preview: { also, others }, turn, value = [], onChange }) {
  const { t } = useWords();
  const likely = new Set(turn.targets.filter((target) => target.likely).map(({ name }) => name));
  const shown = others.filter((name) => likely.has(name) || value.includes(name));
  const rest = others.filter((name) => !shown.includes(name));
  const label = also < others.length ? t("ui.also.up_to", { most: also }) : t("ui.also");
  const isFull = value.length >= also;
  const toggle = (/** @type {string} */ name) =>
    onChange(value.includes(name) ? value.filter((other) => other !== name) : [...value, name]);
  const button = (/** @type {string} */ name) =>
    html`<${Button}
      key=${name}
      aria-pressed=${value.includes(name)}
      disabled=${isFull && !value.includes(name)}
      onClick=${() => toggle(name)}
      >+ ${name}<//
    >`;
  return html`<div class="sc-targets" role="group" aria-label=${label}>
    <span class="sc-label" aria-hidden="true">${label}</span>
    ${shown.map(button)}
    ${
      rest.length > 0 &&
      !isFull &&
      html`<${Select} label=${label} blank=${t("ui.other_target")} options=${named(rest)} onChange=${toggle} />`
    }
  </div>`;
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
