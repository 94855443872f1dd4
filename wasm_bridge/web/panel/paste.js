// Stat blocks on their way in: they are read first and added second, so that the GM sees and corrects what was guessed.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAttempt } from "./attempt.js";
import { Fold, Form, Input, quietButton, Submit } from "./controls.js";
import { html } from "./html.js";
import { Card, Legend } from "./reading.js";
import { inTurn, readAgain, setWaiting, sourcesOf, waiting } from "./waiting.js";
import { useWords } from "./words.js";

/** @import { Host, Json } from "./types.js" */
/** @typedef {(fighters: Json[], guessed?: boolean) => unknown} Add False if refused. With `guessed`, there are notes to read. */
/** @typedef {{ current: (() => Promise<Json[]>) | null }} Unadded Takes the fighters on screen that are not yet added. */
/** @import { Work } from "./waiting.js" */

/** Adding moves the page, so the second half of a double click is dropped wherever it lands. @param {MouseEvent} first */
export function dropSecondClick({ target, view, detail }) {
  if (!detail || !(/** @type {Element} */ (target).closest("[type=submit]"))) return;
  const drop = (/** @type {MouseEvent} */ event) => {
    if (event.detail < 2) return view?.removeEventListener("click", drop, true);
    event.preventDefault();
    event.stopPropagation();
  };
  view?.addEventListener("click", drop, true);
}

/** What an import guessed or skipped. @param {{ notes: string[], heading?: string }} props */
export function Notes({ notes, heading }) {
  const { t } = useWords();
  if (!notes.length) return null;
  return html`${heading && html`<p class="sc-reason">${heading}</p>`}
    <ul class="sc-import-notes" tabindex="0" aria-label=${t("ui.guessed")}>
      ${notes.map((note) => html`<li>${note}</li>`)}
    </ul>`;
}

/**
 * What waits in a place, and the ways to change it, read it and hand it over.
 * @param {Host["ask"]} ask
 * @param {string} [named]
 */
function useWaiting(ask, named) {
  const { t } = useWords();
  const [, redraw] = useState({});
  const [busy, setBusy] = useState(false);
  const [guessed, setGuessed] = useState(/** @type {string[]} */ ([]));
  const [own] = useState(() => Symbol());
  const place = named ?? own;
  useEffect(() => () => void waiting.delete(own), []);

  /** @param {(work: Work) => Work} change */
  function update(change) {
    setWaiting(place, change(waiting.get(place) ?? {}));
    redraw({});
  }
  /** Nothing can be typed meanwhile, as the reply would replace it. @type {<Result>(work: () => Promise<Result>) => Promise<Result>} */
  const locked = (work) => {
    setBusy(true);
    return inTurn(work).finally(() => setBusy(false));
  };
  /** @param {Add} add @returns {Promise<Json[]>} */
  async function take(add) {
    if (!sourcesOf(waiting.get(place) ?? {}).length) return [];
    const { unsure, fighters, cards, other_notes: others } = await readAgain(place, ask);
    if (unsure) throw new Error(t("ui.reading.unsure"));
    const notes = cards.flatMap((/** @type {Json} */ card) =>
      card.left_out ? [] : card.notes.map((/** @type {string} */ note) => `${card.entry.name}: ${note}`),
    );
    if ((await add(fighters, notes.length + others.length > 0)) === false) return [];
    update(() => ({}));
    setGuessed((earlier) => [...earlier, ...notes, ...others]);
    return fighters;
  }
  return {
    ...{ work: waiting.get(place) ?? {}, update, busy, guessed },
    read: () => locked(() => readAgain(place, ask)),
    take: (/** @type {Add} */ add) => locked(() => take(add)),
  };
}

/** @param {{ ask: Host["ask"], add: Add, rules?: Json, unadded?: Unadded, place?: string }} props */
export function Paste({ ask, add, rules, unadded, place }) {
  const { lang, t } = useWords();
  const { attempt, alert } = useAttempt();
  const { work, update, busy, guessed, read: readNow, take } = useWaiting(ask, place);
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const { text = "", files = [], read, edit } = work;
  const texts = (/** @type {Json[]} */ sources = []) => sources.map((source) => source.text).join("\0");
  const isBlank = !sourcesOf(work).length;
  const isStale = isBlank || Boolean(edit) || texts(sourcesOf(work)) !== texts(read?.sources);
  /** @type {Json[]} */
  const cards = isBlank ? [] : (read?.cards ?? []);
  const count = cards.filter((card) => !card.left_out).length;

  /** @param {unknown} failure */
  function pointAt(failure) {
    requestAnimationFrame(() => list.current?.querySelector(".sc-unsure")?.scrollIntoView({ block: "center" }));
    return Promise.reject(failure);
  }
  const submit = () => attempt(isStale ? readNow : () => take(add).catch(pointAt));
  useLayoutEffect(() => {
    if (!unadded) return;
    unadded.current = () => take(() => true).catch(pointAt);
    return () => void (unadded.current = null);
  });
  // The cards were worded by Python. The first draw, too, may follow a change of language.
  useEffect(() => void (!isStale && read?.lang !== lang && attempt(readNow)), [lang]);
  // A dropped file is to be seen, wherever the page was.
  useEffect(() => void (files.length && list.current?.scrollIntoView({ block: "nearest" })), [files.length]);

  const file = (/** @type {Json} */ { name }, /** @type {number} */ index) => {
    const discard = () => {
      update((now) => ({ ...now, files: files.toSpliced(index, 1) }));
      if (sourcesOf(work).length > 1) attempt(readNow);
      else update(() => ({}));
    };
    return html`<p>${name} ${quietButton(t("ui.reading.discard"), discard)}</p>`;
  };
  const card = (/** @type {Json} */ shown, /** @type {number} */ index) => {
    const change = (/** @type {Json} */ fields) =>
      update((now) => {
        const before = now.read?.cards;
        return before
          ? { ...now, read: { ...now.read, cards: before.with(index, { ...before[index], ...fields }) } }
          : now;
      });
    const setText = (/** @type {string | undefined} */ typed) =>
      update((now) => ({ ...now, edit: typed === undefined ? typed : { card: index, span: shown.span, text: typed } }));
    const editing = edit?.card === index;
    return html`<${Card}
      key=${index}
      card=${shown}
      change=${change}
      ask=${ask}
      rules=${rules}
      text=${editing ? edit.text : undefined}
      setText=${shown.span && (editing || !isStale) ? setText : undefined}
    />`;
  };
  const action = !cards.length ? t("ui.read") : isStale ? t("ui.reading.again") : t("ui.add_read", { count });
  return html`<${Fold} label=${t("ui.paste")} wanted=${!isBlank}>
    <${Form} onSubmit=${submit} label=${t("ui.paste")}>
      <fieldset disabled=${busy || Boolean(edit)}>
        <${Input}
          type="textarea"
          label=${t("ui.stat_blocks")}
          placeholder=${t("ui.stat_block_hint")}
          value=${text}
          onChange=${(/** @type {string | undefined} */ typed) => update((now) => ({ ...now, text: typed }))}
        />
        ${files.map(file)}
      </fieldset>
      <div class="sc-row sc-reading-bar">
        <${Submit} disabled=${cards.length > 0 && !isStale && !count}>${action}<//>
        ${cards.length > 0 && html`<${Legend} />`}
      </div>
      ${alert}
      ${
        cards.length > 0 &&
        html`<${Notes} heading=${t("ui.reading.others")} notes=${read?.other_notes} />
          <fieldset disabled=${busy} ref=${list}>
            <ul class="sc-stack sc-readings" aria-label=${t("ui.reading")}>
              ${cards.map(card)}
            </ul>
          </fieldset>`
      }
      <${Notes} heading=${t("ui.reading.added")} notes=${guessed} />
    <//>
  <//>`;
}
