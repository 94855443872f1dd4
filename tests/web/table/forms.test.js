// Creatures, special weapons and presets, set with no JSON.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { fill, picture } from "../support/panel.js";
import { scuffle } from "../support/project.js";
import { downloaded, useTable } from "./table.js";

const openTable = useTable();
const pick = (option) => ({ option });
const OWN = pick({ label: "your own, or a label…" });
const group = (within, name) => within.getByRole("group", { name, exact: true });
const problemOf = (within, label) =>
  within
    .locator(".sc-field", { has: within.page().getByLabel(label, { exact: true }) })
    .getByRole("alert")
    .innerText();
const choosePreset = (within, name) => within.getByRole("radio", { name: new RegExp(`^${name}`, "i") }).check();

const VENOM = { name: "venom", damage: 1, rounds: 2 };
const THING = {
  name: "Thing",
  abilities: { scuffling: { rating: 12 }, athletics: { rating: 6 }, health: { rating: 18 } },
  hit_threshold: 4,
  fear: 5,
  resists: { firearm: "half" },
  regenerates: 1,
  unfeeling: true,
  inhuman: true,
  routine: ["claw", "claw", "bite"],
  weapons: [
    { name: "claw", type: "natural", damage: -1 },
    { name: "bite", type: "natural", inflicts: VENOM },
  ],
};

test("a creature and a poisoned weapon are built in the form, under a preset", async (t) => {
  const { page, panel, click } = await openTable(t);
  await click("ui.start.build");
  await click("ui.add.investigators");
  await click("ui.add_weapon");
  const dana = page.locator(".sc-entry.sc-investigators");
  assert.equal(await page.locator("details[open]").count(), 0);
  assert.equal(await dana.getByLabel("Stability", { exact: true }).count(), 0);
  await picture(page, "forms-plain", { fullPage: true });

  await choosePreset(page, "heroic");
  await choosePreset(page, "thriller");
  await fill(page, { "called shots": false });
  await fill(dana, { name: "Dana", Health: 8, Stability: 5, tags: 'silver, "old, cold iron"', inflicts: OWN });
  await fill(dana, { "damage each round": "lots" });
  await fill(group(dana, "test to avoid it"), { Difficulty: 5 });

  await click("ui.add.opponents");
  const thing = page.locator(".sc-entry.sc-opponents");
  await fill(thing, { name: "Thing", Scuffling: 12, Athletics: 6, Health: 18, "Hit Threshold": 4, fear: 5 });
  await fill(thing, { resists: pick("firearm"), regenerates: 1, unfeeling: true, inhuman: true });
  await thing.getByLabel("attack routine").pressSequentially("claw, claw, bite");
  await panel.button("Add a weapon", thing).click();
  await fill(thing, { "In hand": pick("natural"), "Weapon's name": "claw", "Own damage": -1 });
  await panel.button("Add a weapon", thing).click();
  await fill(group(thing, "Weapon 2"), { Weapon: pick("natural"), "Weapon's name": "bite", inflicts: OWN });
  await fill(thing, { "effect's name": "venom", "damage each round": 1, "lasts, rounds": 2 });

  await click("ui.start_fight");
  assert.equal(await problemOf(dana, "effect's name"), "This is needed.");
  assert.match(await problemOf(dana, "damage each round"), /lots/);
  assert.equal(await problemOf(group(dana, "test to avoid it"), "ability"), "This is needed.");
  await assertAccessible(page);
  await picture(page, "forms-creature", { fullPage: true });
  await fill(dana, { "effect's name": "poison", "damage each round": "d-2" });
  await fill(group(dana, "test to avoid it"), { ability: "Health" });

  const saved = await downloaded(page, () => click("ui.download_encounter"));
  const { rules, investigators, opponents } = JSON.parse(readFileSync(saved, "utf8"));
  assert.deepEqual(rules, { preset: "thriller", called_shots: false });
  assert.deepEqual(opponents, [THING]);
  const poison = { name: "poison", damage: "d-2", avoid: { ability: "health", difficulty: 5 } };
  assert.deepEqual(investigators, [
    {
      name: "Dana",
      abilities: { health: { rating: 8 }, stability: { rating: 5 } },
      weapons: [{ type: "knife", tags: ["silver", "old, cold iron"], inflicts: poison }],
    },
  ]);
});

test("in mid-fight, the forms change what was changed and keep the rest", async (t) => {
  const { page, panel, encounter, click } = await openTable(t, { viewport: { width: 375, height: 667 } });
  const thing = { ...THING, abilities: { health: 18 }, weapons: [...THING.weapons, "smg"], effects: ["dazed", "wet"] };
  const investigators = [{ name: "Ann", abilities: { health: 9 } }];
  await encounter({ rules: { preset: "lethal", order: "group", stay_down: true }, investigators, opponents: [thing] });

  const rules = await panel.openTool("rules");
  assert.ok(await rules.getByRole("radio", { name: /^lethal/i }).isChecked());
  await choosePreset(rules, "heroic");
  await picture(rules, "forms-rules-phone");
  await panel.play(() => panel.button("Apply", rules).click());

  await panel.button("Change Thing", panel.root).click();
  const form = page.locator(".sc-tool");
  await form.getByLabel("regenerates").waitFor();
  await fill(form, { resists: pick("blade"), regenerates: "", "attack routine": "bite, claw", "attacks a turn": "" });
  await fill(form, { blade: pick({ label: "at most…" }), "at most": "two", unfeeling: false });
  await panel.button("Adjust", form).click();
  await fill(group(form, "effect 1"), { "lasts, own turns": 3 });
  await panel.button("Apply", form).click();
  assert.equal(await problemOf(form, "at most"), "A whole number is needed.");
  await fill(form, { "at most": 2 });
  await assertAccessible(page);
  await picture(form, "forms-edit-phone");
  await panel.play(() => panel.button("Apply", form).click());
  assert.doesNotMatch((await panel.log()).match(/.*regenerates.*/)[0], /weapons|fear|inhuman|attacks a turn/);

  const save = await downloaded(page, () => click("ui.download_save"));
  await scuffle(["fight", save, "--script", "-", "--export", `${save}.json`], "");
  const now = JSON.parse(readFileSync(`${save}.json`, "utf8"));
  assert.deepEqual(now.rules, {
    style: "pulp",
    order: "group",
    stay_down: true,
    critical_hits: true,
    damage_floor: true,
  });
  const expected = {
    ...thing,
    routine: ["bite", "claw"],
    resists: { firearm: "half", blade: 2 },
    effects: [{ name: "dazed", difficulty: 1, turns: 3 }, "wet"],
  };
  delete expected.regenerates;
  delete expected.unfeeling;
  assert.deepEqual(now.opponents, [expected]);
});
