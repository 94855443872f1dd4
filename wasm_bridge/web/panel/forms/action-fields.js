// The fields of any action, drawn from its declaration. Those that name a fighter or a weapon list what the fight has.
import { useState } from "preact/hooks";
import { CHOICES, FORMS } from "../../generated/data.js";
import { html } from "../html.js";
import { useWords } from "../words.js";
import { binder, Input, named, REQUIRED, Select } from "./controls.js";
import { DeclaredControl } from "./declared.js";
import { Several, stillHere } from "./several.js";

/** @import { Choices, Json, Labelled, Row } from "../types.js" */
/** @import { Bound, Declared } from "./declared.js" */
/** @typedef {Declared & { places?: Field[] }} Field A list of fixed length has `places`. */
/** @typedef {{ rows: Row[], choices: Choices, holder?: string }} Scene The `holder` has the weapons that are listed. */

/** @type {(name: string) => { command: string, fields: Field[] }} */
export const formOf = (name) => /** @type {Json} */ (FORMS)[name];

const isEmpty = (/** @type {any} */ value) => value == null || value.length === 0;

/** The fields of a command that are in its form, with each place of a fixed list as a field of its own. */
const flat = (/** @type {Field[]} */ fields) => fields.flatMap((field) => field.places ?? [field]);

/** @type {(field: Field, scene: Scene) => Labelled[] | undefined} */
function optionsOf({ name, widget }, { rows, choices, holder }) {
  if (choices[name]) return choices[name];
  if (widget === "fighter") return named(rows.map((row) => row.name));
  if (widget === "weapon") return rows.find((row) => row.name === holder)?.carried ?? [];
  return undefined;
}

/** A weapon that nobody hands over is described by its type. @type {(field: Field, scene: Scene) => boolean} */
const isNewWeapon = ({ widget, words }, { holder }) => widget === "weapon" && words.length > 0 && !holder;

/**
 * What a field holds now. A fighter or a weapon that was picked may have left the fight since.
 * A field with few choices starts at the first of them, or with all of them if it is a list.
 * @type {(field: Field, typed: any, scene: Scene) => any}
 */
function standing(field, typed, scene) {
  const legal = !isNewWeapon(field, scene) && optionsOf(field, scene)?.map(({ value }) => value);
  if (!legal) return typed;
  const offered = scene.choices[field.name] ? legal : [];
  if (field.many) return legal.filter((value) => (typed ?? offered).includes(value));
  return legal.includes(typed) ? typed : offered[0];
}

/** @param {Bound & { field: Field, label: string }} props */
function NewWeapon({ field, label, value, onChange, problems }) {
  const { t, labelled } = useWords();
  const bound = binder(value ?? {}, (fields) => onChange({ ...value, ...fields }));
  const types = labelled("weapon", field.words);
  return html`<${Select} label=${label} blank="" options=${types} ...${bound("type")} problems=${problems} />
    <${Input} label=${t("ui.weapon_name")} ...${bound("name")} />
    <${Input} type="number" label=${t("ui.weapon_damage")} ...${bound("damage")} />`;
}

/** @param {Bound & { field: Field, scene: Scene }} props */
function Control({ field, scene, ...bound }) {
  const { t, term } = useWords();
  const hint = field.hint ? t(field.hint) : undefined;
  const props = { ...bound, label: t(field.label) };
  const options = optionsOf(field, scene);
  if (isNewWeapon(field, scene)) return html`<${NewWeapon} field=${field} ...${props} />`;
  if (options && field.many) {
    const rows = scene.rows.filter(({ name }) => options.some(({ value }) => value === name));
    return html`<${Several} ...${props} rows=${rows} value=${stillHere(rows, bound.value)} />`;
  }
  if (options) {
    const blank = scene.choices[field.name] ? undefined : (hint ?? "");
    return html`<${Select} ...${props} options=${options} blank=${blank} />`;
  }
  if (field.widget === "ability") {
    const known = [...CHOICES.ability, ...scene.rows.flatMap((row) => row.pools.map(({ ability }) => ability))];
    const suggestions = [...new Set(known)].map((ability) => term("ability", ability));
    return html`<${Input} ...${props} placeholder=${hint} suggestions=${suggestions} />`;
  }
  return html`<${DeclaredControl} field=${field} ...${props} blank=${hint ?? ""} />`;
}

/**
 * The state of an action's form. `draw` gives the controls of some fields, and `command` is what they hold.
 * `isFilled` says whether all that is needed is there, and marks what is not.
 * @param {Field[]} fields
 * @param {Omit<Scene, "holder">} around
 * @param {string} [actor] Whose turn it is. For a GM's tool, the weapons are those of `from`, or else of `target`.
 */
export function useFields(fields, around, actor) {
  const [typed, setTyped] = useState(/** @type {Json} */ ({}));
  const [tried, setTried] = useState(false);
  const owner = fields.some(({ name, many }) => name === "from" && !many) ? "from" : "target";
  const scene = { ...around, holder: actor ?? stillHere(around.rows, [typed[owner]])[0] };
  const values = Object.fromEntries(flat(fields).map((one) => [one.name, standing(one, typed[one.name], scene)]));
  const lacks = (/** @type {Field} */ one) =>
    one.required && !one.blank && isEmpty(isNewWeapon(one, scene) ? values[one.name]?.type : values[one.name]);

  /** @param {Field} field @returns {Json} */
  function sent(field) {
    const { name, places, widget, required, blank } = field;
    const value = values[name];
    if (places) return { [name]: places.map((one) => values[one.name] ?? one.usual ?? values[places[0].name]) };
    const carried = /** @type {Row["carried"]} */ (widget === "weapon" ? optionsOf(field, scene) : []);
    const { weapon, which = 1 } = carried.find((one) => one.value === value) ?? {};
    if (which > 1) return { [name]: weapon, which };
    return { [name]: isEmpty(value) ? (required && blank ? null : undefined) : value };
  }

  /** @param {Field} field */
  function control(field) {
    // One fighter's weapon is not another's.
    const forgotten = fields.filter(({ widget }) => !actor && field.name === owner && widget === "weapon");
    const onChange = (/** @type {unknown} */ value) =>
      setTyped({
        ...typed,
        ...Object.fromEntries(forgotten.map(({ name }) => [name, undefined])),
        [field.name]: value,
      });
    const problems = tried && lacks(field) ? [REQUIRED] : [];
    return html`<${Control}
      key=${field.name}
      ...${{ field, scene, onChange, problems }}
      value=${values[field.name]}
    />`;
  }

  return {
    draw: (some = fields) => some.length > 0 && html`<div class="sc-row">${flat(some).map(control)}</div>`,
    command: /** @type {Json} */ (Object.assign({}, ...fields.map(sent))),
    isFilled() {
      setTried(true);
      return !flat(fields).some(lacks);
    },
  };
}
