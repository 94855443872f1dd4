// One fighter of an encounter, as a form. Values stay as typed; the core reads them and words their faults.
import { useState } from "preact/hooks";
import { CHOICES, CREATURE_TRAITS, MEDIC, OPTION_ABILITIES, TRAITS, WEAPON_PROPERTIES } from "../../generated/data.js";
import { at, binder, Button, Check, Fold, Input, Problems, quietButton, Select, under } from "./controls.js";
import { DeclaredControl, FoldedFields } from "./declared.js";
import { inFull } from "./edits.js";
import { html } from "../html.js";
import { Powers } from "./powers.js";
import { withDefaultRules } from "./rules-form.js";
import { useWords } from "../words.js";

/** @import { Host, Json, Problem } from "../types.js" */
/** @typedef {{ entry: Json, change: (fields: Json) => void, problems: Problem[], shown: string[] }} Part */

const CREATURE = TRAITS.filter(({ name }) => CREATURE_TRAITS.includes(name));
const PLAIN = TRAITS.filter((field) => !CREATURE.includes(field));
/** What changes in mid-fight comes first: the plain flags, and the choices among words. */
const CONDITIONS = PLAIN.filter(({ widget, blank }) => (widget === "flag" && !blank) || widget === "word").sort(
  (one, other) => one.widget.localeCompare(other.widget),
);

/**
 * The usual abilities, those that the side or the rules bring into play unless the fighter has them by another name,
 * and the rest.
 * @param {Json} entry
 * @param {Json} rules
 * @param {string} [side]
 */
function abilitiesShown(entry, rules, side) {
  const [own, options] = [Object.keys(entry.abilities ?? {}), withDefaultRules(rules)];
  const inPlay = [
    ...(side === "investigators" ? [MEDIC] : []),
    ...Object.entries(OPTION_ABILITIES).flatMap(([option, names]) => (options[option] ? [names] : [])),
  ].map((names) => own.find((name) => names.includes(name.toLowerCase())) ?? names[0]);
  return [...new Set([...CHOICES.ability, ...inPlay, ...own])];
}

/**
 * What the core finds wrong with one fighter. A failure of the engine, or a fault that takes the rest of the fight to
 * judge, is told when the command is sent.
 * @param {Host["ask"]} ask
 * @param {Json} entry
 */
export async function problemsOf(ask, entry) {
  const reply = await ask("check", { encounter: { investigators: [], opponents: [entry] } }).catch(() => null);
  return under(reply?.errors ?? [], "/opponents/0").filter(({ path }) => path !== "/target");
}

/** @param {Part & { part: "rating" | "pool" | "bonus" }} props */
function Abilities({ entry, change, problems, shown, part }) {
  const { t, term } = useWords();
  const abilities = entry.abilities ?? {};
  return shown.map((name) => {
    const ability = inFull(Object.hasOwn(abilities, name) ? abilities[name] : undefined, "rating");
    const onChange = (/** @type {unknown} */ value) => {
      const changed = { ...ability, [part]: value };
      const blank = Object.values(changed).every((each) => each === undefined);
      change({ abilities: { ...abilities, [name]: blank ? undefined : changed } });
    };
    const path = `/abilities/${name.replaceAll("~", "~0").replaceAll("/", "~1")}`;
    const wholes = part === "rating" ? [path, ...(name === "health" ? ["/abilities"] : [])] : [];
    return html`<${Input}
      type="number"
      label=${part === "rating" ? term("ability", name) : `${term("ability", name)}: ${t(`field.${part}`)}`}
      value=${ability[part]}
      placeholder=${part === "pool" ? ability.rating : undefined}
      onChange=${onChange}
      problems=${[...wholes.flatMap((whole) => at(problems, whole)), ...under(problems, `${path}/${part}`)]}
    />`;
  });
}

/** @param {Part} props */
function NewAbility({ entry, change, shown }) {
  const { t, term } = useWords();
  const [name, setName] = useState(/** @type {string | undefined} */ (undefined));
  const add = () => {
    const key = String(name).trim().toLowerCase();
    const names = shown.flatMap((own) => [own, term("ability", own)]);
    if (!names.some((own) => own.toLowerCase() === key))
      change({ abilities: { ...entry.abilities, [key]: { rating: 0 } } });
    setName(undefined);
  };
  return html`<${Input} label=${t("ui.new_ability")} value=${name} onChange=${setName} />
    <${Button} disabled=${!name?.trim()} onClick=${add}>${t("ui.add_ability")}<//>`;
}

/** @param {Part} props */
function Weapons({ entry, change, problems }) {
  const { t, labelled } = useWords();
  /** @type {Json[]} */
  const weapons = (entry.weapons ?? []).map((/** @type {any} */ weapon) => inFull(weapon, "type"));
  const abilities = labelled("ability", [...new Set([...CHOICES.ability, ...Object.keys(entry.abilities ?? {})])]);
  const row = (/** @type {Json} */ weapon, /** @type {number} */ index) => {
    const edit = (/** @type {Json} */ fields) => change({ weapons: weapons.with(index, { ...weapon, ...fields }) });
    const own = under(problems, `/weapons/${index}`);
    const bound = binder(weapon, edit, { usual: { ready: true }, problems: own });
    const others = weapons.toSpliced(index, 1);
    return html`<div class="sc-row" role="group" aria-label="${t("ui.weapon")} ${index + 1}">
      <${Select}
        label=${t(index ? "ui.weapon" : "ui.in_hand")}
        options=${labelled("weapon", CHOICES.weapon)}
        ...${bound("type")}
      />
      <${Input} label=${t("ui.weapon_name")} ...${bound("name")} />
      <${Input} type="number" label=${t("ui.weapon_damage")} ...${bound("damage")} />
      <${Select} label=${t("ui.ability")} blank=${t("ui.by_rules")} options=${abilities} ...${bound("ability")} />
      <${Check} label=${t("ui.ready")} ...${bound("ready")} />
      ${index > 0 && quietButton(t("ui.take_in_hand"), () => change({ weapons: [weapon, ...others] }))}
      ${quietButton(t("ui.remove_weapon"), () => change({ weapons: others }))}
      <${FoldedFields}
        label=${t("form.special")}
        fields=${WEAPON_PROPERTIES}
        values=${weapon}
        change=${edit}
        problems=${own}
        blank=${t("value.None")}
      />
    </div>`;
  };
  const add = () => change({ weapons: [...weapons, { type: "knife" }] });
  return html`${weapons.map(row)}
    <div class="sc-row">${quietButton(t("ui.add_weapon"), add)}</div>`;
}

/** @param {Part} props */
function Armor({ entry, change, problems }) {
  const { t } = useWords();
  const byKind = typeof entry.armor === "object";
  const whole = binder(entry, change, { problems })("armor");
  const edit = (/** @type {Json} */ fields) => change({ armor: { ...entry.armor, ...fields } });
  const bound = binder(entry.armor, edit, { problems: whole.problems });
  const field = (/** @type {string} */ kind) =>
    html`<${Input} type="number" label="${t("field.armor")}: ${t(`kind.${kind}`)}" ...${bound(kind)} />`;
  // What the last tick replaced, and with what, so that a second tick brings it back.
  const [swap, setSwap] = useState(/** @type {{ from: unknown, to: unknown } | null} */ (null));
  function toggle() {
    const { armor } = entry;
    const numbers = byKind ? Object.values(armor).map(Number).filter(Boolean) : [];
    const spread = Object.fromEntries(CHOICES.kind.map((kind) => [kind, armor]));
    const to = swap && swap.to === armor ? swap.from : byKind ? Math.max(0, ...numbers) || undefined : spread;
    setSwap({ from: armor, to });
    change({ armor: to });
  }
  return html`${byKind ? CHOICES.kind.map(field) : html`<${Input} type="number" label=${t("field.armor")} ...${whole} />`}
    <${Check} label=${t("ui.armor_by_kind")} value=${byKind} onChange=${toggle} />`;
}

/**
 * `problems` have paths from this fighter. `inFight` puts pools and conditions first, as mid-fight changes need.
 * @param {{ ask: Host["ask"], entry: Json, onChange: (entry: Json) => void, problems?: Problem[], rules?: Json, side?: string,
 *   inFight?: boolean }} props
 */
export function FighterForm({ ask, entry, onChange, problems: found = [], rules = {}, side, inFight = false }) {
  const { t } = useWords();
  // The core reports a missing key at the object that lacks it, but the GM looks for a field.
  const problems = found.map((problem) =>
    problem.code === "missing_key" && !problem.path ? { ...problem, path: "/name" } : problem,
  );
  const shown = abilitiesShown(entry, rules, side);
  /** @type {Part} */
  const part = { entry, change: (fields) => onChange({ ...entry, ...fields }), problems, shown };
  const bound = (/** @type {string} */ name) => ({
    label: t(`field.${name === "target" ? "new_target" : name}`),
    ...binder(entry, part.change, { problems })(name),
  });
  const trait = (/** @type {{ name: string }} */ field) =>
    html`<${DeclaredControl} field=${field} blank=${t("value.None")} ...${bound(field.name)} />`;
  const flags = html`<div class="sc-row">${CONDITIONS.map(trait)}</div>`;
  const basics = html`<div class="sc-row">
      <${Input} ...${bound("name")} />
      ${!inFight && html`<${Input} type="number" ...${bound("count")} label=${t("ui.count")} placeholder="1" />`}
      <${Abilities} ...${part} part="rating" />
    </div>
    <${Weapons} ...${part} />`;
  const pools = html`<div class="sc-row"><${Abilities} ...${part} part="pool" /></div>`;
  const setSpend = (/** @type {string | undefined} */ text) =>
    part.change({ spend: text?.includes(",") ? text.split(",") : text });
  const isBasic = (/** @type {string} */ path) => /^\/(name|count|weapons|abilities(\/[^/]+(\/rating)?)?$)/.test(path);
  const outOfSight = problems.some(
    ({ path }) => !CREATURE_TRAITS.includes(path.split("/")[1]) && (inFight ? !path.endsWith("/pool") : !isBasic(path)),
  );

  return html`${inFight ? [pools, flags] : basics}
    <${Problems} problems=${[...at(problems, ""), ...under(problems, "/id")]} />
    <${Powers} ask=${ask} entry=${entry} side=${side} change=${part.change} />
    <${Fold} label=${t("ui.more")} faulty=${outOfSight}>
      ${inFight ? basics : [flags, pools]}
      <div class="sc-row"><${Abilities} ...${part} part="bonus" /></div>
      <div class="sc-row"><${NewAbility} ...${part} /></div>
      <div class="sc-row"><${Armor} ...${part} /></div>
      <div class="sc-row">
        ${PLAIN.filter((field) => !CONDITIONS.includes(field) && !field.parts.length).map(trait)}
        <${Input}
          ...${bound("spend")}
          value=${entry.spend?.toString()}
          placeholder=${t("ui.spend_hint")}
          onChange=${setSpend}
        />
        <${Input} ...${bound("target")} />
      </div>
      ${PLAIN.filter((field) => field.parts.length).map(trait)}
      <${Input} type="textarea" ...${bound("notes")} />
    <//>
    <${FoldedFields}
      label=${t("form.creature")}
      fields=${withDefaultRules(rules).sanity ? CREATURE.map((field) => ({ ...field, rare: false })) : CREATURE}
      values=${entry}
      change=${part.change}
      problems=${problems}
      blank=${t("value.None")}
    />`;
}
