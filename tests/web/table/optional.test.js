// The page knows no optional rule by name: its controls follow from the core's declarations.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fill, picture } from "../support/panel.js";
import { useTable } from "./table.js";

const openTable = useTable();
const DUEL = {
  investigators: [{ name: "Ann", abilities: { shooting: 8, health: 9 }, weapons: ["double-barrel"] }],
  opponents: [{ name: "Brute", abilities: { scuffling: 2, health: 30 } }],
};

test("critical hits are switched on among the rules, and outlast a reload between their dice", async (t) => {
  const { page, panel, encounter } = await openTable(t, { viewport: { width: 375, height: 667 } });
  await encounter(DUEL);
  await page.getByLabel("Real dice").check();
  await panel.tool("rules", { "critical hits": true });
  await panel.button("Brute").click();
  await panel.now.getByLabel("both barrels").waitFor();
  assert.equal(await panel.now.getByLabel("non-lethal").count(), 0);
  await panel.spendButton(2).click();
  await picture(page, "optional-attack", { fullPage: true });
  await panel.press("ui.roll");
  await panel.dice(6, 2);
  await page.reload();
  await panel.now.getByText(/the second damage die/).waitFor();
  await panel.dice(3);
  assert.match(await panel.log(), /critical hit/);
  await picture(page, "optional-critical", { fullPage: true });
  assert.equal(await panel.health("Brute"), 30 - 2 - 3);
});

test("an ability that looks like a slip is refused, unless it is in quotes", async (t) => {
  const { panel, encounter } = await openTable(t);
  await encounter(DUEL);
  const form = await panel.openTool("test");
  await fill(form, { Ann: true, Ability: "Shoting" });
  await panel.button("Apply", form).click();
  assert.match(await panel.root.getByRole("alert").innerText(), /Did you mean "shooting"/i);
  await fill(form, { Ability: '"Shoting"' });
  await panel.play(() => panel.button("Apply", form).click());
  assert.match(await panel.log(), /Ann.* shoting/i);
});
