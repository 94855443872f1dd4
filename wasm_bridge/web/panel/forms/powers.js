// A fighter's powers in a form. Each is a sentence from the core, and unfolds to its fields.
import { useState } from "preact/hooks";
import { POWER, STOCK } from "../../generated/data.js";
import { TYPING_PAUSE_MS, useAsk } from "../attempt.js";
import { Button, quietButton, Select } from "./controls.js";
import { inFull } from "./edits.js";
import { html } from "../html.js";
import { PowerFields } from "./power-fields.js";
import { useWords } from "../words.js";

/** @import { Host, Json, Problem } from "../types.js" */
/** @typedef {{ errors: Problem[], sentence?: string, lacking?: string[] }} Worded */

/** The rating with which a lacking pool is offered. */
const NEW_POOL = 10;

/** @type {(power: string | Json) => string} */
export const nameOfPower = (power) => inFull(power, "name").name ?? "";

/** @param {{ taken: string[], add: (power: string | Json, kind?: string) => void, cancel: () => void }} props */
function NewPower({ taken, add, cancel }) {
  const { t, lang, labelled } = useWords();
  function start(/** @type {string} */ kind, /** @type {Json} */ fields) {
    const usual = t(`form.power.new.${kind}`);
    let name = usual;
    for (let number = 2; taken.includes(name); number++) name = `${usual} ${number}`;
    const effect = fields.effect && { effect: { name, ...fields.effect } };
    const summons = fields.summons && { summons: Object.values(STOCK[lang]).slice(0, 1) };
    add({ name, ...fields, ...effect, ...summons }, kind);
  }
  const stock = Object.keys(POWER.stock).filter((name) => !taken.includes(name));
  return html`<div class="sc-stack sc-own" role="group" aria-label=${t("form.power.add")}>
    <div class="sc-row">
      <${Select} label=${t("form.power.stock")} blank="" options=${labelled("power", stock)} onChange=${add} />
      ${quietButton(t("ui.cancel"), cancel)}
    </div>
    <span class="sc-power-or">${t("form.power.own")}</span>
    <div class="sc-row">
      ${Object.entries(POWER.kinds).map(
        ([kind, { starts }]) =>
          html`<${Button} onClick=${() => start(kind, starts)}>${t(`form.power.does.${kind}`)}<//>`,
      )}
    </div>
  </div>`;
}

/**
 * The core's wording of each power. While one is being typed in, its last wording stays up.
 * @param {Host["ask"]} ask
 * @param {(string | Json)[]} powers
 * @param {string[]} abilities
 * @returns {{ wordings: (Worded | undefined)[], failure: unknown }}
 */
function useWordings(ask, powers, abilities) {
  const { lang } = useWords();
  const [last, setLast] = useState(/** @type {{ asked: unknown[], reply?: Json, error?: unknown }} */ ({ asked: [] }));
  useAsk(
    () => (powers.length ? ask("powers", { powers, abilities }) : undefined),
    (outcome) => setLast({ asked: powers, ...outcome }),
    [JSON.stringify([powers, abilities]), lang],
    last.asked.length === powers.length ? TYPING_PAUSE_MS : 0,
  );
  const placeOf = (/** @type {unknown} */ power, /** @type {number} */ index) =>
    last.asked.length === powers.length ? index : last.asked.indexOf(power);
  return {
    wordings: powers.map((power, index) => last.reply?.powers[placeOf(power, index)]),
    failure: powers.length ? last.error : null,
  };
}

/**
 * With `onSheet`, the abilities are those of a sheet in Foundry, so the form cannot add one.
 * @param {{ ask: Host["ask"], entry: Json, side?: string, onSheet?: boolean, change: (fields: Json) => void }} props
 */
export function Powers({ ask, entry, side, onSheet, change }) {
  const { t, term, alertOf } = useWords();
  /** @type {(string | Json)[]} */
  const powers = entry.powers ?? [];
  const abilities = Object.keys(entry.abilities ?? {}).filter(
    (name) => Number(inFull(entry.abilities[name], "rating").rating) > 0,
  );
  const { wordings, failure } = useWordings(ask, powers, abilities);
  const [adding, setAdding] = useState(false);
  const [open, setOpen] = useState(/** @type {{ index: number, kind?: string } | null} */ (null));

  function add(/** @type {string | Json} */ power, /** @type {string | undefined} */ kind) {
    change({ powers: [...powers, power] });
    setOpen(kind ? { index: powers.length, kind } : null);
    setAdding(false);
  }
  function remove(/** @type {number} */ index) {
    change({ powers: powers.length > 1 ? powers.toSpliced(index, 1) : undefined });
    setOpen(null);
  }
  const line = (/** @type {string | Json} */ power, /** @type {number} */ index) => {
    const { sentence, errors = [] } = wordings[index] ?? {};
    const [name, isOpen] = [term("power", nameOfPower(power)), open?.index === index];
    const faults = new Set(
      errors.map(({ code, message }) => (code === "missing_key" ? t("form.power.unfinished") : message)),
    );
    const toggle = () => setOpen(isOpen ? null : { index });
    return html`<div class="sc-stack sc-own" role="group" aria-label=${t("form.power.numbered", { number: index + 1 })}>
      <div class="sc-power-line">
        <p aria-live="polite">
          ${sentence ?? name}${faults.size > 0 && html` <span class="sc-problem">${[...faults].join(" ")}</span>`}
        </p>
        <div>
          ${quietButton(t(isOpen ? "form.power.done" : "form.power.edit"), toggle, { "aria-expanded": isOpen })}
          ${quietButton(t("form.remove"), () => remove(index))}
        </div>
      </div>
      ${
        isOpen &&
        html`<${PowerFields}
          ...${{ power, abilities }}
          kind=${open?.kind}
          problems=${errors}
          onChange=${(/** @type {Json} */ changed) => change({ powers: powers.with(index, changed) })}
        />`
      }
    </div>`;
  };
  const offer = (/** @type {string} */ lacking) => {
    const name = lacking === "power" && side !== "investigators" ? "aberrance" : lacking;
    const details = { ability: term("ability", name), rating: NEW_POOL };
    const addPool = () => change({ abilities: { ...entry.abilities, [name]: { rating: NEW_POOL } } });
    return html`<p class="sc-note" role="status">
      ${t("form.power.lacking", details)}${" "}
      ${onSheet ? t("ui.power.add_to_sheet") : html`<${Button} onClick=${addPool}>${t("form.power.add_pool", details)}<//>`}
    </p>`;
  };
  return html`${powers.map(line)} ${[...new Set(wordings.flatMap((one) => one?.lacking ?? []))].map(offer)}
  ${alertOf(failure)}
  ${
    adding
      ? html`<${NewPower} taken=${powers.map(nameOfPower)} add=${add} cancel=${() => setAdding(false)} />`
      : html`<div class="sc-row">${quietButton(t("form.power.add"), () => setAdding(true))}</div>`
  }`;
}
