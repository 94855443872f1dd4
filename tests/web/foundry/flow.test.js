// What must not hold a fight up or play it twice: 3D dice, the tracker's own buttons, and other GMs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, useFoundry } from "./session.js";

const openWorld = useFoundry();
const SHOT = { do: "attack", target: "Mercenary A", spend: 2 };
const stored = (world) => JSON.parse(world.combat().flags.scuffle.fight);
const told = async (world, { page }) => (await world.notifications(page)).map(({ message }) => message).join("\n");

test("only the sheets wait for 3D dice, and a token counts from where it stops", async (t) => {
  const { world, gm, health } = await openWorld(t, { dice3d: true });
  await gm.start();

  await world.walk(gm.page, "Mercenary A", [16, 10]);
  await world.walk(gm.page, "Alice", [10, 10]);
  await gm.button("Mercenary A").click();
  await gm.now.getByText("6 m apart").waitFor();
  const arrive = await world.walk(gm.page, "Alice", [15, 10], { hold: true });
  await gm.now.getByText("1 m apart (point-blank)").waitFor();
  await arrive();

  const land = world.holdDice();
  world.queueDice(6, 1);
  for (const command of [SHOT, { do: "pass" }, { do: "undo" }]) assert.equal(await gm.api(command), null);
  await eventually(() => world.messages().length, 1);
  await world.settle();
  assert.deepEqual([await gm.health("Mercenary A"), health("Mercenary A")], [4, 7]);
  land();
  await eventually(() => health("Mercenary A"), 4);

  // These dice never land.
  world.holdDice();
  const hurt = (name, amount) => gm.api({ do: "damage", targets: [name], amount });
  world.queueDice(1, 2, 3);
  await world.hideTab(gm.page);
  await hurt("Bob", "d");
  await gm.api({ do: "pass" });
  assert.equal(health("Bob"), 9);
  await world.hideTab(gm.page, false);
  await hurt("Mercenary A", "d");
  await gm.page.evaluate(() => game.combat.combatants.getName("Mercenary A").delete().then(Boolean));
  await eventually(() => health("Mercenary A"), 2);
  await hurt("Bob", "d");
  await gm.page.evaluate(() => game.combat.delete().then(Boolean));
  await eventually(() => health("Bob"), 6);
  assert.equal(await told(world, gm), "");
});

test("with several GMs and tabs, a press or a late write counts once", async (t) => {
  const { world, gm, sit, health } = await openWorld(t, { roundTime: 6 });
  await gm.page.evaluate(() => {
    globalThis.fired = [];
    for (const hook of ["combatStart", "combatTurn", "combatRound"]) Hooks.on(hook, () => globalThis.fired.push(hook));
  });
  await gm.start();
  const [tab, second, player] = await Promise.all([sit("GM"), sit("Second GM"), sit("Player 1")]);
  await player.shell("Next turn");
  await player.reached(1);
  assert.match(await player.log(), /Player 1 pressed the tracker's button/);
  await player.page.evaluate(() => game.combat.nextTurn().then(Boolean));
  await eventually(() => told(world, player), /a fighter that you own/);
  for (let passes = 0; passes < 4; passes++) await gm.api({ do: "pass" });
  assert.deepEqual([stored(world).state.revision, world.time()], [5, 6]);
  await gm.api({ do: "undo" });
  assert.deepEqual(
    [await gm.page.evaluate(() => globalThis.fired), world.time()],
    [["combatStart", ...Array(4).fill("combatTurn"), "combatRound", "combatRound"], 0],
  );
  await second.shell("Previous turn");
  await eventually(() => told(world, second), /use Undo/);
  assert.equal(await told(world, gm), "");

  // One tab's writes to a sheet and to the Combat are held up until another has taken over and played on.
  const hurt = (amount) => second.api({ do: "damage", targets: ["Bob"], amount });
  const held = world.holdNextWrite({ type: "Combat", origin: "module", user: "GM" });
  world.queueDice(5, 2);
  const sent = hurt("d");
  const { release } = await held;
  await tab.button("Take over", tab.window).click();
  assert.equal(await sent, null);
  await eventually(() => health("Bob"), 8);
  release();
  await second.api({ do: "redo" });
  await world.settle();
  const heldSheet = world.holdNextWrite({ type: "Item", origin: "module" });
  await hurt(1);
  const late = await heldSheet;
  await gm.button("Take over", gm.window).click();
  await hurt(1);
  await eventually(() => health("Bob"), 6);
  late.release();
  await world.settle();
  await gm.api({ do: "pass" });
  await eventually(() => [health("Bob"), world.messages().length, stored(world).state.revision], [6, 3, 10]);

  await Promise.all([tab, second, gm].map(({ page }) => page.close()));
  await player.window.getByText("No GM is online").waitFor();
});

test("a turn-passing combat is played from its tracker and from our window", async (t) => {
  const { world, gm, sit } = await openWorld(t, { combat: { type: "turnPassing" } });
  await gm.start();
  const [one, two] = await Promise.all([sit("Player 1"), sit("Player 2", { lang: "ru" })]);
  const shown = () =>
    gm.page.evaluate(() => {
      const { round, combatant, turns } = game.combat;
      return [round, combatant?.name, turns.map(({ system }) => system.passingTurnsRemaining).join("")];
    });
  await eventually(shown, [1, "Alice", "01111"]);
  await one.press("ui.pass");
  await world.passTurn(two.page, "Charles");
  await eventually(() => told(world, two), /Передать ход может только/);
  await one.play(() => one.now.getByRole("button", { name: /Bob/ }).last().click());
  await eventually(shown, [1, "Bob", "00111"]);
  await two.reached(2);
  await two.api({ do: "pass" });
  await world.passTurn(two.page, "Charles");
  await eventually(shown, [1, "Charles", "00011"]);
  await world.passTurn(gm.page, "Mercenary B");
  await eventually(shown, [1, "Mercenary B", "00110"]);
  await gm.api({ do: "undo" });
  await eventually(shown, [1, "Charles", "00011"]);
  await gm.shell("Next round");
  await eventually(shown, [2, "Alice", "01111"]);
  assert.deepEqual([await told(world, gm), await told(world, one)], ["", ""]);
});
