// What is out of step between the fight, the sheets and the tracker, with its repairs.
import { Button } from "../../panel/forms/controls.js";
import { html } from "../../panel/html.js";
import { useWords } from "../../panel/words.js";

/** @import { Json } from "../../panel/types.js" */

/** @param {{ found: Json[], repair: (request: Json) => void }} props */
export function OutOfStep({ found, repair }) {
  const { t } = useWords();
  return found.map(
    ({ fighter, about, text, repairs }) =>
      html`<p class="sc-note sc-row" key=${`${fighter} ${about}`}>
        <span>${text}</span>
        ${repairs.map(
          (/** @type {string} */ how) =>
            html`<${Button} onClick=${() => repair({ fighter, about, how })}>${t(`ui.repair.${how}`)}<//>`,
        )}
      </p>`,
  );
}
