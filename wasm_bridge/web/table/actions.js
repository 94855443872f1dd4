// What the GM can do from the page's screens, and what the page then has to tell or ask.
import { useState } from "preact/hooks";
import { useAttempt } from "../panel/attempt.js";
import { download } from "../panel/download.js";
import { html } from "../panel/html.js";
import { Refusal, useWords } from "../panel/words.js";
import { BUILD } from "./build.js";
import { backupText, looksLikeBackup, readBackup } from "./backup.js";
import { copy } from "./clipboard.js";
import { readFiles, setAside } from "./files.js";
import { contentOf, itemOf, namedContent, NotKept } from "./library.js";
import { useView } from "./navigation.js";
import { LossQuestion, SideQuestion } from "./notices.js";
import { added, BLANK, fightersOf, isBlank, same } from "./roster.js";

/** @import { Json } from "../panel/types.js" */
/** @import { Item } from "./library.js" */
/** @import { Table } from "./table.js" */
/** @typedef {ReturnType<typeof useActions>} Actions */

/** @param {Table} table */
export function useActions(table) {
  const { t } = useWords();
  const { attempt, alert, busy, clear } = useAttempt();
  const [notes, setNotes] = useState(/** @type {string[]} */ ([]));
  const [news, setNews] = useState(/** @type {{ text: string, undo?: () => unknown }[]} */ ([]));
  const [question, setQuestion] = useState(/** @type {unknown} */ (null));
  const close = () => setQuestion(null);
  const [view, go] = useView(Boolean(table.screen) || (table.loading && table.storage.holdsFight), () => {
    setNotes([]);
    setNews([]);
    close();
    clear();
  });
  const { draft, library } = table;

  /** @type {(text: string, undo?: () => unknown) => void} */
  const tell = (text, undo) => setNews((told) => [...told.filter((one) => undo && one.undo), { text, undo }]);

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

  /** @type {(form: Json, extras?: { party?: Json[], told?: string[] }) => Promise<void>} */
  const openForm = (form, { party, told = [] } = {}) =>
    displacing(async (anyway) => {
      const last = { value: draft.value, party: draft.party };
      const kept = await draft.replace(form, { party, anyway });
      go("form");
      setNotes(told);
      if (kept) tell(t("ui.form_kept"), () => draft.replace(last.value, last));
    });

  /** Changes the form. Undo takes it back, or if the form has moved on, does `instead`. */
  function changeForm(
    /** @type {Json} */ form,
    /** @type {string} */ text,
    /** @type {(now: Json) => Json} */ instead,
  ) {
    const before = draft.value;
    draft.edit(form);
    tell(text, () => draft.edit(same(draft.value, form) ? before : instead(draft.value)));
  }

  /** @type {(part: Json, told?: string[]) => void} */
  function addToForm(part, told = []) {
    draft.edit(added(draft.value, part));
    go("form");
    setNotes(told);
  }

  /** The party of a fight, which by default is the latest, whichever tab played it. @param {Json} [state] */
  async function partyOf(state) {
    if (!state && table.storage.changedElsewhere) await table.resume();
    const { encounter, left_behind: told } = await table.ask("party", { state: state ?? table.fight?.state });
    return { party: encounter, told };
  }

  /** @type {(party: Json, scene: Json) => Promise<{ encounter: Json, notes: string[] }>} */
  const against = (party, scene) =>
    table.ask("next_scene", { party, scene }).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      // One of them is half typed. The form will mark where.
      return { encounter: added(party, { ...scene, investigators: [] }), notes: [] };
    });

  /** @param {Json} [scene] A prepared one. */
  async function nextScene(scene) {
    const { party, told } = await partyOf();
    if (draft.party && !scene) {
      go("form");
      return setNotes(told);
    }
    const next = scene ? await against(party, scene) : { encounter: party, notes: [] };
    const { investigators } = party;
    await openForm({ ...next.encounter, investigators }, { party: investigators, told: [...told, ...next.notes] });
  }

  /** A prepared scene's foes, title and rules, against the form's investigators. @param {Json} scene */
  async function meet(scene) {
    const { investigators, rules = {} } = draft.value;
    if (!investigators?.length) return addToForm(scene);
    const { encounter, notes: told } = await against({ investigators, rules }, scene);
    draft.edit({ ...draft.value, rules: encounter.rules });
    addToForm({ ...encounter, investigators: [] }, told);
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
    const { items, current } = await readBackup(file);
    const count = await library.keep(items);
    const [fight, form] = [true, false].map((wanted) => current.find(({ kind }) => (kind === "fight") === wanted));
    // Where this browser has nothing of its own, it carries on where the other stopped.
    if (form && isBlank(draft.value)) draft.edit(contentOf(form));
    if (fight && !table.fight && !table.storage.holdsFight)
      await table.begin(await table.ask("open", { encounter: fight.text }));
    go("library");
    tell(t("ui.restored", { count, known: items.length - count }));
  }

  /** @param {File[]} files */
  async function openFiles(files) {
    if (files.length === 1 && (await looksLikeBackup(files[0]))) return restore(files[0]);
    const { opened, draft: part = BLANK, read = {} } = await readFiles(files, table.ask, view === "form");
    if (opened) return begin(opened);
    const add = async (/** @type {Json} */ chosen) => {
      const { rest, told } = await setAside(chosen, read, table.ask);
      return view === "form" ? addToForm(rest, told) : openForm(rest, { told });
    };
    if (view !== "form" || !fightersOf(part).length) return add(part);
    const choose = (/** @type {Json} */ chosen) => {
      close();
      attempt(() => add(chosen));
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
    ...{ view, go, alert, busy, notes, news, question, changeForm, play },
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
    /** The fight may have moved on since the form took its party. */
    async updateParty() {
      if (!draft.party || !table.fight) return;
      if (await draft.updateParty((await partyOf()).party.investigators)) tell(t("ui.party_updated"));
    },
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
      item.kind === "fight" ? begin(await openItem(item)) : openForm(namedContent(item)),
    ),
    addToForm: action(async (/** @type {Item} */ item) => {
      if (item.kind === "scene") return meet(namedContent(item));
      if (item.kind !== "fight") return addToForm({ ...contentOf(item), name: undefined });
      const { party, told } = await partyOf((await openItem(item)).state);
      addToForm(party, told);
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
      const current = isBlank(draft.value) ? [] : [draft.value];
      try {
        current.push(...table.saves());
      } catch {
        tell(t("ui.backup_without_fight"));
      }
      download(`scuffle-backup-${new Date().toISOString().slice(0, 10)}.json`, backupText(library.items, current));
    }),
  };
}
