// An encounter as a form. The core checks it as it is typed, and each fault is shown beside its field.
import { useEffect, useRef, useState } from "preact/hooks";
import { CHOICES } from "../generated/data.js";
import { AddFighters } from "../panel/add-fighters.js";
import { useAsk, useAttempt } from "../panel/attempt.js";
import { binder, Button, Input, Problems, quietButton, under } from "../panel/controls.js";
import { download } from "../panel/download.js";
import { FighterForm } from "../panel/fighter-form.js";
import { html } from "../panel/html.js";
import { RulesForm } from "../panel/rules-form.js";
import { useWords } from "../panel/words.js";

/** @import { Host, Json, Problem } from "../panel/types.js" */

/** @type {Json} */
export const BLANK = { investigators: [], opponents: [] };
const TYPING_PAUSE_MS = 200;

/** @param {{ side: string, entries: Json[], onChange: (entries: Json[]) => void, errors: Problem[], warnings: Problem[], rules?: Json, ask: Host["ask"] }} props */
function SideForm({ side, entries, onChange, errors, warnings, rules, ask }) {
  const { t } = useWords();
  const entryForm = (/** @type {Json} */ entry, /** @type {number} */ index) =>
    html`<div
      class="sc-stack sc-entry sc-${side}"
      role="group"
      aria-label=${entry.name || `${t(`ui.side.${side}`)} ${index + 1}`}
    >
      <${FighterForm}
        entry=${entry}
        rules=${rules}
        problems=${under(errors, `/${index}`)}
        onChange=${(/** @type {Json} */ changed) => onChange(entries.with(index, changed))}
      />
      ${under(warnings, `/${index}`).map(({ message }) => html`<p class="sc-note">${message}</p>`)}
      <div class="sc-row">${quietButton(t("ui.remove_fighter"), () => onChange(entries.toSpliced(index, 1)))}</div>
    </div>`;
  const add = (/** @type {Json[]} */ fighters) => onChange([...entries, ...fighters]);
  return html`<section class="sc-card" aria-label=${t(`ui.side.${side}`)}>
    <h2>${t(`ui.side.${side}`)}</h2>
    ${entries.map(entryForm)}
    <${Problems} problems=${errors.filter(({ path }) => !path)} />
    <div class="sc-row"><${Button} onClick=${() => add([{ abilities: {} }])}>${t(`ui.add.${side}`)}<//></div>
    ${side !== "bystanders" && html`<${AddFighters} ask=${ask} add=${add} stock=${side === "opponents"} />`}
  </section>`;
}

/** @param {{ draft: Json, onChange: (draft: Json) => void, ask: Host["ask"], play: (encounter: Json) => Promise<void> }} props */
export function Builder({ draft, onChange, ask, play }) {
  const { lang, t, alertOf } = useWords();
  const { attempt, alert } = useAttempt();
  const [checked, setChecked] = useState(/** @type {Record<string, Problem[]>} */ ({ errors: [], warnings: [] }));
  const [tries, setTries] = useState(0);
  const bar = useRef(/** @type {HTMLElement | null} */ (null));

  const check = () => ask("check", { encounter: draft });
  // A failure of the engine is told when the GM presses Start.
  useAsk(check, ({ reply }) => reply && setChecked(reply), [draft, lang], TYPING_PAUSE_MS);
  useEffect(() => {
    /** @type {HTMLElement | null | undefined} */
    const faulty = bar.current?.parentElement?.querySelector("[aria-invalid]");
    if (!tries) return;
    for (let fold = faulty?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
    faulty?.focus();
  }, [tries]);

  /** @param {(encounter: Json) => unknown} use */
  const withEncounter = (use) =>
    attempt(async () => {
      const reply = await check();
      setChecked(reply);
      setTries(tries + 1);
      if (reply.encounter) await use(reply.encounter);
    });
  const save = (/** @type {Json} */ encounter) =>
    download(`${encounter.name ?? "encounter"}.json`, `${JSON.stringify(encounter, null, 2)}\n`);

  // A field that has not been reached yet is not a fault until the GM tries to start.
  const errors = checked.errors.filter(({ code }) => tries || code !== "missing_key");
  const general = checked.warnings.filter(
    ({ path }) => !/^\/\w+\/\d/.test(path) && (tries || path.startsWith("/rules")),
  );
  const bound = binder(draft, (fields) => onChange({ ...draft, ...fields }));
  return html`<section class="sc-card" aria-label=${t("ui.scene")}>
      <h2>${t("ui.scene")}</h2>
      <${RulesForm} rules=${draft.rules ?? {}} onChange=${bound("rules").onChange} />
      <${Input} label=${t("ui.scene_name")} ...${bound("name")} problems=${under(errors, "/name")} />
      <details>
        <summary>${t("ui.notes")}</summary>
        <${Input} type="textarea" label=${t("ui.notes")} ...${bound("notes")} />
      </details>
    </section>
    ${CHOICES.side.map(
      (side) =>
        html`<${SideForm}
          side=${side}
          entries=${draft[side] ?? []}
          onChange=${bound(side).onChange}
          errors=${under(errors, `/${side}`)}
          warnings=${under(checked.warnings, `/${side}`)}
          rules=${draft.rules}
          ask=${ask}
        />`,
    )}
    <div class="sc-sticky sc-stack" ref=${bar}>
      ${general.map(({ message }) => html`<p class="sc-note">${message}</p>`)}
      ${errors.filter(({ path }) => !path).map(({ message }) => alertOf(message))}
      ${tries > 0 && errors.some(({ path }) => path) && html`<p class="sc-alert">${t("ui.mend_fields")}</p>`} ${alert}
      <div class="sc-row">
        <${Button} kind="sc-primary" onClick=${() => withEncounter(play)}>${t("ui.start_fight")}<//>
        <${Button} onClick=${() => withEncounter(save)}>${t("ui.download_encounter")}<//>
      </div>
    </div>`;
}
