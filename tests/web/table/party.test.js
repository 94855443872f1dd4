// There is one current party, by whichever way it comes into the form.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { picture } from "../support/panel.js";
import { downloaded, file, useTable } from "./table.js";

const openTable = useTable();
const fighter = (name, pool = 10) => ({ name, abilities: { health: { rating: 10, pool } } });
const PARTY = [fighter("Ada"), fighter("Bob"), fighter("Cy")];
const CRYPT = { name: "The crypt", investigators: PARTY, opponents: [fighter("Ghoul")] };
const STREET = {
  name: "The street",
  investigators: [fighter("Ada", 3), fighter("Bob"), fighter("Cy", -12)],
  opponents: [fighter("Thug", -12)],
};

/** The investigators in the form, once it shows Ada with this Health. */
async function party(page, health) {
  const lines = page.locator(".sc-side-investigators .sc-entry");
  await lines.filter({ hasText: new RegExp(`Ada\\s+Health ${health}(?![\\d/])`) }).waitFor();
  return lines.locator("strong").allInnerTexts();
}

test("every way into the form gives the party as it now stands, in place of its namesakes", async (t) => {
  const { page, panel, click, choose, encounter } = await openTable(t);
  const pick = (side, label) =>
    page.getByRole("region", { name: side }).getByLabel("From the library").selectOption(label);
  const press = (label, name) => panel.button(label, page.getByRole("listitem", { name, exact: true }).first()).click();
  const clear = async () => {
    await click("ui.clear_form");
    await page.locator(".sc-entry").first().waitFor({ state: "detached" });
  };
  await click("ui.start.build");
  await choose(file("crypt.json", JSON.stringify(CRYPT)));
  await click("ui.sides_as_filed");
  await click("ui.keep.investigators");
  await page.getByText(panel.t("ui.kept")).waitFor();

  await t.test("a kept party is not doubled", async () => {
    const cy = page.getByRole("group", { name: "Cy" });
    await panel.button("Remove this fighter", cy).click();
    await pick("Investigators", "Ada, Bob, Cy");
    await cy.waitFor();
    assert.deepEqual(await party(page, 10), ["Ada", "Bob", "Cy"]);
    await clear();
  });

  await click("ui.new_fight");
  await encounter({ ...STREET, name: "The yard", investigators: PARTY });
  await click("ui.new_fight");
  await choose(file("street.json", JSON.stringify(STREET)));
  await page.getByRole("heading", { name: "The street" }).waitFor();
  await click("ui.new_fight");
  await click("ui.start.build");

  for (const [side, label] of [
    ["Investigators", "The party as it now stands"],
    ["Investigators", "Ada, Bob, Cy"],
    ["Investigators", "The party after: The yard"],
    ["Opponents", "Scene: The crypt"],
  ])
    await t.test(`from the library: ${label}`, async () => {
      await pick(side, label);
      assert.deepEqual(await party(page, "3/10"), ["Ada", "Bob"]);
      await page.getByText("Cy is dead").waitFor();
      await clear();
    });

  await t.test("the GM can overrule it, and Use its party then replaces the namesakes", async () => {
    await click("ui.library");
    await panel.button("Open", page.getByRole("listitem", { name: "The crypt" }).last()).click();
    assert.deepEqual(await party(page, "3/10"), ["Ada", "Bob"]);
    await picture(page, "party-now");
    await click("ui.party_as_kept");
    assert.deepEqual(await party(page, 10), ["Ada", "Bob", "Cy"]);
    await click("ui.library");
    await press("Use its party", "The yard");
    assert.deepEqual(await party(page, "3/10"), ["Ada", "Bob"]);
  });

  await click("ui.library");
  const backup = JSON.parse(readFileSync(await downloaded(page, () => click("ui.back_up")), "utf8"));
  const older = { ...backup, items: backup.items.map((item) => ({ ...item, party: undefined })) };
  for (const [name, content] of Object.entries({ "a backup": backup, "an older backup": older }))
    await t.test(`a form from ${name} follows the fight through a rest`, async (t) => {
      const other = await openTable(t);
      await other.choose(file("backup.json", JSON.stringify(content)));
      await other.page.getByText("New:").waitFor();
      await other.click("ui.back_to_fight");
      await other.panel.press("ui.rest.night");
      await other.click("ui.new_fight");
      await other.click("ui.start.back_to_form");
      assert.deepEqual(await party(other.page, "5/10"), ["Ada", "Bob"]);
      await other.page.getByRole("group", { name: "Ghoul" }).waitFor();
    });
});
