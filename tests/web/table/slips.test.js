// What the page does when a GM leaves something out, or has little room.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { fill } from "../support/panel.js";
import { useTable } from "./table.js";

const openTable = useTable();
const pick = (option) => ({ option });

/** The labels of the fields that are marked as needed. */
async function needed(form) {
  const marked = form.locator(".sc-field, fieldset").filter({ hasText: "This is needed." });
  await marked.first().waitFor();
  return marked.locator("> label, > legend").allTextContents();
}

test("a GM's tool marks what is left empty, and plays nothing", async (t) => {
  const { page, panel, example } = await openTable(t);
  await example("Warehouse ambush");
  const wanted = {
    damage: ["Who", "Amount (3 or d+3)"],
    heal: ["Who", "Amount (3 or d+3)"],
    test: ["Who", "Ability"],
    contest: ["Who", "Against", "Ability"],
    gunpoint: ["Who holds the gun", "Captive"],
    move: ["Who", "Place"],
  };
  for (const [name, labels] of Object.entries(wanted)) {
    const form = await panel.openTool(name);
    await panel.button("Apply", form).click();
    assert.deepEqual(await needed(form), labels, name);
  }
  await assertAccessible(page);

  const drop = await panel.openTool("drop");
  await fill(drop, { Who: pick("Alice"), Weapon: pick("Glock") });
  await fill(drop, { Who: pick("Bob") });
  await panel.button("Apply", drop).click();
  assert.deepEqual(await needed(drop), ["Weapon"]);

  const join = await panel.openTool("join");
  await join.getByText("Someone new").click();
  const someone = join.getByRole("form", { name: "Someone new" });
  await panel.button("Add", someone).click();
  assert.deepEqual(await needed(someone), ["name", "Health"]);
  assert.equal(await panel.revision(), 0);
  await fill(someone, { name: "Dave", Health: 5 });
  await panel.play(() => panel.button("Add", someone).click());
  assert.equal(await panel.health("Dave"), 5);

  await panel.openTool("join");
  await fill(join, { "Text with stat blocks": "Rat\nHealth 3\nHit Threshold 3 (4 underwater)" });
  await panel.button("Read", join).click();
  await panel.play(() => panel.button("Add these (1)", join).click());
  await join.getByText("Rat: took 3").waitFor();
});

test("the form marks a missing name, and keeps the field in focus clear of its bar", async (t) => {
  const { page, click } = await openTable(t, { viewport: { width: 380, height: 700 } });
  await click("ui.start.build");
  await click("ui.add.investigators");
  await click("ui.start_fight");
  const entry = page.locator(".sc-entry");
  assert.deepEqual(await needed(entry), ["name", "Health"]);
  assert.equal(await entry.locator("details[open]").count(), 0);

  await entry.getByLabel("name", { exact: true }).focus();
  for (let step = 0; step < 12; step++) {
    await page.keyboard.press("Tab");
    const [field, bar] = [await page.locator(":focus").boundingBox(), await page.locator(".sc-sticky").boundingBox()];
    assert.ok(field.y + field.height <= bar.y, `field ${step} is hidden`);
  }
});

test("Undo and Redo stay side by side on a phone", async (t) => {
  const { panel, example } = await openTable(t, { lang: "ru", viewport: { width: 380, height: 700 } });
  await example("Засада на причале");
  const [undo, redo] = await Promise.all(["ui.undo", "ui.redo"].map((key) => panel.button(panel.t(key)).boundingBox()));
  assert.equal(undo.y, redo.y);
});

test("a question that a tool raises comes into view on a phone, with the six faces in one row", async (t) => {
  const { page, panel, example } = await openTable(t, { viewport: { width: 380, height: 700 } });
  await example("Warehouse ambush");
  await page.getByLabel("Real dice").check();
  await panel.tool("damage", { Bob: true, "Amount (3 or d+3)": "d" });
  await page.waitForFunction(() => document.querySelector(".sc-question").getBoundingClientRect().top > -1);
  const [one, six] = await Promise.all(["1", "6"].map((face) => panel.button(face).boundingBox()));
  assert.equal(one.y, six.y);
});
