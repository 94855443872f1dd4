import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { assertFirstRound, assertForecast, HORROR } from "../support/marsh-horror.js";
import { fill, picture } from "../support/panel.js";
import { readJson } from "../support/project.js";
import { assertBossFights } from "../support/weir-warden.js";
import { file, useTable } from "./table.js";

const openTable = useTable({ pyodide: true });

test("stat blocks are shown beside their text, corrected, and played as they say", async (t) => {
  const { page, panel, choose, click } = await openTable(t);
  const foes = page.getByRole("region", { name: "Opponents" });
  const card = (name) => foes.getByRole("group", { name: `As read: ${name}`, exact: true });
  const press = (name, within = foes) => panel.button(name, within).click();

  await t.test("another kind of file is named, with no command to run", async () => {
    await choose(file("foes.pdf", "%PDF-1.7\n\0\0\0\0"));
    assert.match(await page.getByRole("alert").innerText(), /foes.pdf: This is a PDF/);
    await choose(file("ann.json", JSON.stringify({ name: "Ann", type: "pc", items: [] })));
    await page.getByRole("alert").getByText("Ann has no Health rating").waitFor();
  });

  await t.test("a dropped file waits beside its text, with what is pasted", async () => {
    const party = file("party.json", JSON.stringify({ ...readJson("examples/chapter.json"), opponents: [] }));
    await choose(party, file("rats.txt", "🐀 Rat <b\nHealth 3, Scuffling 2"));
    await foes.locator("mark.sc-used", { hasText: "Health 3" }).waitFor();
    await fill(foes, { "Text with stat blocks": HORROR.replace("Health 14", "Health 41") });
    await panel.button("Read again", foes).dblclick();
    await card("Marsh Horror").getByRole("listitem").getByText("4 underwater").waitFor();
    await assertAccessible(page);
    await picture(foes, "reading");
  });

  await t.test("on a phone, the fighter stands under its text", async () => {
    await page.setViewportSize({ width: 375, height: 667 });
    const [text, fighter] = await Promise.all(
      [".sc-source", ".sc-summary"].map((part) => card("Marsh Horror").locator(part).boundingBox()),
    );
    assert.ok(fighter.y >= text.y + text.height && text.x + text.width <= 375);
    await page.setViewportSize({ width: 1180, height: 760 });
  });

  await t.test("no correction is lost in silence", async () => {
    const horror = card("Marsh Horror");
    await foes.getByLabel("Leave out").first().check();
    await press("Correct", horror);
    await fill(horror, { Health: 15, Athletics: "lots" });
    await horror.getByRole("alert").getByText("whole number").waitFor();
    await fill(horror, { Athletics: 7 });
    await press("Edit the text", horror);
    await fill(horror, { "Text of Marsh Horror": HORROR });
    await click("ui.start_fight");
    await page.getByRole("alert").getByText("needs a look").waitFor();
    await horror.getByText("replaced your correction: 15").waitFor();
    await horror.getByText("Athletics 7, Health 14").waitFor();
    await press("Add these (1)");
    await foes.getByText("Marsh Horror: took 3").waitFor();
  });

  await t.test("the monster forecasts and fights", async () => {
    await click("ui.start_fight");
    await panel.reached(0);
    assert.deepEqual(await panel.names(), ["Alice", "Marsh Horror", "Charles", "Bob"]);
    await assertForecast(panel);
    await page.getByLabel("Real dice").check();
    await assertFirstRound(panel, async (faces, attack) => {
      await attack();
      await panel.dice(...faces);
    });
  });

  await t.test("a pasted boss uses its powers", () => assertBossFights(panel));
});
