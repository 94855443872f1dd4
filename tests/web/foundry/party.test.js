// Two scenes, with first aid and a night's rest. `FOUNDRY=13` or `FOUNDRY=next` plays them on another version.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { picture } from "../support/panel.js";
import { eventually, useFoundry } from "./session.js";
import { ability } from "./stand-in/actors.js";
import { chapterWorld } from "./stand-in/index.js";

const openWorld = useFoundry();
const version = Number(process.env.FOUNDRY ?? 14) || process.env.FOUNDRY;

function evening() {
  const { actors, tokens } = chapterWorld();
  actors[0].items.push(ability("Medic", 6), ability("Driving", { rating: 4, pool: 1 }));
  const combat = { tokens: tokens.map(({ actor, name = actor }) => name) };
  return { actors, combat, tokens: [...tokens, { actor: "Mercenary", name: "Sentry", at: [9, 0] }] };
}

test("the party is treated, rests, and goes on to a second combat", async (t) => {
  const { world, gm, sit, health } = await openWorld(t, { version, ...evening() });
  const player = await sit("Player 1");
  const play = async (command) => assert.equal(await gm.api(command), null);
  const press = (key) => gm.button(gm.t(key), gm.window);
  const carried = (name) => JSON.parse(world.actor(name).flags.scuffle?.carried || "{}");
  const combats = () => world.data.Combat.map(({ active, combatants }) => [active, combatants.length]);

  await gm.editSheet("Bob", "Health", { "system.pool": 6 });
  await gm.start();
  await play({ do: "act", what: "opens the door" });
  for (let command = 0; command < 25; command++) await play({ do: "pass" });
  await play({ do: "rules", critical_hits: true });
  await play({ do: "set", target: "Bob", health: -2, conscious: false });
  await play({ do: "set", target: "Charles", health: -7, conscious: false });
  await play({ do: "effect", targets: ["Alice"], effect: "dazed" });
  await play({ do: "damage", targets: ["Mercenary A", "Mercenary B"], amount: 20 });

  const dose = (name) => player.now.getByRole("group", { name: new RegExp(`→ ${name}$`) }).getByRole("button");
  await dose("Bob").nth(1).click();
  await eventually(() => [health("Bob"), world.sheet("Bob").statuses, world.sheet("Alice").pools.Medic], [2, [], 4]);
  await gm.row("Charles").getByText("2 h 30 min to live").waitFor();
  await gm.button(gm.t("ui.rest.night")).click();
  await gm.now
    .getByRole("group", { name: "Do the bleeding get care first?" })
    .getByText("dies in 2 h 30 min")
    .waitFor();
  await picture(gm.page, "foundry-bleeding");
  await dose("Charles").click();
  await eventually(() => carried("Charles").stabilised, true);
  assert.equal(await player.button(player.t("ui.next_scene")).count(), 0);
  await gm.now.getByText("stabilised, days to convalesce").waitFor();
  await gm.press("ui.rest.night");
  await eventually(() => [health("Bob"), world.sheet("Alice").pools.Driving], [4, 4]);
  await play({ do: "effect", targets: ["Alice"], effect: "dazed" });
  await play({ do: "effect", targets: ["Bob"], effect: "Cursed" });

  const [download] = await Promise.all([gm.page.waitForEvent("download"), press("ui.download_log").click()]);
  const log = await readFile(await download.path(), "utf8");
  assert.match(log, /opens the door[^]*## Afterwards[^]*Bob/);
  await press("ui.copy_log").click();
  await eventually(() => world.clipboard(gm.page), log);

  // A try that fails halfway is finished by the next, and a double click makes no more.
  world.failNextWrite({ type: "Combatant", action: "create" });
  await press("ui.next_scene").click();
  await gm.window.getByRole("alert").waitFor();
  await press("ui.next_scene").dblclick();
  await gm.window.getByText("From their last fight: first aid up to 6, Cursed.").waitFor();
  await eventually(combats, [
    [false, 5],
    [true, 3],
  ]);
  await eventually(() => world.sheet("Alice").statuses, []);
  const closed = world.data.Combat[0].flags.scuffle.fight;

  // Healed by hand, and then as hurt as before: the old limit is gone.
  await gm.editSheet("Bob", "Health", { "system.pool": 10 });
  await eventually(() => carried("Bob").peak, 10);
  await gm.editSheet("Bob", "Health", { "system.pool": 4 });
  await gm.page.evaluate(() => TokenDocument.createCombatants([canvas.scene.tokens.getName("Sentry")]).then(Boolean));
  await gm.window.getByRole("group", { name: "Sentry", exact: true }).waitFor();
  await gm.start();
  const { rules, investigators } = await gm.page.evaluate(() => game.modules.get("scuffle").api.encounter());
  const [, bob, charles] = investigators;
  assert.deepEqual(
    [rules, bob.aid_limit, bob.effects, charles.stabilised, charles.days_rested],
    [{ critical_hits: true }, undefined, ["Cursed"], true, 1],
  );

  await play({ do: "interrupt", target: "Alice" });
  await player.reached(1);
  await player.button(player.t("ui.aid")).click();
  await dose("Bob").last().click();
  await eventually(() => [health("Bob"), world.sheet("Alice").pools.Medic], [8, 0]);
  await play({ do: "damage", targets: ["Sentry"], amount: 20 });
  await play({ do: "rest", days: 6 });
  await eventually(() => [health("Charles"), world.sheet("Charles").statuses], [4, []]);

  // A night without care kills the bleeding, and the sheet follows.
  await play({ do: "set", target: "Alice", health: -7 });
  await gm.row("Alice").getByText("to live").waitFor();
  await gm.button(gm.t("ui.rest.night")).click();
  await gm.now.getByRole("button", { name: /^No/ }).click();
  await eventually(() => [health("Alice"), world.sheet("Alice").statuses], [-12, ["dead"]]);
  for (let undone = 0; undone < 2; undone++) await play({ do: "undo" });
  await eventually(() => [health("Alice"), health("Charles"), world.sheet("Alice").statuses], [8, 4, []]);

  await gm.page.evaluate(() => game.combats.contents[0].activate().then(Boolean));
  await press("ui.reopen").waitFor();
  assert.equal(await gm.api({ do: "undo" }), "fight_closed");
  assert.equal(world.data.Combat[0].flags.scuffle.fight, closed);
  await press("ui.next_scene").click();
  await eventually(combats, [
    [false, 5],
    [true, 4],
  ]);

  // Reopened, it follows the sheets again, but what the party carries is still the later fight's to say.
  await gm.page.evaluate(() => game.combats.contents[0].activate().then(Boolean));
  await press("ui.reopen").click();
  await eventually(() => gm.health("Charles"), 4);
  await world.settle();
  assert.deepEqual([carried("Charles").days_rested, carried("Bob")], [7, {}]);
});

test("a fight that was left open does not keep the next one's effects from ending with it", async (t) => {
  const { world, gm } = await openWorld(t, { version, ...evening() });
  await gm.start();
  await gm.api({ do: "set", targets: ["Mercenary A", "Mercenary B"], surrendered: true });
  await gm.page.evaluate(async () => {
    const combat = await Combat.create({ type: "classic" });
    await combat.activate();
    await TokenDocument.createCombatants(["Alice", "Sentry"].map((name) => canvas.scene.tokens.getName(name)));
  });
  await gm.window.getByRole("group", { name: "Sentry", exact: true }).waitFor();
  await gm.start();
  await gm.api({ do: "effect", targets: ["Alice"], effect: "burning" });
  await eventually(() => world.sheet("Alice").statuses, ["burning"]);
  await gm.page.evaluate(() => game.combat.delete().then(Boolean));
  await eventually(() => [world.data.Combat.length, world.sheet("Alice").statuses], [1, []]);
});
