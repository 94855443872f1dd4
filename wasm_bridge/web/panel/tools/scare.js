// The GM's `scare`: for the whole party unless they say otherwise, with the scale of losses to pick from.
import { useState } from "preact/hooks";
import { CHOICES, WORDS } from "../../generated/data.js";
import { binder, Button, Check, Form, Input, REQUIRED, Submit } from "../forms/controls.js";
import { html } from "../html.js";
import { Several, sideOf, stillHere } from "../forms/several.js";
import { useWords } from "../words.js";

/** @import { Json } from "../types.js" */

const SCALE = Object.keys(WORDS.en).flatMap((key) => /^ui\.scale\.(\d+)$/.exec(key)?.[1] ?? []);

/** @param {import("./tools.js").ToolProps} props */
export function Scare({ screen: { rows, rules }, send }) {
  const { t } = useWords();
  const [values, setValues] = useState(/** @type {Json} */ ({}));
  const bound = binder(values, (fields) => setValues({ ...values, ...fields }));
  const targets = stillHere(rows, values.targets ?? sideOf(rows, "investigators"));
  // The box shows what the rules would take an unmarked scare for (M5), until the GM says otherwise.
  const uncanny = rules.sanity ? (values.uncanny ?? values.loss === undefined) : undefined;
  const step = (/** @type {string} */ loss) =>
    html`<${Button} aria-pressed=${loss === values.loss} onClick=${() => bound("loss").onChange(loss)}>
      <b>${loss}</b>${" "}<span>${t(`ui.scale.${loss}`)}</span>
    <//>`;
  return html`<${Form} onSubmit=${() => targets.length > 0 && send({ do: "scare", ...values, targets, uncanny })}>
    <${Several}
      label=${t("ui.who")}
      rows=${rows}
      ...${bound("targets")}
      value=${targets}
      problems=${targets.length ? [] : [REQUIRED]}
    />
    <fieldset class="sc-scale">
      <legend>${t("ui.loss_scale")}</legend>
      ${SCALE.map(step)}
    </fieldset>
    ${rules.sanity && html`<${Check} label=${t("ui.uncanny")} ...${bound("uncanny")} value=${uncanny} />`}
    <div class="sc-row">
      <${Input} type="number" label=${t("ui.loss")} ...${bound("loss")} />
      <${Input}
        type="number"
        label=${t("ui.difficulty")}
        placeholder=${uncanny ? CHOICES.uncanny_difficulty : CHOICES.difficulty}
        ...${bound("difficulty")}
      />
      <${Submit}>${t("ui.apply")}<//>
    </div>
  <//>`;
}
