// Files that the GM drops or picks. Their bytes go to the core as they are, so it decodes them as the command line does.
import { useLayoutEffect } from "preact/hooks";
import { LIMITS } from "../../generated/data.js";
import { html } from "../../panel/html.js";
import { Refusal } from "../../panel/words.js";
import { withPasted } from "../form/roster.js";

/** @import { Host, Json } from "../../panel/types.js" */

const OF_SAVES = ["bad_save", "newer_format", "limit"];

/**
 * One byte past the limit is all that the core needs to refuse a file.
 * @param {File} file
 * @returns {Promise<{ name: string, base64: string }>}
 */
function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file.slice(0, LIMITS.save_bytes + 1));
  });
}

/**
 * A save, or a whole encounter unless we are `adding` to the form, is `opened` for play. Anything else becomes a `draft`.
 * @param {File[]} files
 * @param {Host["ask"]} ask
 * @param {boolean} adding
 * @returns {Promise<{ opened?: Json, draft?: Json, read?: Json }>}
 */
export async function readFiles(files, ask, adding) {
  const sources = await Promise.all(files.map(encoded));
  let opened, refusal;
  if (sources.length === 1) {
    try {
      opened = await ask("open", sources[0]);
      if (!opened.one_sided && !adding) return { opened };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error;
    }
  }
  try {
    const read = await ask("import", { files: sources });
    return { draft: read.encounter, read };
  } catch (error) {
    // What opens but cannot be imported is a save.
    if (opened && error instanceof Refusal) return { opened };
    const isBrokenJson = Object(error).code === "no_stat_block" && /\.json$/i.test(files[0].name);
    throw refusal && (isBrokenJson || OF_SAVES.includes(refusal.code)) ? refusal : error;
  }
}

/**
 * Stat blocks and actors wait under their side, beside their text, for the GM to check. The rest are added at once.
 * @param {Json} part The fighters of the files, on the sides that were chosen.
 * @param {Json} read The reply about those files.
 */
export function setAside(part, { sources, cards }) {
  let rest = { ...part };
  /** @type {string[]} */
  const told = [];
  for (const [index, { name, text, guessed, notes }] of sources.entries()) {
    const own = new Set(cards.flatMap((/** @type {Json} */ card) => (card.source === index ? [card.read.name] : [])));
    const isOwn = (/** @type {Json} */ entry) => own.has(entry.name);
    const side = ["investigators", "opponents"].find(
      (each) => guessed && part[each]?.filter(isOwn).length === own.size,
    );
    if (side) {
      rest = withPasted(rest, side, { files: [...(rest.pasted?.[side]?.files ?? []), { name, text }], cards: [] });
      rest[side] = rest[side].filter((/** @type {Json} */ entry) => !isOwn(entry));
    } else told.push(...notes);
  }
  return { rest, told };
}

/** @param {(files: File[]) => unknown} onDrop */
export function useDroppedFiles(onDrop) {
  useLayoutEffect(() => {
    const handle = (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") onDrop([...event.dataTransfer.files]);
    };
    document.ondragover = document.ondrop = handle;
  });
}

/** @param {{ label: string, onPick: (files: File[]) => unknown, multiple?: boolean, kind?: string }} props */
export function FileButton({ label, onPick, multiple, kind = "" }) {
  const pick = (/** @type {{ currentTarget: HTMLInputElement }} */ { currentTarget: input }) => {
    if (input.files?.length) onPick([...input.files]);
    // Or picking the same file again, once it is mended, would do nothing.
    input.value = "";
  };
  return html`<label class="sc-button sc-file ${kind}"
    >${label}<input class="sc-unseen" type="file" multiple=${multiple} onChange=${pick}
  /></label>`;
}
