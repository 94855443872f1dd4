// An encounter as a form. The core checks it as it is typed, and each fault is shown beside its field.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { CHOICES } from "../../generated/data.js";
import { TYPING_PAUSE_MS, useAsk, useAttempt } from "../../panel/attempt.js";
import { binder, Button, Input, quietButton, under } from "../../panel/forms/controls.js";
import { download } from "../../panel/download.js";
import { html } from "../../panel/html.js";
import { RulesForm } from "../../panel/forms/rules-form.js";
import { fault, useWords } from "../../panel/words.js";
import { FileButton } from "../storage/files.js";
import { News } from "../frame/notices.js";
import { Planning } from "../planning/planning.js";
import { encounterOf, fightersOf, isBlank } from "./roster.js";
import { SideForm } from "./side-form.js";

/** @import { Unadded } from "../../panel/adding/add-fighters.js" */
/** @import { Json, Problem } from "../../panel/types.js" */
/** @import { Actions } from "../actions.js" */
/** @import { Table } from "../table.js" */

/** @param {{ table: Table, actions: Actions, scenes: { id: number, name: string, encounter: Json }[] }} props */
export function Builder({ table, actions, scenes }) {
  const { lang, t, alertOf } = useWords();
  const { attempt, alert, clear } = useAttempt();
  const [checked, setChecked] = useState(/** @type {Record<string, Problem[]>} */ ({ errors: [], warnings: [] }));
  const [tries, setTries] = useState(0);
  const [oneSided, setOneSided] = useState(false);
  const bar = useRef(/** @type {HTMLElement | null} */ (null));
  const [unadded] = useState(() => CHOICES.side.map(() => /** @type {Unadded} */ ({ current: null })));
  const { ask } = table;
  const { value: draft, edit: onChange } = table.draft;

  const check = (/** @type {Json} */ form) => ask("check", { encounter: encounterOf(form) });
  // A failure of the engine is told when the GM presses Start.
  useAsk(
    () => check(draft),
    ({ reply }) => reply && setChecked(reply),
    [draft, lang],
    TYPING_PAUSE_MS,
  );
  useAsk(actions.updateParty, () => {}, [table.screen]);
  useEffect(() => {
    if (!tries) return;
    // A frame later, when the fighters at fault have unfolded.
    const frame = requestAnimationFrame(() => {
      /** @type {HTMLElement | null | undefined} */
      const faulty = bar.current?.parentElement?.querySelector("[aria-invalid]");
      for (let fold = faulty?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
      faulty?.focus();
    });
    return () => cancelAnimationFrame(frame);
  }, [tries]);
  // On a phone the party fills the screen, and what the next scene needs is its foes.
  useLayoutEffect(() => {
    const foes = bar.current?.parentElement?.querySelector(".sc-side-opponents form");
    if (table.draft.party && !actions.notes.length) foes?.scrollIntoView({ block: "nearest" });
  }, []);
  // At once, or it would take down the answer to a Start that has just added pasted fighters.
  useLayoutEffect(() => {
    setOneSided(false);
    clear();
  }, [fightersOf(draft).length > 0, draft.investigators?.length > 0 && draft.opponents?.length > 0]);

  /** Shows the reading of every side's stat blocks, and rejects if the GM has yet to look at one of them. */
  const checkPasted = () => Promise.all(unadded.map(({ current }) => current?.check()));
  /** The form with all that is on screen, pasted text too. */
  async function whole() {
    await checkPasted();
    await actions.updateParty();
    for (const { current } of unadded) await current?.add();
    return table.draft.value;
  }
  /** @param {(encounter: Json) => unknown} use */
  const withEncounter = (use) =>
    attempt(async () => {
      let form, reply;
      // The GM may type on while the engine starts.
      while (form !== table.draft.value) reply = await check((form = await whole()));
      if (!fightersOf(form).length) throw fault("empty_form");
      setChecked(reply);
      setTries(tries + 1);
      if (reply.encounter) await use(reply.encounter);
    });
  const start = (/** @type {Json} */ encounter) =>
    encounter.investigators.length && encounter.opponents.length ? actions.play(encounter) : setOneSided(true);
  const save = (/** @type {Json} */ encounter) =>
    download(`${encounter.name ?? "encounter"}.json`, `${JSON.stringify(encounter, null, 2)}\n`);

  // A field that has not been reached yet is not a fault until the GM tries to start.
  const errors = checked.errors.filter(({ code }) => tries || code !== "missing_key");
  const general = checked.warnings.filter(
    ({ path, code }) => !/^\/\w+\/\d/.test(path) && code !== "empty_side" && (tries || path.startsWith("/rules")),
  );
  const bound = binder(draft, (fields) => onChange({ ...draft, ...fields }));
  const sideForm = (/** @type {string} */ side) =>
    html`<${SideForm}
      ...${{ side, table, actions, tries }}
      errors=${under(errors, `/${side}`)}
      warnings=${under(checked.warnings, `/${side}`)}
      unadded=${unadded[CHOICES.side.indexOf(side)]}
    />`;

  return html`<div class="sc-heading">
      <h2>${t(table.draft.party ? "ui.next_scene" : "ui.start.build")}</h2>
      <p class="sc-aside-text">${table.draft.party && t("ui.next_scene.about")}</p>
      <div class="sc-strip">
        <${FileButton} kind="sc-quiet" label=${t("ui.add_file")} multiple onPick=${actions.openFiles} />
        ${!isBlank(draft) && quietButton(t("ui.clear_form"), actions.clearForm)}
      </div>
    </div>
    ${table.draft.unsaved && html`<p class="sc-note">${t("ui.draft_unsaved")}</p>`}
    <div class="sc-halves">
      ${["investigators", "opponents"].map(sideForm)}
      <section class="sc-card sc-scene" aria-label=${t("ui.scene")}>
        <h3>${t("ui.scene")}</h3>
        <${Input} label=${t("ui.scene_name")} ...${bound("name")} problems=${under(errors, "/name")} />
        <${RulesForm} rules=${draft.rules ?? {}} onChange=${bound("rules").onChange} />
        <details>
          <summary>${t("ui.notes")}</summary>
          <${Input} type="textarea" label=${t("ui.notes")} ...${bound("notes")} />
        </details>
      </section>
      ${sideForm("bystanders")}
    </div>
    <${Planning}
      evening=${table.draft}
      draft=${draft}
      onChange=${onChange}
      ask=${ask}
      scenes=${scenes}
      checkPasted=${checkPasted}
    />
    <div class="sc-sticky sc-stack" ref=${bar}>
      <${News} loading=${table.loading} actions=${actions} />
      ${general.map(({ message }) => html`<p class="sc-note">${message}</p>`)}
      ${errors.filter(({ path }) => !path).map(({ message }) => alertOf(message))}
      ${tries > 0 && errors.some(({ path }) => path) && html`<p class="sc-alert">${t("ui.mend_fields")}</p>`} ${alert}
      ${
        oneSided &&
        html`<p class="sc-note" role="alert">
          ${t(draft.opponents?.length ? "ui.no_investigators" : "ui.no_opponents")}
          ${quietButton(t("ui.start_anyway"), () => withEncounter(actions.play))}
        </p>`
      }
      <div class="sc-row">
        <${Button} kind="sc-primary" onClick=${() => withEncounter(start)}>${t("ui.start_fight")}<//>
        <${Button} onClick=${() => withEncounter(() => actions.keep(table.draft.value))}>${t("ui.keep.scene")}<//>
        <${Button} onClick=${() => withEncounter(save)} aria-label=${t("ui.download_encounter")}>
          ${t("ui.download")}
        <//>
      </div>
    </div>`;
}
