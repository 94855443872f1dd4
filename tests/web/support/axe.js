import assert from "node:assert/strict";
import axe from "axe-core";

/** Fails on any serious or critical axe-core finding in the page, or in the part that `selector` names. */
export async function assertAccessible(page, selector = "html") {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  // Describing every check that passed, and sending it here, would take longer than the checks.
  const check = async (part) => (await globalThis.axe.run(part, { resultTypes: ["violations"] })).violations;
  const violations = await page.evaluate(check, selector);
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
  assert.deepEqual(findings, []);
}
