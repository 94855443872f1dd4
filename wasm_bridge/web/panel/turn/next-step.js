// Keeps the next thing to press in view, and the keyboard on it.
import { useEffect, useState } from "preact/hooks";
import { Button } from "../forms/controls.js";
import { html } from "../html.js";
import { useWords } from "../words.js";

/** @import { RefObject } from "preact" */

/** @type {(now: Element | null) => HTMLElement | null | undefined} */
const firstButton = (now) => now?.querySelector(".sc-step button:enabled:not(.sc-rule-numbers)");

/** Shows as much of the card as fits. Each part named wins over those before it. @param {Element | null} now */
export function reveal(now) {
  const first = firstButton(now);
  const main = now?.querySelector(".sc-go, .sc-plan .sc-primary, .sc-question .sc-row");
  for (const part of [now?.firstElementChild, first?.closest(".sc-step > * > *"), first, main])
    part?.scrollIntoView({ block: "nearest" });
}

/** After the last blow no button takes the focus, or one Enter too many would leave the scene. @param {Element | null} now */
export function focusNext(now) {
  const party = now?.querySelector(/** @type {"section"} */ (".sc-recovery"));
  (party ?? firstButton(now) ?? now?.closest(/** @type {"div"} */ (".sc-panel")))?.focus({ preventScroll: true });
}

/**
 * Floats over the panel while the controls are scrolled away.
 * @param {{ now: RefObject<HTMLElement | null> }} props
 */
export function BackToTurn({ now }) {
  const { t } = useWords();
  const [away, setAway] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver((seen) => setAway(!seen.at(-1)?.isIntersecting), {
      rootMargin: "-44px 0px 0px",
    });
    watcher.observe(/** @type {Element} */ (now.current?.querySelector(".sc-step")));
    return () => watcher.disconnect();
  }, []);
  function goBack() {
    reveal(now.current);
    focusNext(now.current);
  }
  return html`<div class="sc-back">
    ${away && html`<${Button} kind="sc-primary" onClick=${goBack}>↑ ${t("ui.back_to_turn")}<//>`}
  </div>`;
}
