// Ways into a fight: an example, a file, or the form.
import { EXAMPLES } from "../generated/data.js";
import { Button } from "../panel/controls.js";
import { html } from "../panel/html.js";
import { useWords } from "../panel/words.js";

/** @param {{ openExample: (file: string) => void, openFiles: (files: File[]) => void, build: () => void }} props */
export function Start({ openExample, openFiles, build }) {
  const { t, term } = useWords();
  const pick = (/** @type {{ currentTarget: HTMLInputElement }} */ { currentTarget: input }) => {
    openFiles([...(input.files ?? [])]);
    // Or picking the same file again, once it is mended, would do nothing.
    input.value = "";
  };
  return html`<section class="sc-card">
      <h2>${t("ui.start.example")}</h2>
      <div class="sc-examples">
        ${EXAMPLES.map(
          ({ file, name, sides, preset }) =>
            html`<${Button} onClick=${() => openExample(file)}>
              <b>${name}</b
              ><small
                >${t("ui.start.against", { investigators: sides[0], opponents: sides[1] })}${preset && ` · ${term("value", preset)}`}</small
              >
            <//>`,
        )}
      </div>
    </section>
    <section class="sc-card">
      <h2>${t("ui.start.own")}</h2>
      <div class="sc-row"><${Button} kind="sc-primary" onClick=${build}>${t("ui.start.build")}<//></div>
      <label class="sc-drop">${t("ui.start.files")}<input type="file" multiple onChange=${pick} /></label>
    </section>`;
}
