// Stat blocks on their way in: they are read first and added second, so that the GM sees and corrects what was guessed.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAsk, useAttempt } from "../attempt.js";
import { Fold, Form, Input, quietButton, Submit } from "../forms/controls.js";
import { html } from "../html.js";
import { Card, Legend, Routine } from "./reading.js";
import { inTurn, isRead, readAgain, readingOf, sourcesOf } from "./waiting.js";
import { useWords } from "../words.js";

/** @import { Host, Json } from "../types.js" */
/**
 * False if refused. With `guessed`, there are notes to read. `side` is given if the fighters' text states one.
 * @typedef {(fighters: Json[], guessed?: boolean, side?: string) => unknown} Add
 */
/**
 * How a form's own buttons reach the fighters that are not yet added. `check` rejects if the GM has to look at them first.
 * @typedef {{ current: { check: () => Promise<unknown>, add: () => Promise<unknown> } | null }} Unadded
 */
/** @import { Box, Work } from "./waiting.js" */

/** What an import guessed or skipped. @param {{ notes: string[], heading?: string }} props */
export function Notes({ notes, heading }) {
  const { t } = useWords();
  if (!notes.length) return null;
  return html`${heading && html`<p class="sc-reason">${heading}</p>`}
    <ul class="sc-import-notes" tabindex="0" aria-label=${t("ui.guessed")}>
      ${notes.map((note) => html`<li>${note}</li>`)}
    </ul>`;
}

/** What was guessed or skipped in the fighters of a reading, and in the rest of its text. @param {Json} read */
const doubtsOf = ({ cards, other_notes: others }) => [
  ...cards.flatMap((/** @type {Json} */ card) =>
    card.left_out ? [] : card.notes.map((/** @type {string} */ note) => `${card.entry.name}: ${note}`),
  ),
  ...others,
];

/**
 * What waits in a box, and the ways to change it, read it and hand it over.
 * @param {Host["ask"]} ask
 * @param {Box} box
 */
function useWaiting(ask, box) {
  const { t } = useWords();
  const [, redraw] = useState({});
  const [busy, setBusy] = useState(false);
  const [guessed, setGuessed] = useState(/** @type {string[]} */ ([]));
  const work = box.get();

  // Of a reading that was stored, only the corrections are left. A failure is told when the GM presses Read.
  const stored = work.cards && !work.read ? work : undefined;
  useAsk(
    () => stored && readingOf({ ...stored, edit: undefined }, ask),
    ({ reply }) => {
      if (reply && box.get() === stored) box.show({ ...stored, read: reply });
      redraw({});
    },
    [stored],
  );

  /** @param {(work: Work) => Work} change */
  function update(change) {
    box.set(change(box.get()));
    redraw({});
  }
  /** Nothing can be typed meanwhile, as the reply would replace it. @type {<Result>(work: () => Promise<Result>) => Promise<Result>} */
  const locked = (work) => {
    setBusy(true);
    return inTurn(work).finally(() => setBusy(false));
  };
  /** A reading with a doubt in it is not used until the GM has had it on screen. @param {boolean} wasShown */
  async function check(wasShown) {
    const read = await readAgain(box, ask);
    if (read?.unsure) throw new Error(t("ui.reading.unsure"));
    if (read && !wasShown && doubtsOf(read).length) throw new Error(t("ui.reading.first"));
    return read;
  }
  /** @param {Add} add @param {boolean} wasShown */
  async function take(add, wasShown) {
    const read = await check(wasShown);
    if (!read) return;
    /** @type {(string | null)[]} */
    const sides = read.sides.length ? read.sides : [null];
    for (const side of new Set(sides)) {
      const fighters = sides.flatMap((own, place) => (own === side ? (read.fighters[place] ?? []) : []));
      if ((await add(fighters, doubtsOf(read).length > 0, side ?? undefined)) === false) return;
    }
    update(() => ({}));
    setGuessed((earlier) => [...earlier, ...doubtsOf(read)]);
  }
  return {
    ...{ work, update, busy, guessed },
    read: () => locked(() => readAgain(box, ask)),
    check: (wasShown = isRead(box.get())) => locked(() => check(wasShown)),
    take: (/** @type {Add} */ add, wasShown = isRead(box.get())) => locked(() => take(add, wasShown)),
  };
}

/** @param {{ ask: Host["ask"], add: Add, rules?: Json, unadded?: Unadded, box: Box }} props */
export function Paste({ ask, add, rules, unadded, box }) {
  const { lang, t } = useWords();
  const { attempt, alert } = useAttempt();
  const { work, update, busy, guessed, read: readNow, check, take } = useWaiting(ask, box);
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const { text = "", files = [], read, edit } = work;
  const isBlank = !sourcesOf(work).length;
  const isStale = isBlank || !isRead(work);
  /** @type {Json[]} */
  const cards = isBlank ? [] : (read?.cards ?? []);
  const count = cards.filter((card) => !card.left_out).length;

  /** @param {unknown} failure */
  function pointAt(failure) {
    requestAnimationFrame(() => {
      const form = list.current?.closest("form");
      form?.closest("details")?.setAttribute("open", "");
      const doubt = form?.querySelector(".sc-unsure") ?? form?.querySelector(".sc-import-notes, .sc-reading-notes");
      doubt?.scrollIntoView({ block: "center" });
    });
    return Promise.reject(failure);
  }
  // The core's refusal of an empty box says what a stat block is.
  const submit = () =>
    attempt(isBlank ? () => readingOf(work, ask) : isStale ? readNow : () => take(add).catch(pointAt));
  useLayoutEffect(() => {
    if (!unadded) return;
    unadded.current = { check: () => check().catch(pointAt), add: () => take(add).catch(pointAt) };
    return () => void (unadded.current = null);
  });
  // The cards were worded by Python. The first draw, too, may follow a change of language.
  useEffect(() => void (!isStale && read?.lang !== lang && attempt(readNow)), [lang]);
  // A dropped file is to be seen, wherever the page was.
  useEffect(() => void (files.length && list.current?.scrollIntoView({ block: "nearest" })), [files.length, !read]);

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
      update((now) => ({ ...now, edit: typed === undefined ? typed : { span: shown.span, text: typed } }));
    const editing = edit && String(edit.span) === String(shown.span);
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
          </fieldset>
          <${Routine} notes=${read?.other_routine} />`
      }
      <${Notes} heading=${t("ui.reading.added")} notes=${guessed} />
    <//>
  <//>`;
}
