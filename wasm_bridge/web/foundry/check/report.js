// The question before the check, and its report.
import { useAttempt } from "../../panel/attempt.js";
import { Button, quietButton } from "../../panel/forms/controls.js";
import { html } from "../../panel/html.js";
import { useWords } from "../../panel/words.js";

/** Both appear below the window's last row, which may be at its very edge. @param {HTMLElement | null} element */
const reveal = (element) => void element?.scrollIntoView({ block: "nearest" });

/** @param {{ check: import("./check.js").Check, asking: boolean, answered: () => void }} props */
export function CheckReport({ check, asking, answered }) {
  const { t } = useWords();
  const { attempt, alert } = useAttempt();
  const { report, running } = check;
  const run = () => {
    answered();
    attempt(() => check.run());
  };
  const line = (/** @type {import("./check.js").Line} */ { step, outcome, cause }) =>
    html`<li class=${outcome === "failed" ? "sc-alert" : ""}>
      ${t(`ui.check.step.${step}`)}: <b>${t(`ui.check.${outcome}`)}</b>${" "}
      ${cause === "reloaded" ? t("ui.check.reloaded") : cause}
    </li>`;
  const passed = report?.every(({ outcome }) => outcome === "passed");
  const busy = running || report?.some(({ outcome }) => outcome === "running");
  return html`${
    asking &&
    !running &&
    html`<p class="sc-note" ref=${reveal}>
      ${t("ui.check.question")} <${Button} kind="sc-primary" onClick=${run}>${t("ui.check.confirm")}<//>
    </p>`
  }
  ${alert}
  ${
    report &&
    !check.dismissed &&
    html`<section class="sc-card sc-stack" ref=${reveal} aria-label=${t("ui.check.scene")}>
      <p role="status">${t(busy ? "ui.check.busy" : passed ? "ui.check.all_passed" : "ui.check.some_failed")}</p>
      <ol>
        ${report.map(line)}
      </ol>
      ${!busy && html`<div class="sc-row">${quietButton(t("ui.check.dismiss"), () => check.dismiss())}</div>`}
    </section>`
  }`;
}
