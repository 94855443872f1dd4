// Target, spend, roll. The core's preview says which other choices apply.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAsk } from "../attempt.js";
import {
  binder,
  Button,
  Check,
  Fold,
  Form,
  Input,
  named,
  quietButton,
  Select,
  Spends,
  Submit,
} from "../forms/controls.js";
import { html } from "../html.js";
import { keyed, useKeys } from "../keys.js";
import { Suggested } from "./prompts.js";
import { CitingRules } from "../log/rule-text.js";
import { useWords } from "../words.js";

/** @import { Aiming, Host, Json, Offer, Preview, Turn } from "../types.js" */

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

/** @param {{ turn: Turn, aiming: Aiming }} props */
function Targets({ turn, aiming: { target, aimAt } }) {
  const { t } = useWords();
  const [likely, unlikely] = [true, false].map((wanted) =>
    turn.targets.filter((one) => one.likely === wanted).map(({ name }) => name),
  );
  const ring = likely.length ? likely : unlikely;
  const at = ring.indexOf(target ?? "");
  useKeys({
    next_target: () => aimAt(ring[(at + 1) % ring.length]),
    previous_target: () => aimAt(ring.at(Math.max(at, 0) - 1)),
  });
  return html`<div class="sc-targets" role="group" aria-label=${t("ui.target")}>
    <span class="sc-label" aria-hidden="true">${t("ui.attack")}</span>
    ${likely.map(
      (name) => html`<${Button} key=${name} aria-pressed=${name === target} onClick=${() => aimAt(name)}>${name}<//>`,
    )}
    ${
      unlikely.length > 0 &&
      html`<${Select}
        label=${t("ui.other_target")}
        blank=${t("ui.other_target")}
        options=${named(unlikely)}
        value=${unlikely.find((name) => name === target)}
        onChange=${aimAt}
      />`
    }
  </div>`;
}

/** @param {{ host: Host, turn: Turn, gm: boolean, aiming: Aiming, send: (command: Json) => void }} props */
export function Attack({ host, turn, gm, aiming, send }) {
  const { t, alertOf } = useWords();
  const { target } = aiming;
  const [draft, setDraft] = useState(/** @type {Json} */ ({ target }));
  const [picked, setPicked] = useState(/** @type {{ points?: unknown, of?: Json }} */ ({}));
  const { preview, error, fresh } = usePreview(host, draft, picked.points);
  // What the core has dropped is forgotten, so that it neither shows as chosen nor comes back unasked.
  const standing = fresh && preview ? { ...draft, ...preview.chosen } : draft;
  const change = (/** @type {Json} */ fields) =>
    setDraft((old) => ({ ...(old === draft ? standing : old), ...(error ? { also: undefined } : {}), ...fields }));
  useLayoutEffect(() => void (target !== draft.target && change({ target, range: undefined })), [target]);

  const bound = binder(standing, change, { usual: { range: preview?.range } });
  const points = preview && spendOf(preview, picked, draft);
  // A button of the preview that is on its way out was not picked for this draft.
  const spend = (/** @type {unknown} */ value) => setPicked({ points: value, of: fresh ? draft : undefined });
  const roll = () =>
    preview &&
    fresh &&
    send({ do: "attack", ...standing, range: preview.range ?? undefined, spend: points ?? preview.least });

  // Keys can be quicker than the preview, so the roll waits for it.
  const [rolling, setRolling] = useState(/** @type {Json | null} */ (null));
  useKeys(
    draft.target ? { digit: (typed) => setPicked({ points: typed, of: draft }), go: () => setRolling(draft) } : {},
  );
  useLayoutEffect(() => {
    if (!rolling || !fresh) return;
    if (rolling === draft) roll();
    setRolling(null);
  }, [rolling, fresh]);

  const go = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void (fresh && go.current?.scrollIntoView({ block: "nearest" })), [fresh && draft]);

  return html`<${Form} onSubmit=${roll} label=${t("ui.attack")}>
    <${Targets} turn=${turn} aiming=${aiming} />
    ${
      draft.target &&
      html`<div class="sc-row sc-manner">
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
            ${preview.notes.map((note) => html`<p class="sc-note"><${CitingRules} text=${note} /></p>`)}
            <div class="sc-row sc-go" ref=${go}>
              ${
                preview.choices.length > 0 &&
                html`<${Spends} label=${t("ui.spend")} offer=${spendsOf(preview)} value=${points} onChange=${spend} />`
              }
              <${Submit} disabled=${!fresh} ...${keyed("go")}>${t("ui.roll")}<//>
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
  const paid = Object.values(value ?? {}).reduce((sum, points) => sum + Number(points ?? 0), 0);
  const lists = options.map(
    (pool) =>
      html`<${Select}
        label="${label}: ${pool.label}"
        blank="0"
        options=${named(Array.from({ length: points[pool.value] }, (_, less) => String(less + 1)))}
        value=${value?.[pool.value]}
        onChange=${(/** @type {unknown} */ paid) => onChange({ ...value, [pool.value]: paid })}
      />`,
  );
  return html`<div class="sc-wide">
    <${Fold} label=${paid ? `${label}: ${paid}` : label}><div class="sc-row">${lists}</div><//>
  </div>`;
}

/** @param {{ preview: Preview, turn: Turn, value?: string[], onChange: (names: string[]) => void }} props */
function FurtherTargets({ preview: { also, others }, turn, value = [], onChange }) {
  const { t } = useWords();
  const likely = new Set(turn.targets.filter((target) => target.likely).map(({ name }) => name));
  const [everyone, setEveryone] = useState(false);
  const shown = others.filter((name) => likely.has(name));
  const rest = others.filter((name) => !likely.has(name));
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
    ${rest.length > 0 && quietButton(t("ui.other_target"), () => setEveryone(!everyone), { "aria-expanded": everyone })}
    ${rest.filter((name) => everyone || value.includes(name)).map(button)}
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
