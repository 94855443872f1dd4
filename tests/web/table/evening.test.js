import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { fill, picture, words } from "../support/panel.js";
import { downloaded, file, useTable } from "./table.js";

const openTable = useTable();
const CRYPT = { name: "The crypt", rules: { style: "pulp" }, opponents: [{ name: "Ghoul", abilities: { health: 9 } }] };

test("three scenes in a row, with nothing retyped", async (t) => {
  const { page, panel, click, choose, example } = await openTable(t, { viewport: { width: 1366, height: 768 } });
  const line = (name) => page.locator(".sc-entry").and(page.getByRole("group", { name, exact: true }));
  async function hurt(amount, ...names) {
    const ticked = Object.fromEntries(names.map((name) => [name, true]));
    await panel.tool("damage", { ...ticked, [panel.t("ui.amount")]: amount });
    while (await page.locator(".sc-question").count()) await panel.playOn();
  }
  const nextScene = () => panel.button(panel.t("ui.next_scene"), page.getByRole("banner"));

  // The third scene waits in the form while the first is played.
  await choose(file("crypt.json", JSON.stringify({ ...CRYPT, investigators: [] })));
  await click("ui.new_fight");
  await example("The chapter's fight");
  await panel.attack("Mercenary A", 2);
  await hurt(13, "Bob");
  await hurt(30, "Charles");
  await hurt(30, "Mercenary B");

  await click("ui.copy_log");
  await page.getByText("The log is copied").waitFor();
  const markdown = readFileSync(await downloaded(page, () => click("ui.download_log")), "utf8");
  assert.match(markdown, /^# A first fight[^]*Alice shoots Mercenary A/);

  await nextScene().dblclick();
  assert.match(await line("Bob").innerText(), /hurt\s+Health -3\/10/);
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

  // The party follows the fight, and the foes stay.
  await page.goBack();
  await panel.tool("heal", { Bob: true, [panel.t("ui.amount")]: 6 });
  await nextScene().click();
  await line("Bob").getByText("3/10", { exact: true }).waitFor();
  await click("ui.start_fight");
  await panel.reached(0);
  assert.deepEqual([(await panel.names()).length, await panel.health("Bob")], [10, 3]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 768);
  await hurt(2, "Alice");

  await click("ui.menu");
  await page.getByLabel("Language").selectOption("ru");
  await page.keyboard.press("Escape");
  panel.t = words("ru");
  await nextScene().click();
  await page.getByLabel(panel.t("ui.from_library")).selectOption(panel.t("ui.offer.scene", CRYPT));
  await line("Ghoul").waitFor();
  assert.equal(await page.getByLabel(panel.t("field.style"), { exact: true }).inputValue(), "pulp");
  await click("ui.start_fight");
  await panel.reached(0);
  assert.equal(await page.locator("h1").innerText(), "The crypt");
  assert.deepEqual((await panel.names()).toSorted(), ["Alice", "Bob", "Ghoul"]);
  assert.deepEqual([await panel.health("Alice"), await panel.health("Bob")], [6, 3]);

  await click("ui.library");
  await page.getByRole("listitem", { name: "A first fight" }).waitFor();
  assert.deepEqual(await page.locator(".sc-item h4").allInnerTexts(), [
    "The crypt",
    "Thug ×8",
    "Thug ×8",
    "A first fight",
  ]);
});
