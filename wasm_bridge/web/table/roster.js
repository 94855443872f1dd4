// Who is in the form. It may hold half-typed fighters, which the core would refuse to merge.
import { CHOICES } from "../generated/data.js";
import { madeAgain } from "../panel/edits.js";

/** @import { Json } from "../panel/types.js" */

/** @type {Json} */
export const BLANK = { investigators: [], opponents: [] };

/** @param {unknown} value @returns {value is Json} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
/** @type {(form: Json) => Json[]} */
export const fightersOf = (form) => CHOICES.side.flatMap((side) => form[side] ?? []);
/** @type {(form: Json) => boolean} */
export const isBlank = (form) =>
  !fightersOf(form).length && !form.name && !form.notes && same(form.rules ?? {}, BLANK.rules ?? {});

/** Whether the form can draw it. What its values mean is for the core to judge. @param {unknown} value @returns {value is Json} */
export function isForm(value) {
  /** @type {(list: unknown, fits: (item: any) => boolean) => boolean} */
  const isList = (list, fits) => list === undefined || (Array.isArray(list) && list.every(fits));
  const isText = (/** @type {unknown} */ text) => typeof (text ?? "") === "string";
  const isThing = (/** @type {unknown} */ thing) => typeof thing === "string" || isObject(thing);
  const isFighter = (/** @type {unknown} */ entry) =>
    isObject(entry) &&
    isText(entry.name) &&
    isObject(entry.abilities ?? {}) &&
    !Object.values(entry.abilities ?? {}).includes(null) &&
    [entry.weapons, entry.effects].every((list) => isList(list, isThing));
  return (
    isObject(value) &&
    [value.name, value.notes].every(isText) &&
    isObject(value.rules ?? {}) &&
    CHOICES.side.every((side) => isList(value[side], isFighter))
  );
}

const folded = (/** @type {unknown} */ name) => String(name).trim().toLowerCase().replaceAll("ё", "е");
const countOf = (/** @type {Json} */ entry) => Number(entry.count ?? 1);

/** What an entry's fighters answer to. @param {Json} entry */
function handlesOf(entry) {
  const count = Math.min(countOf(entry), 999);
  const names = count > 1 ? Array.from({ length: count }, (_, index) => `${entry.name} ${index + 1}`) : [entry.name];
  return [...(entry.name ? names : []), ...(entry.id ? [entry.id] : [])].map(folded);
}

/** @type {(form: Json, change: (entries: Json[], side: string) => Json[]) => Json} */
const mapSides = (form, change) => ({
  ...form,
  ...Object.fromEntries(CHOICES.side.filter((side) => form[side]).map((side) => [side, change(form[side], side)])),
});

/** A target who has left, or changed sides, would be a fault in a field that nobody filled. @param {Json} form */
function withoutLostTargets(form) {
  return mapSides(form, (entries, side) => {
    const others = new Set(fightersOf({ ...form, [side]: [] }).flatMap(handlesOf));
    return entries.map((entry) =>
      !entry.target || others.has(folded(entry.target)) ? entry : { ...entry, target: undefined },
    );
  });
}

/**
 * One more of a foe who is there raises his count. Any other namesake becomes "Thug (2)", as in an import.
 * @param {Json} form
 * @param {string} side
 * @param {Json} entry
 */
function withFighter(form, side, entry) {
  /** @type {Json[]} */
  const entries = form[side] ?? [];
  /** @type {(one: Json, except?: Json) => boolean} */
  const isFree = (one, except) => {
    const taken = new Set(fightersOf(form).flatMap((other) => (other === except ? [] : handlesOf(other))));
    return !handlesOf(one).some((handle) => taken.has(handle));
  };
  const twin = entries.find((other) => same({ ...other, count: undefined }, { ...entry, count: undefined }));
  if (twin && side === "opponents" && entry.name && !entry.id) {
    const more = { ...twin, count: countOf(twin) + countOf(entry) };
    if (more.count > countOf(twin) && isFree(more, twin))
      return { ...form, [side]: entries.with(entries.indexOf(twin), more) };
  }
  let free = entry.id && !isFree({ id: entry.id }) ? { ...entry, id: undefined } : entry;
  for (let number = 2; !isFree(free); number++) free = { ...free, name: `${entry.name} (${number})` };
  return { ...form, [side]: [...entries, free] };
}

/**
 * The form with the fighters of `part` added. Its title, notes and rules count where the form has none.
 * @param {Json} form
 * @param {Json} part
 * @returns {Json}
 */
export function added(form, part) {
  const rules = Object.keys(form.rules ?? {}).length ? form.rules : part.rules;
  /** @type {Json} */
  let whole = { ...form, name: form.name ?? part.name, notes: form.notes ?? part.notes, rules };
  for (const side of CHOICES.side) for (const entry of part[side] ?? []) whole = withFighter(whole, side, entry);
  return fightersOf(part).some(({ target }) => target) ? withoutLostTargets(whole) : whole;
}

/** @type {(form: Json, side: string, index: number) => Json} */
export const removed = (form, side, index) => withoutLostTargets({ ...form, [side]: form[side].toSpliced(index, 1) });

/** @type {(form: Json, side: string, index: number, to: string) => Json} */
export const moved = (form, side, index, to) =>
  withoutLostTargets({
    ...form,
    [side]: form[side].toSpliced(index, 1),
    [to]: [...(form[to] ?? []), form[side][index]],
  });

/**
 * The GM's edits to a party, made again on it as it is `now`. Null if any of them cannot be.
 * @param {Json[]} before
 * @param {Json[]} edited
 * @param {Json[]} now
 */
export function followed(before, edited, now) {
  /** @type {(party: Json[], one: Json) => Json | undefined} */
  const among = (party, { name }) => party.find((other) => other.name === name);
  const newcomers = edited.filter((one) => !among(before, one));
  const mayBeRenamed = newcomers.length > 0 && before.some((one) => !among(edited, one));
  const isLost = (/** @type {Json} */ one) => !among(now, one) && !same(one, among(before, one) ?? one);
  const hasNamesakes = new Set(edited.map(({ name }) => name)).size < edited.length;
  if (mayBeRenamed || hasNamesakes || edited.some(isLost) || newcomers.some((one) => among(now, one))) return null;

  const joined = now.flatMap((one) => {
    const [was, typed] = [among(before, one), among(edited, one)];
    return !was ? [{ after: one, overtaken: [] }] : typed ? [madeAgain(was, typed, one)] : [];
  });
  return joined.some(({ overtaken }) => overtaken.length) ? null : [...joined.map(({ after }) => after), ...newcomers];
}

/** Everyone in `part`, on one side. @type {(part: Json, side: string) => Json} */
export const allOn = (part, side) => ({ ...mapSides(part, () => []), [side]: fightersOf(part) });

/** "Thug ×3". @type {(entry: Json) => string} */
export const labelOf = (entry) => `${entry.name ?? "?"}${countOf(entry) > 1 ? ` ×${entry.count}` : ""}`;
