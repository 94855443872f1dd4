// The GM's `effect`.
import { useState } from "preact/hooks";
import { binder, Form, named, REQUIRED, Select, Submit } from "../forms/controls.js";
import { EffectControl } from "../forms/declared.js";
import { html } from "../html.js";
import { Several, stillHere } from "../forms/several.js";
import { useWords } from "../words.js";

/** @import { ToolProps } from "./tools.js" */
/** @import { Json } from "../types.js" */

/** @param {ToolProps} props */
export function PutEffect({ screen: { rows }, send }) {
  const { t } = useWords();
  const [values, setValues] = useState(/** @type {Json} */ ({}));
  const [tried, setTried] = useState(false);
  const bound = binder(values, (fields) => setValues({ ...values, ...fields }));
  const targets = stillHere(rows, values.targets);
  const needed = (/** @type {unknown} */ given) => (tried && !given ? [REQUIRED] : []);
  const isNamed = typeof values.effect === "string" || values.effect?.name;
  function submit() {
    setTried(true);
    if (targets.length && isNamed) send({ do: "effect", ...values, targets, spare_turn: true });
  }
  return html`<${Form} onSubmit=${submit}>
    <${Several}
      label=${t("ui.who")}
      rows=${rows}
      ...${bound("targets")}
      value=${targets}
      problems=${needed(targets.length)}
    />
    <${EffectControl} label=${t("ui.tool.effect")} ...${bound("effect")} problems=${needed(isNamed)} />
    <div class="sc-row">
      <${Select}
        label=${t("ui.inflicted_by")}
        blank=""
        options=${named(rows.map(({ name }) => name))}
        ...${bound("source")}
      />
      <${Submit}>${t("ui.apply")}<//>
    </div>
  <//>`;
}
