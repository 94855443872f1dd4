import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readBackup } from "../../../wasm_bridge/web/table/library/backup.js";
import { assertAccessible } from "../support/axe.js";
import { picture } from "../support/panel.js";
import { inProject, readJson, scuffle } from "../support/project.js";
import { downloaded, file, useTable } from "./table.js";

const openTable = useTable();
const BACKUP = "tests/web/table/backup-v1.json";
const shelves = (page) => page.locator(".sc-item h4").allInnerTexts();

test("a library of format 1 is named, used, downloaded, deleted and backed up", async (t) => {
  // Only a secure origin has the real call.
  const before = (page) =>
    page.addInitScript((items) => {
      navigator.storage = { persist: async () => (globalThis.asked = true), persisted: async () => globalThis.asked };
      indexedDB.open("scuffle", 1).onupgradeneeded = ({ target: { result } }) => {
        const store = result.createObjectStore("items", { keyPath: "id", autoIncrement: true });
        for (const item of items) store.add(item);
        result.onversionchange = () => result.close();
      };
    }, readJson("tests/web/table/library-v1.json"));
  const { page, panel, click, choose } = await openTable(t, { before });
  const item = (name) => page.getByRole("listitem", { name, exact: true });
  const press = (name, label) => panel.button(label, item(name)).click();
  const told = (text) => page.locator(".sc-news").getByText(text).waitFor();
  await click("ui.library");
  await item("The docks").waitFor();
  const all = await shelves(page);
  assert.deepEqual(all, ["Alice, Bob, Charles", "The docks", "Thug ×4", "A first fight"]);
  await assertAccessible(page);
  await picture(page, "library");

  await press("Alice, Bob, Charles", "Rename");
  await page.keyboard.type("<b>The Agency</b>");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "<b>The Agency</b>" }).waitFor();
  all[0] = "<b>The Agency</b>";

  for (const name of ["The docks", "Thug ×4"]) {
    await panel.button("Delete", item(name)).dblclick();
    await told(`Deleted: ${name}.`);
  }
  assert.equal((await shelves(page)).length, 2);
  for (const name of ["Thug ×4", "The docks"]) {
    await told(`Deleted: ${name}.`);
    await click("ui.undo");
    await item(name).waitFor();
  }
  assert.ok(await page.evaluate(() => globalThis.asked));

  for (const name of ["The docks", "A first fight"]) {
    const path = await downloaded(page, () => press(name, "Download"));
    assert.equal((await scuffle(["validate", path])).status, 0, name);
  }
  assert.match(readFileSync(await downloaded(page, () => press("A first fight", "Log")), "utf8"), /Alice passes/);

  await press("A first fight", "Open");
  await panel.reached(2);
  await panel.press("ui.pass");
  await click("ui.library");
  await press(all[0], "Add to the form");
  await page.getByRole("region", { name: "Opponents" }).getByLabel("From the library").selectOption("Thug ×4");
  await page.getByRole("group", { name: "Thug" }).waitFor();
  await click("ui.library");
  const backup = await downloaded(page, () => click("ui.back_up"));

  await choose(file("notes.txt", "hello"));
  assert.match(await page.getByRole("alert").innerText(), /notes.txt is not a Scuffle backup/);
  await choose(backup);
  await told("New: 2. Here already: 4.");

  // A new browser carries on where this one stopped.
  const other = await openTable(t);
  await other.choose(backup);
  await other.page.getByText("New: 6.").waitFor();
  assert.deepEqual(await shelves(other.page), await shelves(page));
  await other.click("ui.back_to_fight");
  await other.panel.reached(3);
  await other.click("ui.new_fight");
  await other.click("ui.start.back_to_form");
  await other.page.getByRole("group", { name: "Thug" }).waitFor();

  await other.click("ui.library");
  await other.choose(inProject(BACKUP));
  await other.page.getByText("New: 2. Here already: 4.").waitFor();
  await other.click("ui.back_to_fight");
  await other.panel.reached(3);

  await page.evaluate(() => new Promise((done) => (indexedDB.open("scuffle", 2).onsuccess = done)));
  await press("The docks", "Delete");
  await page.getByText("The library was written by a newer Scuffle").waitFor();
});

test("with storage switched off, nothing is displaced unasked", async (t) => {
  const before = (page) =>
    page.addInitScript(() => {
      const get = () => {
        throw new DOMException("Denied", "SecurityError");
      };
      for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(globalThis, name, { get });
    });
  const { page, panel, click, example } = await openTable(t, { before });
  const question = page.getByRole("alertdialog");
  await example("The chapter's fight");
  await panel.press("ui.pass");
  await click("ui.new_fight");
  await page.getByRole("button", { name: "A duel" }).click();
  assert.match(await question.innerText(), /last fight cannot be kept[^]*switched off/);
  const save = await downloaded(page, () => click("ui.download"));
  assert.equal(JSON.parse(readFileSync(save, "utf8")).events[0].type, "pass");
  await click("ui.cancel");

  await click("ui.start.build");
  await page.getByLabel("Title").fill("Docks");
  await page.getByText("will not survive a reload").waitFor();
  await click("ui.back_to_fight");
  await panel.reached(1);
  await click("ui.next_scene");
  assert.match(await question.innerText(), /last form cannot be kept/);
  await click("ui.replace");
  await page.getByRole("group", { name: "Alice" }).waitFor();
});

test("a bad or newer backup is refused whole", async () => {
  const good = readJson(BACKUP);
  const read = (content) => readBackup(new File([content], "b.json"));
  const withItem = (change) => JSON.stringify({ ...good, items: [...good.items, { ...good.items[0], ...change }] });
  assert.equal((await read(withItem({}))).items.length, good.items.length + 1);
  const save = good.items.find(({ content }) => content.format).content;
  for (const [content, code] of [
    ["", "not_a_backup"],
    ["null", "not_a_backup"],
    [JSON.stringify(save), "not_a_backup"],
    [JSON.stringify(good).slice(0, 500), "backup_damaged"],
    [JSON.stringify({ ...good, items: {} }), "backup_damaged"],
    [JSON.stringify({ ...good, version: 2 }), "backup_newer"],
    [withItem({ content: { ...save, version: 99 } }), "backup_newer"],
    [withItem({ content: { ...save, state: null } }), "backup_item"],
    [withItem({ content: { opponents: [{ weapons: 5 }] } }), "backup_item"],
    [withItem({ content: { pasted: { opponents: { files: [5] } } } }), "backup_item"],
    [withItem({ content: null }), "backup_item"],
    [withItem({ name: {} }), "backup_item"],
    [withItem({ saved: "once" }), "backup_item"],
  ]) {
    await assert.rejects(read(content), { code, file: "b.json" }, content.slice(-80));
  }
});
