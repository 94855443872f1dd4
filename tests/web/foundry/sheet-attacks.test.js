// Attacks from the sheet beside the system's own combat. evening.test.js has them on every version.
import assert from "node:assert/strict";
import { test } from "node:test";
import { picture } from "../support/panel.js";
import { eventually, useFoundry } from "./session.js";
import { ALL_RULES } from "./stand-in/index.js";

const openWorld = useFoundry();

test("an attack from the sheet counts once, or else the system's card stands", async (t) => {
  const { world, gm, sit, health } = await openWorld(t, {
    version: "next",
    systemVersion: "11.200",
    settings: ALL_RULES,
  });
  const { page } = await sit("Player 1");
  const skip = (ms) =>
    page.evaluate((by) => {
      const { now } = Date;
      Date.now = () => now() + by;
    }, ms);
  const shoot = async (dice, options) => {
    // Any sooner would be a double click.
    await skip(500);
    world.queueDice(...dice);
    return world.sheetAttack(page, "Alice", "Glock", { target: "Mercenary A", range: "close", ...options });
  };
  const costs = () => [world.sheet("Alice").pools.Shooting, world.sheet("Alice").ammo.Glock];
  const cards = () => world.messages().map(({ type }) => (type === "attack" ? "theirs" : "ours"));
  const told = async () => (await world.notifications(page)).map(({ message }) => message).join("\n");
  const apply = page.getByRole("button", { name: "Apply damage" });

  // With no fight running, nothing is said.
  await page.evaluate(() =>
    game.actors.getName("Alice").update({ "system.initiativeAbility": "Shooting" }).then(Boolean),
  );
  await shoot([1, 1]);
  await eventually(cards, ["theirs"]);
  assert.equal(await told(), "");
  await eventually(() => gm.window.innerText(), /11\.200, is newer[^]*Shot Dry and jams; walking fire/);
  await picture(gm.page, "foundry-newest-setup");
  await gm.start();
  assert.equal(JSON.parse(world.combat().flags.scuffle.fight).state.rules.critical_hits, true);

  // The system's last charge is slow, and the fight has taken up its first as an edit.
  const slow = world.holdNextWrite(({ data }) => JSON.stringify(data).includes('"ammo"'));
  const shot = shoot([2, 3], { spend: 2 });
  await eventually(() => gm.log(), /Shooting/);
  (await slow).release();
  await shot;
  await eventually(() => [health("Mercenary A"), costs(), cards()], [4, [4, 4], ["theirs", "ours"]]);
  assert.equal(await apply.count(), 0);
  await eventually(() => gm.log(), /Alice shoots/);
  assert.doesNotMatch(await gm.log(), /changes/);

  // Out of turn: the system's card keeps its mode and its button, and its damage is an edit like any other.
  await page.evaluate(() => game.settings.set("core", "messageMode", "gm"));
  await shoot([4, 1], { spend: 1 });
  await eventually(told, /does not count in the fight\. It is not Alice.*s turn/);
  await apply.click();
  await eventually(() => gm.health("Mercenary A"), 3);
  assert.deepEqual(
    [costs(), cards()],
    [
      [3, 3],
      ["theirs", "ours", "theirs"],
    ],
  );
  assert.ok(world.messages().at(-1).whisper.includes(world.userId("GM")));
  for (let undone = 0; undone < 3; undone++) assert.equal(await gm.api({ do: "undo" }), null);
  await eventually(() => [health("Mercenary A"), costs()[0]], [7, 6]);

  // A double click is one attack, though she has two.
  await gm.api({ do: "set", target: "Alice", attacks: 2 });
  const [[, rounds], posted] = [costs(), cards().length];
  world.queueDice(2, 2, 2, 2);
  await page.evaluate(async () => {
    const { sheetAttack, token } = globalThis.standIn;
    const click = (spend) => sheetAttack(token("Alice").actor, "Glock", { spend, range: "close" });
    const [{ now }, at] = [Date, Date.now() + 500];
    Date.now = () => at;
    await click(2);
    await click(0);
    Date.now = now;
  });
  await eventually(
    () => [health("Mercenary A"), costs(), cards().slice(posted).toSorted()],
    [5, [4, rounds - 2], ["ours", "theirs"]],
  );
  assert.match(await told(), /double click/);
  for (let undone = 0; undone < 2; undone++) await gm.api({ do: "undo" });
  await eventually(() => [health("Mercenary A"), costs()], [7, [6, rounds - 1]]);

  // Foundry has the sidebar's actor speak through its unlinked token, whose own sheet was not the one pressed.
  await gm.page.evaluate(async () => {
    const { sheetAttack, token } = globalThis.standIn;
    const base = game.actors.get(token("Mercenary A").actorId);
    await sheetAttack(base, base.items.find(({ type }) => type === "weapon").name, {});
  });
  await eventually(async () => JSON.stringify(await world.notifications(gm.page)), /Double-click the token/);
  await gm.editSheet("Alice", "Glock", { "system.ammo.value": 6 });

  await gm.setting("sheet_attacks", false);
  await world.settle();
  await shoot([1, 1]);
  await eventually(
    async () => [cards().at(-1), /switched attacks from the sheet off/.test(await told())],
    ["theirs", true],
  );
  await gm.setting("sheet_attacks", true);
  await world.settle();

  // The GM's tab is silent for so long that the system's card is posted. When the attack counts after all, that card goes.
  const before = cards();
  const late = world.holdNextWrite(({ type, data }) => type === "Combat" && JSON.stringify(data).includes('die\\":6'));
  await shoot([6, 1]);
  const { release } = await late;
  await gm.page.close();
  await skip(120_000);
  await eventually(cards, [...before, "theirs"]);
  assert.match(await told(), /No GM is online/);
  release();
  await eventually(cards, before);
  assert.match(await told(), /counts after all/);
});
