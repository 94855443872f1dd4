import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inProject, readJson, scuffle } from "../support/project.js";
import { downloaded, useTable } from "./table.js";

const openTable = useTable();
const CHAPTER = "The chapter's fight";

test("saves travel between the page and the command line", async (t) => {
  const { page, panel, example, choose, click } = await openTable(t);
  await example(CHAPTER);
  await panel.tool("damage", { Bob: true, "Amount (3 or d+3)": 13 });
  const save = await downloaded(page, () => click("ui.download_save"));

  const args = ["fight", save, "--save", save, "--script", "-", "--dice", "6", "--json"];
  const view = JSON.parse((await scuffle(args, '{"do": "answer", "value": 1}')).stdout);
  assert.equal(view.fighters.Bob.health, -4);

  await click("ui.new_fight");
  await choose(save);
  await panel.reached(2);
  assert.equal(await panel.health("Bob"), -4);
  await panel.press("ui.undo");
  assert.equal(await panel.health("Bob"), 10);
});

test("a long log is stored in pieces, and comes back whole", async (t) => {
  const { page, panel, encounter, click } = await openTable(t);
  const crowd = (name) => [{ name, count: 30, abilities: { health: 99 } }];
  await encounter({ investigators: crowd("A"), opponents: crowd("B") });
  for (let round = 0; round < 3; round++) {
    const form = await panel.openTool("damage");
    await form.getByRole("checkbox").evaluateAll(async (boxes) => {
      for (const box of boxes) await new Promise((next) => next(box.click()));
    });
    await form.getByLabel("Amount").fill("1");
    await panel.play(() => panel.button("Apply", form).click());
  }
  await page.reload();
  await click("ui.earlier");
  await page.locator(".sc-line").nth(179).waitFor();
  assert.equal(await page.locator(".sc-line").count(), 180);
  await panel.press("ui.pass");
  assert.equal(await page.locator(".sc-line").count(), 181);
});

test("a second tab cannot overwrite the fight unnoticed", async (t) => {
  const first = await openTable(t);
  await first.example(CHAPTER);
  const second = await openTable(t, { context: first.page.context() });
  await second.panel.reached(0);
  await second.panel.press("ui.pass");

  await first.page.getByText("Another tab has changed the stored fight").waitFor();
  await first.panel.button("Play it for me").click();
  await first.panel.now.getByRole("alert").waitFor();
  await first.click("ui.load_latest");
  await first.panel.reached(1);
  assert.equal((await first.panel.log()).trim(), "Alice passes. O5");

  await second.click("ui.new_fight");
  await second.click("ui.back_to_fight");
  await second.panel.press("ui.play_turn");

  // The tab that is behind starts a fight, and it is the other's that is kept.
  await first.click("ui.new_fight");
  await first.example("Warehouse ambush");
  await second.click("ui.library");
  await second.click("ui.open");
  await second.panel.reached(2);
  await first.click("ui.library");
  await first.page.getByRole("listitem", { name: "An ambush" }).waitFor();

  // Both show one form.
  for (const tab of [first, second]) await tab.click("ui.new_fight");
  for (const tab of [first, second]) await tab.click("ui.start.build");
  await second.page.getByLabel("Title").fill("Docks");
  await first.page.waitForFunction(() =>
    [...document.querySelectorAll("input")].some(({ value }) => value === "Docks"),
  );

  // One that slept through the other's edit puts that form in the library.
  await first.page.evaluate(() =>
    localStorage.setItem("scuffle:draft", JSON.stringify({ version: 1, value: { name: "Attic" } })),
  );
  await first.page.getByLabel("Title").fill("Docks at night");
  await second.click("ui.library");
  await second.page.getByRole("listitem", { name: "Attic" }).waitFor();
});

test("full storage is reported, and the fight is saved again once there is room", async (t) => {
  const { page, panel, example } = await openTable(t);
  await example(CHAPTER);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`f${key++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await panel.press("ui.pass");
  assert.match(await page.getByRole("alert").innerText(), /NOT being saved/);
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => key[0] === "f" && localStorage.removeItem(key)));
  await panel.press("ui.pass");
  assert.equal(await page.getByRole("alert").count(), 0);
  await page.reload();
  await panel.reached(2);
});

const storing = (items) => (page) =>
  page.addInitScript((all) => Object.entries(all).forEach((item) => localStorage.setItem(...item)), items);

test("storage of format 1 opens", async (t) => {
  const stored = { ...readJson("tests/web/table/storage-v1.json"), ...readJson("tests/web/table/draft-v1.json") };
  const { page, panel, click } = await openTable(t, { before: storing(stored) });
  await panel.reached(2);
  assert.match(await panel.log(), /Alice passes[^]*Bob takes damage: 13/);
  await panel.press("ui.undo");
  assert.equal(await panel.health("Bob"), 10);
  assert.ok(await page.getByLabel("Real dice").isChecked());
  await click("ui.new_fight");
  await click("ui.start.back_to_form");
  assert.match(await page.getByRole("group", { name: "Ann" }).innerText(), /Health 5\/8/);
});

for (const [head, message] of [
  ['{"version": 2}', /newer Scuffle/],
  ["{oops", /damaged/],
]) {
  test(`a stored fight that cannot be opened is left alone: ${head}`, async (t) => {
    const { page, panel, click } = await openTable(t, { before: storing({ "scuffle:fight": head }) });
    assert.match(await page.getByRole("alert").innerText(), message);
    await page.getByRole("button", { name: "A first fight" }).click();
    assert.match(await page.getByRole("alertdialog").innerText(), message);
    const rescued = await downloaded(page, () => click("ui.download"));
    assert.deepEqual(JSON.parse(readFileSync(rescued, "utf8")), { "scuffle:fight": head });
    assert.equal(await page.evaluate(() => localStorage.getItem("scuffle:fight")), head);
    await click("ui.replace");
    await panel.reached(0);
  });
}

test("a missing file is named, and trying again recovers", async (t) => {
  const breakIt = (page) => page.context().route("**/scuffle.zip?*", (route) => route.fulfill({ status: 404 }));
  const { page, example, click } = await openTable(t, { before: breakIt, expectErrors: true, pyodide: true });
  assert.match(await page.getByRole("alert").innerText(), /could not load .*scuffle\.zip/);
  await page.context().unrouteAll();
  await click("ui.try_again");
  await example(CHAPTER);
});

test("a dead Worker costs nothing but the click", async (t) => {
  const { page, panel, example } = await openTable(t, { expectErrors: true, pyodide: true });
  await example(CHAPTER);
  await panel.press("ui.pass");
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = post;
      this.terminate();
      setTimeout(() => this.dispatchEvent(new ErrorEvent("error", { message: "out of memory" })));
    };
  });
  await panel.button("Pass").click();
  assert.match(await page.getByRole("alert").innerText(), /stopped unexpectedly/);
  await panel.press("ui.pass");
  assert.match(await panel.status(), /Turn: Mercenary B/);
});

test("the page's script holds no address to load from", () => {
  const code = readFileSync(inProject("dist/table/main.js"), "utf8").replace(/^\s*\/\/ .*/gm, "");
  const addresses = code.match(/https?:\/\/[\w.]+/g);
  assert.deepEqual([...new Set(addresses)].sort(), ["http://www.w3.org", "https://www.pelgranepress.com"]);
});
