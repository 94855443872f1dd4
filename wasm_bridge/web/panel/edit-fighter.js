// The GM's `set`: a fighter's form, of which only what changed is sent.
import { useEffect, useState } from "preact/hooks";
import { CHOICES, FIGHTER_DEFAULTS } from "../generated/data.js";
import { useAsk, useAttempt } from "./attempt.js";
import { Form, named, Select, SideSelect, Submit } from "./controls.js";
import { FighterForm, problemsOf } from "./fighter-form.js";
import { html } from "./html.js";
import { useWords } from "./words.js";

/** @import { Host, Json, Problem } from "./types.js" */

/** A number that is typed again comes back as text. @param {unknown} value */
const asTyped = (value) => JSON.stringify(value, (_, each) => (typeof each === "number" ? String(each) : each));

/** @type {(one: unknown, other: unknown) => boolean} */
const differ = (one, other) => asTyped(one) !== asTyped(other);

/**
 * @param {Json} before
 * @param {Json} after
 */
function changesOf(before, after) {
  /** @type {Json} */
  const changes = {};
  const usual = /** @type {Json} */ (FIGHTER_DEFAULTS);
  for (const name of Object.keys(after)) {
    if (name === "abilities" || !differ(before[name] ?? usual[name], after[name] ?? usual[name])) continue;
    changes[name === "target" ? "new_target" : name] = after[name] ?? usual[name] ?? null;
  }
  for (const [name, ability = { rating: 0 }] of Object.entries(/** @type {Json} */ (after.abilities))) {
    const was = before.abilities[name];
    if (!differ(was, ability)) continue;
    const onlyPool =
      was !== undefined && !differ(was.rating ?? was, ability.rating) && !differ(was.bonus, ability.bonus);
    if (onlyPool) changes.pools = { ...changes.pools, [name]: ability.pool ?? ability.rating };
    else changes.abilities = { ...changes.abilities, [name]: ability };
  }
  return changes;
}

/** Every fighter as an encounter lists them, with their side. @type {(host: Host) => Promise<Json[]>} */
export async function exportedFighters(host) {
  const { encounter } = await host.ask("export");
  return CHOICES.side.flatMap(
    (side) => encounter[side]?.map((/** @type {Json} */ entry) => ({ ...entry, side })) ?? [],
  );
}

/** @param {import("./tools.js").ToolProps} props */
export function EditFighter({ host, screen, target, send }) {
  const { t } = useWords();
  const { attempt, alert } = useAttempt();
  const [name, setName] = useState(target);
  const [form, setForm] = useState(/** @type {{ before: Json, after: Json } | null} */ (null));
  const [problems, setProblems] = useState(/** @type {Problem[]} */ ([]));
  const [refused, setRefused] = useState(false);
  // A refusal does not say which field it is about, so from then on the form is checked as it is typed.
  const check = async () => (refused && form ? problemsOf(host.ask, { ...form.after, side: undefined }) : []);
  useAsk(check, ({ reply = [] }) => setProblems(reply), [form, refused]);
  useEffect(() => {
    setForm(null);
    setRefused(false);
    attempt(async () => {
      const before = (await exportedFighters(host)).find((entry) => entry.name === name);
      if (before) setForm({ before, after: before });
    });
  }, [name]);

  const fighters = named(screen.rows.map((row) => row.name));
  const edit = (/** @type {Json} */ after) => form && setForm({ ...form, after });
  const setSide = (/** @type {string} */ side) => edit({ ...form?.after, side });
  const apply = async () =>
    form && setRefused(!(await send({ do: "set", target: form.before.name, ...changesOf(form.before, form.after) })));
  return html`<${Form} onSubmit=${apply}>
    <div class="sc-row">
      <${Select} label=${t("ui.who")} blank="" options=${fighters} value=${name} onChange=${setName} />
      ${form && html`<${SideSelect} value=${form.after.side} onChange=${setSide} />`}
    </div>
    ${
      form &&
      html`<${FighterForm} entry=${form.after} onChange=${edit} problems=${problems} rules=${screen.rules} inFight />
        <div class="sc-row"><${Submit}>${t("ui.apply")}<//></div>`
    }
    ${alert}
  <//>`;
}
