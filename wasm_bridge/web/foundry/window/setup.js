// The step before the fight: what was read from the sheets, for the GM to confirm or correct.
import { useState } from "preact/hooks";
import { CHOICES, CREATURE_TRAITS, TRAITS, WEAPON_PROPERTIES } from "../../generated/data.js";
import { AddFighters } from "../../panel/adding/add-fighters.js";
import { useAsk, useAttempt } from "../../panel/attempt.js";
import {
  binder,
  Button,
  Check,
  Fold,
  Input,
  quietButton,
  Select,
  SideSelect,
  under,
} from "../../panel/forms/controls.js";
import { FoldedFields } from "../../panel/forms/declared.js";
import { Powers } from "../../panel/forms/powers.js";
import { html } from "../../panel/html.js";
import { RulesForm } from "../../panel/forms/rules-form.js";
import { sourcesOf, waiting } from "../../panel/adding/waiting.js";
import { useWords } from "../../panel/words.js";
import { findToken } from "../adapter/tokens.js";
import { keep, recall } from "../running/tab-memory.js";

/** @import { Host } from "../../panel/types.js" */

const PAUSE_MS = 30;
const CREATURE = TRAITS.filter(({ name }) => name === "attacks" || CREATURE_TRAITS.includes(name));

const note = (/** @type {string} */ text) => text && html`<p class="sc-note" role="note">${text}</p>`;

/** @typedef {{ row: Json, corrections: Json, ask: Host["ask"], correct: (fields: Json) => void }} Correcting */

/** @param {Correcting} props */
function Nature({ row, corrections: { traits, specials }, ask, correct }) {
  const { t } = useWords();
  /**
   * The optional rules' fields, over what the sheet says. Null stands for one of the sheet's that is cleared.
   * @type {(sheet: Json, own: Json | undefined, path: string, save: (own: Json) => void) => Json}
   */
  const overSheet = (sheet, own, path, save) => ({
    values: Object.fromEntries(Object.entries({ ...sheet, ...own }).filter(([, value]) => value !== null)),
    change(/** @type {Json} */ fields) {
      const edits = Object.entries(fields).map(([name, value]) => [name, value ?? (name in sheet ? null : undefined)]);
      save({ ...own, ...Object.fromEntries(edits) });
    },
    problems: under(row.problems, path),
    blank: t("value.None"),
  });
  const creature = overSheet(row.traits, traits, "/traits", (own) => correct({ traits: own }));
  const entry = { powers: creature.values.powers, abilities: row.ratings };
  const special = (/** @type {Json} */ { value: handle, label: weapon }) => {
    if (!(handle in row.specials)) return null;
    const save = (/** @type {Json} */ own) => correct({ specials: { ...specials, [handle]: own } });
    const props = overSheet(row.specials[handle], specials?.[handle], `/specials/${handle}`, save);
    const label = t("ui.setup.special", { weapon });
    return html`<${FoldedFields} key=${handle} label=${label} fields=${WEAPON_PROPERTIES} ...${props} />`;
  };
  return html`<${Powers} ask=${ask} entry=${entry} side=${row.side} change=${creature.change} onSheet />
    ${row.weapons.map(special)} <${FoldedFields} label=${t("form.creature")} fields=${CREATURE} ...${creature} />`;
}

/** Rules that were read from prose, in plain sight. @param {Correcting} props */
function FromNotes({ row, corrections: { traits, specials }, correct }) {
  const { t } = useWords();
  const rule = (/** @type {Json} */ { weapon, field, label }) => {
    const own = weapon ? specials?.[weapon] : traits;
    const use = (/** @type {boolean} */ on) => {
      const changed = { ...own, [field]: on ? undefined : null };
      correct(weapon ? { specials: { ...specials, [weapon]: changed } } : { traits: changed });
    };
    return html`<${Check} label=${label} value=${own?.[field] === undefined} onChange=${use} />`;
  };
  return html`<fieldset>
    <legend>${t("ui.setup.from_notes")}</legend>
    <div class="sc-row">${row.from_notes.map(rule)}</div>
  </fieldset>`;
}

/** @param {Correcting & { find: () => void }} props */
function Fighter({ row, corrections, ask, correct, find }) {
  // A crowd's forms are many, so each is drawn only once it is unfolded.
  const [unfolded, setUnfolded] = useState(false);
  const { t, labelled } = useWords();
  /** @type {string[]} */
  const given = corrections.given ?? [];
  const bound = binder(corrections, correct, { usual: row, problems: row.problems });
  const types = labelled("weapon", CHOICES.weapon);
  const retype = (/** @type {string} */ type) => correct({ types: { ...corrections.types, [row.hand]: type } });
  const give = (/** @type {string} */ type) => correct({ given: [...new Set([...given, type])], hand: type });
  const takeBack = () => correct({ given: given.filter((type) => type !== row.hand), hand: undefined });
  return html`<li class="sc-stack sc-fighter sc-recruit sc-${row.side}">
    <div role="group" aria-label=${row.name} class="sc-stack">
      <p><b>${row.name}</b> <span class="sc-reason">${row.summary}</span></p>
      ${note(row.carried)} ${note(row.overruled)}
      <div class="sc-row">
        <${SideSelect} ...${bound("side")} />
        <${Select} label=${t("ui.in_hand")} options=${row.weapons} ...${bound("hand")} />
        ${row.ready !== null && html`<${Check} label=${t("ui.ready")} ...${bound("ready")} />`}
        <${Check} label=${t("field.surprised")} ...${bound("surprised")} />
        <${Check} label=${t("field.mook")} ...${bound("mook")} />
        ${quietButton(t("ui.setup.find"), find)}
      </div>
      ${row.from_notes.length > 0 && html`<${FromNotes} row=${row} corrections=${corrections} correct=${correct} />`}
      <${Fold}
        label=${row.notes.length ? t("ui.setup.guessed", { count: row.notes.length }) : t("ui.more")}
        faulty=${row.problems.length > 0}
        onOpen=${() => setUnfolded(true)}
      >
        ${row.notes.map(note)}
        <div class="sc-row">
          ${row.type && html`<${Select} label=${t("ui.setup.type")} options=${types} value=${row.type} onChange=${retype} />`}
          <${Input} type="number" label=${t("field.hit_threshold")} ...${bound("hit_threshold")} />
          <${Select} label=${t("ui.setup.give")} blank="" options=${types} onChange=${give} />
          ${given.includes(row.hand) && quietButton(t("ui.setup.take_back"), takeBack)}
        </div>
        ${unfolded && html`<${Nature} row=${row} corrections=${corrections} ask=${ask} correct=${correct} />`}
      <//>
    </div>
  </li>`;
}

/** @param {import("./fight.js").Props} props */
export function SetUp({ combatId, host, changes }) {
  const { t, alertOf } = useWords();
  const { attempt, busy, alert } = useAttempt();
  const place = `setup.${combatId}`;
  const [choices, showChoices] = useState(() => recall(place) ?? { corrections: {} });
  const setChoices = (/** @type {Json} */ changed) => {
    keep(place, changed);
    showChoices(changed);
  };
  const [{ reply: shown, error: failure }, setOutcome] = useState(/** @type {Json} */ ({}));
  // The last good reply stays up beside a failure.
  const take = (/** @type {object} */ outcome) => setOutcome(({ reply }) => ({ reply, ...outcome }));
  useAsk(() => host.ask("setup", choices), take, [choices, changes], PAUSE_MS);
  // A draft that is refused as a whole still needs a form to be mended in.
  const plain = () => (failure && !shown ? host.ask("setup") : undefined);
  useAsk(plain, ({ reply }) => reply && setOutcome((now) => ({ reply, error: now.error })), [failure]);

  const problem = alertOf(failure);
  if (!shown) return problem ?? html`<p role="status">${t("ui.loading")}</p>`;

  const fighter = (/** @type {Json} */ row) => {
    const corrections = choices.corrections[row.id] ?? row.corrections;
    const correct = (/** @type {Json} */ fields) =>
      setChoices({ ...choices, corrections: { ...choices.corrections, [row.id]: { ...corrections, ...fields } } });
    const find = () => findToken(combatId, row.id);
    return html`<${Fighter} key=${row.id} ask=${host.ask} ...${{ row, corrections, correct, find }} />`;
  };
  /** @type {import("../../panel/adding/paste.js").Add} */
  const add = (fighters, _guessed, side = "opponents") => attempt(() => host.send({ do: "join", side, fighters }));
  const rules = choices.rules ?? shown.rules;
  const setRules = (/** @type {Json} */ changed) => setChoices({ ...choices, rules: changed });
  const start = () =>
    attempt(async () => {
      if (sourcesOf(waiting.get(place) ?? {}).length) throw new Error(t("ui.setup.unadded"));
      await host.ask("remember", choices);
      await host.ask("start", choices);
      keep(place, null);
    });
  return html`<h2>${t("ui.setup")}</h2>
    ${shown.system.map(note)}
    <section class="sc-card" aria-label=${t("ui.tool.rules")}>
      <${RulesForm} rules=${rules} onChange=${setRules} />
    </section>
    <p class="sc-reason">${t("ui.setup.about")}</p>
    ${note(shown.no_range)}
    <ol class="sc-stack sc-order">
      ${shown.rows.map(fighter)}
    </ol>
    ${shown.left_out.map(note)}
    <details class="sc-card">
      <summary>${t("ui.setup.foes")}</summary>
      <${AddFighters} ask=${host.ask} add=${add} rules=${rules} place=${place} custom />
    </details>
    <div class="sc-sticky sc-stack">
      ${shown.warnings.map(note)} ${problem} ${alert}
      <div class="sc-row">
        <${Button} kind="sc-primary" disabled=${busy} onClick=${start}>${t("ui.start_fight")}<//>
      </div>
    </div>`;
}
