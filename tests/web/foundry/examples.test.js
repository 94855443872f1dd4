// The examples, played by a GM and two players.
import assert from "node:assert/strict";
import { test } from "node:test";
import { picture } from "../support/panel.js";
import { inProject, readJson, run } from "../support/project.js";
import { eventually, useFoundry } from "./session.js";
import { ability, firearm } from "./stand-in/actors.js";
import { NEW_WORLD_RULES } from "./stand-in/index.js";

const openWorld = useFoundry();
const MOST_COMMANDS = 80;
const AS_ACTORS = `
import json, sys
from scuffle_bridge.actors import actor_from_fighter
print(json.dumps([actor_from_fighter(entry) for entry in json.load(sys.stdin)]))`;

/** The first investigator is Player 1's, and the others are Player 2's. */
async function openExample(t, file, { edit = () => {}, ...options }) {
  const { rules, investigators, opponents } = readJson(`examples/${file}.json`);
  const entries = [...investigators, ...opponents];
  const made = await run(inProject(".venv/bin/python"), ["-c", AS_ACTORS], JSON.stringify(entries));
  const actors = JSON.parse(made.stdout).map((actor, place) =>
    place < investigators.length ? { ...actor, type: "pc", owner: `Player ${place ? 2 : 1}` } : actor,
  );
  actors.forEach(edit);
  const tokens = entries.flatMap(({ name, count }, place) => {
    const linked = place < investigators.length;
    const token = { actor: name, linked, at: [linked ? 0 : 6, place % investigators.length] };
    return count ? Array.from({ length: count }, (_, n) => ({ ...token, name: `${name} ${n + 1}` })) : [token];
  });
  const { world, gm, sit } = await openWorld(t, { ...options, actors, tokens });
  const [one, two] = [await sit("Player 1"), await sit("Player 2", { lang: "ru", theme: "light" })];
  await gm.start();
  assert.equal(await gm.api({ do: "rules", ...rules }), null);

  const record = () => JSON.parse(world.combat().flags.scuffle.fight);
  /** The seat plays its move once it has caught up with the others. */
  async function turn(seat, dice, move) {
    await seat.reached(record().state.revision);
    world.queueDice(...dice);
    await move(seat);
  }
  async function playToTheEnd(move = (seat) => seat.playOn()) {
    const seats = { [world.userId("Player 1")]: one, [world.userId("Player 2")]: two };
    // Hard blows keep the fight short.
    world.queueDice(...Array(10 * MOST_COMMANDS).fill(6));
    while (!record().state.winner || record().state.pending) {
      assert.ok(record().state.revision < MOST_COMMANDS, await gm.log());
      await turn(seats[record().called?.[0]] ?? gm, [], move);
    }
    await eventually(() => one.status(), /have won/);
  }
  return { world, gm, one, two, record, turn, playToTheEnd };
}

/** Bob also has a revolver, whose sheet counts its rounds. */
function armBob({ name, items }) {
  if (name !== "Bob") return;
  items.push(ability("Shooting", 4), { ...firearm("Revolver", 0), flags: { scuffle: { version: 1, place: -1 } } });
}

test("the horror scene on the newest system, with Player 2 attacking only from the sheet", async (t) => {
  const options = { version: "next", settings: NEW_WORLD_RULES, dice3d: true, edit: armBob };
  const { world, gm, one, two, record, turn, playToTheEnd } = await openExample(t, "horror", options);
  const spend = (points) => (seat) => seat.play(() => seat.spendButton(points).click());
  const pool = (name, ability) => world.sheet(name).pools[ability];
  await two.page.getByRole("button", { name: "Close Window" }).click();
  await turn(gm, [], () => gm.play(() => gm.button("Scare them: loss 5").click()));
  await turn(one, [2], spend(2));
  // The scare has opened the second player's window again.
  await turn(two, [1], spend(3));
  await picture(two.page, "foundry-scare");
  await turn(two, [1], spend(0));
  await eventually(() => ["Amos", "Edith", "Bob"].map((name) => pool(name, "Stability")), [4, 5, -1]);
  await eventually(async () => (await one.cards()).join("|"), /^A scare[^|]*Bob is shaken[^|]*$/);
  await eventually(() => world.sheet("Bob").statuses.length, 1);

  // Amos shoots while his token is still on its way.
  await world.target(one.page, "Ghoul");
  await eventually(() => one.now.innerText(), /6 m apart/);
  const arrive = await world.walk(one.page, "Amos", [5, 0], { hold: true });
  await eventually(() => one.now.innerText(), /1 m apart \(point-blank\)/);
  await turn(one, [1, 2], (seat) => seat.attack("Ghoul", 3));
  await arrive();
  await world.target(one.page);
  await eventually(() => gm.log(), /point-blank[^]*halved/);

  const WEAPONS = { Edith: ["silver knife", "Scuffling"], Bob: ["Revolver", "Shooting"] };
  const made = { Edith: 0, Bob: 0 };
  async function fromTheSheet(seat) {
    const fighters = Object.values(record().state.fighters);
    const { name } = fighters.find(({ id }) => id === record().acting);
    const target = fighters.find(({ side, pools }) => side === "opponents" && pools.health > 0).name;
    const [weapon, ability] = WEAPONS[name];
    // This system lets a player attack only with the ability that the sheet has chosen for combat.
    await eventually(() => world.actor(name).system.initiativeAbility, ability);
    const [before, rolled] = [pool(name, ability), world.rolled.length];
    await world.sheetAttack(seat.page, name, weapon, { target, spend: 1 });
    const struck = () =>
      JSON.parse(world.combat().flags.scuffle.pages[record().recent.at(-1)]).events.find(
        ({ type, fighter }) => type === "attack" && fighter === name,
      );
    await eventually(() => [struck()?.target, struck()?.spend, struck()?.die], [target, 1, 6]);
    assert.equal(world.rolled.length, rolled + 2);
    assert.deepEqual(pool(name, ability), before - 1);
    await seat.reached(record().state.revision);
    if (!made[name]++) await picture(seat.page, `foundry-sheet-${name}`);
  }
  await turn(two, [6, 1], fromTheSheet);
  await gm.now.getByRole("note").getByText("It whispers").waitFor();
  await picture(gm.page, "foundry-horror");
  assert.doesNotMatch(await one.window.innerText(), /halved|whispers|weak to/);
  await playToTheEnd((seat) => (seat === two && !record().state.pending ? fromTheSheet(seat) : seat.playOn()));

  assert.ok(made.Edith && made.Bob);
  const fighters = Object.values((await gm.page.evaluate(() => game.modules.get("scuffle").api.view())).fighters);
  const names = ["Amos", "Edith", "Bob", "Ghoul", "Cultist 1", "Cultist 2"];
  await eventually(
    () => names.map((name) => pool(name, "Health")),
    fighters.map(({ health }) => health),
  );
  assert.deepEqual(
    [pool("Edith", "Scuffling"), pool("Bob", "Shooting"), world.sheet("Bob").ammo.Revolver],
    [7 - made.Edith, 4 - made.Bob, 6 - made.Bob],
  );
  const attacks = async () => (await gm.cards()).filter((text) => /^(Edith|Bob) /.test(text)).length;
  await eventually(attacks, made.Edith + made.Bob);
  assert.ok(world.messages().every(({ flags }) => flags.scuffle));
  assert.doesNotMatch(await gm.log(), /changes (?!the rules)/);
  assert.deepEqual([await world.notifications(gm.page), await world.notifications(two.page)], [[], []]);
  await picture(gm.page, `foundry-horror-end`);
});

test("the gunfight: automatic fire and a called shot", async (t) => {
  const { world, one, two, turn } = await openExample(t, "gunfight", { version: 14 });
  await turn(one, [2, 1, 1], async (seat) => {
    await seat.button("Gunner").click();
    await seat.choose("Mode of fire", "auto");
    await seat.choose("Support: Athletics", "2");
    await seat.button("+ Thug 1").click();
    await seat.spendButton(3).click();
    await picture(seat.page, "foundry-automatic");
    await seat.press("ui.roll");
  });
  await eventually(() => [world.sheet("Nadia").pools.Athletics, world.sheet("Thug 1").statuses], [6, ["dead"]]);
  await turn(two, [1], async (seat) => {
    await seat.button("Colonel").click();
    await seat.choose(new RegExp(`^${seat.t("field.aim")}$`, "i"), "weapon");
    await seat.play(async () => {
      await seat.now.getByLabel(seat.t("ui.up_to", { most: 10 })).fill("6");
      await seat.button(seat.t("ui.roll")).click();
    });
  });
  await eventually(async () => (await one.cards()).at(-1), /Colonel loses hold/);
});

test("the agents: players use their own powers, a summoned foe gets a token and a row, and hiding a fighter hides the token", async (t) => {
  const { world, gm, one, two, turn } = await openExample(t, "agents", {});
  const power = (within, name) => within.getByRole("button", { name: new RegExp(`^${name}( |$)`, "i") });
  await turn(one, [6, 1], (seat) => seat.attack("Thug 1", 0));
  await picture(one.page, "foundry-offer");
  await turn(one, [], (seat) => seat.play(() => power(seat.now, "second attack").click()));
  await eventually(() => world.sheet("Nadia").pools.Health, 7);

  assert.equal(await power(two.row("Nadia"), "вне очереди").count(), 0);
  await turn(two, [], (seat) => seat.play(() => power(seat.row("Marek"), "вне очереди").click()));
  await picture(two.page, "foundry-jump-in");
  await eventually(() => world.sheet("Marek").pools.Athletics, 4);

  await turn(gm, [], (seat) => seat.tool("interrupt", { Who: { option: "Handler" } }));
  await turn(gm, [], (seat) => seat.press("ui.play_turn"));
  await one.row("Driver").waitFor();
  await eventually(async () => (await world.tracker(one.page)).order, await gm.names());
  await gm.api({ do: "damage", targets: ["Driver"], amount: 1 });
  await eventually(async () => world.sheet("Driver").pools.Health === (await gm.health("Driver")), true);
  await picture(gm.page, "foundry-summoned");

  const isHidden = () => gm.page.evaluate(() => canvas.scene.tokens.getName("Handler").hidden);
  await gm.details("Handler");
  await gm.play(() => gm.button("Hide from players", gm.row("Handler")).click());
  await eventually(isHidden, true);
  await one.row("Handler").waitFor({ state: "detached" });
  await picture(gm.page, "foundry-hidden");
  await gm.play(() => gm.button("Reveal to players: Handler", gm.root).click());
  await eventually(isHidden, false);
  await one.row("Handler").waitFor();
});
