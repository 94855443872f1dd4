import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { picture } from "../support/panel.js";
import { eventually, useFoundry } from "./session.js";

const openWorld = useFoundry();
const ORDER = ["Alice", "Mercenary A", "Mercenary B", "Charles", "Bob"];

for (const version of [13, 14]) {
  test(`Foundry ${version}: a GM and two players play the chapter's fight to its end`, async (t) => {
    const { world, gm, sit, health } = await openWorld(t, { version, secondOrigin: version === 13, pyodide: true });
    const [one, two] = [await sit("Player 1"), await sit("Player 2", { lang: "ru", theme: "light" })];
    await one.window.getByText("The GM has not started this fight").waitFor();
    await gm.correct("Bob", { ready: false });
    await assertAccessible(gm.page, ".scuffle");
    await picture(gm.page, `foundry-setup-${version}`);
    await gm.start();
    await eventually(() => world.tracker(one.page), { round: 1, order: ORDER, turn: "Alice", defeated: [] });

    world.queueDice(3, 6);
    await one.shell("Mercenary A");
    await one.now.getByText("The tokens are 6 m apart (close).").waitFor();
    // A key is Foundry's until the focus is in our window.
    await one.page.evaluate(() => document.activeElement.blur());
    await one.page.keyboard.press("p");
    await one.now.getByRole("heading").click();
    await one.page.keyboard.press("2");
    assert.equal(await two.now.getByRole("button").count(), 0);
    await one.press("ui.roll");
    await eventually(
      () => gm.cards(),
      ["Alice shoots Mercenary A: 3 + 2 spent = 5 against 3, a hit. Damage 6. Health 7 → 1."],
    );
    await eventually(() => one.cards(), ["Alice shoots Mercenary A: 3 + 2 spent = 5, a hit. Damage rolled: 6."]);
    await eventually(
      () => [health("Mercenary A"), world.sheet("Alice").pools.Shooting, world.sheet("Alice").ammo.Glock],
      [1, 4, 5],
    );
    assert.equal(world.messages()[0].rolls.length, 2);

    // A rule's text opens in the reader's language, and Escape shuts only that.
    const rules = two.window.getByRole("log").getByRole("button", { name: /A1/ });
    await rules.click();
    await two.window.getByRole("heading", { name: "D1 Урон" }).waitFor();
    await picture(two.page, `foundry-rule-${version}`);
    await two.page.keyboard.press("Escape");
    await two.window.locator("dialog").waitFor({ state: "detached" });
    assert.ok(await rules.isVisible());

    /** The seat plays its move once it has caught up with the others. */
    async function turn(seat, dice, move) {
      await seat.reached(storedRevision());
      world.queueDice(...dice);
      await move(seat);
    }
    function storedRevision() {
      return JSON.parse(world.combat().flags.scuffle.fight).state.revision;
    }
    const foe = (seat) => seat.press("ui.play_turn");
    await turn(gm, [1], foe);
    await turn(gm, [6, 6], foe);
    await turn(two, [4, 6, 1], (seat) => seat.attack("Mercenary A", 2));
    await turn(two, [1, 4], (seat) => seat.attack("Mercenary B", 2));
    await turn(one, [], (seat) => seat.press("ui.pass"));
    await picture(gm.page, `foundry-gm-${version}`);
    await two.page.getByRole("button", { name: "Close Window" }).click();
    await turn(gm, [6, 4], foe);

    // The question opens the window of the player who owns Bob, and nobody else can answer it.
    await two.spendButton(1, "ui.strain").waitFor();
    assert.equal(await one.now.getByRole("button").count(), 0);
    await assertAccessible(two.page, ".scuffle");
    await picture(two.page, `foundry-player-${version}`);
    await turn(two, [2], (seat) => seat.play(() => seat.spendButton(1, "ui.strain").click()));
    await turn(two, [], (seat) => seat.press("ui.pass"));
    await turn(two, [1, 6, 1], (seat) => seat.attack("Mercenary B", 3));
    await turn(one, [5, 6, 6], (seat) => seat.attack("Mercenary B", 2));

    assert.match(await one.status(), /The investigators have won/);
    // The stock NPC's sheet stops at 0, and ours must not bounce back to it.
    await eventually(
      () => ORDER.map((name) => [health(name), world.sheet(name).statuses.toSorted()]),
      [
        [8, []],
        [-3, ["hurt", "unconscious"]],
        [-7, ["seriouslyWounded", "unconscious"]],
        [7, []],
        [-3, ["hurt"]],
      ],
    );
    await eventually(async () => (await world.tracker(two.page)).defeated, ["Mercenary A", "Mercenary B"]);
    await eventually(async () => (await two.cards()).length, 8);
    assert.match((await two.cards())[5], /Mercenary B стреляет, и Bob[^]*Bob делает усилие/);

    // Only the GM's tab ran Python or wrote anything.
    assert.deepEqual(
      [one, two].flatMap(({ page }) => world.requests(page).filter((url) => url.includes("/runtime/"))),
      [],
    );
    assert.deepEqual([...new Set(world.writes.map(({ user }) => user))], ["GM"]);
    assert.deepEqual(
      [world.refused, await world.notifications(gm.page), await world.notifications(two.page)],
      [[], [], []],
    );
  });

  test(`Foundry ${version}: message modes, the tracker's buttons, a drag, and added or deleted combatants`, async (t) => {
    const [key, gmOnly, blind] =
      version === 13 ? ["core.rollMode", "gmroll", "blindroll"] : ["core.messageMode", "gm", "blind"];
    const { world, gm, sit } = await openWorld(t, { version, gm: { settings: { [key]: blind } } });
    const [player, other] = [await sit("Player 1", { settings: { [key]: gmOnly } }), await sit("Player 2")];
    await gm.start();
    await player.reached(0);
    world.queueDice(1, 1);
    await player.attack("Mercenary A", 0);
    await gm.api({ do: "attack", target: "Alice", spend: 0 });
    await eventually(async () => (await gm.cards()).length, 2);
    await other.reached(2);
    await world.settle();
    assert.deepEqual([(await player.cards()).length, (await other.cards()).length], [1, 0]);
    assert.match(await player.log(), /Alice shoots/);
    assert.doesNotMatch(await player.log(), /Mercenary A shoots/);
    assert.doesNotMatch(await other.log(), /shoots/);
    assert.deepEqual(
      world.messages().map((message) => message.blind),
      [false, true],
    );
    await other.page.close();
    for (let undone = 0; undone < 2; undone++) await gm.api({ do: "undo" });
    await eventually(async () => (await world.tracker(player.page)).turn, "Alice");

    const inStep = (order, turn, round = 1) =>
      eventually(
        async () => [await world.tracker(player.page), await gm.names(), await gm.status()],
        [{ round, order, turn, defeated: [] }, order, `Round ${round} Turn: ${turn}`],
      );
    await player.shell("Next turn");
    await inStep(["Alice", "Mercenary A", "Mercenary B", "Bob", "Charles"], "Mercenary A");
    // Acting drops a fighter to last (#87), and an edited order is the order played (#1110).
    await gm.api({ do: "act" });
    await inStep(["Alice", "Mercenary B", "Bob", "Charles", "Mercenary A"], "Mercenary B");
    await gm.shell("Move Charles up");
    const dragged = ["Alice", "Mercenary B", "Charles", "Bob", "Mercenary A"];
    await inStep(dragged, "Mercenary B");
    assert.match(await gm.details("Charles"), /placed by the GM \(O8\)/);
    await gm.shell("Previous turn");
    await eventually(async () => (await world.notifications(gm.page))[0]?.message, /use Undo/);
    await inStep(dragged, "Mercenary B");
    await gm.page.evaluate(() => game.combat.nextRound().then(() => {}));
    await inStep(dragged, "Alice", 2);
    await world.reload(gm.page);
    await gm.open();
    await gm.shell("Next turn");
    await inStep(dragged, "Mercenary B", 2);

    // Five tokens at once keep their order (#346), and no player sees an error (#149).
    await gm.page.evaluate(async () => {
      const actorId = game.actors.getName("Mercenary").id;
      const tokens = await canvas.scene.createEmbeddedDocuments("Token", Array(5).fill({ name: "Extra", actorId }));
      await TokenDocument.createCombatants(tokens);
    });
    const extras = [1, 2, 3, 4, 5].map((number) => `Extra ${number}`);
    await eventually(() => gm.names(), [...dragged, ...extras]);
    await eventually(() => world.tracker(player.page), {
      round: 2,
      order: [...dragged, ...extras],
      turn: "Mercenary B",
      defeated: [],
    });
    assert.deepEqual([world.refused, await world.notifications(player.page)], [[], []]);

    await gm.page.evaluate(() =>
      game.combat.combatants
        .getName("Alice")
        .delete()
        .then(() => {}),
    );
    await eventually(
      async () => [(await gm.names())[0], (await world.tracker(gm.page)).turn],
      ["Mercenary B", "Mercenary B"],
    );
    await gm.shell("Next turn");
    await eventually(
      async () => [await gm.status(), (await world.tracker(gm.page)).turn],
      ["Round 2 Turn: Charles", "Charles"],
    );
  });
}
