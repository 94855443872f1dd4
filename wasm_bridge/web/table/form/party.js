// The current party: the investigators of the current fight, as they now stand.
import { madeAgain } from "../../panel/forms/edits.js";
import { added, answersTo, same, without } from "./roster.js";

/** @import { Json } from "../../panel/types.js" */
/**
 * @typedef {object} Party
 * @property {Json} encounter Those who go on, and the fight's rules, as an encounter with no foes.
 * @property {string[]} names Of all the fight's investigators, the dead too.
 * @property {string[]} told Who does not go on, in words.
 */

/**
 * Whether these investigators are the party at some other time: most of them have its names.
 * @param {Party | null} party
 * @param {Json[]} [investigators]
 * @returns {party is Party}
 */
export const isTheParty = (party, investigators = []) =>
  party?.encounter.investigators.length > 0 &&
  investigators.filter((one) => answersTo(one, party?.names ?? [])).length * 2 > investigators.length;

/** The form with the party in place of its namesakes, and without those whom it left behind. @type {(form: Json, party: Party) => Json} */
export function withParty(form, { encounter: { investigators, rules }, names }) {
  const gone = names.filter((name) => !investigators.some((/** @type {Json} */ one) => one.name === name));
  return added(without(form, gone), { investigators, rules });
}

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
