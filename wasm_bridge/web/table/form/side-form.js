// One side of the form: its fighters, and the ways to add more.
import { AddFighters } from "../../panel/adding/add-fighters.js";
import { Problems, quietButton, Select, under } from "../../panel/forms/controls.js";
import { html } from "../../panel/html.js";
import { TimeLeft } from "../../panel/turn/rest.js";
import { useWords } from "../../panel/words.js";
import { Entry } from "./entry.js";
import { nameAmong } from "../library/library.js";
import { added, labelOf, fightersOf, moved, outOfScene, removed, withPasted, withTargetsRenamed } from "./roster.js";

/** @import { Json, Problem } from "../../panel/types.js" */
/** @import { Actions } from "../actions.js" */
/** @import { Table } from "../table.js" */

/** What the library offers each side. @type {Record<string, string[]>} */
const OFFERED = { investigators: ["party", "fight"], opponents: ["scene", "foes"], bystanders: [] };

/** An entry keeps its key through edits, so that what is unfolded stays so. @type {WeakMap<Json, number>} */
const keys = new WeakMap();
let lastKey = 0;
const keyOf = (/** @type {Json} */ entry) => keys.get(entry) ?? (keys.set(entry, ++lastKey), lastKey);
/** By key, the name by which others still aim at a fighter whose name is half typed. @type {Map<number, string>} */
const aimedAtAs = new Map();

/** @param {{ side: string, table: Table, actions: Actions, errors: Problem[], warnings: Problem[], tries: number, unadded: unknown }} props */
export function SideForm({ side, table, actions, errors, warnings, tries, unadded }) {
  const { t, lang } = useWords();
  const { draft, library } = table;
  /** @type {Json[]} */
  const entries = draft.value[side] ?? [];
  const pasted = draft.value.pasted?.[side];
  const title = t(`ui.side.${side}`);
  /** @type {import("../../panel/adding/paste.js").Add} */
  const add = (fighters, _guessed, stated = side) => actions.add({ [stated]: fighters });

  const addBlank = quietButton(t(`ui.add.${side}`), () => add([{ abilities: {} }]));

  const entryForm = (/** @type {Json} */ entry, /** @type {number} */ index) => {
    const onChange = (/** @type {Json} */ changed) => {
      const [key, form] = [keyOf(entry), { ...draft.value, [side]: entries.with(index, changed) }];
      keys.set(changed, key);
      const was = aimedAtAs.get(key) ?? entry.name;
      const renamed = was ? withTargetsRenamed(form, changed, was) : form;
      if (renamed) aimedAtAs.delete(key);
      else aimedAtAs.set(key, was);
      const before = fightersOf(form);
      fightersOf(renamed ?? form).forEach((one, place) => keys.set(one, keyOf(before[place])));
      draft.edit(renamed ?? form);
    };
    const remove = () =>
      actions.changeForm(removed(draft.value, side, index), t("ui.removed", { name: labelOf(entry) }), (now) =>
        added(now, { [side]: [entry] }),
      );
    return html`<${Entry}
      key=${keyOf(entry)}
      ...${{ entry, side, tries, onChange, remove }}
      ask=${table.ask}
      label=${entry.name || `${title} ${index + 1}`}
      row=${draft.party && table.screen?.rows.find(({ name }) => name === entry.name)}
      rules=${draft.value.rules}
      errors=${under(errors, `/${index}`)}
      warnings=${under(warnings, `/${index}`)}
      move=${(/** @type {string} */ to) => draft.edit(moved(draft.value, side, index, to))}
    />`;
  };

  const offered = OFFERED[side].flatMap((kind) => library.items.filter((item) => item.kind === kind));
  const options = [
    ...(side === "investigators" && table.screen?.rows.some((row) => row.side === side)
      ? [{ value: "current", label: t("ui.offer.current") }]
      : []),
    ...offered.map((item) => ({
      value: String(item.id),
      label: t(`ui.offer.${item.kind}`, { name: nameAmong(item, offered, { t, lang }) }),
    })),
  ];
  const take = (/** @type {string} */ id) => {
    const item = offered.find((one) => String(one.id) === id);
    if (item) actions.addToForm(item);
    else if (id === "current") actions.addParty();
  };
  const keep = () =>
    actions.keep({
      investigators: [],
      opponents: [],
      ...(side === "investigators" && { rules: draft.value.rules }),
      [side]: side === "investigators" ? entries.map(outOfScene) : entries,
      ...withPasted({}, side, pasted),
    });

  return html`<section class="sc-card sc-side sc-side-${side}" aria-label=${title}>
    <div class="sc-heading">
      <h3>${title}</h3>
      ${(entries.length > 0 || pasted) && side !== "bystanders" && quietButton(t(`ui.keep.${side}`), keep)}
      ${side === "bystanders" && addBlank}
    </div>
    ${entries.length > 0 && html`<div class="sc-entries">${entries.map(entryForm)}</div>`}
    ${draft.party && side === "investigators" && html`<${TimeLeft} bleeding=${table.screen?.bleeding} />`}
    <${Problems} problems=${errors.filter(({ path }) => !path)} />
    ${
      options.length > 0 &&
      !(draft.party && side === "investigators") &&
      html`<${Select}
        label=${t("ui.from_library")}
        blank=${t("ui.choose")}
        options=${options}
        value=""
        onChange=${take}
      />`
    }
    ${
      side !== "bystanders" &&
      html`<${AddFighters}
          ask=${table.ask}
          add=${add}
          stock=${side === "opponents"}
          unadded=${unadded}
          rules=${draft.value.rules}
          box=${draft.boxes[side]}
        />
        <div class="sc-add-blank">${addBlank}</div>`
    }
  </section>`;
}
