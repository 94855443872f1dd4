// The GM's commands whose forms are a plain list of fields.
import { useState } from "preact/hooks";
import { CHOICES, TRAITS } from "../../generated/data.js";
import { useAsk } from "../attempt.js";
import { Form, Input, named, REQUIRED, Select, Submit } from "../forms/controls.js";
import { exportedFighters } from "./edit-fighter.js";
import { inFull } from "../forms/edits.js";
import { html } from "../html.js";
import { Several, stillHere } from "../forms/several.js";
import { useWords } from "../words.js";

/** @import { Json } from "../types.js" */
/** @typedef {"fighter" | "fighters" | "optional" | "number" | "text" | "ability" | "kind" | "type" | "carried" | "side" | "flag" | "cover"} Kind */
/**
 * `fields` maps a command's field to its control and label. `command` reshapes the values where the two differ.
 * `owner` is the field whose fighter's weapons are listed. `needs` are the typed fields that may not be left empty.
 * A third word is what an empty field means.
 * @typedef {{ fields: Record<string, [Kind, string, string?]>, owner?: string, needs?: string[], command?: (values: Json) => Json }} Spec
 */

const PICKED = ["fighter", "fighters", "type", "carried", "side"];
const CONDITIONS = ["surprised", "restrained", "conscious", "surrendered", "fled"];

/** @type {Record<string, Spec>} */
const SIMPLE_TOOLS = {
  damage: {
    fields: { targets: ["fighters", "who"], amount: ["text", "amount"], kind: ["kind", "armor_kind"] },
    needs: ["amount"],
  },
  heal: { fields: { targets: ["fighters", "who"], amount: ["text", "amount"] }, needs: ["amount"] },
  aid: {
    fields: {
      healer: ["fighter", "healer"],
      target: ["fighter", "patient"],
      points: ["number", "points"],
      ability: ["ability", "ability", "ability.medic"],
    },
    needs: ["points"],
  },
  test: {
    fields: {
      targets: ["fighters", "who"],
      ability: ["ability", "ability"],
      difficulty: ["number", "difficulty"],
      spend: ["number", "spend", "spend.ask"],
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
      their: ["ability", "their_ability", "their_ability.same"],
      first: ["optional", "first"],
    },
    needs: ["ability"],
    command: ({ one, other, ours, theirs, ability, their, ...rest }) => ({
      ...(their ? { abilities: [ability, their] } : { ability }),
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
  remove: { fields: { targets: ["fighters", "who"] } },
  ambush: { fields: { side: ["side", "ambushers"] } },
  pay: {
    fields: { target: ["fighter", "who"], ability: ["ability", "ability"], points: ["number", "points"] },
    needs: ["ability", "points"],
  },
  refresh: {
    fields: {
      targets: ["fighters", "who"],
      ability: ["ability", "ability"],
      points: ["number", "points", "points.all"],
    },
    needs: ["ability"],
  },
  conditions: {
    fields: {
      targets: ["fighters", "who"],
      ...Object.fromEntries(CONDITIONS.map((name) => [name, ["flag", `field.${name}`]])),
      cover: ["cover", "field.cover"],
    },
    command: (values) => ({ do: "set", ...values }),
  },
};

/**
 * What a fighter can part with, and the fields by which a command names each.
 * @param {Json} [entry]
 * @returns {{ value: string, weapon: string, which: number }[]}
 */
function carriedBy(entry) {
  /** @type {Json[]} */
  const weapons = (entry?.weapons ?? []).filter((/** @type {unknown} */ one) => one !== "fist");
  const names = weapons.map((one) => one.name ?? inFull(one, "type").type);
  return names.map((weapon, index) => {
    const which = names.slice(0, index + 1).filter((other) => other.toLowerCase() === weapon.toLowerCase()).length;
    return { value: which > 1 ? `${weapon}\n${which}` : weapon, weapon, which };
  });
}

/** @param {import("./tools.js").ToolProps & { name: string }} props */
export function SimpleTool({ name, host, screen, send }) {
  const { t, term, labelled } = useWords();
  const { fields, owner, needs = [], command = (given) => given } = SIMPLE_TOOLS[name];
  const [typed, setValues] = useState(/** @type {Json} */ ({}));
  const [entries, setEntries] = useState(/** @type {Json[]} */ ([]));
  const carried = carriedBy(entries.find((entry) => owner && entry.name === typed[owner]));
  /** A fighter or a weapon that was picked may have left the fight since. @param {string} field */
  function stillPicked(field) {
    const [[kind], value] = [fields[field], typed[field]];
    if (kind === "fighters") return stillHere(screen.rows, value);
    if (kind === "fighter" || kind === "optional") return stillHere(screen.rows, [value])[0];
    return kind === "carried" ? carried.find((one) => one.value === value)?.value : value;
  }
  const values = Object.fromEntries(Object.keys(fields).map((field) => [field, stillPicked(field)]));
  const [tried, setTried] = useState(false);
  const missing = Object.keys(fields).filter(
    (field) => (PICKED.includes(fields[field][0]) || needs.includes(field)) && !values[field]?.length,
  );
  // A failure here is told when the command is sent.
  useAsk(
    () => (owner ? exportedFighters(host) : undefined),
    ({ reply = [] }) => setEntries(reply),
    [screen.revision],
  );

  const names = screen.rows.map((row) => row.name);
  const abilities = [...CHOICES.ability, ...screen.rows.flatMap((row) => row.pools.map(({ ability }) => ability))];
  const weapons = carried.map(({ value, weapon, which }) => {
    const label = term("weapon", weapon);
    return { value, label: which > 1 ? t("form.spare", { weapon: label, number: which - 1 }) : label };
  });
  const lists = {
    fighter: { options: named(names), blank: "" },
    optional: { options: named(names), blank: t("ui.by_rules") },
    kind: { options: labelled("kind", CHOICES.kind), blank: t("ui.no_armor") },
    type: { options: labelled("weapon", CHOICES.weapon), blank: "" },
    carried: { options: weapons, blank: "" },
    side: { options: labelled("side", ["opponents", "investigators"]), blank: "" },
    flag: {
      options: [
        { value: "true", label: t("ui.yes") },
        { value: "false", label: t("ui.no") },
      ],
      blank: t("ui.unchanged"),
    },
    cover: {
      options: labelled("value", TRAITS.find((one) => one.name === "cover")?.words ?? []),
      blank: t("ui.unchanged"),
    },
  };

  /** @param {[string, [Kind, string, string?]]} field */
  function control([field, [kind, labelKey, ifEmpty]]) {
    // One fighter's weapon is not another's.
    const onChange = (/** @type {unknown} */ value) =>
      setValues({ ...values, ...(field === owner && { weapon: undefined }), [field]: value });
    const problems = tried && missing.includes(field) ? [REQUIRED] : [];
    const placeholder = labelKey.endsWith("difficulty") ? CHOICES.difficulty : ifEmpty && t(`ui.${ifEmpty}`);
    const label = t(labelKey.startsWith("field.") ? labelKey : `ui.${labelKey}`);
    const shared = { label, value: values[field], onChange, problems, placeholder };
    if (kind === "fighters") return html`<${Several} ...${shared} rows=${screen.rows} />`;
    if (kind === "number" || kind === "text") return html`<${Input} type=${kind} ...${shared} />`;
    if (kind !== "ability") return html`<${Select} ...${shared} ...${lists[kind]} />`;
    return html`<${Input}
      ...${shared}
      suggestions=${[...new Set(abilities)].map((ability) => term("ability", ability))}
    />`;
  }

  function submit() {
    setTried(true);
    const picked = carried.find(({ value }) => value === values.weapon);
    if (!missing.length) send({ do: name, ...command({ ...values, ...picked, value: undefined }) });
  }
  return html`<${Form} onSubmit=${submit}>
    <div class="sc-row">${Object.entries(fields).map(control)}</div>
    <div class="sc-row"><${Submit}>${t("ui.apply")}<//></div>
  <//>`;
}
