// Rest, and the one question that it asks while someone is bleeding.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Form, Input, quietButton, REQUIRED, Submit } from "../forms/controls.js";
import { html } from "../html.js";
import { YesOrNo } from "./question.js";
import { useWords } from "../words.js";

/** @import { Bleeding, Json } from "../types.js" */
/** @typedef {{ rest: (length: Json) => unknown }} Resting */

/** Who is bleeding, and how long each has. @param {{ bleeding?: Bleeding | null }} props */
export const TimeLeft = ({ bleeding }) => bleeding?.lines.map((line) => html`<p class="sc-bleeding">${line}</p>`);

/** @param {{ bleeding: Bleeding, length: Json, answer: (care: boolean) => unknown, cancel: () => void }} props */
function CareQuestion({ bleeding, length, answer, cancel }) {
  const { t } = useWords();
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    box.current?.querySelector("button")?.focus();
    // Once it is folded away with the GM's tools, Y and N must not answer it.
    const fold = box.current?.closest("details");
    fold?.addEventListener("toggle", cancel);
    return () => fold?.removeEventListener("toggle", cancel);
  }, []);
  const unit = Object.keys(length)[0];
  return html`<div class="sc-stack sc-question" role="group" aria-label=${bleeding.question} ref=${box}>
    <${TimeLeft} bleeding=${bleeding} />
    <p>${t(`ui.rest.asked.${unit}`, length)} <b>${bleeding.question}</b></p>
    <${YesOrNo} answer=${answer}>${quietButton(t("ui.cancel"), cancel)}<//>
  </div>`;
}

/**
 * `rest` sends a rest of some length, or if someone is bleeding, puts up the `question` that will.
 * @param {Bleeding | null} bleeding
 * @param {(command: Json) => unknown} send
 */
export function useRest(bleeding, send) {
  const [length, setLength] = useState(/** @type {Json | null} */ (null));
  const cancel = () => setLength(null);
  useLayoutEffect(cancel, [!bleeding]);
  // If the core refuses the length, the form comes back to be corrected.
  const answer = async (/** @type {boolean} */ care) => {
    await send({ do: "rest", ...length, care });
    cancel();
  };
  return {
    rest: (/** @type {Json} */ wanted) => (bleeding ? setLength(wanted) : send({ do: "rest", ...wanted })),
    question: bleeding && length && html`<${CareQuestion} ...${{ bleeding, length, answer, cancel }} />`,
  };
}

/** @param {Resting & { unit: string, usual: string, action: string, children?: unknown }} props */
function Length({ rest, unit, usual, action, children }) {
  const { t } = useWords();
  const [value, setValue] = useState(/** @type {string | undefined} */ (usual));
  const problems = value ? [] : [REQUIRED];
  return html`<${Form} onSubmit=${() => value && rest({ [unit]: value })}>
    <div class="sc-row">
      <${Input} type="number" label=${t(`ui.rest.${unit}`)} value=${value} onChange=${setValue} problems=${problems} />
      <${Submit}>${action}<//>
      ${children}
    </div>
  <//>`;
}

/** @param {Resting} props */
export function Days({ rest }) {
  const { t } = useWords();
  return html`<${Length} rest=${rest} unit="days" usual="1" action=${t("ui.rest.do")}>
    <${Button} title=${t("ui.rest.case.about")} onClick=${() => rest({ case: true })}>${t("ui.rest.case")}<//>
  <//>`;
}

/** @param {Resting} props */
export function Minutes({ rest }) {
  const { t } = useWords();
  return html`<${Length} rest=${rest} unit="minutes" usual="30" action=${t("ui.rest.wait.do")} />`;
}

/** @param {import("../tools/tools.js").ToolProps} props */
export function RestTool({ screen: { bleeding }, send }) {
  const { rest, question } = useRest(bleeding, send);
  return html`<div class="sc-stack" hidden=${Boolean(question)}>
      <${TimeLeft} bleeding=${bleeding} />
      <${Days} rest=${rest} />
      ${bleeding && html`<${Minutes} rest=${rest} />`}
    </div>
    ${question}`;
}
