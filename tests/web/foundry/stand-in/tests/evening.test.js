/* global token, combatant */
// What an evening at the table meets. Each version's checks share one world, and so run in order.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ALL_RULES, chapterWorld, firearm, pc } from "../index.js";
import { probeWorlds } from "./probe.js";

const open = probeWorlds();

const writesSince = (world, mark) => world.writes.slice(mark).map(({ action, type }) => `${action} ${type}`);
const lastRolls = (world) =>
  JSON.parse(world.messages().at(-1).rolls[0]).terms[0].rolls.map(({ formula, total }) => [formula, total]);

async function checkVeto(world, page) {
  const [cards, { pools, ammo }] = [world.messages().length, world.sheet("Alice")];
  await page.evaluate(() =>
    Hooks.once("preCreateChatMessage", ({ speaker, rolls }) => {
      globalThis.vetoed = [speaker.token, rolls[0].dice.map((die) => die.total)];
      return false;
    }),
  );
  world.queueDice(1, 2);
  await world.sheetAttack(page, "Alice", "Glock", { spend: 1 });
  assert.deepEqual(await page.evaluate(() => globalThis.vetoed), [world.token("Alice")._id, [1, 2]]);
  const after = world.sheet("Alice");
  assert.deepEqual(
    [world.messages().length, after.pools.Shooting, after.ammo.Glock],
    [cards, pools.Shooting - 1, ammo.Glock - 1],
  );
}

test("13: a sheet's attack, its veto, and turn passing", async (t) => {
  const [world, gm] = await open(t, { version: 13, combat: { type: "turnPassing" } }, "GM");
  await world.settle();
  const mark = world.writes.length;
  world.queueDice(4, 3);
  await world.sheetAttack(gm, "Alice", "Glock", { spend: 2 });
  assert.deepEqual(writesSince(world, mark), ["create ChatMessage", "update Item", "update Item"]);
  assert.deepEqual(lastRolls(world), [
    ["1d6 + 2", 6],
    ["1d6 + 0 + 2", 5],
  ]);
  assert.match(world.messages()[0].content, /data-mode="attack" data-range="Point Blank"/);
  await checkVeto(world, gm);
  world.queueDice(4, 3);
  await world.sheetAttack(gm, "Bob", "Baton");
  assert.deepEqual(lastRolls(world)[1], ["1d6 - 1 + 0", 2]);
  await assert.rejects(world.sheetAttack(gm, "Bob", "Baton", { range: "long" }), /no range "long"/);

  const turnsOfBob = () => world.combat().combatants[1].system.turnInfo.map((each) => each.turnsRemaining);
  for (const name of ["Bob", "Alice", "Bob"]) await world.passTurn(gm, name);
  const { round, turn } = await world.tracker(gm);
  assert.deepEqual([round, turn, turnsOfBob()], [1, "Alice", [0]], "Bob has no second turn");
  await gm.evaluate(async () => void (await game.combat.nextRound()));
  await world.settle();
  assert.deepEqual(turnsOfBob(), [0, 1]);
  assert.deepEqual(world.errors(), []);
});

test("14: the table around a fight", async (t) => {
  const options = {
    systemVersion: "10.116",
    dice3d: true,
    roundTime: 6,
    levels: ["Ground", "Roof"],
    combat: { started: true },
  };
  const [world, gm, player] = await open(t, options, "GM", "Player 1");

  await t.test("3D dice land when let go, and the wait never ends for a message that does not animate", async () => {
    await gm.evaluate(() => {
      globalThis.landed = [];
      Hooks.on("createChatMessage", async ({ id }) => {
        await game.dice3d.waitFor3DAnimationByMessageID(id);
        globalThis.landed.push(id);
      });
    });
    const roll = () => gm.evaluate(async () => void (await new Roll("1d6").toMessage()));
    const rolling = () => gm.evaluate(() => game.messages.map((message) => Boolean(message._dice3danimating)));
    const land = world.holdDice();
    await world.sheetAttack(player, "Alice", "Glock");
    await gm.evaluate(async () => void (await ChatMessage.create({ content: "No dice" })));
    world.queueDice("manual");
    await Promise.all([roll(), world.enterDie(gm, 3)]);
    await world.hideTab(gm);
    await roll();
    await world.hideTab(gm, false);
    assert.deepEqual([await rolling(), await gm.evaluate(() => globalThis.landed)], [[true, false, false, false], []]);
    await land();
    assert.deepEqual(await gm.evaluate(() => globalThis.landed), [world.messages()[0]._id]);
    assert.equal((await rolling()).includes(true), false);
  });

  await t.test("a blind message shows a box for each Roll", async () => {
    await gm.evaluate(async () => {
      const rolls = [await new Roll("1d6").evaluate(), await new Roll("1d6").evaluate()];
      await ChatMessage.create({ content: "Secret", rolls }, { messageMode: "blind" });
    });
    await world.settle();
    assert.deepEqual(await player.locator(".blind .dice-roll").allTextContents(), ["???", "???"]);
  });

  await t.test("a walking token's place lags behind its source", async () => {
    const place = () => gm.evaluate(() => [token("Alice").x, token("Alice")._source.x]);
    const arrive = await world.walk(player, "Alice", [5, 0], { hold: true });
    assert.deepEqual(await place(), [0, 500]);
    await arrive();
    assert.deepEqual(await place(), [500, 500]);
  });

  await t.test("the skull is two writes, each way", async () => {
    const mark = world.writes.length;
    await world.skull(gm, "Mercenary A");
    assert.deepEqual(
      [(await world.tracker(gm)).defeated, world.sheet("Mercenary A").statuses],
      [["Mercenary A"], ["dead"]],
    );
    await world.skull(gm, "Mercenary A");
    assert.deepEqual(writesSince(world, mark), [
      "update Combatant",
      "create ActiveEffect",
      "update Combatant",
      "delete ActiveEffect",
    ]);
  });

  await t.test("a round takes world time, and 10.116 erases notes", async () => {
    const notes = await gm.evaluate(async () => {
      await game.combat.nextRound();
      const item = combatant("Bob").actor.items.getName("Scuffling");
      await item.update({ "system.notes": "Boxer" });
      const before = item.system.notes;
      await item.update({ "system.pool": 1 });
      return [before, item.system.notes];
    });
    assert.deepEqual([notes, world.time(), await gm.evaluate(() => game.time.worldTime)], [["Boxer", ""], 6, 6]);
  });

  await t.test("a custom status goes on one token, and comes off", async () => {
    const statuses = await gm.evaluate(async () => {
      CONFIG.statusEffects.pinned = { name: "Pinned", img: "pin.svg" };
      const actors = ["Bob", "Mercenary A", "Mercenary B"].map((name) => token(name).actor);
      const seen = [];
      for (const active of [true, false, true]) {
        for (const actor of actors.slice(0, 2)) await actor.toggleStatusEffect("pinned", { active });
        seen.push(actors.map((actor) => actor.effects.map(({ name, img }) => `${name} ${img}`).join()));
      }
      return seen;
    });
    const pinned = ["Pinned pin.svg", "Pinned pin.svg", ""];
    assert.deepEqual(statuses, [pinned, ["", "", ""], pinned]);
  });

  await t.test("after a dialog, a scene of one's own is made, played in and deleted", async () => {
    const before = JSON.stringify(world.data);
    const seen = gm.evaluate(async () => {
      const agreed = await foundry.applications.api.DialogV2.confirm({ content: "<p>Go on?</p>" });
      const [home, roof] = [canvas.scene, canvas.scene.levels.getName("Roof").id];
      const scene = await Scene.create({ name: "Check" });
      const items = [{ name: "Knife", type: "weapon" }];
      const actor = await Actor.create({ name: "Dummy", type: "npc", items, prototypeToken: { width: 2 } });
      const draft = await actor.getTokenDocument({ x: 100 }, { parent: scene });
      const [made] = await scene.createEmbeddedDocuments("Token", [draft]);
      await scene.view();
      // A combat has no scene, so it is the one in view on every map, until another is made active.
      const other = game.combat;
      await (await Combat.create({})).activate();
      await TokenDocument.createCombatants([made]);
      const facts = [
        agreed,
        scene.grid.units,
        made.width,
        made.x,
        made.level,
        other.active,
        game.combat.combatants.size,
      ];
      await Promise.all([game.combat.delete(), scene.delete(), actor.delete()]);
      await other.activate();
      await home.view({ level: roof });
      return [...facts, canvas.level.name];
    });
    await gm.getByRole("dialog").getByRole("button", { name: "Yes" }).click();
    assert.deepEqual(await seen, [true, "", 2, 100, "defaultLevel0000", false, 1, "Roof"]);
    await world.settle();
    assert.equal(JSON.stringify(world.data), before);
  });

  await t.test("each tab of the active GM answers a player's next turn", async () => {
    await world.join("GM");
    const first = world.holdNextWrite({ type: "Combat" });
    const second = world.holdNextWrite({ type: "Combat" });
    await player.evaluate(() => void game.combat.nextTurn());
    assert.deepEqual(
      (await Promise.all([first, second])).map(({ write }) => write.user),
      ["GM", "GM"],
    );
  });
  assert.deepEqual(world.errors(), []);
});

test("next: the system's own combat", async (t) => {
  const { actors, tokens } = chapterWorld();
  const weapons = [firearm("Rifle", 0, { fireModes: "selective", isGunfire: true, ammo: { value: 30 } })];
  actors.push(pc({ name: "Dana", abilities: { Shooting: 9, Health: 6, Stability: 4 }, weapons }));
  tokens.push({ actor: "Dana" });
  actors[0].system.initiativeAbility = "Shooting";
  const [world, gm, player] = await open(t, { version: "next", settings: ALL_RULES, actors, tokens }, "GM", "Player 1");
  async function press(page, name) {
    await page.locator(".chat-message").last().getByRole("button", { name }).dispatchEvent("click");
    await world.settle();
  }
  const state = (name) => [world.sheet(name).pools.Health, world.sheet(name).statuses];

  await t.test("the pool goes before the card, whose buttons are carried out by the GM", async () => {
    world.queueDice(4, 5);
    await world.sheetAttack(player, "Alice", "Glock", { spend: 2, target: "Mercenary A" });
    assert.deepEqual(writesSince(world, 0), ["update Item", "create ChatMessage", "update Item"]);
    const { type, system } = world.messages()[0];
    assert.deepEqual(
      [type, system.hitDie, system.hitTotal, system.rangeName, system.targets[0].damageRolls],
      ["attack", 4, 6, "point blank", [{ die: 5, total: 7 }]],
    );
    await press(player, "Apply damage");
    assert.deepEqual(state("Mercenary A"), [0, ["hurt"]]);
    assert.deepEqual(world.messages()[0].system.targets[0].applied, { previousHealth: 7, newHealth: 0 });
    await press(player, "Undo");
    assert.deepEqual(state("Mercenary A"), [7, []]);
    assert.deepEqual([...new Set(world.writes.slice(3).map(({ user }) => user))], ["GM"]);
    await checkVeto(world, player);
  });

  await t.test("a burst rolls for each bullet, and gunfire leaves no human merely hurt", async () => {
    world.queueDice(3, 4, 4);
    await world.sheetAttack(gm, "Dana", "Rifle", { spend: 3, fireMode: "burst", range: "close", target: "Charles" });
    await press(gm, "Apply damage");
    assert.deepEqual([state("Charles"), world.sheet("Dana").ammo.Rifle], [[-7, ["seriouslyWounded"]], 27]);
  });

  await t.test("statuses follow Stability, unawaited", async () => {
    const write = (pool) =>
      gm.evaluate(async (pool) => {
        const { actor } = token("Dana");
        await actor.items.getName("Stability").update({ "system.pool": pool });
        return [...actor.statuses];
      }, pool);
    assert.deepEqual(await write(0), []);
    await world.settle();
    assert.deepEqual(await write(-6), ["shaken"]);
    await world.settle();
    assert.deepEqual(world.sheet("Dana").statuses, ["shattered"]);
  });
  assert.deepEqual([world.errors(), world.refused], [[], []]);
});
