// Quick ways to more fighters: stock foes, pasted stat blocks, or a blank form.
import { useLayoutEffect, useState } from "preact/hooks";
import { STOCK } from "../generated/data.js";
import { useAttempt } from "./attempt.js";
import { binder, Form, Input, Select, Submit } from "./controls.js";
import { FighterForm, problemsOf } from "./fighter-form.js";
import { html } from "./html.js";
import { useWords } from "./words.js";

/** @import { Host, Json, Problem } from "./types.js" */
/** @typedef {(fighters: Json[]) => unknown} Add Resolves to false if the fighters were refused. */
/** @typedef {{ current: (() => Promise<Json[]>) | null }} Unadded Takes the pasted fighters that are not yet added. */

/** Adding moves the page, so the second half of a double click is dropped wherever it lands. @param {MouseEvent} first */
function dropSecondClick({ target, view, detail }) {
  if (!detail || !(/** @type {Element} */ (target).closest("[type=submit]"))) return;
  const drop = (/** @type {MouseEvent} */ event) => {
    if (event.detail < 2) return view?.removeEventListener("click", drop, true);
    event.preventDefault();
    event.stopPropagation();
  };
  view?.addEventListener("click", drop, true);
}

/** @param {{ add: Add }} props */
function Stock({ add }) {
  const { lang, t } = useWords();
  const foes = /** @type {Record<string, Json>} */ (STOCK[lang]);
  const [chosen, setChosen] = useState(/** @type {Json} */ ({ key: Object.keys(foes)[0] }));
  const bound = binder(chosen, (fields) => setChosen({ ...chosen, ...fields }));
  const { key, count, health } = chosen;
  const foe = foes[key];
  const options = Object.entries(foes).map(([value, { name }]) => ({ value, label: name }));
  // A Health was typed for one foe, and says nothing of the next.
  const choose = (/** @type {string} */ next) => setChosen({ key: next, count });
  const submit = () =>
    add([{ ...foe, count, abilities: { ...foe.abilities, health: health ?? foe.abilities.health } }]);
  return html`<${Form} onSubmit=${submit} label=${t("ui.stock")}>
    <div class="sc-row">
      <${Select} label=${t("ui.stock")} options=${options} value=${key} onChange=${choose} />
      <${Input} type="number" label=${t("ui.count")} placeholder="1" ...${bound("count")} />
      <${Input} type="number" label=${t("ability.health")} placeholder=${foe.abilities.health} ...${bound("health")} />
      <${Submit}>${t("ui.add")}<//>
    </div>
  <//>`;
}

/** What an import guessed or skipped. @param {{ notes: string[] }} props */
export function Notes({ notes }) {
  const { t } = useWords();
  if (!notes.length) return null;
  return html`<ul class="sc-import-notes" tabindex="0" aria-label=${t("ui.guessed")}>
    ${notes.map((note) => html`<li>${note}</li>`)}
  </ul>`;
}

/** @param {{ ask: Host["ask"], add: Add, unadded?: Unadded }} props */
function Paste({ ask, add, unadded }) {
  const { t } = useWords();
  const { attempt, alert } = useAttempt();
  const [text, setText] = useState(/** @type {string | undefined} */ (undefined));
  const [guessed, setGuessed] = useState(/** @type {string[]} */ ([]));
  const [read, setRead] = useState(
    /** @type {{ fighters: Json[], notes: string[], summaries: string[] } | null} */ (null),
  );
  const edit = (/** @type {any} */ value) => {
    setText(value);
    setRead(null);
  };
  const finish = (/** @type {{ notes: string[] }} */ { notes }) => {
    edit(undefined);
    setGuessed([...guessed, ...notes]);
  };
  useLayoutEffect(() => {
    if (!unadded) return;
    unadded.current = async () => {
      if (!text?.trim()) return [];
      const taken = read ?? (await ask("import", { text }));
      finish(taken);
      return taken.fighters;
    };
    return () => void (unadded.current = null);
  });
  // Read first and add second, so that the GM sees what was guessed before it is in the fight.
  const submit = () =>
    attempt(async () => {
      if (!read) setRead(await ask("import", { text: text ?? "" }));
      else if ((await add(read.fighters)) !== false) finish(read);
    });
  return html`<details>
    <summary>${t("ui.paste")}</summary>
    <${Form} onSubmit=${submit} label=${t("ui.paste")}>
      <${Input}
        type="textarea"
        label=${t("ui.stat_blocks")}
        placeholder=${t("ui.stat_block_hint")}
        value=${text}
        onChange=${edit}
      />
      ${
        read &&
        html`<ul class="sc-imported">
            ${read.summaries.map((summary) => html`<li>${summary}</li>`)}
          </ul>
          <${Notes} notes=${read.notes} />`
      }
      <div class="sc-row">
        <${Submit}>${read ? t("ui.add_read", { count: read.fighters.length }) : t("ui.read")}<//>
      </div>
      ${alert}
      <${Notes} notes=${guessed} />
    <//>
  </details>`;
}

/** @param {{ ask: Host["ask"], add: Add, rules?: Json }} props */
function Custom({ ask, add, rules }) {
  const { t } = useWords();
  const [entry, setEntry] = useState(/** @type {Json} */ ({ abilities: {} }));
  const [problems, setProblems] = useState(/** @type {Problem[]} */ ([]));
  const submit = async () => {
    const found = await problemsOf(ask, entry);
    setProblems(found);
    if (!found.length) add([entry]);
  };
  return html`<details>
    <summary>${t("ui.someone_new")}</summary>
    <${Form} onSubmit=${submit} label=${t("ui.someone_new")}>
      <${FighterForm} entry=${entry} onChange=${setEntry} problems=${problems} rules=${rules} />
      <div class="sc-row"><${Submit}>${t("ui.add")}<//></div>
    <//>
  </details>`;
}

/** @param {{ ask: Host["ask"], add: Add, rules?: Json, stock?: boolean, custom?: boolean, unadded?: Unadded }} props */
export function AddFighters({ ask, add, rules, stock = true, custom = false, unadded }) {
  return html`<div class="sc-stack" onClick=${dropSecondClick}>
    ${stock && html`<${Stock} add=${add} />`}
    <${Paste} ask=${ask} add=${add} unadded=${unadded} />
    ${custom && html`<${Custom} ask=${ask} add=${add} rules=${rules} />`}
  </div>`;
}
