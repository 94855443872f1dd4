// A monster with half damage from firearms, regeneration and three attacks, against the chapter's party.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inProject } from "./project.js";

export const HORROR = readFileSync(inProject("tests/cases/marsh-horror.txt"), "utf8");

/** Played plainly, the party wins about 15% of fights, and 33% or more if any one of the three rules is lost. */
export async function assertForecast(panel) {
  await panel.root.getByText("Forecast", { exact: true }).click();
  await panel.button(panel.t("ui.forecast.run"), panel.root).click();
  await panel.root.getByText(/Fights played: \d{4,}\./).waitFor();
  const [, wins] = (await panel.root.locator(".sc-chart").first().innerText()).match(/\d+(?=%)/g).map(Number);
  assert.ok(wins >= 7 && wins <= 24, `${wins}%`);
  await panel.root.locator(".sc-note", { hasText: /Marsh Horror.*Sinks into the mud/ }).waitFor();
}

/** `rolling` is given the faces that an attack is to roll, and what makes that attack. */
export async function assertFirstRound(panel, rolling) {
  await rolling([6, 6], () => panel.attack("Marsh Horror", 0));
  assert.match(await panel.log(), /halved.*Health 14 → 1[01]/);
  const wounded = await panel.health("Marsh Horror");
  for (const attack of [1, 2, 3]) {
    assert.match(await panel.status(), new RegExp(`Marsh Horror, attack ${attack} of 3`));
    await rolling([3, 1], () => panel.attack("Bob", 0));
  }
  assert.equal(await panel.health("Bob"), 10 - 1 - 1 - 2);
  await panel.press("ui.pass");
  await panel.press("ui.pass");
  assert.equal(await panel.health("Marsh Horror"), wounded + 2);
}
