// A form that is left open follows the fight, and loses no number that was typed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { changesOf, madeAgain } from "../../../wasm_bridge/web/panel/forms/edits.js";
import { fill } from "../support/panel.js";
import { useTable } from "./table.js";

const openTable = useTable();
const pick = (option) => ({ option });

test("edits are made again on the fighter as the fight has left them", () => {
  const before = { name: "Ann", abilities: { health: 8 }, weapons: ["knife", "club"] };
  const after = { ...before, abilities: { health: { rating: "9" } }, weapons: ["knife"], mook: true };
  const now = { ...before, abilities: { health: { rating: 8, pool: 2 } }, weapons: ["club", "knife"], fled: true };
  assert.deepEqual(madeAgain(before, after, now), {
    after: { ...now, abilities: { health: { rating: "9", pool: 2 } }, mook: true },
    overtaken: ["weapons"],
  });
  assert.deepEqual(changesOf(now, madeAgain(before, before, now).after), {});
});

test("an open form follows hits, undo and another choice of fighter", async (t) => {
  const { page, panel, encounter } = await openTable(t);
  const guns = [1, 2].map((damage) => ({ type: "light-pistol", damage }));
  await encounter({
    investigators: [
      { name: "Ann", abilities: { health: 8, shooting: 5 }, weapons: guns, armor: 2 },
      { name: "Bob", abilities: { health: 6 }, weapons: [{ type: "baton", ready: false }, "knife"] },
    ],
    opponents: [{ name: "Thug", abilities: { health: 5 } }],
  });
  const form = page.locator(".sc-tool");
  const valueOf = (label) => form.getByLabel(label, { exact: true }).inputValue();
  const apply = () => panel.play(() => panel.button("Apply", form).click());
  const edit = (name) => panel.button(`Change ${name}`, panel.root).click();

  await panel.tool("damage", { Ann: true, "Amount (3 or d+3)": 6 });
  await panel.press("ui.undo");
  await edit("Ann");
  await fill(form, { Who: pick("Bob") });
  await edit("Ann");
  await fill(form, { Health: 9, "Another ability": "Shooting" });
  await panel.button(panel.t("ui.add_ability"), form).click();
  await fill(form, { [panel.t("ui.armor_by_kind")]: true });
  assert.equal(await valueOf(`${panel.t("field.armor")}: ${panel.t("kind.blade")}`), "2");
  await fill(form, { [panel.t("ui.armor_by_kind")]: false });
  await form.getByLabel(panel.t("field.spend"), { exact: true }).pressSequentially("2,1,0", { delay: 30 });
  await panel.press("ui.redo");
  await apply();
  assert.equal(await panel.health("Ann"), 2);
  assert.match(await panel.log(), /Ann: automatic spend → 2, 1, 0; abilities → Health rating 9, pool 2\./);

  await edit("Bob");
  await fill(form, { [panel.t("ui.ready")]: true });
  await apply();
  assert.match(await panel.log(), /weapon ready → yes/);

  await panel.tool("drop", { Who: pick("Ann"), Weapon: pick({ label: "light pistol, spare 1" }) });
  await edit("Ann");
  assert.equal(await valueOf("Own damage"), "1");

  await panel.tool("drop", { Who: pick("Bob"), Weapon: pick("baton") });
  await fill(await panel.openTool("give"), { [panel.t("ui.give.from")]: pick("Bob"), Weapon: pick("knife") });
  assert.deepEqual(await form.getByLabel("Weapon", { exact: true }).locator("option").allTextContents(), ["", "knife"]);

  await panel.tool("rules", { [panel.t("field.critical_hits")]: true });
  await fill(await panel.openTool("rules"), { [panel.t("field.unskilled")]: true });
  await panel.press("ui.undo");
  assert.equal(await form.getByLabel(panel.t("field.critical_hits"), { exact: true }).isChecked(), false);
  assert.equal(await form.getByLabel(panel.t("field.unskilled"), { exact: true }).isChecked(), true);
});
