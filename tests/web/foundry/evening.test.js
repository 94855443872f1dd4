// An evening on each version: two scenes, with bodies cleared away, one player on the sheet alone, and a GM who drops out.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { picture } from "../support/panel.js";
import { eventually, useFoundry } from "./session.js";
import { firearm, NEW_WORLD_RULES, npc, pc } from "./stand-in/index.js";

const openWorld = useFoundry();
const ABSENCE_MS = 10_000;
const OWNERS = { Alice: "Player 1", Bob: "Player 2" };

function cast() {
  const hero = ([name, owner], place) =>
    pc({ name, owner, abilities: { Shooting: 9 - place, Health: 10 }, weapons: [firearm("Colt", 0)] });
  const thug = npc({ name: "Thug", abilities: { Shooting: 1, Health: 1 }, weapons: [firearm("Pistol", 12)] });
  const heroes = Object.keys(OWNERS).map((actor, row) => ({ actor, linked: true, at: [0, row] }));
  const thugs = ["A", "B", "C", "D"].map((letter, row) => ({ actor: "Thug", name: `Thug ${letter}`, at: [8, row] }));
  const combat = { tokens: ["Alice", "Bob", "Thug A", "Thug B"] };
  return { actors: [...Object.entries(OWNERS).map(hero), thug], tokens: [...heroes, ...thugs], combat };
}

async function evening(t, version) {
  const settings = version === "next" ? NEW_WORLD_RULES : {};
  const { world, gm: first, sit, health } = await openWorld(t, { version, settings, ...cast() });
  const [one, two] = [await sit("Player 1"), await sit("Player 2", { lang: "ru" })];
  const sidebar = world.actor("Thug");
  let gm = first;

  const record = () => JSON.parse(world.combat().flags.scuffle.fight);
  const inFight = () => Object.values(record().state.fighters).map(({ name }) => name);
  /** Each shot spends 1 and deals 6. Then the foe fails to stay conscious. */
  const dice = () => world.queueDice(4, 6, 1);
  async function fromTheWindow(target) {
    await one.reached(record().state.revision ?? 0);
    dice();
    await one.attack(target, 1);
  }
  async function fromTheSheet(target) {
    await eventually(() => version !== "next" || world.actor("Bob").system.initiativeAbility === "Shooting", true);
    dice();
    await world.sheetAttack(two.page, "Bob", "Colt", { target, spend: 1 });
  }
  async function clearAway(name) {
    await eventually(() => [health(name), world.sheet(name).statuses.toSorted()], [-5, ["hurt", "unconscious"]]);
    await eventually(async () => (await world.tracker(gm.page)).defeated, [name]);
    await world.settle();
    await gm.page.evaluate((each) => canvas.scene.tokens.getName(each).delete().then(Boolean), name);
    await eventually(() => inFight().includes(name), false);
  }

  await gm.start();
  await fromTheWindow("Thug A");
  await clearAway("Thug A");
  await gm.page.close();
  await two.window.getByRole("alert").waitFor();
  await fromTheSheet("Thug B");
  await pause(ABSENCE_MS);
  gm = await sit("GM");
  await clearAway("Thug B");
  await eventually(() => one.status(), /have won/);

  await gm.button(gm.t("ui.next_scene"), gm.window).click();
  await gm.window.getByText("Set up the fight").waitFor();
  await gm.page.evaluate(() => TokenDocument.createCombatants(canvas.scene.tokens.contents).then(Boolean));
  await gm.window.getByRole("group", { name: "Thug D", exact: true }).waitFor();
  await gm.start();
  await fromTheWindow("Thug C");
  await clearAway("Thug C");
  await fromTheSheet("Thug D");
  await clearAway("Thug D");
  await eventually(() => one.status(), /have won/);
  await picture(gm.page, `foundry-evening-${version}`);

  const costs = (name) => [world.sheet(name).pools.Shooting, world.sheet(name).ammo.Colt, world.sheet(name).statuses];
  await eventually(
    () => Object.keys(OWNERS).map(costs),
    [
      [7, 4, []],
      [6, 4, []],
    ],
  );
  assert.deepEqual(
    [world.actor("Thug"), world.messages().map(({ flags }) => Boolean(flags.scuffle))],
    [sidebar, Array(4).fill(true)],
  );
  assert.deepEqual(await world.notifications(gm.page), []);
  assert.doesNotMatch(await gm.log(), /changes/);
}

// Together, so that the three GMs are away at the same time.
test("a GM and two players finish two scenes", { concurrency: true }, (t) =>
  Promise.all([13, 14, "next"].map((version) => t.test(`on ${version}`, (each) => evening(each, version)))),
);
