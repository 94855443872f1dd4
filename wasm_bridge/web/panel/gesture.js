// A press belongs to the screen on which it began. A double click is one press, however fast the engine answers.
import { useLayoutEffect, useRef } from "preact/hooks";

/** @import { RefObject } from "preact" */

/** Safari does not count taps, so a second one this soon and this near is taken as a double. */
const DOUBLE_TAP = { ms: 300, pixels: 24 };

/** @param {PointerEvent | undefined} first @param {PointerEvent} second */
const isDoubleTap = (first, second) =>
  first?.pointerType === "touch" &&
  second.timeStamp - first.timeStamp < DOUBLE_TAP.ms &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP.pixels;

/**
 * Swallows the rest of a press once it has sent a command or the fight has moved on, wherever it then lands.
 * A button marked `data-repeats` takes every click of a press that began on it.
 * @param {RefObject<HTMLElement | null>} root
 * @param {number} revision
 * @returns {() => void} To be called when a command is sent.
 */
export function useGestures(root, revision) {
  // The press that opened the fight is over as far as the panel goes.
  const press = useRef({ over: true, inside: false });
  useLayoutEffect(() => void (press.current.over = true), [revision]);

  useLayoutEffect(() => {
    /** @type {PointerEvent | undefined} */
    let last;
    let doubleTap = false;
    let isDown = false;
    /** @type {Element | null} */
    let repeating = null;
    const isInside = (/** @type {Event} */ { target }) => Boolean(root.current?.contains(/** @type {Node} */ (target)));
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const page = root.current?.ownerDocument;

    /** @param {PointerEvent} event */
    function touch(event) {
      doubleTap = isDoubleTap(last, event);
      last = event;
    }
    /** @param {MouseEvent} event */
    function judge(event) {
      const wasDown = isDown;
      isDown = event.type === "mousedown";
      // A key or a screen reader clicks with no press.
      if (!isDown && (!wasDown || event.detail === 0)) return;
      const target = /** @type {Element} */ (event.target);
      if (isDown && event.detail < 2 && !doubleTap) {
        press.current = { over: false, inside: isInside(event) };
        repeating = target.closest("[data-repeats]");
      }
      if (repeating?.contains(target)) return;
      if (!press.current.over || !(press.current.inside || isInside(event))) return;
      event.preventDefault();
      event.stopPropagation();
    }
    page?.addEventListener("pointerdown", touch, options);
    page?.addEventListener("mousedown", judge, options);
    page?.addEventListener("click", judge, options);
    return () => listening.abort();
  }, []);

  return () => void (press.current.over = true);
}
