// Labelled form controls. An empty one reports undefined, which JSON then leaves out.
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { CHOICES } from "../../generated/data.js";
import { html } from "../html.js";
import { useWords } from "../words.js";

/** @import { Choice, Json, Labelled, Problem } from "../types.js" */
/** @typedef {{ label: string, value: any, onChange: (value: any) => void, problems?: Problem[] }} Control */

/** For a field that a form finds empty by itself. @type {Problem} */
export const REQUIRED = { code: "missing_key", path: "", message: "" };

/**
 * The problems at or below a path, with their paths from there.
 * @param {Problem[]} problems
 * @param {string} path
 */
export const under = (problems, path) =>
  problems
    .filter((problem) => `${problem.path}/`.startsWith(`${path}/`))
    .map((problem) => ({ ...problem, path: problem.path.slice(path.length) }));

/** @type {(problems: Problem[], path: string) => Problem[]} */
export const at = (problems, path) => problems.filter((problem) => problem.path === path);

/**
 * Returns a function from a field's name to its control's props.
 * @param {Json} values
 * @param {(fields: Json) => unknown} change
 * @param {{ usual?: Json, problems?: Problem[] }} [extras] `usual` stands in for values that are not set.
 */
export function binder(values, change, { usual = {}, problems = [] } = {}) {
  return (/** @type {string} */ name) => ({
    value: values[name] ?? usual[name],
    problems: under(problems, `/${name}`),
    onChange: (/** @type {unknown} */ value) => change({ [name]: value }),
  });
}

/** @param {{ id?: string, problems?: Problem[] }} props */
export function Problems({ id, problems = [] }) {
  const { t } = useWords();
  if (!problems.length) return null;
  const texts = problems.map(({ code, message }) => (code === "missing_key" ? t("ui.required") : message));
  return html`<span class="sc-problem" id=${id} role="alert">${texts.join(" ")}</span>`;
}

/** @param {{ label: string, problems?: Problem[], kind: string, control: (attributes: object) => unknown }} props */
function Field({ label, problems = [], kind, control }) {
  const id = useId();
  const invalid = problems.length ? { "aria-invalid": true, "aria-describedby": `${id}-problem` } : {};
  return html`<div class="sc-field sc-field-${kind}">
    <label for=${id}>${label}</label>
    ${control({ id, ...invalid })}
    <${Problems} id="${id}-problem" problems=${problems} />
  </div>`;
}

/** @param {Control & { type?: "text" | "number" | "list" | "textarea", placeholder?: string, suggestions?: string[] }} props */
export function Input({ label, value, onChange, problems, type = "text", placeholder, suggestions }) {
  const list = useId();
  const shared = {
    value: value ?? "",
    placeholder,
    onInput: (/** @type {{ currentTarget: HTMLInputElement }} */ { currentTarget }) =>
      onChange(currentTarget.value === "" ? undefined : currentTarget.value),
  };
  // A number is typed as text: the core reads it, and a slip gets its message and is not silently dropped.
  const control = (/** @type {object} */ attributes) =>
    type === "textarea"
      ? html`<textarea rows="4" ...${attributes} ...${shared}></textarea>`
      : html`<input type="text" autocomplete="off" list=${suggestions && list} ...${attributes} ...${shared} />
          ${suggestions && html`<datalist id=${list}>${suggestions.map((text) => html`<option value=${text} />`)}</datalist>`}`;
  return html`<${Field} label=${label} problems=${problems} kind=${type} control=${control} />`;
}

/** Options that are their own labels. @param {string[]} names */
export const named = (names) => names.map((name) => ({ value: name, label: name }));

/** @param {Control & { options: Labelled[], blank?: string }} props `blank` labels the choice of nothing. */
export function Select({ label, value, onChange, problems, options, blank }) {
  const choose = (/** @type {{ currentTarget: HTMLSelectElement }} */ event) =>
    onChange(event.currentTarget.value || undefined);
  const control = (/** @type {object} */ attributes) =>
    html`<select ...${attributes} value=${String(value ?? "")} onChange=${choose}>
      ${blank !== undefined && html`<option value="">${blank}</option>`}
      ${options.map((option) => html`<option value=${option.value}>${option.label}</option>`)}
    </select>`;
  return html`<${Field} label=${label} problems=${problems} kind="select" control=${control} />`;
}

/** @param {Omit<Control, "label">} props */
export function SideSelect(props) {
  const { t, labelled } = useWords();
  return html`<${Select} label=${t("field.side")} options=${labelled("side", CHOICES.side)} ...${props} />`;
}

/** @param {Control} props */
export function Check({ label, value, onChange }) {
  const toggle = (/** @type {{ currentTarget: HTMLInputElement }} */ event) => onChange(event.currentTarget.checked);
  return html`<label class="sc-check"
    ><input type="checkbox" checked=${Boolean(value)} onChange=${toggle} />${label}</label
  >`;
}

/**
 * A folded section. It opens by itself once it is `wanted` or `faulty`, and only the GM shuts it.
 * @param {{ label: string, wanted?: boolean, faulty?: boolean, onOpen?: () => void, children: unknown }} props
 */
export function Fold({ label, wanted, faulty, onOpen, children }) {
  const box = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  useLayoutEffect(() => {
    if ((wanted || faulty) && box.current) box.current.open = true;
  }, [wanted, faulty]);
  return html`<details ref=${box} onToggle=${onOpen}>
    <summary>${label}</summary>
    ${children}
  </details>`;
}

/** @param {{ onClick: () => unknown, children: unknown, kind?: string } & Record<string, unknown>} props */
export function Button({ onClick, children, kind = "", ...attributes }) {
  return html`<button type="button" class="sc-button ${kind}" onClick=${() => onClick()} ...${attributes}>
    ${children}
  </button>`;
}

/** @type {(label: string, onClick: () => unknown, attributes?: object) => unknown} */
export const quietButton = (label, onClick, attributes) =>
  html`<${Button} kind="sc-quiet" onClick=${onClick} ...${attributes}>${label}<//>`;

/** @param {{ onSubmit: () => unknown, children: unknown, label?: string }} props */
export function Form({ onSubmit, children, label }) {
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    // Foundry's window is not to see our forms.
    event.stopPropagation();
    onSubmit();
  };
  return html`<form class="sc-stack" aria-label=${label} onSubmit=${submit}>${children}</form>`;
}

/** @param {{ children: unknown } & Record<string, unknown>} props */
export function Submit({ children, ...attributes }) {
  return html`<button type="submit" class="sc-button sc-primary" ...${attributes}>${children}</button>`;
}

/**
 * Points to spend, each with its chance. Any other number can be typed.
 * @param {{ label: string, offer: { choices: Choice[], most: number }, value: unknown, onChange: (points: unknown) => void }} props
 */
export function Spends({ label, offer: { choices, most }, value, onChange }) {
  const { t } = useWords();
  return html`<div class="sc-spends" role="group" aria-label=${label}>
    <span class="sc-label" aria-hidden="true">${label}</span>
    ${choices.map(
      ({ points, chance, warning }) =>
        html`<${Button}
          kind="sc-spend"
          aria-pressed=${String(points) === String(value)}
          onClick=${() => onChange(points)}
        >
          <span class="sc-unseen">${label}</span>${" "}<b>${points}</b>
          ${[chance, warning].filter(Boolean).map((text) => [" ", html`<small>${text}</small>`])}
        <//>`,
    )}
    ${
      most >= choices.length &&
      html`<${Input} type="number" label=${t("ui.up_to", { most })} value=${value} onChange=${onChange} />`
    }
  </div>`;
}
