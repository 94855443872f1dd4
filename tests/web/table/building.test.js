import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { fill, picture } from "../support/panel.js";
import { inProject, readJson, scuffle } from "../support/project.js";
import { downloaded, file, useTable } from "./table.js";

const openTable = useTable();
const party = () => file("party.json", JSON.stringify({ ...readJson("examples/chapter.json"), opponents: [] }));

test("an encounter is built in the form, with errors beside their fields", async (t) => {
  const { page, panel, click } = await openTable(t);
  await click("ui.start.build");
  await fill(page, { Title: "Docks", style: { option: "pulp" } });
  await click("ui.add.investigators");
  const ann = page.locator(".sc-entry.sc-investigators");
  await fill(ann, { name: "Ann", Shooting: "lots" });
  await click("ui.add_weapon");
  await fill(ann, { "In hand": { option: "heavy-pistol" } });
  const foes = page.getByRole("region", { name: "Opponents" }).getByRole("form", { name: "Stock foe" });
  await fill(foes, { "Stock foe": { option: "thug" }, "How many": 6, Health: 5 });
  await panel.button("Add", foes).dblclick();
  await fill(foes, { "Stock foe": { option: "monster" } });
  assert.equal(await foes.getByLabel("Health").inputValue(), "");

  await click("ui.start_fight");
  const problemOf = (label) =>
    ann
      .locator(".sc-field", { has: page.getByLabel(label, { exact: true }) })
      .getByRole("alert")
      .innerText();
  assert.match(await problemOf("Shooting"), /whole number.*"lots"/);
  assert.equal(await problemOf("Health"), "This is needed.");
  await assertAccessible(page);
  await picture(page, "builder", { fullPage: true });
  await fill(ann, { Shooting: 6, Health: 8 });
  await fill(page.getByRole("region", { name: "Opponents" }), { "Text with stat blocks": "Rat\nHealth 3" });

  await page.reload();
  await page.getByText(panel.t("ui.plan"), { exact: true }).click();
  // The forecast counts what is pasted.
  await page.locator(".sc-planning .sc-chart").getByText("Rat", { exact: true }).first().waitFor();
  await page.getByText(panel.t("ui.plan"), { exact: true }).click();
  const saved = await downloaded(page, () => click("ui.download_encounter"));
  assert.equal((await scuffle(["validate", saved])).status, 0);
  assert.equal(JSON.parse(readFileSync(saved, "utf8")).rules.style, "pulp");
  await click("ui.start_fight");
  await panel.reached(0);
  assert.deepEqual([(await panel.names()).length, await panel.health("Thug 6")], [8, 5]);
  assert.equal(await panel.health("Rat"), 3);
});

test("a dropped file is read as Notepad saved it, and a bad one is explained", async (t) => {
  const { page, panel } = await openTable(t);
  const drop = (bytes) =>
    page.evaluate(
      (data) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(data)], "scene.json"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [...bytes],
    );
  await page.getByRole("status").waitFor({ state: "detached" });
  await drop(Buffer.from('{"investigators": [],\n "oponents": []}'));
  assert.match(await page.getByRole("alert").innerText(), /line 2.*Did you mean "opponents"/);
  const text = readFileSync(inProject("examples/prichal.json"), "utf8").replaceAll("\n", "\r\n");
  await drop(Buffer.from(`\ufeff${text}`, "utf16le"));
  await panel.reached(0);
  assert.equal((await panel.names())[0], "Алиса");
});

/** Pastes stat blocks against the chapter's party, and starts the fight. */
async function pasteAndFight(t, text) {
  const { page, panel, choose, click } = await openTable(t);
  await choose(party());
  const foes = page.getByRole("region", { name: "Opponents" });
  await foes.getByText("Paste stat blocks").click();
  await fill(foes, { "Text with stat blocks": text });
  await panel.button("Read", foes).dblclick();
  const read = await foes
    .locator(".sc-summary")
    .first()
    .waitFor()
    .then(() => foes.locator(".sc-summary").allInnerTexts());
  await picture(foes, "paste");
  await foes.getByRole("button", { name: "Add these" }).click();
  await click("ui.start_fight");
  await panel.reached(0);
  while (!/have won/.test(await panel.status())) {
    await panel.play(() => panel.now.getByRole("button", { name: /^(Play the turn|Play it for me|Strain 0)/ }).click());
  }
  return { read: read.map((summary) => summary.replace(/\n+/g, "; ")), names: await panel.names() };
}

test("pasted stat blocks fight a party from a file", async (t) => {
  const { read } = await pasteAndFight(
    t,
    "Ghoul\nAbilities: Health 7, Scuffling 9\nHit Threshold: 4 (5 underground)\nWeapon: claw +1",
  );
  assert.deepEqual(read, ["Health 7, Scuffling 9; Hit Threshold 4; claw +1"]);
});

const SAMPLE = inProject("../shared/samples/srd-creatures.md");
test(
  "the SRD's ten creatures are pasted in and fight",
  { skip: !existsSync(SAMPLE) && "no sample folder" },
  async (t) => {
    const { read, names } = await pasteAndFight(t, readFileSync(SAMPLE, "utf8"));
    assert.deepEqual([read.length, names.length], [10, 13]);
    assert.match(read[3], /Athletics 12, Health 24, Scuffling 16; Hit Threshold 2, armour 3; .*\+6/);
  },
);

test("several files make one encounter", async (t) => {
  const { panel, choose, click } = await openTable(t);
  await choose(party(), file("foes.txt", "Bouncer: Athletics 9, Health 9"));
  await click("ui.start_fight");
  await panel.reached(0);
  assert.deepEqual((await panel.names()).toSorted(), ["Alice", "Bob", "Bouncer", "Charles"]);
});

test("the form loses nothing, and plays what is on screen", async (t) => {
  const { page, panel, choose, click } = await openTable(t, { viewport: { width: 375, height: 667 } });
  const side = (name) => page.getByRole("region", { name });
  const names = (name) => side(name).locator(".sc-unfold strong").allInnerTexts();
  const asked = (answer) => panel.button(answer, page.getByRole("alertdialog")).click();
  await click("ui.start.build");
  await click("ui.start_fight");
  assert.match(await page.getByRole("alert").innerText(), /nobody in the form/);

  await choose(file("party.txt", "Dana: Health 9, Scuffling 5\n\nEve: Health 7, Shooting 4"));
  await asked("Investigators");
  await click("ui.start_fight");
  await page.getByText("There are no opponents yet.").waitFor();
  await choose(inProject("examples/showdown.json"));
  await asked("As in the file");
  for (let time = 0; time < 4; time++) await panel.button("Add", side("Opponents")).click();
  assert.deepEqual(await names("Investigators"), ["Dana", "Eve", "Alice"]);
  assert.deepEqual(await names("Opponents"), ["Gunman", "Thug ×4"]);

  await panel.button("Remove this fighter", page).first().dblclick();
  assert.deepEqual(await names("Investigators"), ["Eve", "Alice"]);
  await click("ui.undo");
  await page.getByRole("button", { name: /^Eve/ }).click();
  await fill(page.getByRole("group", { name: "Eve" }), { [panel.t("field.side")]: { option: "opponents" } });
  assert.deepEqual(await names("Investigators"), ["Dana", "Alice"]);

  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await choose(file("bad.json", "{oops"));
  const { y } = await page.getByRole("alert").boundingBox();
  assert.ok(y >= 0 && y < 600 && (await page.evaluate(() => scrollY)) > 0, String(y));

  // Back goes to the start screen, where a file displaces the form, but only to the library.
  await page.goBack();
  await page.getByRole("heading", { name: "Try an example" }).waitFor();
  await choose(party());
  await page.getByText("The last form is in the library.").waitFor();
  await click("ui.undo");
  await page.getByRole("group", { name: "Dana" }).waitFor();

  await fill(side("Opponents"), { "Text with stat blocks": "Bouncer: Athletics 9, Health 9" });
  await panel.button("Start the fight", page).dblclick();
  await panel.reached(0);
  const thugs = [1, 2, 3, 4].map((number) => `Thug ${number}`);
  assert.deepEqual((await panel.names()).toSorted(), ["Alice", "Bouncer", "Dana", "Eve", "Gunman", ...thugs]);
  assert.ok((await page.getByRole("banner").boundingBox()).height <= 48);
  await page.goBack();
  await page.getByRole("group", { name: "Bouncer" }).waitFor();
});
