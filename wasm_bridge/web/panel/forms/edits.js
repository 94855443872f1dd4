// What the GM has changed in a fighter's form, told apart from what the fight has changed beneath it.
import { FIGHTER_DEFAULTS } from "../../generated/data.js";

/** @import { Json } from "../types.js" */

/** A number that is typed again comes back as text. @param {unknown} value */
const asTyped = (value) => JSON.stringify(value, (_, each) => (typeof each === "number" ? String(each) : each));

/** @type {(...pair: unknown[]) => boolean} */
const differ = (one, other) => asTyped(one) !== asTyped(other);

/** An ability or a weapon, which a file may give in short. @type {(value: any, key: string) => Json} */
export const inFull = (value, key) => (typeof value === "object" ? value : { [key]: value });

/** Whether all that differs in their weapons is that the one in hand is ready. @type {(before: Json, after: Json) => boolean} */
function onlyReadied(before, after) {
  const [was, is] = [before, after].map(({ weapons = [] }) =>
    weapons.map((/** @type {any} */ one) => inFull(one, "type")),
  );
  if (!was.length || !is.length || (was[0].ready ?? true) === (is[0].ready ?? true)) return false;
  return !differ(...[was, is].map((weapons) => weapons.with(0, { ...weapons[0], ready: undefined })));
}

/**
 * The fields of a `set`.
 * @param {Json} before
 * @param {Json} after
 */
export function changesOf(before, after) {
  /** @type {Json} */
  const changes = {};
  const usual = /** @type {Json} */ (FIGHTER_DEFAULTS);
  for (const name of Object.keys(after)) {
    if (name === "abilities" || !differ(before[name] ?? usual[name], after[name] ?? usual[name])) continue;
    changes[name === "target" ? "new_target" : name] = after[name] ?? usual[name] ?? null;
  }
  for (const [name, ability = { rating: 0 }] of Object.entries(/** @type {Json} */ (after.abilities))) {
    const was = before.abilities[name];
    if (!differ(was, ability)) continue;
    const onlyPool =
      was !== undefined && !differ(was.rating ?? was, ability.rating) && !differ(was.bonus, ability.bonus);
    if (onlyPool) changes.pools = { ...changes.pools, [name]: ability.pool ?? ability.rating };
    else changes.abilities = { ...changes.abilities, [name]: ability };
  }
  return onlyReadied(before, after) ? { ...changes, weapons: undefined, ready: after.weapons[0].ready } : changes;
}

/** @type {(value: unknown) => boolean} */
const hasParts = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * The GM's edits, from `before` to `after`, made again on the fighter as they are `now`. A list that both have changed
 * cannot be joined: the fight's stands, and it is named in `overtaken`.
 * @param {Json} before
 * @param {Json} after
 * @param {Json} now
 */
export function madeAgain(before, after, now) {
  /** @type {string[]} */
  const overtaken = [];
  /** @type {(values: any[], path: string[]) => any} */
  function join([was, typed, is], path) {
    if (!differ(was, typed)) return is;
    if (!differ(was, is)) return typed;
    if ([typed, is].some(Array.isArray)) return (overtaken.push(path[0]), is);
    const isAbility = path.length === 2 && path[0] === "abilities";
    const all = [was ?? {}, typed, is].map((value) =>
      isAbility && value !== undefined ? inFull(value, "rating") : value,
    );
    if (!all.every(hasParts)) return typed;
    const part = (/** @type {string} */ key) =>
      all.map((value) => (Object.hasOwn(value, key) ? value[key] : undefined));
    return Object.fromEntries(
      Object.keys({ ...all[2], ...all[1] }).map((key) => [key, join(part(key), [...path, key])]),
    );
  }
  return { after: join([before, after, now], []), overtaken };
}
