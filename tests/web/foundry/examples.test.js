// The horror scene and the gunfight, played to their end by a GM and two players.
import assert from "node:assert/strict";
import { test } from "node:test";
import { picture } from "../support/panel.js";
import { inProject, readJson, run } from "../support/project.js";
import { eventually, useFoundry } from "./session.js";

const openWorld = useFoundry();
const MOST_COMMANDS = 80;
const AS_ACTORS = `
import json, sys
from scuffle_bridge.actors import actor_from_fighter
print(json.dumps([actor_from_fighter(entry) for entry in json.load(sys.stdin)]))`;

/** The first investigator is Player 1's, and the others are Player 2's. */
async function openExample(t, file, version) {
  const { rules, investigators, opponents } = readJson(`examples/${file}.json`);
  const entries = [...investigators, ...opponents];
  const made = await run(inProject(".venv/bin/python"), ["-c", AS_ACTORS], JSON.stringify(entries));
  const actors = JSON.parse(made.stdout).map((actor, place) =>
    place < investigators.length ? { ...actor, type: "pc", owner: `Player ${place ? 2 : 1}` } : actor,
  );
  const tokens = entries.flatMap(({ name, count }, place) => {
    const linked = place < investigators.length;
    const token = { actor: name, linked, at: [linked ? 0 : 6, place % investigators.length] };
    return count ? Array.from({ length: count }, (_, n) => ({ ...token, name: `${name} ${n + 1}` })) : [token];
  });
  const { world, gm, sit } = await openWorld(t, { version, actors, tokens });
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
  async function playToTheEnd() {
    const seats = { [world.userId("Player 1")]: one, [world.userId("Player 2")]: two };
    // Hard blows keep the fight short.
    world.queueDice(...Array(10 * MOST_COMMANDS).fill(6));
    while (!record().state.winner || record().state.pending) {
      assert.ok(record().state.revision < MOST_COMMANDS, await gm.log());
      await turn(seats[record().called?.[0]] ?? gm, [], (seat) => seat.playOn());
    }
    await eventually(() => one.status(), /have won/);
  }
  return { world, gm, one, two, turn, playToTheEnd };
}

test("the horror scene", async (t) => {
  const { world, gm, one, two, turn, playToTheEnd } = await openExample(t, "horror", 13);
  const spend = (points) => (seat) => seat.play(() => seat.spendButton(points).click());
  await two.page.getByRole("button", { name: "Close Window" }).click();
  await turn(gm, [], () => gm.play(() => gm.button("Scare them: loss 5").click()));
  await turn(one, [2], spend(2));
  // The scare has opened the second player's window again.
  await turn(two, [1], spend(3));
  await picture(two.page, "foundry-scare");
  await turn(two, [1], spend(0));
  const stability = () => ["Amos", "Edith", "Bob"].map((name) => world.sheet(name).pools.Stability);
  await eventually(stability, [4, 5, -1]);
  await eventually(async () => (await one.cards()).join("|"), /^A scare[^|]*Bob is shaken[^|]*$/);

  await turn(one, [1, 6], (seat) => seat.attack("Ghoul", 3));
  await gm.now.getByRole("note").getByText("It whispers").waitFor();
  await picture(gm.page, "foundry-horror");
  assert.match(await gm.log(), /halved/);
  assert.doesNotMatch(await one.window.innerText(), /halved|whispers|weak to/);
  await playToTheEnd();
});

test("the gunfight", async (t) => {
  const { world, one, two, turn, playToTheEnd } = await openExample(t, "gunfight", 14);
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
  await playToTheEnd();
});
