// The panel's keys. Each part of the panel offers its own, for as long as it is on screen.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { quietButton } from "./forms/controls.js";
import { html } from "./html.js";
import { useWords } from "./words.js";

/** @import { RefObject } from "preact" */
/** @typedef {{ [action: string]: ((digit: number) => unknown) | false | null | undefined }} Actions */

/** In the order of the list that `?` shows. */
const KEYS = {
  go: ["R"],
  next_target: ["T"],
  previous_target: ["Shift+T"],
  digit: [..."0123456789"],
  yes: ["Y"],
  no: ["N"],
  pass: ["P"],
  undo: ["U", "Ctrl+Z"],
  redo: ["Shift+U", "Ctrl+Shift+Z"],
  help: ["?"],
};
/** In Foundry, T targets a token, and that token is then the panel's target. */
const HOSTS_OWN = ["next_target", "previous_target"];
const keysFor = (guest = false) => Object.entries(KEYS).filter(([action]) => !(guest && HOSTS_OWN.includes(action)));
/** A list beside the turn, such as Aim, keeps the focus after a choice, and must leave the keys to the turn. */
const TYPED_IN = "input:not([type=checkbox], [type=radio]), textarea, select:not(.sc-now *), [contenteditable]";

export const Offered = createContext(/** @type {Set<{ current: Actions }>} */ (new Set()));

/** A Latin letter counts as itself. Any other counts by its place, so that the keys work on a Russian layout. */
function nameOf(/** @type {KeyboardEvent} */ { key, code, ctrlKey, metaKey, shiftKey }) {
  const ctrl = ctrlKey || metaKey ? "Ctrl+" : "";
  if (/^[\d?]$/.test(key)) return ctrl + key;
  if (code === "Slash" && shiftKey) return `${ctrl}?`;
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : /^Key(.)$/.exec(code)?.[1];
  return `${ctrl}${shiftKey ? "Shift+" : ""}${letter}`;
}

/**
 * Listens for the keys, and returns the value for `Offered`.
 * @param {RefObject<HTMLElement | null>} root
 * @param {boolean} [guest] Whether the page is another program's, whose keys are its own unless the focus is with us.
 */
export function useKeyboard(root, guest) {
  const [offered] = useState(() => /** @type {Set<{ current: Actions }>} */ (new Set()));
  useLayoutEffect(() => {
    const scope = /** @type {HTMLElement} */ (root.current?.closest(guest ? ".scuffle" : "html"));
    /** @param {KeyboardEvent} event */
    function press(event) {
      const target = /** @type {Element} */ (event.target);
      // The focus moves to each next button, so a held Enter would play the whole fight.
      if (event.repeat && event.key === "Enter" && root.current?.contains(target)) event.preventDefault();
      if (event.altKey || event.defaultPrevented || target.closest(TYPED_IN)) return;
      if (scope.contains(target.closest("dialog, [role=dialog], [role=alertdialog]"))) return;
      const name = nameOf(event);
      const action = keysFor(guest).find(([, names]) => names.includes(name))?.[0] ?? "";
      // What was opened last is what the key means.
      const act = [...offered].map(({ current }) => current[action]).findLast(Boolean);
      if (!act) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) act(Number(name));
    }
    scope.addEventListener("keydown", press);
    return () => scope.removeEventListener("keydown", press);
  }, []);
  return offered;
}

/** @param {Actions} actions By their names in `KEYS`. */
export function useKeys(actions) {
  const offered = useContext(Offered);
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    offered.add(latest);
    return () => void offered.delete(latest);
  }, []);
}

/** The attributes that tell of a button's key. @param {keyof typeof KEYS} action */
export const keyed = (action) => ({ "aria-keyshortcuts": KEYS[action][0] });

/** The button for the list of keys, and the list. @param {{ gm: boolean, guest?: boolean }} props */
export function KeyList({ gm, guest }) {
  const { t } = useWords();
  const list = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [open, setOpen] = useState(false);
  const shut = () => list.current?.close();
  useKeys({ help: () => setOpen(true) });
  useLayoutEffect(() => list.current?.showModal(), [open]);
  /** Foundry's Escape would shut the window too. @param {KeyboardEvent} event */
  function press(event) {
    event.stopPropagation();
    if (nameOf(event) === "?" && !event.repeat) shut();
  }
  const entry = (/** @type {[string, string[]]} */ [action, names]) =>
    (gm || !["undo", "redo"].includes(action)) &&
    html`<dt>${(action === "digit" ? ["0–9"] : names).map((name) => html`<kbd>${name}</kbd> `)}</dt>
      <dd>${t(`ui.key.${action}`)}</dd>`;
  return html`<span class="sc-key-opener">
      ${quietButton("?", () => setOpen(true), { "aria-label": t("ui.keys"), title: t("ui.keys") })}
    </span>
    ${
      open &&
      html`<dialog
        class="sc-keys"
        aria-label=${t("ui.keys")}
        ref=${list}
        onClose=${() => setOpen(false)}
        onKeyDown=${press}
      >
        <h3>${t("ui.keys")}</h3>
        <dl>${keysFor(guest).map(entry)}</dl>
        ${quietButton(t("ui.close"), shut)}
      </dialog>`
    }`;
}
