// The GM's commands, folded away until they are wanted: the few that the moment calls for, then the rest in groups.
import { useEffect, useRef, useState } from "preact/hooks";
import { FORMS } from "../../generated/data.js";
import { formOf, useFields } from "../forms/action-fields.js";
import { AddFighters } from "../adding/add-fighters.js";
import { useAttempt } from "../attempt.js";
import { Button, Form, quietButton, SideSelect, Submit } from "../forms/controls.js";
import { EditFighter } from "./edit-fighter.js";
import { PutEffect } from "./effect.js";
import { html } from "../html.js";
import { RestTool } from "../turn/rest.js";
import { RulesForm, withDefaultRules } from "../forms/rules-form.js";
import { Scare } from "./scare.js";
import { useWords } from "../words.js";

/** @import { Choices, Host, Json, Screen, Tool } from "../types.js" */
/**
 * @typedef {{ host: Host, screen: Screen, target?: string, setTarget: (name?: string) => void,
 *   send: (command: Json, stayOpen?: boolean) => Promise<boolean> }} ToolProps
 */

/** @param {ToolProps} props */
function Join({ host, screen, send }) {
  const [side, setSide] = useState("opponents");
  /** @type {import("../adding/paste.js").Add} */
  const add = (fighters, guessed, stated = side) => send({ do: "join", side: stated, fighters }, guessed);
  return html`<${SideSelect} value=${side} onChange=${setSide} /><${AddFighters}
      ask=${host.ask}
      add=${add}
      rules=${screen.rules}
      box=${host.joining}
      place="join"
      custom
    />`;
}

/** @param {ToolProps} props */
function ChangeRules({ screen, send }) {
  const { t } = useWords();
  const now = withDefaultRules(screen.rules);
  // Only the GM's own changes are kept, so the rest follows the fight.
  const [edits, setEdits] = useState(/** @type {Json} */ ({}));
  const rules = { ...now, ...edits };
  const setRules = (/** @type {Json} */ wanted) =>
    setEdits(Object.fromEntries(Object.entries(wanted).filter(([name, value]) => value !== now[name])));
  const changed = Object.keys(now).filter((name) => (rules[name] ?? null) !== now[name]);
  const apply = () => send({ do: "rules", ...Object.fromEntries(changed.map((name) => [name, rules[name] ?? null])) });
  return html`<${Form} onSubmit=${apply}>
    <${RulesForm} rules=${rules} onChange=${setRules} without="order" />
    <div class="sc-row"><${Submit}>${t("ui.apply")}<//></div>
  <//>`;
}

/** A tool with no form of its own. @param {ToolProps & { name: string, choices: Choices }} props */
function DeclaredTool({ name, choices, screen: { rows }, send }) {
  const { t } = useWords();
  const { command, fields } = formOf(name);
  const form = useFields(fields, { rows, choices });
  return html`<${Form} onSubmit=${() => form.isFilled() && send({ do: command, ...form.command })}>
    ${form.draw()}
    <div class="sc-row"><${Submit}>${t("ui.apply")}<//></div>
  <//>`;
}

/** @type {Record<string, (props: any) => unknown>} */
const OWN_FORMS = { set: EditFighter, join: Join, rules: ChangeRules, scare: Scare, rest: RestTool, effect: PutEffect };

/** An action's own form, and any shorter one that sends the same command. @param {Tool} tool */
const formsOf = (tool) =>
  [...new Set([tool.do, ...Object.keys(FORMS).filter((name) => formOf(name).command === tool.do)])].map((name) => ({
    ...tool,
    name,
  }));

/**
 * @param {{ host: Host, screen: Screen, play: (command: Json) => Promise<void>,
 *   tool: { name: string, target?: string }, setTool: (tool: { name: string, target?: string }) => void }} props
 */
export function Tools({ host, screen, play, tool, setTool }) {
  const { t } = useWords();
  const { attempt, alert, clear } = useAttempt();
  const [group, setGroup] = useState("");
  const box = useRef(/** @type {HTMLDetailsElement | null} */ (null));

  useEffect(() => {
    clear();
    if (!tool.target || !box.current) return;
    box.current.open = true;
    box.current.querySelector("select")?.focus();
    box.current.querySelector("select")?.scrollIntoView({ block: "center" });
  }, [tool]);

  /** In quotes, an ability that nobody has is meant, and no slip. @param {string} name */
  async function meant(name) {
    const quoted = /^\s*["«“](.+)["»”]\s*$/.exec(name)?.[1];
    if (!quoted) await host.ask("ability", { name });
    return quoted ?? name;
  }

  async function send(/** @type {Json} */ command, stayOpen = false) {
    const done = await attempt(async () => {
      const checked = { ...command };
      if (command.ability) checked.ability = await meant(command.ability);
      if (Array.isArray(command.abilities)) checked.abilities = await Promise.all(command.abilities.map(meant));
      await play(checked);
    });
    if (done && !stayOpen) {
      box.current?.querySelector("summary")?.focus({ preventScroll: true });
      setTool({ name: "" });
    }
    return done;
  }

  const all = screen.tools.flatMap(formsOf);
  const others = all.filter(({ timely }) => !timely);
  const chosen = all.find(({ name }) => name === tool.name);
  const labelOf = (/** @type {string} */ name) => t(`ui.tool.${name}`);
  const opener = (/** @type {{ name: string }} */ { name }) => {
    const open = name === tool.name;
    return html`<${Button} key=${name} aria-pressed=${open} onClick=${() => setTool({ name: open ? "" : name })}
      >${labelOf(name)}<//
    >`;
  };
  const heading = (/** @type {string} */ name) =>
    quietButton(t(`ui.tools.${name}`), () => setGroup(name === group ? "" : name), {
      "aria-expanded": name === group,
      "data-tools": others.flatMap((one) => (one.group === name ? one.name : [])).join(" "),
    });
  const setTarget = (/** @type {string | undefined} */ target) => setTool({ name: tool.name, target });
  return html`<details class="sc-card sc-tools" ref=${box}>
    <summary>${t("ui.tools")}</summary>
    <div class="sc-row sc-tool-list">${all.filter(({ timely }) => timely).map(opener)}</div>
    <div class="sc-row sc-others sc-tool-groups">${[...new Set(others.map((one) => one.group))].map(heading)}</div>
    ${group && html`<div class="sc-row sc-tool-list">${others.filter((one) => one.group === group).map(opener)}</div>`}
    ${
      chosen &&
      html`<div class="sc-stack sc-tool" role="group" aria-label=${labelOf(tool.name)} key=${tool.name}>
        <h3>${labelOf(tool.name)}</h3>
        <${OWN_FORMS[tool.name] ?? DeclaredTool}
          ...${{ ...tool, setTarget, host, screen, send }}
          choices=${chosen.choices}
        />
        ${alert}
      </div>`
    }
  </details>`;
}
