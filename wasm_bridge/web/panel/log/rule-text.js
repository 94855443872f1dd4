// Rules' numbers, as one button that opens their texts. The build takes those from docs/reference/rules*.md.
import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { RULE_TEXTS } from "../../generated/data.js";
import { html } from "../html.js";
import { say, useWords } from "../words.js";

/** @import { Lang } from "../types.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

const logOf = (/** @type {Element | null} */ button) => button?.closest("[role=log]");
const buttonsIn = (/** @type {Element} */ log) =>
  /** @type {HTMLElement[]} */ ([...log.querySelectorAll(".sc-rule-numbers")]);
const unsettled = new WeakSet();

/** Tab stops once in a log, at its latest numbers. The arrows reach the others. @param {Element} log */
function keepOneTabStop(log) {
  if (unsettled.has(log)) return;
  unsettled.add(log);
  queueMicrotask(() => {
    unsettled.delete(log);
    buttonsIn(log).forEach((button, index, all) => (button.tabIndex = index === all.length - 1 ? 0 : -1));
  });
}

/** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
function moveByArrow(event) {
  const log = logOf(event.currentTarget);
  if (!log || !ARROWS[event.key]) return;
  event.preventDefault();
  event.stopPropagation();
  const buttons = buttonsIn(log);
  buttons[buttons.indexOf(event.currentTarget) + ARROWS[event.key]]?.focus();
}

/**
 * The dialog stands outside the log, so that it is not read out as an event and outlasts its line.
 * @param {HTMLElement} button
 * @param {string[]} rules
 * @param {Lang} lang
 */
function openTexts(button, rules, lang) {
  const texts = /** @type {Record<string, { title: string, text: string }>} */ (RULE_TEXTS[lang]);
  const dialog = button.ownerDocument.createElement("dialog");
  dialog.className = "sc-rule-texts";
  dialog.ariaLabel = say(lang, "ui.rule_texts", { rules: rules.join(" ") });
  dialog.onclose = () => dialog.remove();
  // The second half of a double click lands on the backdrop.
  dialog.onclick = ({ target, detail }) => target === dialog && detail < 2 && dialog.close();
  // Neither the panel's keys nor Foundry's, whose Escape shuts every window, act behind it.
  dialog.onkeydown = (event) => event.stopPropagation();
  render(
    html`<div tabindex="0" autofocus>
      ${rules.map(
        (number) =>
          html`<section>
            <h3><span>${number}</span> ${texts[number]?.title}</h3>
            <p>${texts[number]?.text ?? say(lang, "ui.rule_unknown")}</p>
          </section>`,
      )}
      <button type="button" class="sc-button" onClick=${() => dialog.close()}>${say(lang, "ui.close")}</button>
    </div>`,
    dialog,
  );
  button.closest(".scuffle")?.append(dialog);
  dialog.showModal();
}

/** @param {{ rules: string[] }} props */
export function RuleNumbers({ rules }) {
  const { lang, t } = useWords();
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  const numbers = [...new Set(rules)];
  useLayoutEffect(() => {
    const log = logOf(button.current);
    if (!log) return undefined;
    keepOneTabStop(log);
    return () => keepOneTabStop(log);
  }, [numbers.length > 0]);
  if (!numbers.length) return null;
  const label = t("ui.rule_texts", { rules: numbers.join(" ") });
  return html`<button
    type="button"
    class="sc-rule-numbers"
    ref=${button}
    aria-haspopup="dialog"
    aria-label=${label}
    title=${label}
    onClick=${() => button.current && openTexts(button.current, numbers, lang)}
    onKeyDown=${moveByArrow}
  >
    ${numbers.join(" ")}
  </button>`;
}

/**
 * A reason or a refusal, in which a rule's number in brackets opens its text.
 * @param {{ text: string }} props
 */
export function CitingRules({ text }) {
  return text.split(/(\([A-Z]\d+(?:, [A-Z]\d+)*\))/).map((part, index) => {
    const rules = part.slice(1, -1).split(", ");
    const cited = index % 2 === 1 && rules.every((number) => Object.hasOwn(RULE_TEXTS.en, number));
    return cited ? html`<span class="sc-cited">(<${RuleNumbers} rules=${rules} />)</span>` : part;
  });
}
