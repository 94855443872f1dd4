// Fields as the core declares them (`formats/forms.py`). Values stay as typed, and an empty one is undefined.
import { useState } from "preact/hooks";
import { CHOICES, EFFECT } from "../../generated/data.js";
import { at, binder, Check, Fold, Input, Problems, quietButton, REQUIRED, Select, under } from "./controls.js";
import { html } from "../html.js";
import { useWords } from "../words.js";

/** @import { Json, Problem } from "../types.js" */
/**
 * @typedef {{ name: string, label: string, hint: string | null, widget: string, many: boolean, blank: boolean, required: boolean,
 *   usual: unknown, words: string[], family: string, parts: Declared[], stock: Json | null, ready?: Json,
 *   rare?: boolean, Widget?: (props: Props) => unknown }} Declared `Widget` draws a field that has a control of its own.
 * @typedef {{ value: any, onChange: (value: any) => void, problems?: Problem[] }} Bound
 * @typedef {Bound & { field: Declared, label: string, blank?: string }} Props `blank` labels the choice of nothing.
 */

/** The option of a list that opens more controls. No declared word is spelt so. */
const OTHER = "…";
const TYPED = ["text", "number", "ability"];

/** @type {(values: Json) => Json | undefined} */
const unlessEmpty = (values) => (Object.values(values).some((value) => value != null) ? values : undefined);

/** @param {Declared} field */
function useHint({ hint, usual }) {
  const { t } = useWords();
  return hint ? t(hint) : typeof usual === "number" && usual ? String(usual) : undefined;
}

/** @param {Props} props */
function Typed({ field, ...props }) {
  const type = field.widget === "number" ? "number" : "text";
  return html`<${Input} ...${props} type=${type} placeholder=${useHint(field)} />`;
}

/** @param {Props} props */
function Ability({ value, ...props }) {
  const { term } = useWords();
  const suggestions = CHOICES.ability.map((name) => term("ability", name));
  return html`<${Input} ...${props} value=${value && term("ability", value)} suggestions=${suggestions} />`;
}

/** @param {Props} props */
function Word({ field, value, blank, ...props }) {
  const { t, labelled } = useWords();
  const yesOrNo = [true, false].map((on) => ({ value: String(on), label: t(on ? "ui.yes" : "ui.no") }));
  return html`<${Select}
    ...${props}
    value=${value ?? field.usual}
    options=${field.widget === "flag" ? yesOrNo : labelled(field.family, field.words)}
    blank=${field.blank || field.required ? (blank ?? t("form.none")) : undefined}
  />`;
}

/** @param {Props} props */
function Flag(props) {
  if (props.field.blank) return html`<${Word} ...${props} />`;
  return html`<${Check} ...${props} value=${props.value ?? props.field.usual} />`;
}

/** @param {Props} props */
function WordOrNumber({ field, label, value, onChange, problems = [] }) {
  const { t, labelled } = useWords();
  const numeric = value != null && !field.words.includes(value);
  // The core takes anything but digits for a misspelt word, which is not what this box is for.
  const unread = problems.length && !/\d/.test(value);
  return html`<div class="sc-row">
    <${Select}
      label=${label}
      blank=${t("form.none")}
      options=${[...labelled(field.family, field.words), { value: OTHER, label: `${t("form.at_most")}…` }]}
      value=${numeric ? OTHER : value}
      onChange=${(/** @type {string} */ word) => onChange(word === OTHER ? 1 : word)}
    />
    ${
      numeric &&
      html`<${Input}
        type="number"
        label=${t("form.at_most")}
        value=${value}
        onChange=${(/** @type {unknown} */ typed) => onChange(typed ?? "")}
        problems=${unread ? [{ ...problems[0], message: t("form.not_a_number") }] : problems}
      />`
    }
  </div>`;
}

/** @param {{ label: string, children: unknown }} props */
export const Group = ({ label, children }) =>
  html`<fieldset class="sc-group">
    <legend>${label}</legend>
    ${children}
  </fieldset>`;

/** An object's problems. The core reports a missing key at the object, but the GM looks for a field. */
const placed = (/** @type {Props} */ { field, value, problems = [] }) =>
  problems.flatMap((problem) =>
    problem.code === REQUIRED.code && !problem.path
      ? field.parts
          .filter(({ name, required }) => required && value?.[name] == null)
          .map(({ name }) => ({ ...problem, path: `/${name}` }))
      : [problem],
  );

/** @param {Props} props */
function Parts(props) {
  const { field, label, value, onChange, blank } = props;
  const change = (/** @type {Json} */ fields) => onChange(unlessEmpty({ ...value, ...fields }));
  return html`<${Group} label=${label}>
    <${DeclaredFields}
      fields=${field.parts}
      values=${value ?? {}}
      change=${change}
      problems=${placed(props)}
      blank=${blank}
    />
    <${Problems} problems=${at(placed(props), "")} />
  <//>`;
}

/** Only the kinds that have a value are drawn. @param {Props} props */
function ByKind({ field: { parts }, label, value, onChange, problems = [] }) {
  const { t } = useWords();
  const bound = binder(value ?? {}, (fields) => onChange(unlessEmpty({ ...value, ...fields })), { problems });
  const given = parts.filter(({ name }) => value?.[name] != null);
  const others = parts.filter((part) => !given.includes(part));
  const add = (/** @type {string} */ kind) =>
    kind && bound(kind).onChange(parts.find(({ name }) => name === kind)?.words[0] ?? 1);
  return html`<div class="sc-row sc-wide" role="group" aria-label=${label}>
    <${Select}
      label=${label}
      blank=${t("form.add_kind")}
      options=${others.map((part) => ({ value: part.name, label: t(part.label) }))}
      onChange=${add}
      problems=${at(problems, "")}
    />
    ${given.map((part) => html`<${DeclaredControl} key=${part.name} field=${part} ...${bound(part.name)} />`)}
  </div>`;
}

/** A stock name, or else one's own with its parts. `children` stand beside the choice. @param {Props & { children?: unknown }} props */
function Named({ field, label, value, onChange, problems = [], blank, children }) {
  const { t, term, labelled } = useWords();
  const stock = field.words.includes(value);
  const own = stock || value == null ? null : typeof value === "string" ? { name: value } : value;
  // A bare name's faults are its name's.
  const named = problems.map((problem) => (problem.path ? problem : { ...problem, path: "/name" }));
  const name = field.parts.find((part) => part.name === "name");
  const change = (/** @type {Json} */ fields) => onChange({ ...own, ...fields });
  const adjust = () => onChange({ ...field.stock?.[value], name: term(field.family, value) });
  // A ready-made one is put in whole, since its bare name is only a label.
  const ready = Object.keys(field.ready ?? {});
  const choose = (/** @type {string} */ word) =>
    onChange(
      word === OTHER ? {} : ready.includes(word) ? { ...field.ready?.[word], name: term(field.family, word) } : word,
    );
  return html`<div class="sc-stack sc-wide ${own ? "sc-own" : ""}" role="group" aria-label=${label}>
    <div class="sc-row">
      <${Select}
        label=${label}
        blank=${blank ?? (field.blank ? t("form.none") : "")}
        options=${[...labelled(field.family, [...field.words, ...ready]), { value: OTHER, label: t("form.own") }]}
        value=${own ? OTHER : value}
        onChange=${choose}
        problems=${own ? [] : problems}
      />
      ${own && html`<${DeclaredControl} field=${name} ...${binder(own, change, { problems: named })("name")} value=${own.name && term(field.family, own.name)} />`}
      ${stock && quietButton(t("form.adjust"), adjust)} ${children}
    </div>
    ${
      own &&
      html`<${FoldedFields}
        label=${t("form.what_it_does")}
        wanted=${own.name === undefined}
        fields=${field.parts.filter((part) => part !== name)}
        values=${own}
        change=${change}
        problems=${named}
      />`
    }
  </div>`;
}

/** Commas part the items, and an item that has one goes in quotes. @type {(text?: string) => string[]} */
const itemsOf = (text = "") =>
  (text.match(/\s*"(?:[^"]|"")*"\s*(?=,|$)|[^,]+/g) ?? [])
    .map((item) => item.trim().replace(/^"(.*)"$/, (_, inner) => inner.replaceAll('""', '"')))
    .filter(Boolean);

/** @type {(items: unknown[]) => string} */
const textOf = (items) =>
  items.map((item) => (/^"|,/.test(String(item)) ? `"${String(item).replaceAll('"', '""')}"` : item)).join(", ");

/** A list on one line. @param {Props} props */
function TypedList({ field, value, onChange, ...props }) {
  // What was typed stays up while it means the same, or no comma could ever be typed.
  const [typed, setTyped] = useState(/** @type {string | undefined} */ (undefined));
  const written = textOf(value ?? []);
  const type = (/** @type {string | undefined} */ text) => {
    setTyped(text);
    onChange(itemsOf(text).length ? itemsOf(text) : undefined);
  };
  const text = textOf(itemsOf(typed)) === written ? typed : written;
  return html`<${Input} ...${props} type="list" value=${text} onChange=${type} placeholder=${useHint(field)} />`;
}

/** @param {Props} props */
function List({ field, label, value, onChange, problems = [] }) {
  const { t, term } = useWords();
  /** @type {unknown[]} */
  const items = value ?? [];
  const one = { ...field, many: false, blank: true };
  const [itemLabel, addLabel] =
    field.widget === "named" ? [term("form", field.family), t(`form.${field.family}.add`)] : [label, t("ui.add")];
  const item = (/** @type {unknown} */ each, /** @type {number} */ index) => {
    const remove = () => onChange(items.length > 1 ? items.toSpliced(index, 1) : undefined);
    return html`<${DeclaredControl}
      field=${one}
      label="${itemLabel} ${index + 1}"
      value=${each}
      onChange=${(/** @type {unknown} */ changed) => (changed == null ? remove() : onChange(items.with(index, changed)))}
      problems=${under(problems, `/${index}`)}
      >${quietButton(t("form.remove"), remove)}<//
    >`;
  };
  return html`<div class="sc-stack sc-wide" role="group" aria-label=${label}>
    ${items.map(item)}
    <${Problems} problems=${at(problems, "")} />
    <div class="sc-row">${quietButton(addLabel, () => onChange([...items, field.words[0] ?? {}]))}</div>
  </div>`;
}

/** @type {Record<string, (props: Props) => unknown>} */
const WIDGETS = {
  flag: Flag,
  number: Typed,
  text: Typed,
  ability: Ability,
  word: Word,
  word_or_number: WordOrNumber,
  object: Parts,
  by_kind: ByKind,
  named: Named,
};

/** `problems` have paths from this field. @param {Omit<Props, "label"> & { label?: string }} props */
export function DeclaredControl({ field, label, ...props }) {
  const { t } = useWords();
  const Widget =
    field.Widget ?? (field.many ? (TYPED.includes(field.widget) ? TypedList : List) : WIDGETS[field.widget]);
  return html`<${Widget} ...${props} field=${field} label=${label ?? t(field.label)} />`;
}

/** One lasting effect: a stock name, or an object. Undefined until one is chosen. @param {Bound & { label?: string }} props */
export function EffectControl(props) {
  return html`<${DeclaredControl} field=${EFFECT} ...${props} />`;
}

/** Boxes come first, then ticks, then whatever has parts. @param {Declared} field */
function rowOf({ widget, many, blank, parts }) {
  if (parts.length || widget === "own" || (many && !TYPED.includes(widget))) return 2;
  return widget === "flag" && !blank ? 1 : 0;
}

/** @typedef {{ fields: Declared[], values: Json, change: (fields: Json) => void, problems?: Problem[], blank?: string }} Several */

/** The `rare` fields are folded away. @param {Several} props */
export function DeclaredFields({ fields, values, change, problems, blank }) {
  const { t } = useWords();
  const rare = fields.filter((field) => field.rare).map((field) => ({ ...field, rare: false }));
  const bound = binder(values, change, { problems });
  const control = (/** @type {Declared} */ field) =>
    html`<${DeclaredControl}
      field=${field}
      blank=${field.parts.length ? undefined : blank}
      ...${bound(field.name)}
      onChange=${(/** @type {unknown} */ value) => change({ [field.name]: value === field.usual ? undefined : value })}
    />`;
  const rows = [0, 1, 2].map((row) => fields.filter((field) => !field.rare && rowOf(field) === row));
  return [
    rows.map((row) => row.length > 0 && html`<div class="sc-row">${row.map(control)}</div>`),
    rare.length > 0 &&
      html`<${FoldedFields} label=${t("form.rare")} fields=${rare} ...${{ values, change, problems, blank }} />`,
  ];
}

/** Fields that stay out of the way until one has a value or a problem. @param {Several & { label: string, wanted?: boolean }} props */
export function FoldedFields({ label, wanted, ...props }) {
  const { fields, values, problems = [] } = props;
  const used = fields.some(({ name, usual }) => JSON.stringify(values[name] ?? usual) !== JSON.stringify(usual));
  const faulty = fields.some(({ name }) => under(problems, `/${name}`).length);
  return html`<${Fold} label=${label} wanted=${wanted || used} faulty=${faulty}><${DeclaredFields} ...${props} /><//>`;
}
