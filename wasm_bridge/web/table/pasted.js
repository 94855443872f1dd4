// Stat blocks that are not yet added outlive a reload. They stay with their tab, or two tabs would each add them.
import { keepWaiting } from "../panel/waiting.js";
import { BUILD } from "./build.js";

/** @import { Place, Work } from "../panel/waiting.js" */

const KEY = "scuffle:pasted";

/** @returns {[Place, Work][]} */
function stored() {
  try {
    /** @type {{ build: string, places: [Place, Work][] }} */
    const { build, places } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    // Another build's reading may have another shape, so its text is to be read again.
    return places.map(([place, work]) => [place, build === BUILD ? work : { text: work.text, files: work.files }]);
  } catch {
    return [];
  }
}

/** @param {() => void} draw */
export function keepPasted(draw) {
  keepWaiting(stored(), (places) => {
    try {
      // First, so that text too large to store does not bring back what it replaced.
      sessionStorage.removeItem(KEY);
      sessionStorage.setItem(KEY, JSON.stringify({ build: BUILD, places }));
    } catch {
      // It is still on screen.
    }
    draw();
  });
}
