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
import { tabMemory } from "../running/tab-memory.js";

/** @import { Host, Json } from "../../panel/types.js" */

const PAUSE_MS = 30;
const CREATURE = TRAITS.filter(({ name }) => name === "attacks" || CREATURE_TRAITS.includes(name));

/** @typedef {{ row: Json, corrections: Json, ask: Host["ask"], correct: (fields: Json) => void }} Correcting */

/**
 * The optional rules' fields, over what the sheet says. Null stands for one of the sheet's that is cleared.
 * @param {Json} sheet
 * @param {Json | undefined} own
 * @param {(own: Json) => void} save
 */
function overSheet(sheet, own, save) {
  const values = Object.fromEntries(Object.entries({ ...sheet, ...own }).filter(([, value]) => value !== null));
  const change = (/** @type {Json} */ fields) => {
    const edits = Object.entries(fields).map(([name, value]) => [name, value ?? (name in sheet ? null : undefined)]);
    save({ ...own, ...Object.fromEntries(edits) });
  };
  return { values, change };
}

/** @param {{ label: string, fields: Json[], sheet: Json, own?: Json, change: (own: Json) => void, problems: Json[] }} props */
function OverSheet({ sheet, own, change, ...props }) {
  const { t } = useWords();
  return html`<${FoldedFields} ...${props} ...${overSheet(sheet, own, change)} blank=${t("value.None")} />`;
}

/** @param {Correcting} props */
function Nature({ row, corrections: { traits, specials }, ask, correct }) {
  const { t } = useWords();
  const { values, change } = overSheet(row.traits, traits, (own) => correct({ traits: own }));
  const entry = { powers: values.powers, abilities: row.ratings };
  const special = (/** @type {Json} */ { value: handle, label }) =>
    handle in row.specials &&
    html`<${OverSheet}
      key=${handle}
      label=${t("ui.setup.special", { weapon: label })}
      fields=${WEAPON_PROPERTIES}
      sheet=${row.specials[handle]}
      own=${specials?.[handle]}
      change=${(/** @type {Json} */ own) => correct({ specials: { ...specials, [handle]: own } })}
      problems=${under(row.problems, `/specials/${handle}`)}
    />`;
  return html`<${Powers} ask=${ask} entry=${entry} side=${row.side} change=${change} onSheet />
    ${row.weapons.map(special)}
    <${OverSheet}
      label=${t("form.creature")}
      fields=${CREATURE}
      sheet=${row.traits}
      own=${traits}
      change=${(/** @type {Json} */ own) => correct({ traits: own })}
      problems=${under(row.problems, "/traits")}
    />`;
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
      ${row.carried && html`<p class="sc-note">${row.carried}</p>`}
      ${row.overruled && html`<p class="sc-note">${row.overruled}</p>`}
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
        ${row.notes.map((/** @type {string} */ note) => html`<p class="sc-note">${note}</p>`)}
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

/** @param {{ absent: Json[], rejoin?: (id: string) => void }} props */
export function LeftOut({ absent, rejoin }) {
  const { t } = useWords();
  return absent.map(
    ({ id, name, why }) =>
      html`<p class="sc-note">
        ${t("ui.left_out", { name })}
        ${why ?? (rejoin && html`<${Button} onClick=${() => rejoin(id)}>${t("ui.rejoin")}<//>`)}
      </p>`,
  );
}

/** @param {{ combatId: string, host: Host, changes: number }} props `changes` rises whenever a document does. */
export function SetUp({ combatId, host, changes }) {
  const { t, alertOf } = useWords();
  const { attempt, busy, alert } = useAttempt();
  const place = `setup.${combatId}`;
  const draft = tabMemory(place);
  const [choices, showChoices] = useState(() => draft.read() ?? { corrections: {} });
  const setChoices = (/** @type {Json} */ changed) => showChoices(draft.write(changed));
  const [{ reply: shown, error: failure }, setOutcome] = useState(
    /** @type {{ reply?: Json, error?: unknown }} */ ({}),
  );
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
      draft.forget();
    });
  return html`<h2>${t("ui.setup")}</h2>
    ${shown.system.map((/** @type {string} */ notice) => html`<p class="sc-note" role="note">${notice}</p>`)}
    <section class="sc-card" aria-label=${t("ui.tool.rules")}>
      <${RulesForm} rules=${rules} onChange=${setRules} />
    </section>
    <p class="sc-reason">${t("ui.setup.about")}</p>
    ${shown.no_range && html`<p class="sc-note">${shown.no_range}</p>`}
    <ol class="sc-stack sc-order">
      ${shown.rows.map(fighter)}
    </ol>
    <${LeftOut} absent=${shown.left_out} />
    <details class="sc-card">
      <summary>${t("ui.setup.foes")}</summary>
      <${AddFighters} ask=${host.ask} add=${add} rules=${rules} place=${place} custom />
    </details>
    <div class="sc-sticky sc-stack">
      ${shown.warnings.map((/** @type {string} */ warning) => html`<p class="sc-note">${warning}</p>`)} ${problem}
      ${alert}
      <div class="sc-row">
        <${Button} kind="sc-primary" disabled=${busy} onClick=${start}>${t("ui.start_fight")}<//>
      </div>
    </div>`;
}
