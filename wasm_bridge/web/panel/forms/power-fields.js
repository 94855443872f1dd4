// The fields of one power. Those of its kind are shown, and the rest are folded away.
import { useState } from "preact/hooks";
import { CHOICES, POWER, STOCK } from "../../generated/data.js";
import { at, binder, Input, Problems, quietButton, Select, under } from "./controls.js";
import { DeclaredFields, Group } from "./declared.js";
import { inFull } from "./edits.js";
import { html } from "../html.js";
import { useWords } from "../words.js";

/** @import { Json, Problem } from "../types.js" */
/** @import { Props } from "./declared.js" */

/** Points by ability. A bare number is paid from the fighter's Power. @param {Props} props */
function Pools({ field, label, value, onChange, problems = [] }) {
  const { t, term } = useWords();
  /** @type {[string, unknown][]} */
  const given = Object.entries(inFull(value ?? {}, "power"));
  const rows = given.length ? given : [/** @type {[string, unknown]} */ ([field.words[0], undefined])];
  const free = field.words.filter((name) => !rows.some(([own]) => own === name));
  const put = (/** @type {[string, unknown][]} */ all) =>
    onChange(field.name === "cost" && all.length === 1 && all[0][0] === "power" ? all[0][1] : Object.fromEntries(all));
  const labelOf = (/** @type {string} */ name) =>
    ["power", "attack"].includes(name) ? t(`form.power.pool.${name}`) : term("ability", name);
  const row = (/** @type {[string, unknown]} */ [name, points], /** @type {number} */ index) =>
    html`<div class="sc-row">
      <${Input}
        type="number"
        label=${t("form.power.points")}
        value=${points}
        onChange=${(/** @type {unknown} */ typed) => put(rows.with(index, [name, typed]))}
        problems=${under(problems, `/${name}`)}
      />
      <${Select}
        label=${t("form.check.ability")}
        options=${[name, ...free].map((each) => ({ value: each, label: labelOf(each) }))}
        value=${name}
        onChange=${(/** @type {string} */ chosen) => put(rows.with(index, [chosen, points]))}
      />
      ${
        index > 0
          ? quietButton(t("form.remove"), () => put(rows.toSpliced(index, 1)))
          : free.length > 0 &&
            quietButton("+", () => put([...rows, [free[0], 1]]), {
              "aria-label": t("form.power.another_pool"),
              title: t("form.power.another_pool"),
            })
      }
    </div>`;
  return html`<${Group} label=${label}>${rows.map(row)}<${Problems} problems=${at(problems, "")} /><//>`;
}

/** Stock foes, or typed ones. Whatever else a file states of them is kept. @param {Props} props */
function Summons({ label, value, onChange, problems = [] }) {
  const { t, lang, term } = useWords();
  const foes = /** @type {Record<string, Json>} */ (STOCK[lang]);
  const options = Object.entries(foes).map(([key, { name }]) => ({ value: key, label: name }));
  /** @type {Json[]} */
  const entries = Array.isArray(value) ? value : [];
  const row = (/** @type {Json} */ entry, /** @type {number} */ index) => {
    const put = (/** @type {Json} */ changed) => onChange(entries.with(index, changed));
    const own = under(problems, `/${index}`);
    const bound = binder(entry, (fields) => put({ ...entry, ...fields }), { problems: own });
    const rating = (/** @type {string} */ name) => {
      const ability = inFull(entry.abilities?.[name], "rating");
      const type = (/** @type {unknown} */ typed) =>
        put({ ...entry, abilities: { ...entry.abilities, [name]: typed && { ...ability, rating: typed } } });
      const faults = under(own, `/abilities/${name}`);
      return html`<${Input}
        type="number"
        label=${term("ability", name)}
        value=${ability.rating}
        onChange=${type}
        problems=${name === "health" ? [...at(own, "/abilities"), ...faults] : faults}
      />`;
    };
    return html`<div class="sc-row">
      <${Select}
        label=${t("ui.stock")}
        blank=${t("form.power.typed_foe")}
        options=${options}
        value=${options.find((option) => option.label === entry.name)?.value}
        onChange=${(/** @type {string} */ key) => put({ ...(foes[key] ?? { abilities: {} }), count: entry.count })}
      />
      <${Input} label=${t("field.name")} ...${bound("name")} problems=${[...at(own, ""), ...under(own, "/name")]} />
      ${["health", "scuffling"].map(rating)}
      <${Input} type="number" label=${t("ui.count")} placeholder="1" ...${bound("count")} />
      ${quietButton(t("form.remove"), () => onChange(entries.length > 1 ? entries.toSpliced(index, 1) : undefined))}
    </div>`;
  };
  return html`<${Group} label=${label}>
    ${entries.map(row)}<${Problems} problems=${at(problems, "")} />
    <div class="sc-row">${quietButton(t("form.power.summon"), () => onChange([...entries, { abilities: {} }]))}</div>
  <//>`;
}

/** A box of one line would drop the line breaks of a text from a file. @param {Props} props */
const Text = (props) => html`<${Input} ...${props} type=${String(props.value).includes("\n") ? "textarea" : "list"} />`;

/** The names of the fields that a power shows: those of its kind, or of each kind that it has a field of. */
function shownOf(/** @type {Json} */ power, /** @type {string | undefined} */ kind) {
  const kinds = Object.entries(POWER.kinds).filter(
    ([name, { shows }]) => name === kind || shows.some((field) => power[field]),
  );
  return ["name", "cost", "when", "uses", ...Object.keys(power), ...kinds.flatMap(([, { shows }]) => shows)];
}

/**
 * A stock power stays a bare name until one of its fields changes.
 * @param {{ power: string | Json, kind?: string, abilities: string[], problems: Problem[], onChange: (power: Json) => void }} props
 */
export function PowerFields({ power, kind, abilities, problems, onChange }) {
  const { term } = useWords();
  /** @type {Json} */
  const full = typeof power === "string" ? (/** @type {Json} */ (POWER.stock)[power] ?? { name: power }) : power;
  // Decided once, or a field would jump into the fold when it is emptied.
  const [shown] = useState(() => shownOf(full, kind));
  const pools = (/** @type {string[]} */ ...names) => ({ Widget: Pools, words: [...new Set(names)] });
  const butHealth = (/** @type {string[]} */ names) => names.filter((name) => name !== "health");
  /** @type {Json} */
  const own = {
    cost: pools("power", ...abilities, ...CHOICES.ability, "stability", "attack"),
    refresh: pools(...butHealth([...CHOICES.ability, ...abilities, "attack"])),
    takes: pools("stability", "sanity", ...butHealth([...CHOICES.ability, ...abilities]), "power"),
    summons: { Widget: Summons },
    text: { Widget: Text },
  };
  const fields = POWER.fields.map((field) => ({ ...field, ...own[field.name], rare: !shown.includes(field.name) }));
  return html`<${DeclaredFields}
    fields=${fields}
    values=${{ ...full, name: full.name && term("power", full.name) }}
    change=${(/** @type {Json} */ changed) => onChange({ ...full, ...changed })}
    problems=${problems.map((problem) => (problem.path ? problem : { ...problem, path: "/name" }))}
  />`;
}
