// A double click is one press, however fast the engine answers, and a press belongs to the screen on which it began.
import { useLayoutEffect } from "preact/hooks";

/** Safari does not count taps, so a second one this soon and this near is taken as a double. */
const DOUBLE_TAP = { ms: 300, pixels: 24 };

/**
 * The latest press: the button of ours that it began on, whether it began in the panel, how many times the pointer has
 * gone down, and whether the fight has moved on since.
 * @type {{ button?: Element | null, inPanel?: boolean, downs: number, outdated?: boolean }}
 */
let press = { downs: 0 };
/** @type {PointerEvent | undefined} */
let lastTouch;
let [isDoubleTap, isDown] = [false, false];

/** @param {PointerEvent} event */
function touch(event) {
  if (event === lastTouch) return;
  isDoubleTap =
    lastTouch?.pointerType === "touch" &&
    event.timeStamp - lastTouch.timeStamp < DOUBLE_TAP.ms &&
    Math.hypot(event.clientX - lastTouch.clientX, event.clientY - lastTouch.clientY) < DOUBLE_TAP.pixels;
  lastTouch = event;
}

/**
 * Swallows the second half of a double click on a button, wherever it lands, and the rest of a press that the fight has
 * overtaken. A button marked `data-repeats` takes every click of a press that began on it.
 * @param {MouseEvent} event
 */
function judge(event) {
  const wasDown = isDown;
  isDown = event.type === "mousedown";
  // A key or a screen reader clicks with no press.
  if (!isDown && (!wasDown || event.detail === 0)) return;
  const target = /** @type {Element} */ (event.target);
  const inPanel = Boolean(target.closest(".sc-panel"));
  if (isDown && event.detail < 2 && !isDoubleTap)
    press = { button: target.closest(".scuffle button"), inPanel, downs: 0 };
  if (isDown) press.downs++;
  if (press.button?.matches("[data-repeats]") && press.button.contains(target)) return;
  if ((press.button && press.downs > 1) || (press.outdated && (press.inPanel || inPanel))) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/**
 * The attributes for the outermost element of anything that has buttons. Foundry can move a window to another document,
 * so each press sees to its own. A listener that is added twice is still one.
 */
export const singlePresses = {
  onPointerDownCapture(/** @type {PointerEvent} */ event) {
    const page = /** @type {Element} */ (event.target).ownerDocument;
    page.addEventListener("pointerdown", touch, true);
    page.addEventListener("mousedown", judge, true);
    page.addEventListener("click", judge, true);
    touch(event);
  },
};

/** Ends the press that is under way whenever the fight moves on. @param {number} revision */
export function useFreshPresses(revision) {
  useLayoutEffect(() => void (press.outdated = true), [revision]);
}
