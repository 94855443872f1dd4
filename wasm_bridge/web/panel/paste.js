// Stat blocks on their way in: they are read first and added second, so that the GM sees and corrects what was guessed.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAttempt } from "./attempt.js";
import { Fold, Form, Input, Submit } from "./controls.js";
import { html } from "./html.js";
import { Card, isCorrected, Legend } from "./reading.js";
import { useWords } from "./words.js";

/** @import { Host, Json } from "./types.js" */
/** @typedef {(fighters: Json[]) => unknown} Add Resolves to false if the fighters were refused. */
/** @typedef {{ current: (() => Promise<Json[]>) | null }} Unadded Takes the fighters on screen that are not yet added. */
/**
 * `text` is in the box, `read` is the `import` op's last reply, and `edit` is one card's text as it is being changed.
 * @typedef {{ text?: string, read?: Json, edit?: { card: number, span: number[], text: string } }} Work
 */

/** Work outlives its form: a tool may be shut, or a window closed. @type {Map<string | symbol, Work>} */
const kept = new Map();

/** @param {BeforeUnloadEvent} event */
function guardCorrections(event) {
  if ([...kept.values()].some(({ text, read, edit }) => text && (edit || read?.cards.some(isCorrected))))
    event.preventDefault();
}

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

/** @param {string} [named] */
function useWork(named) {
  const [, redraw] = useState({});
  const [own] = useState(() => Symbol());
  const place = named ?? own;
  useEffect(() => () => void kept.delete(own), []);
  useEffect(() => addEventListener("beforeunload", guardCorrections), []);
  /** @param {(work: Work) => Work} change */
  const update = (change) => {
    kept.set(place, change(kept.get(place) ?? {}));
    redraw({});
  };
  return { work: kept.get(place) ?? {}, update };
}

/** @param {{ ask: Host["ask"], add: Add, rules?: Json, unadded?: Unadded, place?: string }} props */
export function Paste({ ask, add, rules, unadded, place }) {
  const { t } = useWords();
  const { attempt, busy, alert } = useAttempt();
  const { work, update } = useWork(place);
  const [guessed, setGuessed] = useState(/** @type {string[]} */ ([]));
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const { text = "", read, edit } = work;
  const isBlank = !text.trim();
  const isStale = Boolean(edit) || text !== read?.sources[0].text;
  /** @type {Json[]} */
  const cards = isBlank ? [] : (read?.cards ?? []);
  const count = cards.filter((card) => !card.left_out).length;

  async function readAgain() {
    const reply = await ask("import", { files: [{ text }], cards: read?.cards, edit });
    update(() => ({ text: reply.sources[0].text, read: reply }));
    return reply;
  }
  /** @returns {Promise<Json>} */
  async function readSurely() {
    const reply = await readAgain();
    if (!reply.unsure) return reply;
    requestAnimationFrame(() => list.current?.querySelector(".sc-unsure")?.scrollIntoView({ block: "center" }));
    throw new Error(t("ui.reading.unsure"));
  }
  function finish(/** @type {Json} */ reply) {
    const notes = reply.cards.flatMap((/** @type {Json} */ card) =>
      card.left_out ? [] : card.notes.map((/** @type {string} */ note) => `${card.entry.name}: ${note}`),
    );
    update(() => ({}));
    setGuessed([...guessed, ...notes, ...reply.other_notes]);
  }
  const submit = () =>
    attempt(async () => {
      if (isStale) return readAgain();
      const reply = await readSurely();
      if ((await add(reply.fighters)) !== false) finish(reply);
    });
  useLayoutEffect(() => {
    if (!unadded) return;
    unadded.current = async () => {
      if (isBlank) return [];
      const reply = await readSurely();
      finish(reply);
      return reply.fighters;
    };
    return () => void (unadded.current = null);
  });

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
