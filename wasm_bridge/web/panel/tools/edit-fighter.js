// The GM's `set`: a fighter's form, which follows the fight, and of which only what the GM changed is sent.
import { useState } from "preact/hooks";
import { CHOICES } from "../../generated/data.js";
import { useAsk } from "../attempt.js";
import { Form, named, Select, SideSelect, Submit } from "../forms/controls.js";
import { changesOf, madeAgain } from "../forms/edits.js";
import { FighterForm, problemsOf } from "../forms/fighter-form.js";
import { html } from "../html.js";
import { useWords } from "../words.js";

/** @import { Host, Json, Problem } from "../types.js" */
/** @typedef {{ before: Json, after: Json, revision: number, overtaken: string[] }} Edit */

/** Every fighter as an encounter lists them, with their side. @type {(host: Host) => Promise<Json[]>} */
async function exportedFighters(host) {
  const { encounter } = await host.ask("export");
  return CHOICES.side.flatMap(
    (side) => encounter[side]?.map((/** @type {Json} */ entry) => ({ ...entry, side })) ?? [],
  );
}

/** @param {import("./tools.js").ToolProps} props */
export function EditFighter({ host, screen, target, setTarget, send }) {
  const { t, alertOf } = useWords();
  const { revision } = screen;
  const [kept, setForm] = useState(/** @type {Edit | null} */ (null));
  const [failure, setFailure] = useState(/** @type {unknown} */ (null));
  const [problems, setProblems] = useState(/** @type {Problem[]} */ ([]));
  const [refused, setRefused] = useState(false);
  const form = kept?.before.name === target ? kept : null;

  /** @param {{ reply?: Json[], error?: unknown }} outcome */
  function follow({ reply, error }) {
    const now = reply?.find((entry) => entry.name === target);
    setFailure(error);
    if (error) return;
    setForm((old) => {
      if (!now) return null;
      const { before, after } = old && old.before.name === target ? old : { before: now, after: now };
      return { before: now, revision, ...madeAgain(before, after, now) };
    });
  }
  useAsk(() => (target ? exportedFighters(host) : undefined), follow, [target, revision]);
  // A refusal does not say which field it is about, so from then on the form is checked as it is typed.
  const check = async () => (refused && form ? problemsOf(host.ask, { ...form.after, side: undefined }) : []);
  useAsk(check, ({ reply = [] }) => setProblems(reply), [form, refused]);

  const fighters = named(screen.rows.map((row) => row.name));
  const edit = (/** @type {Json} */ after) => form && setForm({ ...form, after, overtaken: [] });
  const setSide = (/** @type {string} */ side) => edit({ ...form?.after, side });
  const apply = async () =>
    form && setRefused(!(await send({ do: "set", target, ...changesOf(form.before, form.after) })));
  const overtaken = form?.overtaken.map((name) => t(`field.${name}`)).join(", ");
  return html`<${Form} onSubmit=${apply}>
    <div class="sc-row">
      <${Select} label=${t("ui.who")} blank="" options=${fighters} value=${target} onChange=${setTarget} />
      ${form && html`<${SideSelect} value=${form.after.side} onChange=${setSide} />`}
    </div>
    ${
      form &&
      html`<div class="sc-stack" key=${target}>
          <${FighterForm}
            ask=${host.ask}
            entry=${form.after}
            onChange=${edit}
            problems=${problems}
            rules=${screen.rules}
            side=${form.after.side}
            inFight
          />
        </div>
        ${overtaken && html`<p class="sc-note" role="status">${t("form.overtaken", { fields: overtaken })}</p>`}
        <div class="sc-row"><${Submit} disabled=${form.revision !== revision}>${t("ui.apply")}<//></div>`
    }
    ${alertOf(failure)}
  <//>`;
}
