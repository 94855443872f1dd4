// Results that are held up by a question, by 3D dice, by the network or by an absent GM, while a sheet is edited.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, useFoundry } from "./session.js";
import { ability } from "./stand-in/actors.js";
import { chapterWorld } from "./stand-in/index.js";

const openWorld = useFoundry();
const PAY = { do: "pay", target: "Alice", ability: "athletics", points: 2 };

test("no edit overwrites a result, and no result an edit", async (t) => {
  const { actors, tokens } = chapterWorld();
  actors[0].items.push(ability("Stability", 8));
  const { world, gm, sit, health } = await openWorld(t, { actors, tokens, dice3d: true });
  const player = await sit("Player 1");
  const pool = (name) => world.sheet("Alice").pools[name];
  const edit = (name, points) => player.editSheet("Alice", name, { "system.pool": points });
  const inFight = (seat) =>
    seat.page.evaluate(async () => (await game.modules.get("scuffle").api.view()).fighters.Alice);
  await gm.start();

  await t.test("during a question", async () => {
    await gm.api({ do: "scare", loss: 4, targets: ["Alice"] });
    await edit("Stability", 7);
    world.queueDice(1);
    await player.spendButton(1).click();
    await eventually(() => pool("Stability"), 2);
    await eventually(async () => (await player.cards()).join("|"), /^[^|]*Stability → 2\.$/);
  });

  await t.test("during 3D dice", async () => {
    await gm.api({ do: "set", target: "Alice", attacks: 2 });
    await world.settle();
    const land = world.holdDice();
    world.queueDice(1, 1, 1, 1);
    assert.equal(await player.api({ do: "attack", target: "Mercenary A", spend: 2 }), null);
    await world.sheetAttack(player.page, "Alice", "Glock", { target: "Mercenary A", spend: 1 });
    await eventually(() => world.messages().length, 3);
    await land();
    await eventually(() => [pool("Shooting"), world.sheet("Alice").ammo.Glock], [3, 4]);
    await gm.api({ do: "undo" });
    await eventually(() => [pool("Shooting"), world.sheet("Alice").ammo.Glock], [4, 5]);
  });

  await t.test("when two writes cross, whichever lands last", async () => {
    const ours = world.holdNextWrite({ type: "Item", user: "GM" });
    await gm.api(PAY);
    const { release } = await ours;
    await edit("Athletics", 7);
    release();
    await eventually(async () => [pool("Athletics"), (await inFight(gm)).pools.athletics], [5, 5]);

    const theirs = world.holdNextWrite({ type: "Item", user: "Player 1" });
    const edited = edit("Athletics", 4);
    const held = await theirs;
    await gm.api(PAY);
    await eventually(() => pool("Athletics"), 3);
    held.release();
    await edited;
    await eventually(async () => [pool("Athletics"), (await inFight(gm)).pools.athletics], [2, 2]);
  });

  await t.test(
    "when the system's copy of an earlier Health lands late, and an edit to the bar still counts",
    async () => {
      // An echo is known for two seconds, which a busy machine could outlast.
      await gm.page.evaluate(() => {
        const { setTimeout: later } = globalThis;
        globalThis.setTimeout = (work, ms, ...rest) => later(work, ms === 2000 ? 60_000 : ms, ...rest);
      });
      const copy = world.holdNextWrite({ type: "Actor", origin: "system" });
      await gm.api({ do: "damage", targets: ["Alice"], amount: 1 });
      const { release } = await copy;
      await world.settle();
      await edit("Health", 5);
      await eventually(() => world.sheet("Alice").healthBar, 5);
      release();
      await world.settle();
      await eventually(() => [health("Alice"), world.sheet("Alice").healthBar], [5, 5]);
      await player.page.evaluate(() =>
        game.actors.getName("Alice").update({ "system.resources.health.value": 4 }).then(Boolean),
      );
      await eventually(async () => (await inFight(gm)).health, 4);
    },
  );

  await t.test("a Roll that is pressed as the GM leaves has one notice, and is played when they are back", async () => {
    await player.reached(JSON.parse(world.combat().flags.scuffle.fight).state.revision);
    await player.button("Mercenary B").click();
    await player.button(player.t("ui.roll")).click({ trial: true });
    await gm.page.close();
    await player.window.getByText("No GM is online").waitFor();
    world.queueDice(6, 2);
    await player.button(player.t("ui.roll")).click();
    await world.settle();
    assert.equal(await player.window.getByRole("alert").count(), 1);
    gm.page = await world.join("GM");
    await eventually(async () => [health("Mercenary B"), await player.window.getByRole("alert").count()], [5, 0]);
    assert.deepEqual(await world.notifications(player.page), []);
  });

  await t.test("a combat that is ended straight after a reload takes its effects with it", async () => {
    await gm.api({ do: "effect", targets: ["Bob"], effect: "burning" });
    await eventually(() => world.sheet("Bob").statuses, ["burning"]);
    await world.reload(gm.page);
    await gm.page.evaluate(() => game.combat.delete().then(Boolean));
    await world.reload(gm.page);
    await eventually(() => world.sheet("Bob").statuses, []);
  });
});
