import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFirstRound, assertForecast, HORROR } from "../support/marsh-horror.js";
import { fill, picture } from "../support/panel.js";
import { assertBossFights } from "../support/weir-warden.js";
import { useFoundry } from "./session.js";
import { chapterWorld } from "./stand-in/index.js";

const openWorld = useFoundry();

test("a pasted monster becomes an actor that keeps its rules", async (t) => {
  const { actors, tokens } = chapterWorld();
  actors[0].items.find(({ name }) => name === "Glock").system.notes = "<p>Attacks twice per round.</p>";
  const { world, gm } = await openWorld(t, { actors, tokens: tokens.slice(0, 3) });

  await t.test("a rule from a sheet's notes is shown, and overruled", async () => {
    const rules = gm.window.getByRole("group", { name: gm.t("ui.setup.from_notes") }).getByRole("checkbox");
    await rules.first().waitFor();
    await picture(gm.window, "from-notes");
    for (const rule of await rules.all()) await rule.uncheck();
  });

  await t.test("its reading and corrections outlast the window", async () => {
    await gm.window.getByText("Add foes as new NPCs").click();
    await fill(gm.window, { "Text with stat blocks": HORROR.replace("Health 14", "Health 41") });
    await gm.button("Read", gm.window).click();
    const card = gm.window.getByRole("group", { name: "As read: Marsh Horror" });
    await card.locator("mark.sc-used", { hasText: "Health 41" }).waitFor();
    await card.scrollIntoViewIfNeeded();
    await picture(gm.window, "stand-in-reading");
    await gm.button("Correct", card).click();
    await fill(card, { Health: 14 });
    await gm.shell("Close Window");
    await gm.open();
    await gm.button(gm.t("ui.start_fight"), gm.window).click();
    await gm.window.getByRole("alert").getByText("Stat blocks are waiting").waitFor();
    await gm.window.getByText("Add foes as new NPCs", { exact: true }).click();
    await gm.button("Add these (1)", gm.window).dblclick();
    await gm.window.getByRole("group", { name: "Marsh Horror", exact: true }).getByText("Health 14").waitFor();
  });

  await t.test("it forecasts and fights", async () => {
    await gm.correct("Bob", { ready: false });
    await gm.start();
    assert.deepEqual(await gm.names(), ["Alice", "Marsh Horror", "Charles", "Bob"]);
    await assertForecast(gm);
    await assertFirstRound(gm, (faces, attack) => {
      world.queueDice(...faces);
      return attack();
    });
  });

  await t.test("a pasted boss uses its powers", () => assertBossFights(gm));
});
