import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { fill, picture, words } from "../support/panel.js";
import { readJson } from "../support/project.js";
import { downloaded, file, useTable } from "./table.js";

const openTable = useTable({ pyodide: true });
const CRYPT = { name: "The crypt", rules: { style: "pulp" }, opponents: [{ name: "Ghoul", abilities: { health: 9 } }] };

test("three scenes in a row, with first aid, a night's rest and nothing retyped", async (t) => {
  const { page, panel, click, choose, encounter } = await openTable(t, {
    viewport: { width: 1366, height: 768 },
  });
  const line = (name) => page.locator(".sc-entry").and(page.getByRole("group", { name, exact: true }));
  async function hurt(amount, ...names) {
    const ticked = Object.fromEntries(names.map((name) => [name, true]));
    await panel.tool("damage", { ...ticked, [panel.t("ui.amount")]: amount });
    while (await page.locator(".sc-question").count()) await panel.playOn();
  }
  const nextScene = () => panel.button(panel.t("ui.next_scene"));

  // The third scene waits in the form while the first is played.
  await choose(file("crypt.json", JSON.stringify({ ...CRYPT, investigators: [] })));
  await click("ui.new_fight");
  const street = { ...readJson("examples/chapter.json"), name: "The street" };
  street.investigators[0].abilities.medic = 3;
  await encounter(street);
  await panel.attack("Mercenary A", 2);
  await hurt(13, "Bob");
  await hurt(30, "Charles");
  await hurt(30, "Mercenary A", "Mercenary B");

  await click("ui.copy_log");
  await page.getByText("The log is copied").waitFor();
  const markdown = readFileSync(await downloaded(page, () => click("ui.download_log")), "utf8");
  assert.match(markdown, /^# The street[^]*Alice shoots Mercenary A/);

  // The second half of a double click comes after the form is up, and lands on a fighter's ✕.
  await nextScene().click();
  await panel.button("Remove this fighter", line("Bob")).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.match(await line("Bob").innerText(), /hurt[^]*Health -3\/10/);
  assert.match(await line("Alice").innerText(), /Shooting 4\/6/);
  assert.equal(await page.locator(".sc-entry").count(), 2);
  assert.match(await page.locator(".sc-import-notes").first().innerText(), /Charles/);
  await page.getByText("Notes", { exact: true }).first().click();
  const notes = page.getByRole("textbox", { name: "Notes" });
  await notes.press("ControlOrMeta+V");
  assert.equal(await notes.inputValue(), markdown);
  await notes.clear();
  await fill(page, { "How many": 8 });
  await click("ui.add");
  await assertAccessible(page);
  await picture(page, "next-scene");

  // The party follows the fight, with the GM's edits, and the foes stay.
  await line("Bob").locator(".sc-unfold").click();
  await fill(line("Bob"), { Medic: 1 });
  await page.goBack();
  await panel.press("ui.tool.treat");
  await nextScene().dblclick();
  await line("Bob").getByText("3/10", { exact: true }).waitFor();
  assert.match(await line("Bob").innerText(), /Medic 1/);
  await click("ui.start_fight");
  await panel.reached(0);
  assert.deepEqual([(await panel.names()).length, await panel.health("Bob")], [10, 3]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 768);
  await hurt(5, "Alice");
  await hurt(30, ...Array.from({ length: 8 }, (_, index) => `Thug ${index + 1}`));

  await click("ui.menu");
  await page.getByLabel("Language").selectOption("ru");
  await page.keyboard.press("Escape");
  panel.t = words("ru");
  await page.setViewportSize({ width: 375, height: 667 });
  await panel.press("ui.rest.night");
  await nextScene().click();
  const add = await panel.button(panel.t("ui.add"), page).boundingBox();
  assert.ok(add.y > 0 && add.y + add.height <= (await page.locator(".sc-sticky").boundingBox()).y);
  await page.getByLabel(panel.t("ui.from_library")).selectOption(panel.t("ui.offer.scene", CRYPT));
  await line("Ghoul").waitFor();
  assert.equal(await page.getByLabel(panel.t("field.style"), { exact: true }).inputValue(), "pulp");
  assert.equal(await page.locator(".sc-scene details[open]").count(), 0);
  await click("ui.start_fight");
  await panel.reached(0);
  assert.equal(await page.locator("h1").innerText(), "The crypt");
  assert.deepEqual((await panel.names()).toSorted(), ["Alice", "Bob", "Ghoul"]);
  assert.deepEqual([await panel.health("Alice"), await panel.health("Bob")], [5, 5]);

  await click("ui.library");
  await page.getByRole("listitem", { name: "The street" }).waitFor();
  assert.deepEqual(await page.locator(".sc-item h4").allInnerTexts(), [
    "The crypt",
    "Thug ×8",
    "Thug ×8",
    "The street",
  ]);
});
