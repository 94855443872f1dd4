// The GM's commands whose forms are a plain list of fields.
import { useEffect, useState } from "preact/hooks";
import { CHOICES } from "../generated/data.js";
import { Check, Form, Input, named, Problems, REQUIRED, Select, Submit } from "./controls.js";
import { exportedFighters } from "./edit-fighter.js";
import { html } from "./html.js";
import { useWords } from "./words.js";

/** @import { Json, Problem } from "./types.js" */
/** @typedef {"fighter" | "fighters" | "optional" | "number" | "text" | "ability" | "kind" | "type" | "carried"} Kind */
/**
 * `fields` maps a command's field to its control and label. `command` reshapes the values where the two differ.
 * `owner` is the field whose fighter's weapons are listed. `needs` are the typed fields that may not be left empty.
 * @typedef {{ fields: Record<string, [Kind, string]>, owner?: string, needs?: string[], command?: (values: Json) => Json }} Spec
 */

const PICKED = ["fighter", "fighters", "type", "carried"];

/** @type {Record<string, Spec>} */
export const SIMPLE_TOOLS = {
  damage: {
    fields: { targets: ["fighters", "who"], amount: ["text", "amount"], kind: ["kind", "armor_kind"] },
    needs: ["amount"],
  },
  heal: { fields: { targets: ["fighters", "who"], amount: ["text", "amount"] }, needs: ["amount"] },
  test: {
    fields: {
      target: ["fighter", "who"],
      ability: ["ability", "ability"],
      difficulty: ["number", "difficulty"],
      spend: ["number", "spend"],
    },
    needs: ["ability"],
  },
  contest: {
    fields: {
      one: ["fighter", "who"],
      ours: ["number", "difficulty"],
      other: ["fighter", "against"],
      theirs: ["number", "their_difficulty"],
      ability: ["ability", "ability"],
      first: ["optional", "first"],
    },
    needs: ["ability"],
    command: ({ one, other, ours, theirs, ...rest }) => ({
      between: [one, other],
      difficulties: (ours ?? theirs) && [ours ?? CHOICES.difficulty, theirs ?? CHOICES.difficulty],
      ...rest,
    }),
  },
  gunpoint: {
    fields: { holder: ["fighter", "holder"], target: ["fighter", "captive"], distance: ["number", "metres"] },
    needs: ["distance"],
  },
  release: {
    fields: { holder: ["fighter", "holder"], target: ["fighter", "captive"] },
    command: (values) => ({ do: "gunpoint", ...values, distance: null }),
  },
  give: {
    fields: {
      target: ["fighter", "receiver"],
      type: ["type", "weapon"],
      name: ["text", "weapon_name"],
      damage: ["number", "weapon_damage"],
    },
    command: ({ target, ...weapon }) => ({ target, weapon }),
  },
  hand_over: {
    fields: { from: ["fighter", "giver"], weapon: ["carried", "weapon"], target: ["fighter", "receiver"] },
    owner: "from",
    command: (values) => ({ do: "give", ...values }),
  },
  drop: { fields: { target: ["fighter", "who"], weapon: ["carried", "weapon"] }, owner: "target" },
  flee: { fields: { from: ["fighters", "flee_from"], ability: ["ability", "ability"], spend: ["number", "spend"] } },
  move: { fields: { target: ["fighter", "who"], position: ["number", "position"] }, needs: ["position"] },
  interrupt: { fields: { target: ["fighter", "who"] } },
  remove: { fields: { target: ["fighter", "who"] } },
};

/** @param {import("./tools.js").ToolProps & { name: string }} props */
export function SimpleTool({ name, host, screen, send }) {
  const { t, term, labelled } = useWords();
  const { fields, owner, needs = [], command = (given) => given } = SIMPLE_TOOLS[name];
  const [values, setValues] = useState(/** @type {Json} */ ({}));
  const [entries, setEntries] = useState(/** @type {Json[]} */ ([]));
  const [tried, setTried] = useState(false);
  const missing = Object.keys(fields).filter(
    (field) => (PICKED.includes(fields[field][0]) || needs.includes(field)) && !values[field]?.length,
  );
  useEffect(() => {
    // A failure here is told when the command is sent.
    if (owner) exportedFighters(host).then(setEntries, () => {});
  }, [screen.revision]);

  const names = screen.rows.map((row) => row.name);
  const abilities = [...CHOICES.ability, ...screen.rows.flatMap((row) => row.pools.map(({ ability }) => ability))];
  /** @type {any[]} */
  const weapons = entries.find((entry) => owner && entry.name === values[owner])?.weapons ?? [];
  const carried = weapons.map((weapon) => weapon.name ?? weapon.type ?? weapon);
  const lists = {
    fighter: { options: named(names), blank: "" },
    optional: { options: named(names), blank: t("ui.by_rules") },
    kind: { options: labelled("kind", CHOICES.kind), blank: t("ui.no_armor") },
    type: { options: labelled("weapon", CHOICES.weapon), blank: "" },
    carried: { options: labelled("weapon", carried), blank: "" },
  };

  /** @param {[string, [Kind, string]]} field */
  function control([field, [kind, labelKey]]) {
    // One fighter's weapon is not another's.
    const onChange = (/** @type {unknown} */ value) =>
      setValues({ ...values, ...(field === owner && { weapon: undefined }), [field]: value });
    const problems = tried && missing.includes(field) ? [REQUIRED] : [];
    const placeholder = labelKey.endsWith("difficulty") ? CHOICES.difficulty : undefined;
    const shared = { label: t(`ui.${labelKey}`), value: values[field], onChange, problems, placeholder };
    if (kind === "fighters") return html`<${Several} ...${shared} names=${names} />`;
    if (kind === "number" || kind === "text") return html`<${Input} type=${kind} ...${shared} />`;
    if (kind !== "ability") return html`<${Select} ...${shared} ...${lists[kind]} />`;
    return html`<${Input}
      ...${shared}
      suggestions=${[...new Set(abilities)].map((ability) => term("ability", ability))}
    />`;
  }

  function submit() {
    setTried(true);
    if (!missing.length) send({ do: name, ...command(values) });
  }
  return html`<${Form} onSubmit=${submit}>
    <div class="sc-row">${Object.entries(fields).map(control)}</div>
    <div class="sc-row"><${Submit}>${t("ui.apply")}<//></div>
  <//>`;
}

/** @param {{ label: string, names: string[], value?: string[], problems?: Problem[], onChange: (names: string[]) => void }} props */
function Several({ label, names, value = [], problems, onChange }) {
  const toggle = (/** @type {string} */ name) => (/** @type {boolean} */ on) =>
    onChange(names.filter((other) => (other === name ? on : value.includes(other))));
  return html`<fieldset>
    <legend>${label}</legend>
    <div class="sc-row">
      ${names.map((name) => html`<${Check} label=${name} value=${value.includes(name)} onChange=${toggle(name)} />`)}
    </div>
    <${Problems} problems=${problems} />
  </fieldset>`;
}
