// Who is in the form. It may hold half-typed fighters, which the core would refuse to merge.
import { CHOICES } from "../../generated/data.js";
import { sourcesOf } from "../../panel/adding/waiting.js";

/** @import { Json } from "../../panel/types.js" */
/** @import { Work } from "../../panel/adding/waiting.js" */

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
  !fightersOf(form).length && !form.pasted && !form.name && !form.notes && same(form.rules ?? {}, BLANK.rules ?? {});

/** The form as the core reads it: without the stat blocks that wait in it. @type {(form: Json) => Json} */
export const encounterOf = (form) => ({ ...form, pasted: undefined });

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
    isList(entry.tactics?.targets, isText) &&
    !Object.values(entry.abilities ?? {}).includes(null) &&
    [entry.weapons, entry.effects, entry.powers].every((list) => isList(list, isThing));
  const isPasted = (/** @type {unknown} */ work) =>
    isObject(work) &&
    [work.text, work.edit?.text].every(isText) &&
    isList(work.files, (file) => typeof file?.name === "string" && typeof file.text === "string") &&
    isList(work.cards, (card) => isFighter(card?.entry) && isFighter(card.read));
  return (
    isObject(value) &&
    Object.entries(value.pasted ?? {}).every(([side, work]) => CHOICES.side.includes(side) && isPasted(work)) &&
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

/** Whether any of these names is this entry's, or that of one of its fighters. @type {(entry: Json, names: string[]) => boolean} */
export const answersTo = (entry, names) =>
  handlesOf({ ...entry, id: undefined }).some((handle) => names.map(folded).includes(handle));

/** The form's investigators whose place a newcomer would take. @type {(form: Json, newcomer: Json) => Json[]} */
export const namesakesOf = (form, newcomer) =>
  (form.investigators ?? []).filter((/** @type {Json} */ one) =>
    answersTo(one, handlesOf({ ...newcomer, id: undefined })),
  );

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

/** @type {(entry: Json, targets?: string[]) => Json} */
function withFavourites(entry, targets) {
  const tactics = { ...entry.tactics, targets };
  return { ...entry, tactics: Object.values(tactics).some((value) => value != null) ? tactics : undefined };
}

/** An investigator as a party keeps them: in plain sight, and with no scene's foes in mind (Y4). @param {Json} entry */
export const outOfScene = (entry) => ({ ...withFavourites(entry, undefined), hidden: undefined });

/**
 * The form with everyone who aimed at the name `was` aiming at `entry`, which now has another. It is null while the
 * name is empty or someone else's, as it may be in the middle of typing.
 * @param {Json} form
 * @param {Json} entry
 * @param {string} was
 */
export function withTargetsRenamed(form, entry, was) {
  const others = fightersOf(form).filter((one) => one !== entry);
  const isOthers = (/** @type {string} */ name) =>
    others.some((one) => folded(one.name) === folded(name) || handlesOf(one).includes(folded(name)));
  if (!entry.name?.trim() || isOthers(entry.name)) return null;
  if (was === entry.name || isOthers(was)) return form;
  const follow = (/** @type {string} */ name) => {
    const number = countOf(entry) > 1 ? (name.match(/ \d+$/)?.[0] ?? "") : "";
    if (folded(name) === folded(was)) return entry.name;
    return folded(name) === folded(was) + number ? entry.name.trim() + number : name;
  };
  return mapSides(form, (entries) =>
    entries.map((one) => {
      const aimed = one.target ? { ...one, target: follow(one.target) } : one;
      const changed = one.tactics?.targets ? withFavourites(aimed, one.tactics.targets.map(follow)) : aimed;
      return same(one, changed) ? one : changed;
    }),
  );
}

/**
 * One more of a foe who is there raises his count. Any other namesake becomes "Thug (2)", as in an import.
 * @param {Json} form
 * @param {string} side
 * @param {Json} entry
 * @returns {Json}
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

/** The part of an export's `so_far` that outlasts its scene: who of the form's fighters was woken. @param {Json} form */
function onlyWoken(form) {
  const woken = fightersOf(form).filter(({ name }) => form.so_far?.fighters?.[name]?.woken);
  return woken.length ? { fighters: Object.fromEntries(woken.map(({ name }) => [name, { woken: true }])) } : undefined;
}

/**
 * A title and notes that came with a scene leave the form with the last of that scene's foes.
 * @param {Json} before
 * @param {Json} form
 * @param {Json[]} scenes Those that they may have come with.
 * @returns {Json}
 */
export function withoutLeftTitle(before, form, scenes) {
  /** @type {(one: Json, scene: Json) => boolean} */
  const hasFoesOf = (one, { opponents = [] }) =>
    (one.opponents ?? []).some((/** @type {Json} */ foe) => answersTo(foe, opponents.flatMap(handlesOf)));
  const own = scenes.filter((scene) => form.name && scene.name === form.name);
  if (!own.some((scene) => hasFoesOf(before, scene)) || own.some((scene) => hasFoesOf(form, scene))) return form;
  return { ...form, name: undefined, notes: own.some(({ notes }) => notes === form.notes) ? undefined : form.notes };
}

/**
 * An investigator takes the place of their namesake, and the id by which foes may be aiming at them.
 * @param {Json} form
 * @param {Json} entry
 */
function withInvestigator(form, entry) {
  const namesakes = namesakesOf(form, entry);
  if (!namesakes.length) return withFighter(form, "investigators", entry);
  const others = form.investigators.filter((/** @type {Json} */ one) => !namesakes.includes(one));
  // What an export says of its fight so far may be about the fighter who is replaced.
  const rest = { ...form, investigators: others, so_far: onlyWoken({ ...form, investigators: others }) };
  const placed = withFighter(rest, "investigators", { ...entry, id: entry.id ?? namesakes[0].id }).investigators.at(-1);
  return { ...rest, investigators: others.toSpliced(form.investigators.indexOf(namesakes[0]), 0, placed) };
}

/** The form with this waiting in a side's box for stat blocks. @type {(form: Json, side: string, work?: Work) => Json} */
export function withPasted(form, side, work) {
  const boxes = Object.entries({ ...form.pasted, [side]: work }).filter(([, each]) => each);
  return { ...form, pasted: boxes.length ? Object.fromEntries(boxes) : undefined };
}

/** A text goes by its first line. @param {Json} source */
export const titleOf = ({ name, text }) => name || text.trim().split("\n", 1)[0].slice(0, 40);

/**
 * More stat blocks in a box that has some. Each text is read apart from the others, as a file is.
 * @param {Work} own
 * @param {Work} more
 * @returns {Work}
 */
function pastedTogether({ text, files = [], cards = [], edit }, more) {
  const fresh = sourcesOf(more).map((source) => ({ name: titleOf(source), text: source.text }));
  // A span begins with the place of its source, and the box's own text comes after the files.
  const span = edit?.span[0] === files.length ? edit.span.with(0, files.length + fresh.length) : edit?.span;
  return {
    text,
    files: [...files, ...fresh],
    cards: [...cards, ...(more.cards ?? [])],
    edit: edit && span && { ...edit, span },
  };
}

/**
 * The form with the fighters and stat blocks of `part` added. Its title, notes and rules count where the form has none.
 * @param {Json} form
 * @param {Json} part
 * @returns {Json}
 */
export function added(form, part) {
  const rules = Object.keys(form.rules ?? {}).length ? form.rules : part.rules;
  /** @type {Json} */
  let whole = { ...form, name: form.name ?? part.name, notes: form.notes ?? part.notes, rules };
  /** @type {Json[]} */
  const investigators = part.investigators ?? [];
  for (const [index, entry] of investigators.entries()) {
    // Two newcomers of one name are two people.
    const isSecond = namesakesOf({ investigators: investigators.slice(0, index) }, entry).length > 0;
    whole = isSecond ? withFighter(whole, "investigators", entry) : withInvestigator(whole, entry);
  }
  for (const side of ["opponents", "bystanders"])
    for (const entry of part[side] ?? []) whole = withFighter(whole, side, entry);
  for (const [side, work] of Object.entries(part.pasted ?? {}))
    whole = withPasted(whole, side, whole.pasted?.[side] ? pastedTogether(whole.pasted[side], work) : work);
  return fightersOf(part).some(({ target }) => target) ? withoutLostTargets(whole) : whole;
}

/** @type {(form: Json, side: string, index: number) => Json} */
export function removed(form, side, index) {
  const left = form[side].toSpliced(index, 1);
  // Whoever fills an emptied side had no part in an export's fight so far.
  return withoutLostTargets({
    ...form,
    [side]: left,
    so_far: left.length ? form.so_far : onlyWoken({ ...form, [side]: left }),
  });
}

/** The form without the investigators who have these names. @type {(form: Json, names: string[]) => Json} */
export const without = (form, names) =>
  withoutLostTargets({
    ...form,
    investigators: form.investigators?.filter((/** @type {Json} */ one) => !answersTo(one, names)),
  });

/** @type {(form: Json, side: string, index: number, to: string) => Json} */
export const moved = (form, side, index, to) =>
  withoutLostTargets({
    ...form,
    [side]: form[side].toSpliced(index, 1),
    [to]: [...(form[to] ?? []), form[side][index]],
  });

/** Everyone in `part`, on one side. @type {(part: Json, side: string) => Json} */
export const allOn = (part, side) => ({ ...mapSides(part, () => []), [side]: fightersOf(part) });

/** "Thug ×3". @type {(entry: Json) => string} */
export const labelOf = (entry) => `${entry.name ?? "?"}${countOf(entry) > 1 ? ` ×${entry.count}` : ""}`;
