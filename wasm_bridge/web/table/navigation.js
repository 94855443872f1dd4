// Which screen is up. Each is an entry in the browser's history, so Back goes to the one before.
import { useEffect, useState } from "preact/hooks";

/** @typedef {"start" | "form" | "library" | "fight"} View */

/** @returns {View} */
const remembered = () => (["start", "form", "library"].includes(history.state?.view) ? history.state.view : "fight");

/**
 * @param {boolean} hasFight
 * @param {() => void} onLeave
 * @returns {[View, (view: View) => void]}
 */
export function useView(hasFight, onLeave) {
  const [wanted, setWanted] = useState(remembered);
  useEffect(() => {
    const follow = () => {
      onLeave();
      setWanted(remembered());
    };
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  const view = wanted === "fight" && !hasFight ? "start" : wanted;

  function go(/** @type {View} */ to) {
    if (!history.state?.view) history.replaceState({ view }, "");
    if (to !== history.state.view) history.pushState({ view: to }, "");
    onLeave();
    setWanted(to);
    scrollTo(0, 0);
  }
  return [view, go];
}

/** The first half of a double click may put another button under the pointer. The second half must not press it. */
export function useSingleClicks() {
  useEffect(() => {
    /** @type {Element | null} */
    let first = null;
    const check = (/** @type {MouseEvent} */ event) => {
      const button = /** @type {Element} */ (event.target).closest("button");
      if (event.detail === 1) first = button;
      // The panel looks after its own, while it is up.
      if (event.detail < 2 || !first || first === button || first.closest(".sc-panel")?.isConnected) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("click", check, true);
    return () => removeEventListener("click", check, true);
  }, []);
}
