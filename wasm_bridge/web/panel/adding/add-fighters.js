// Quick ways to more fighters: stock foes, pasted stat blocks, or a blank form.
import { useState } from "preact/hooks";
import { STOCK } from "../../generated/data.js";
import { binder, Form, Input, Select, Submit } from "../forms/controls.js";
import { FighterForm, problemsOf } from "../forms/fighter-form.js";
import { singlePresses } from "../gesture.js";
import { html } from "../html.js";
import { Paste } from "./paste.js";
import { boxAt } from "./waiting.js";
import { useWords } from "../words.js";

/** @import { Host, Json, Problem } from "../types.js" */
/** @import { Add } from "./paste.js" */
/** @typedef {import("./paste.js").Unadded} Unadded */

/** @param {{ add: Add }} props */
function Stock({ add }) {
  const { lang, t } = useWords();
  const foes = /** @type {Record<string, Json>} */ (STOCK[lang]);
  const [chosen, setChosen] = useState(/** @type {Json} */ ({ key: Object.keys(foes)[0] }));
  const bound = binder(chosen, (fields) => setChosen({ ...chosen, ...fields }));
  const { key, count, health } = chosen;
  const foe = foes[key];
  const options = Object.entries(foes).map(([value, { name }]) => ({ value, label: name }));
  // A Health was typed for one foe, and says nothing of the next.
  const choose = (/** @type {string} */ next) => setChosen({ key: next, count });
  const submit = () =>
    add([{ ...foe, count, abilities: { ...foe.abilities, health: health ?? foe.abilities.health } }]);
  return html`<${Form} onSubmit=${submit} label=${t("ui.stock")}>
    <div class="sc-row">
      <${Select} label=${t("ui.stock")} options=${options} value=${key} onChange=${choose} />
      <${Input} type="number" label=${t("ui.count")} placeholder="1" ...${bound("count")} />
      <${Input} type="number" label=${t("ability.health")} placeholder=${foe.abilities.health} ...${bound("health")} />
      <${Submit}>${t("ui.add")}<//>
    </div>
  <//>`;
}

/** @param {{ ask: Host["ask"], add: Add, rules?: Json }} props */
function Custom({ ask, add, rules }) {
  const { t } = useWords();
  const [entry, setEntry] = useState(/** @type {Json} */ ({ abilities: {} }));
  const [problems, setProblems] = useState(/** @type {Problem[]} */ ([]));
  const submit = async () => {
    const found = await problemsOf(ask, entry);
    setProblems(found);
    if (!found.length) add([entry]);
  };
  return html`<details>
    <summary>${t("ui.someone_new")}</summary>
    <${Form} onSubmit=${submit} label=${t("ui.someone_new")}>
      <${FighterForm} ask=${ask} entry=${entry} onChange=${setEntry} problems=${problems} rules=${rules} />
      <div class="sc-row"><${Submit}>${t("ui.add")}<//></div>
    <//>
  </details>`;
}

/**
 * What is pasted and not yet added is kept in the host's `box`, or else in memory under the name of its `place`.
 * @param {{ ask: Host["ask"], add: Add, rules?: Json, stock?: boolean, custom?: boolean, unadded?: Unadded,
 *   box?: import("./waiting.js").Box, place?: string }} props
 */
export function AddFighters({ ask, add, rules, stock = true, custom = false, unadded, box, place = "" }) {
  return html`<div class="sc-stack" ...${singlePresses}>
    ${stock && html`<${Stock} add=${add} />`}
    <${Paste} ask=${ask} add=${add} rules=${rules} unadded=${unadded} box=${box ?? boxAt(place)} />
    ${custom && html`<${Custom} ask=${ask} add=${add} rules=${rules} />`}
  </div>`;
}
