// Pasted stat blocks are part of the form.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fill, picture } from "../support/panel.js";
import { downloaded, useTable } from "./table.js";

const openTable = useTable();
const TEXT = "Text with stat blocks";
const BLOCKS = "Rat\nHealth 3, Scuffling 2\n\nBoss\nScuffling 8\nWeapon: axe +1";
const FORM = { investigators: [{ name: "Ann", abilities: { health: 8, scuffling: 4 } }], opponents: [] };

test("pasted stat blocks go wherever the form goes", async (t) => {
  const stored = JSON.stringify({ version: 1, value: FORM });
  const before = (page) =>
    page.addInitScript((form) => {
      if (localStorage.getItem("scuffle:draft")) return;
      localStorage.setItem("scuffle:draft", form);
      const places = [["opponents", { text: "Old rat\nHealth 1" }]];
      sessionStorage.setItem("scuffle:pasted", JSON.stringify({ build: "earlier", places }));
    }, stored);
  let { page, panel, click } = await openTable(t, { before });
  const foes = () => page.getByRole("region", { name: "Opponents" });
  const rat = () => foes().getByRole("group", { name: "As read: Rat", exact: true });
  const press = (label, name) => panel.button(label, page.getByRole("listitem", { name, exact: true }).first()).click();
  const json = async (act) => JSON.parse(readFileSync(await downloaded(page, act), "utf8"));
  await click("ui.start.back_to_form");

  await t.test("what an earlier release kept in the tab joins the form", async () => {
    assert.equal(await foes().getByLabel(TEXT).inputValue(), "Old rat\nHealth 1");
  });

  await t.test("Start shows a reading with a doubt in it first, even on a double click", async () => {
    await fill(foes(), { [TEXT]: BLOCKS });
    await panel.button("Start the fight", page).dblclick();
    await page.getByRole("alert").getByText("guessed or skipped").waitFor();
    await foes().getByText("Boss has no Health rating").waitFor();
    assert.equal(await foes().getByLabel(TEXT).inputValue(), BLOCKS);
    await picture(page, "reading-first");
    await panel.button("Correct", rat()).click();
    await fill(rat(), { Health: 5 });
  });

  await t.test("they outlast the tab, with their corrections", async () => {
    const last = page;
    ({ page, panel, click } = await openTable({ after() {} }, { context: last.context() }));
    await last.close();
    await click("ui.start.back_to_form");
    await rat().getByText("Health 5, Scuffling 2").waitFor();
  });

  await t.test("they are kept with the foes, and are in a backup and a download", async () => {
    await click("ui.keep.opponents");
    await click("ui.library");
    const { items } = await json(() => click("ui.back_up"));
    assert.deepEqual(
      items.map(({ content }) => content.pasted.opponents.text),
      [BLOCKS, BLOCKS],
    );
    const { opponents, pasted } = await json(() => press("Download", "Rat"));
    assert.deepEqual(
      [opponents, pasted],
      [[{ name: "Rat", abilities: { health: { rating: 5 }, scuffling: 2 } }], undefined],
    );
  });

  await t.test("Clear takes them to the library, and Undo brings them back", async () => {
    await page.goBack();
    await click("ui.clear_form");
    await page.getByText(panel.t("ui.form_kept")).waitFor();
    assert.deepEqual([await foes().getByLabel(TEXT).inputValue(), await rat().count()], ["", 0]);
    await click("ui.undo");
    await rat().getByText("Health 5, Scuffling 2").waitFor();
  });

  await t.test("kept ones are added to those that wait, and all of them fight", async () => {
    const library = foes().getByLabel("From the library");
    const labels = await library.locator("option").allInnerTexts();
    await library.selectOption(labels.find((label) => label.startsWith("Rat")));
    await foes().getByRole("button", { name: "Add these (2)" }).waitFor();
    await click("ui.start_fight");
    await panel.reached(0);
    assert.deepEqual((await panel.names()).toSorted(), ["Ann", "Rat", "Rat (2)"]);
    assert.deepEqual([await panel.health("Rat"), await panel.health("Rat (2)")], [5, 5]);
  });

  await t.test("those that wait to join a fight outlast a reload", async () => {
    await fill(await panel.openTool("join"), { [TEXT]: "Bat\nHealth 2" });
    await page.reload();
    assert.equal(await (await panel.openTool("join")).getByLabel(TEXT).inputValue(), "Bat\nHealth 2");
  });
});
