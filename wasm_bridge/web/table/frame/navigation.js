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
