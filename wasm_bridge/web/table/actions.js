// What the GM can do from the page's screens, and what the page then has to tell or ask.
import { useState } from "preact/hooks";
import { useAttempt } from "../panel/attempt.js";
import { download } from "../panel/download.js";
import { html } from "../panel/html.js";
import { Refusal, useWords } from "../panel/words.js";
import { BUILD } from "./build.js";
import { backupText, looksLikeBackup, readBackup } from "./library/backup.js";
import { copy } from "./storage/clipboard.js";
import { readFiles, setAside } from "./storage/files.js";
import { contentOf, itemOf, namedContent, NotKept } from "./library/library.js";
import { useView } from "./frame/navigation.js";
import { LossQuestion, SideQuestion } from "./frame/notices.js";
import { isTheParty, withParty } from "./form/party.js";
import { allRead } from "./form/pasted.js";
import {
  added,
  BLANK,
  encounterOf,
  fightersOf,
  isBlank,
  labelOf,
  namesakesOf,
  same,
  without,
  withoutLeftTitle,
  withPasted,
} from "./form/roster.js";

/** @import { Json } from "../panel/types.js" */
/** @import { Item } from "./library/library.js" */
/** @import { Party } from "./form/party.js" */
/** @import { Table } from "./table.js" */
/** @typedef {ReturnType<typeof useActions>} Actions */

/** @param {Table} table */
export function useActions(table) {
  const { t } = useWords();
  const { attempt, alert, busy, clear } = useAttempt();
  const [notes, setNotes] = useState(/** @type {string[]} */ ([]));
  const [news, setNews] = useState(/** @type {{ text: string, undo?: () => unknown, label?: string }[]} */ ([]));
  const [question, setQuestion] = useState(/** @type {unknown} */ (null));
  const close = () => setQuestion(null);
  const [view, go] = useView(Boolean(table.screen) || (table.loading && table.storage.holdsFight), () => {
    setNotes([]);
    setNews([]);
    close();
    clear();
  });
  const { draft, library } = table;
  // Each new form is drawn afresh, with none of the last one's notes.
  const [formsOpened, setFormsOpened] = useState(0);

  /** @type {(text: string, undo?: () => unknown, label?: string) => void} */
  const tell = (text, undo, label) =>
    setNews((told) => [...told.filter((one) => undo && one.undo), { text, undo, label }]);

  /** If `work` would lose something, asks, and on a yes does it `anyway`. @param {(anyway: boolean) => Promise<void>} work */
  const displacing = (work) =>
    work(false).catch((loss) => {
      if (!(loss instanceof NotKept)) throw loss;
      const proceed = () => {
        close();
        attempt(() => work(true));
      };
      setQuestion(html`<${LossQuestion} loss=${loss} proceed=${proceed} close=${close} />`);
    });

  /** @type {(opened: any, after?: () => Promise<unknown>) => Promise<void>} */
  const begin = (opened, after) =>
    displacing(async (anyway) => {
      await table.begin(opened, anyway);
      go("fight");
      setNotes(opened.warnings);
      await after?.();
    });

  /** @type {(form: Json, extras?: { party?: Json[], told?: string[], after?: () => void }) => Promise<void>} */
  const openForm = (form, { party, told = [], after } = {}) =>
    displacing(async (anyway) => {
      const last = { value: draft.value, party: draft.party };
      const kept = await draft.replace(form, { party, anyway });
      setFormsOpened((count) => count + 1);
      go("form");
      setNotes(told);
      if (kept) tell(t("ui.form_kept"), () => draft.replace(last.value, last));
      after?.();
    });

  /** Changes the form. Undo takes it back, or if the form has moved on, does `instead`. */
  function changeForm(
    /** @type {Json} */ changed,
    /** @type {string} */ text,
    /** @type {(now: Json) => Json} */ instead,
  ) {
    const [before, { screen }] = [draft.value, table];
    const kept = library.items.filter(({ kind, name }) => kind === "scene" && name === before.name).map(namedContent);
    const foes = screen?.rows.filter(({ side }) => side === "opponents").map(({ name }) => ({ name }));
    const form = withoutLeftTitle(before, changed, [
      ...kept,
      { name: screen?.title, notes: screen?.notes, opponents: foes },
    ]);
    draft.edit(form);
    tell(text, () => draft.edit(same(draft.value, form) ? before : instead(draft.value)));
  }

  /** Adds to the form. If an investigator takes a namesake's place, that is told, with Undo. @param {Json} part */
  function add(part) {
    /** @type {Json[]} */
    const replaced = (part.investigators ?? []).flatMap((/** @type {Json} */ one) =>
      namesakesOf(draft.value, one).filter((namesake) => !same(namesake, one)),
    );
    const form = added(draft.value, part);
    if (!replaced.length) return draft.edit(form);
    const names = replaced.map(labelOf).join(", ");
    changeForm(form, t("ui.party_replaces", { names }), (now) => added(now, { investigators: replaced }));
  }

  /** @type {(part: Json, told?: string[]) => void} */
  function addToForm(part, told = []) {
    go("form");
    add(part);
    setNotes(told);
  }

  /** The GM may have meant the party as the library has it, to play a scene again. @type {(party: Party, kept: Json[]) => void} */
  function offerAsKept({ encounter, names }, kept) {
    if (same(encounter.investigators, kept)) return;
    const useKept = () => {
      draft.link(undefined);
      draft.edit(added(without(draft.value, names), { investigators: kept }));
    };
    tell(t("ui.party_now"), useKept, t("ui.party_as_kept"));
  }

  /** The current party takes the place of its namesakes, and the form follows its fight. @type {(party: Party, part?: Json) => void} */
  function addParty(party, part = BLANK) {
    addToForm(withParty(part, party), party.told);
    draft.edit(withParty(draft.value, party));
    draft.link(party.encounter.investigators);
  }

  /**
   * Every way from the library into the form. Investigators who are the current party come as they now stand.
   * @param {Json} part
   * @param {{ alone?: boolean, told?: string[] }} [options] With `alone`, it is opened as a form of its own.
   */
  async function bring(part, { alone, told } = {}) {
    const party = part.investigators?.length ? await table.party() : null;
    if (!isTheParty(party, part.investigators)) return alone ? openForm(part) : addToForm(part, told);
    const after = () => offerAsKept(party, part.investigators);
    if (alone)
      return openForm(withParty(part, party), { party: party.encounter.investigators, told: party.told, after });
    addParty(party, part);
    after();
  }

  /** A scene, with the stat blocks of its foes, against a party. @param {Json} party @param {Json} scene */
  async function against(party, scene) {
    const foes = withPasted({ ...scene, investigators: [] }, "investigators", undefined);
    try {
      const { encounter, notes: told } = await table.ask("next_scene", { party, scene: encounterOf(scene) });
      return { encounter: { ...encounter, pasted: foes.pasted }, told };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // One of them is half typed. The form will mark where.
      return { encounter: added(party, foes), told: [] };
    }
  }

  /** @param {Json} [scene] A prepared one. */
  async function nextScene(scene) {
    const party = await table.party();
    if (!party) return;
    if (draft.party && !scene) {
      go("form");
      return setNotes(party.told);
    }
    const { encounter, told } = scene ? await against(party.encounter, scene) : { ...party, told: [] };
    const { investigators } = party.encounter;
    await openForm({ ...encounter, investigators }, { party: investigators, told: [...party.told, ...told] });
  }

  /** A prepared scene's foes, title and rules, against the form's investigators. @param {Json} scene */
  async function meet(scene) {
    const { investigators, rules = {} } = draft.value;
    if (!investigators?.length) return bring(scene);
    const { encounter, told } = await against({ investigators, rules }, scene);
    draft.edit({ ...draft.value, rules: encounter.rules });
    addToForm({ ...encounter, investigators: [] }, told);
  }

  /** The fight may have moved on since the form took its party. */
  async function updateParty() {
    const party = draft.party && (await table.party());
    if (party && (await draft.updateParty(party.encounter.investigators))) tell(t("ui.party_updated"));
  }

  /** @param {Json} encounter */
  async function play(encounter) {
    const [form, wasNext] = [draft.value, draft.party];
    // The form is now the fight. New foes go to the library for another day, or if they cannot, stay here.
    const tidy = async () => {
      const foes = itemOf({ ...form, investigators: [] });
      const isSource = (/** @type {Item} */ { kind, name, cast }) =>
        kind !== "fight" && same(cast[1], foes.cast[1]) && [name, ""].includes(foes.name);
      if (foes.cast[1].length && !library.items.some(isSource)) await library.keep([foes]);
      if (draft.value === form) draft.edit(BLANK);
    };
    await begin(await table.ask("open", { encounter }), async () => wasNext && tidy().catch(() => {}));
  }

  /** @param {File} file */
  async function restore(file) {
    const { items, fight, form, party } = await readBackup(file);
    const count = await library.keep(items);
    // Where this browser has nothing of its own, it carries on where the other stopped.
    if (fight && !table.fight && !table.storage.holdsFight)
      await table.begin(await table.ask("open", { encounter: fight.text }));
    if (form && isBlank(draft.value)) {
      draft.edit(contentOf(form));
      draft.link(party && isTheParty(await table.party(), party) ? party : undefined);
    }
    go("library");
    tell(t("ui.restored", { count, known: items.length - count }));
  }

  /** @param {File[]} files */
  async function openFiles(files) {
    if (files.length === 1 && (await looksLikeBackup(files[0]))) return restore(files[0]);
    const { opened, draft: part = BLANK, read = {} } = await readFiles(files, table.ask, view === "form");
    if (opened) return begin(opened);
    const take = async (/** @type {Json} */ chosen) => {
      const { rest, told } = setAside(chosen, read);
      return view === "form" ? addToForm(rest, told) : openForm(rest, { told });
    };
    if (view !== "form" || !fightersOf(part).length) return take(part);
    const choose = (/** @type {Json} */ chosen) => {
      close();
      attempt(() => take(chosen));
    };
    setQuestion(html`<${SideQuestion} part=${part} add=${choose} close=${close} />`);
  }

  /** @type {(fight?: Json | null) => Promise<string>} */
  const logOf = async (fight = table.fight) =>
    (await table.ask("markdown", { state: fight?.state, events: fight?.events })).text;
  const openItem = (/** @type {Item} */ item) => table.ask("open", { encounter: item.text });
  const title = () => table.screen?.title ?? t("ui.kind.fight");

  /**
   * Runs one at a time, with any failure shown.
   * @template {unknown[]} Given
   * @param {(...given: Given) => Promise<unknown>} work
   */
  const action =
    (work) =>
    (/** @type {Given} */ ...given) =>
      attempt(() => work(...given));

  return {
    ...{ view, go, alert, busy, notes, news, question, formsOpened, changeForm, add, updateParty, play },
    dismissAlert: clear,
    dismissNews: () => setNews([]),
    undo: action(async () => {
      const latest = news.at(-1);
      await latest?.undo?.();
      setNews((told) => told.filter((one) => one !== latest));
    }),
    configure: (/** @type {Json} */ changes) =>
      table.configure(changes)?.catch((error) => attempt(() => Promise.reject(error))),
    openFiles: action(openFiles),
    openExample: action(async (/** @type {string} */ file, /** @type {string} */ name) => {
      const response = await fetch(`examples/${file}?v=${BUILD}`).catch(() => null);
      if (!response?.ok) throw new Error(t("ui.no_example", { file }));
      await begin(await table.ask("open", { encounter: { ...(await response.json()), name } }));
    }),
    nextScene: action(() => nextScene()),
    addParty: action(async () => {
      const party = await table.party();
      if (party) addParty(party);
    }),
    clearForm: action(() => openForm(BLANK)),
    keep: action(async (/** @type {Json} */ content) => {
      tell(t((await library.keep([itemOf(content)])) ? "ui.kept" : "ui.kept_already"));
    }),

    downloadSave: action(async () => download(`${title()}.save.json`, await table.saveText())),
    downloadLog: action(async (/** @type {Item | void} */ item) =>
      download(
        `${item ? item.name || t("ui.kind.fight") : title()}.md`,
        await logOf(item ? await openItem(item) : undefined),
      ),
    ),
    copyLog: action(async () => {
      await copy(await logOf());
      tell(t("ui.copied"));
    }),

    open: action(async (/** @type {Item} */ item) =>
      item.kind === "fight" ? begin(await openItem(item)) : bring(namedContent(item), { alone: true }),
    ),
    addToForm: action(async (/** @type {Item} */ item) => {
      if (item.kind === "scene") return meet(namedContent(item));
      if (item.kind !== "fight") return bring({ ...contentOf(item), name: undefined });
      const { encounter, left_behind: told } = await table.ask("party", { state: (await openItem(item)).state });
      await bring(encounter, { told });
    }),
    downloadItem: action(async (/** @type {Item} */ item, /** @type {string} */ name) => {
      if (item.kind === "fight") return download(`${name}.save.json`, item.text);
      const { encounter, skipped } = await allRead(namedContent(item), table.ask);
      download(`${name}.json`, `${JSON.stringify(encounter, null, 2)}\n`);
      setNotes(skipped);
    }),
    playNext: action((/** @type {Item} */ item) => nextScene(namedContent(item))),
    rename: (/** @type {Item} */ item, /** @type {string} */ name) => attempt(() => library.rename(item, name)),
    remove: action(async (/** @type {Item} */ item, /** @type {string} */ name) => {
      await library.remove(item);
      tell(t("ui.deleted", { name }), () => library.keep([item]));
    }),
    restore: action((/** @type {File[]} */ [file]) => restore(file)),
    backUp: action(async () => {
      await library.refresh();
      /** @type {Parameters<typeof backupText>[1]} */
      const current = isBlank(draft.value) ? [] : [{ content: draft.value, party: draft.party ?? null }];
      try {
        current.push(...table.saves().map((content) => ({ content })));
      } catch {
        tell(t("ui.backup_without_fight"));
      }
      download(`scuffle-backup-${new Date().toISOString().slice(0, 10)}.json`, backupText(library.items, current));
      table.configure({ backedUp: Date.now() });
    }),
  };
}
