// Setting up, and the check that runs itself.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fill, picture } from "../support/panel.js";
import { eventually, useFoundry } from "./session.js";
import { chapterWorld } from "./stand-in/index.js";

const openWorld = useFoundry();

const report = (gm) => gm.window.getByRole("region", { name: gm.t("ui.check.scene") });
const everything = (world) => structuredClone({ ...world.data, time: world.time() });

async function startCheck(gm) {
  await gm.button(gm.t("ui.check"), gm.window).click();
  await gm.button(gm.t("ui.check.confirm"), gm.window).evaluate((button) => [button.click(), button.click()]);
}

/** The steps that did not pass, from the diagnostics. */
async function faults(world, gm) {
  await eventually(async () => (await report(gm).getByRole("status").innerText()) === gm.t("ui.check.busy"), false);
  await gm.button(gm.t("ui.diagnostics"), gm.window).click();
  const { check } = JSON.parse(await world.clipboard(gm.page));
  assert.equal(check.length, 18);
  await world.settle();
  return check.filter(({ outcome }) => outcome !== "passed");
}

test("set-up keeps corrections, tells tokens apart and places new foes; the check then disturbs nothing", async (t) => {
  const { actors, tokens } = chapterWorld();
  for (const token of tokens.slice(3)) token.name = "Mercenary";
  const { world, gm, sit } = await openWorld(t, { actors, tokens, grid: { units: "" }, levels: ["Ground", "Roof"] });
  const [scene] = world.data.Scene;
  const second = gm.window.getByRole("group", { name: "Mercenary 2" });

  await t.test("a fighter is given powers", async () => {
    const alice = gm.window.getByRole("group", { name: "Alice", exact: true });
    await alice.locator("summary").first().click();
    for (const name of ["regenerate", "evade"]) {
      await gm.button("Add a power", alice).click();
      await fill(alice, { "stock power": { option: name } });
    }
    await alice.getByText(/Add that ability to the sheet/).waitFor();
    await picture(gm.window, "foundry-setup-powers");
  });

  await t.test("corrections outlive the window, and a bad one locks nothing", async () => {
    await gm.window.getByText("This scene's grid has no units").waitFor();
    await gm.button("Find the token", second).click();
    await eventually(() => gm.page.evaluate(() => canvas.tokens.controlled[0]?.id), scene.tokens[4]._id);
    await second.locator("summary").click();
    await second.getByText("Creature and effects").click();
    await fill(second, { mook: true, [gm.t("field.regenerates")]: "lots" });
    await gm.shell("Close Window");
    await gm.open();
    await second.getByRole("alert").waitFor();
    assert.equal(await second.getByLabel("mook").isChecked(), true);
    await gm.button(gm.t("ui.start_fight"), gm.window).click();
    await gm.window.getByText(/^Correct Mercenary first/).waitFor();
    await fill(second, { [gm.t("field.regenerates")]: 2 });
    await gm.correct("Mercenary 1", { side: { option: "investigators" } });
    await gm.start();
    await eventually(() => scene.tokens.slice(3).map(({ name }) => name), ["Mercenary 1", "Mercenary 2"]);
    assert.doesNotMatch(JSON.stringify(world.data.Actor.map(({ flags }) => flags)), /investigators/);
    await gm.now.getByRole("button", { name: /^evade/i }).waitFor();
    assert.deepEqual(JSON.parse(world.actor("Alice").flags.scuffle.corrections).traits.powers, ["regenerate", "evade"]);
  });

  await t.test("stock foes added twice", async () => {
    const roof = scene.levels[1]._id;
    await gm.page.evaluate((level) => canvas.scene.view({ level }).then(() => {}), roof);
    const fighters = [{ name: "Thug", count: 2, abilities: { health: 5 } }];
    for (const times of [1, 2]) {
      assert.equal(await gm.api({ do: "join", side: "opponents", fighters }), null);
      await eventually(async () => (await gm.names()).length, 5 + 2 * times);
    }
    const thugs = scene.tokens.slice(5);
    assert.deepEqual(
      world.data.Actor.slice(-2).map(({ name }) => name),
      ["Thug", "Thug (2)"],
    );
    assert.deepEqual(
      thugs.map(({ name, level, elevation }) => [name, level, elevation]),
      [1, 2, 3, 4].map((number) => [`Thug ${number}`, roof, 20]),
    );
    assert.equal(new Set(thugs.filter(({ x, y }) => x >= 0 && y >= 0).map(({ x, y }) => `${x} ${y}`)).size, 4);
  });

  await t.test("setting up again keeps a surrender and a creature's nature", async () => {
    await gm.api({ do: "set", target: "Thug 1", surrendered: true });
    await gm.button("Set up again…", gm.window).click();
    await gm.button("Forget the fight", gm.window).click();
    await gm.start();
    const { opponents } = await gm.page.evaluate(() => game.modules.get("scuffle").api.encounter());
    assert.deepEqual(
      [opponents[0].regenerates, opponents[1].surrendered, opponents[1].conscious],
      [2, true, undefined],
    );
  });

  const player = await sit("Player 1");
  await player.root.waitFor();
  await world.settle();
  const before = everything(world);

  await t.test("the check passes, once for a double click, unseen by a player", async () => {
    await player.page.evaluate(() => {
      globalThis.seen = new Set([document.body.innerText]);
      const look = () => globalThis.seen.add(document.body.innerText);
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    await startCheck(gm);
    assert.deepEqual(await faults(world, gm), []);
    assert.deepEqual(everything(world), before);
    assert.equal(world.writes.filter(({ type, action }) => type === "Scene" && action === "create").length, 1);
    assert.equal(await player.page.evaluate(() => globalThis.seen.size), 1);
    assert.equal(await player.button("Check Scuffle here…", player.window).count(), 0);
  });

  await t.test("a failure is reported with its cause, and leaves nothing", async () => {
    const failed = world.failNextWrite({ type: "Combatant", action: "create" });
    await startCheck(gm);
    await failed;
    const [first, ...rest] = await faults(world, gm);
    assert.deepEqual([first.step, first.outcome], ["create", "failed"]);
    assert.match(first.cause, /on purpose/);
    assert.deepEqual([rest.length, rest.every(({ outcome }) => outcome === "skipped")], [15, true]);
    assert.deepEqual(everything(world), before);
  });

  await t.test("nor does a reload in the middle", async () => {
    const held = world.holdNextWrite(
      (write) => world.messages().length > before.ChatMessage.length && write.type === "Item",
    );
    await startCheck(gm);
    await held;
    await world.reload(gm.page);
    await gm.open();
    await report(gm).getByText("The page was reloaded.").waitFor();
    await eventually(() => ({ ...everything(world), Setting: null }), { ...before, Setting: null });
    assert.equal((await faults(world, gm)).at(-1).step, "reload");
  });

  await t.test("nor does closing the tab, when another of the GM's takes over", async () => {
    const tab = await sit("GM");
    await tab.button(tab.t("ui.take_over"), tab.window).waitFor();
    const held = world.holdNextWrite({ type: "Token", action: "create" });
    await startCheck(gm);
    await held;
    await gm.page.close();
    await tab.page.evaluate(() => game.modules.get("scuffle").api.view());
    await eventually(() => ({ ...everything(world), Setting: null }), { ...before, Setting: null });
  });
});

test("the check passes on Foundry 13, in Russian, with no combat and with turn passing on", async (t) => {
  const settings = { "investigator.useTurnPassingInitiative": true };
  const { world, gm } = await openWorld(t, { version: 13, pyodide: true, combat: false, settings, gm: { lang: "ru" } });
  const before = { ...everything(world), Setting: null };
  await startCheck(gm);
  await report(gm).waitFor();
  assert.deepEqual(await faults(world, gm), []);
  assert.deepEqual({ ...everything(world), Setting: null }, before);
});
