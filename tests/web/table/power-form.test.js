// Powers and tactics, made with no JSON.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { outOfScene } from "../../../wasm_bridge/web/table/form/roster.js";
import { assertAccessible } from "../support/axe.js";
import { fill, picture } from "../support/panel.js";
import { downloaded, useTable } from "./table.js";

const openTable = useTable({ pyodide: true });
const pick = (option) => ({ option });
const group = (within, name) => within.getByRole("group", { name, exact: true });

test("a party keeps its way of fighting, and not its favourite targets or its hiding", () => {
  const kept = outOfScene({ name: "Ann", hidden: true, tactics: { style: "plain", targets: ["Count"] } });
  assert.equal(JSON.stringify(kept), '{"name":"Ann","tactics":{"style":"plain"}}');
});

test("powers are made in the form, and changed in mid-fight", async (t) => {
  const { page, panel, click } = await openTable(t);
  const press = (name, within) => panel.button(name, within).click();
  await click("ui.start.build");
  await click("ui.add.investigators");
  const amos = page.locator(".sc-entry.sc-investigators");
  await fill(amos, { name: "Amos", Health: 8 });
  await click("ui.add.opponents");
  const count = page.locator(".sc-entry.sc-opponents");
  await fill(count, { name: "Count", Health: 20 });

  await press("Add a power", count);
  await fill(count, { "stock power": pick("regenerate") });
  await press("Add Aberrance 10", count);
  await press("Edit", count);
  await press("Add a power", count);
  await press("Harm a target", count);
  const gaze = group(count, "Power 2");
  await fill(gaze, { "power's name": "gaze", "damage to the target": "lots" });
  await gaze.locator("p", { hasText: "lots" }).waitFor();
  await fill(gaze, { "damage to the target": "", "effect on the target": pick("venom") });
  await fill(group(gaze, "the target's test to resist"), { ability: "Stability", Difficulty: 5 });
  await fill(group(gaze, "the target loses"), { points: 2 });
  await gaze.getByText(/^Gaze: for 2 Aberrance.*Stability against 5 or loses 2 Stability and suffers/).waitFor();
  await assertAccessible(page);
  await fill(count, { "favourite targets": "Amos" });
  await picture(count, "forms-power");
  for (const name of ["", "Count", "Vera"]) await fill(amos, { name });

  const saved = await downloaded(page, () => click("ui.download_encounter"));
  const [{ powers, tactics }] = JSON.parse(readFileSync(saved, "utf8")).opponents;
  const avoid = { ability: "stability", difficulty: 5 };
  const inflicts = { name: "venom", damage: 1, rounds: 3 };
  assert.deepEqual(powers, [
    "regenerate",
    { name: "gaze", cost: 2, when: "turn", avoid, takes: { stability: 2 }, inflicts },
  ]);
  assert.deepEqual(tactics, { targets: ["Vera"] });

  await click("ui.start_fight");
  await press("Change Count", panel.root);
  const form = page.locator(".sc-tool");
  await press("Remove", group(form, "Power 1"));
  await press("Add a power", form);
  await press("Summon", form);
  await fill(group(form, "summons"), { "Stock foe": pick("thug"), "How many": 2 });
  await form.getByText("summons Thug ×2 (Health 4)").waitFor();
  await panel.play(() => press("Apply", form));
  assert.match(await panel.log(), /powers → gaze, call for help/);
});
