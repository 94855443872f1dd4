// Stray requests, second tabs, reloads and failed writes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, useFoundry } from "./session.js";

const openWorld = useFoundry();
const SHOT = { do: "attack", target: "Mercenary A", spend: 2 };
const fetchedRuntime = (world, { page }) => world.requests(page).some((url) => url.includes("/runtime/"));
const stored = (world) => JSON.parse(world.combat().flags.scuffle.fight);

/** What a player's console could send. Resolves to the GM's answer. */
function emit({ page }, request, extra = {}) {
  return page.evaluate(
    (message) =>
      new Promise((resolve) => {
        game.socket.on(
          "module.scuffle",
          (answer) =>
            answer.type === "answer" && answer.id === message.request.id && !answer.working && resolve(answer),
        );
        game.socket.emit("module.scuffle", { type: "request", combatId: game.combat.id, ...message });
      }),
    { request, ...extra },
  );
}

test("a player acts only for their own fighter, in turn, once, and with Foundry's dice", async (t) => {
  const { world, gm, sit, health } = await openWorld(t);
  const [one, two] = [await sit("Player 1"), await sit("Player 2")];
  await gm.start();
  await Promise.all([one.reached(0), two.reached(0)]);
  const command = { ...SHOT, revision: 0 };
  const posing = { sender: { id: world.userId("GM"), gm: true }, senderId: world.userId("GM") };
  assert.equal((await emit(two, { id: "a", kind: "command", command, ...posing }, posing)).error.code, "forbidden");
  for (const kind of ["reset", "forecast", "export", "end", "create"])
    assert.ok((await emit(one, { id: kind, kind })).error, kind);
  assert.deepEqual(
    [await one.api({ ...SHOT, damage_mod: 9 }), await one.api({ do: "undo" })],
    ["forbidden", "forbidden"],
  );

  world.queueDice(1, 2);
  const request = { id: "b", kind: "command", command, dice: [{ face: 6, roll: "" }] };
  assert.equal((await emit(one, request, { dice: request.dice })).error, undefined);
  await gm.api({ do: "interrupt", target: "Alice" });
  await world.reload(gm.page);
  assert.equal((await emit(one, request)).error, undefined);
  assert.equal((await emit(one, { ...request, id: "c" })).error.code, "stale_revision");
  await eventually(() => [health("Mercenary A"), stored(world).state.revision, world.messages().length], [5, 2, 1]);

  await gm.page.close();
  await one.window.getByText("No GM is online").waitFor();
  assert.equal(await one.api(SHOT), "no_gm");
});

test("one tab runs the fight: a second can play, take over, or inherit it", async (t) => {
  const { world, gm, sit, health } = await openWorld(t, { pyodide: true });
  await gm.start();
  const [tab, second] = [await sit("GM"), await sit("Second GM")];
  await tab.window.getByText("Another tab of yours runs the fight").waitFor();
  await second.window.getByText("GM is the active GM").waitFor();
  const hurt = async (seat) => assert.equal(await seat.api({ do: "damage", targets: ["Bob"], amount: 1 }), null);
  await Promise.all([gm, tab, second].map(hurt));
  await eventually(() => [health("Bob"), world.messages().length], [7, 3]);
  assert.deepEqual(
    [tab, second].map((seat) => fetchedRuntime(world, seat)),
    [false, false],
  );

  await tab.button("Take over", tab.window).click();
  await gm.window.getByText("Another tab of yours runs the fight").waitFor();
  await hurt(gm);
  assert.equal(gm.page.workers().length, 0);
  await tab.page.close();
  await hurt(second);
  await gm.page.close();
  await hurt(second);
  await eventually(() => [health("Bob"), world.messages().length, stored(world).state.revision], [4, 6, 6]);
});

test("a failed write loses nothing and applies nothing twice", async (t) => {
  const { world, gm, health } = await openWorld(t);
  await gm.start();
  await world.settle();
  const outcome = () => [
    health("Mercenary A"),
    world.sheet("Alice").pools.Shooting,
    world.sheet("Alice").ammo.Glock,
    world.messages().length,
  ];

  world.failNextWrite({ type: "Combat", origin: "module" });
  world.queueDice(6, 6);
  assert.equal(await gm.api(SHOT), "write_failed");
  assert.deepEqual(outcome(), [7, 6, 6, 0]);

  world.failNextWrite({ type: "Item", origin: "module" });
  world.failNextWrite({ type: "ChatMessage" });
  world.queueDice(6, 3);
  assert.equal(await gm.api(SHOT), null);
  await eventually(outcome, [4, 4, 5, 1]);
  assert.match(JSON.stringify(await world.notifications(gm.page)), /could not update a sheet or the chat/);
  assert.equal(stored(world).state.revision, 1);

  // Another module's veto is silent, and the Health that it leaves is no edit by hand.
  await gm.page.evaluate(() => Hooks.once("preUpdateItem", () => false));
  await gm.api({ do: "damage", targets: ["Mercenary A"], amount: 1 });
  await eventually(() => [health("Mercenary A"), stored(world).state.revision], [3, 2]);
});

test("a reload or a change of GM in the middle of a command finishes the job", async (t) => {
  const { world, gm, sit, health } = await openWorld(t);
  const player = await sit("Player 1");
  await gm.start();
  await player.reached(0);
  const outcome = () => [health("Mercenary A"), world.messages().length, stored(world).state.revision];
  let second;

  await t.test("a reload before a player's command is stored", async () => {
    const held = world.holdNextWrite({ type: "Combat", origin: "module" });
    world.queueDice(6, 6, 6, 2);
    const sent = player.api(SHOT);
    await held;
    await world.reload(gm.page);
    // If a resend fell in the moment with no GM, the player is told so and tries again.
    if ((await sent) === "no_gm") await player.api(SHOT);
    await eventually(outcome, [5, 1, 1]);
  });

  for (const [what, resume, after] of [
    ["a reload", () => world.reload(gm.page), [4, 2, 2]],
    ["a change of GM", async () => (second = await sit("Second GM")) && gm.page.close(), [3, 3, 3]],
  ]) {
    await t.test(`${what} before the sheets are written`, async () => {
      // The last command's writes come first, and this one has none.
      assert.equal(await gm.api({ do: "redo" }), "nothing_to_redo");
      const held = world.holdNextWrite({ type: "Item", origin: "module" });
      await gm.api({ do: "damage", targets: ["Mercenary A"], amount: 1 });
      await held;
      assert.equal(health("Mercenary A"), after[0] + 1);
      await resume();
      await eventually(outcome, after);
    });
  }

  await t.test("the second GM's window keeps up when the fight passes back", async () => {
    const back = await sit("GM");
    assert.equal(await back.api({ do: "damage", targets: ["Bob"], amount: 1 }), null);
    await Promise.all([second.window.getByText("GM is the active GM").waitFor(), second.reached(4)]);
  });
});

test("new NPCs are made once, though the request is repeated after a failed write and a reload", async (t) => {
  const { world, gm, sit } = await openWorld(t);
  const second = await sit("Second GM");
  await gm.start();
  const command = { do: "join", side: "opponents", fighters: [{ name: "Rat", count: 2, abilities: { health: 1 } }] };
  const request = { id: "abcdefghijklmnop", kind: "create", command };
  world.failNextWrite({ type: "Combatant", action: "create" });
  assert.ok((await emit(second, request)).error);
  for (let times = 0; times < 2; times++) {
    await world.reload(gm.page);
    assert.equal((await emit(second, request)).error, undefined);
  }
  await eventually(async () => (await second.names()).filter((name) => name.startsWith("Rat")), ["Rat 1", "Rat 2"]);
  assert.deepEqual(await gm.page.evaluate(() => [game.actors.size, canvas.scene.tokens.size]), [5, 7]);
});
