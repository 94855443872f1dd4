// The window, the sheets, the tokens and the tracker, in step. The rules of it are tested in tests/bridge/foundry.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, useFoundry } from "./session.js";
import { chapterWorld, npc } from "./stand-in/index.js";

const openWorld = useFoundry();
const FOE = "Mercenary A";
const UNDO = { do: "undo" };
const setHealth = (target, health) => ({ do: "set", target, health });

const toggle = (seat, token, status, active) =>
  seat.page.evaluate(
    async ([name, id, options]) => void (await canvas.scene.tokens.getName(name).actor.toggleStatusEffect(id, options)),
    [token, status, { active }],
  );
const fighter = (seat, name) =>
  seat.page.evaluate(async (key) => (await game.modules.get("scuffle").api.view()).fighters[key], name);

test("System 10.116: statuses, the skull, repairs, a player's edit, notes and a stale bar", async (t) => {
  const { world, gm, sit, health } = await openWorld(t, { systemVersion: "10.116" });
  const statuses = (name) => world.sheet(name).statuses.toSorted();
  const notes = () => world.actor("Alice").items.find(({ name }) => name === "Health").system.notes;
  const player = await sit("Player 1");
  await gm.editSheet("Alice", "Health", { "system.notes": "Old wound" });
  await gm.start();

  // A linked token and an unlinked one, whose twin stays as it is.
  const unhurt = health("Alice");
  await gm.api({ do: "effect", targets: ["Alice", FOE], effect: { name: "Cursed", rounds: 3 } });
  await gm.api({ do: "set", targets: ["Alice", FOE], health: -2 });
  await eventually(() => statuses(FOE).join(), /^hurt,scuffle-\w+$/);
  const [, cursed] = statuses(FOE);
  await eventually(() => ["Alice", "Mercenary B"].map(statuses), [["hurt", cursed], []]);
  await gm.api(UNDO);
  await eventually(() => [statuses("Alice"), statuses(FOE), health("Alice")], [[cursed], [cursed], unhurt]);
  await world.settle();
  assert.equal(notes(), "Old wound");
  await toggle(player, "Alice", cursed, false);
  await eventually(() => gm.log(), /An effect on Alice ends: Cursed/);

  await player.editSheet("Alice", "Shooting", { "system.pool": 1 });
  await eventually(() => gm.log(), /Player 1 changes Alice: Shooting → 1/);

  const bob = await fighter(gm, "Bob");
  await world.skull(gm.page, "Bob");
  await eventually(() => [statuses("Bob"), health("Bob")], [["dead", "unconscious"], bob.health]);
  await world.skull(gm.page, "Bob");
  await eventually(async () => [statuses("Bob"), await fighter(gm, "Bob")], [[], bob]);

  await gm.api({ do: "set", target: "Bob", armor: 2 });
  await gm.button("Use the sheet's value", gm.window).click();
  await eventually(() => gm.log(), /Bob: armour → 0/);

  const whole = health(FOE);
  await gm.api(setHealth(FOE, -12));
  await eventually(() => statuses(FOE), ["dead", cursed]);
  await gm.page.evaluate(async (name) => void (await game.combat.combatants.getName(name).delete()), FOE);
  await eventually(() => fighter(gm, FOE), undefined);
  for (const command of [UNDO, UNDO]) await gm.api(command);
  await gm.button("Put back in the tracker", gm.window).click();
  await eventually(() => [statuses(FOE), health(FOE)], [[cursed], whole]);
  assert.equal((await world.tracker(gm.page)).order.filter((name) => name === FOE).length, 1);

  const lost = world.holdNextWrite({ origin: "system", type: "Actor" });
  await gm.api(setHealth("Bob", 3));
  await lost;
  await eventually(() => world.sheet("Bob").healthBar, 3);

  // A name given in the tracker alone is numbered there, and not on the token.
  const rename = (name) => game.combat.combatants.getName(name).update({ name: "Assassin" }).then(Boolean);
  for (const name of [FOE, "Mercenary B"]) await gm.page.evaluate(rename, name);
  await eventually(async () => (await world.tracker(gm.page)).order.includes("Assassin 1"), true);
  assert.ok(world.token(FOE) && world.token("Mercenary B"));

  await gm.api({ do: "effect", targets: ["Bob"], effect: "burning" });
  await gm.api(setHealth("Bob", 0));
  await eventually(() => ["Bob", FOE].map(statuses), [["burning", "hurt"], [cursed]]);
  await gm.page.evaluate(() => game.combat.delete().then(Boolean));
  await eventually(() => ["Bob", FOE].map(statuses), [["hurt"], []]);
});

test("The newest system keeps its own statuses, which are no edits", async (t) => {
  const on = ["useWoundStatusEffects", "useStabilityRules", "useStabilityStates"];
  const settings = Object.fromEntries(on.map((key) => [`investigator.${key}`, true]));
  const { world, gm } = await openWorld(t, { version: "next", settings });
  const shown = () => ["Alice", FOE].map((name) => world.sheet(name).statuses);
  await gm.start();
  for (const [command, status] of [
    [{ do: "set", targets: ["Alice", FOE], health: -1 }, ["hurt"]],
    [{ do: "set", targets: ["Alice", FOE], health: -12 }, ["dead"]],
    [UNDO, ["hurt"]],
    [UNDO, []],
  ]) {
    assert.equal(await gm.api(command), null);
    await eventually(shown, [status, status]);
  }
  const ours = world.writes.filter(({ type, origin }) => type === "ActiveEffect" && origin === "module");
  assert.deepEqual([ours, world.refused], [[], []]);
  assert.equal((await gm.log()).match(/changes/g).length, 4);
  // The dead status by hand is still the skull.
  await toggle(gm, "Bob", "dead", true);
  await eventually(async () => (await fighter(gm, "Bob")).active, false);
});

test("a deleted token takes only its own fighter with it, and players learn nothing of it", async (t) => {
  const { actors, tokens } = chapterWorld();
  const { world, gm, sit } = await openWorld(t, {
    actors: [...actors, npc({ name: "Vampire Lord", abilities: { Health: 9 } })],
    tokens: [...tokens, { actor: "Vampire Lord", name: "Butler" }, { actor: "Vampire Lord", name: "Bat" }],
  });
  const player = await sit("Player 1");
  await gm.page.evaluate(() => canvas.scene.tokens.getName("Bat").update({ hidden: true }).then(Boolean));
  await gm.start();
  await gm.api(setHealth(FOE, -12));
  await eventually(() => world.sheet(FOE).statuses, ["dead"]);
  const sidebar = structuredClone(world.data.Actor);
  for (const name of [FOE, "Butler", "Bat"]) {
    // Foundry deletes the combatant by a second write.
    const held = world.holdNextWrite({ type: "Combatant", action: "delete" });
    await gm.page.evaluate((each) => canvas.scene.tokens.getName(each).delete().then(Boolean), name);
    await eventually(() => fighter(gm, name), undefined);
    (await held).release();
    await world.settle();
  }
  await eventually(() => player.log(), /Butler is taken out/);
  assert.doesNotMatch(await player.window.innerText(), /Vampire|Bat\b/);
  assert.deepEqual([world.data.Actor, (await fighter(gm, "Mercenary B")).active], [sidebar, true]);
  // The system answers a deletion on every client, and Foundry refuses a player's answer.
  assert.deepEqual(
    world.refused.filter(({ origin }) => origin === "module"),
    [],
  );
});
