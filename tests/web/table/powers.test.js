// The boss and the agents, by clicking alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { fill, picture } from "../support/panel.js";
import { readJson } from "../support/project.js";
import { useTable } from "./table.js";

const openTable = useTable();
const MOST_COMMANDS = 120;
const power = (within, name) => within.getByRole("button", { name: new RegExp(`^${name}( |$)`, "i") });

/** The examples are played at length in tests/bridge/foundry/test_powers.py. */
async function playToTheEnd(panel) {
  while (!(await panel.root.locator(".sc-line-winner").count())) {
    assert.ok((await panel.revision()) < MOST_COMMANDS, await panel.log());
    await panel.playOn();
  }
}

test("the boss: a power with a target, one out of turn, a foe's plan, hiding, and on to the end", async (t) => {
  const { page, panel, example, click } = await openTable(t);
  await example(readJson("examples/boss.json").name);
  await panel.tool("interrupt", { Who: { option: "Ilse" } });
  await power(panel.now, "sunfire 3 Magic").click();
  await picture(page, "powers-target");
  await panel.play(() => panel.button("Count", panel.now.locator(".sc-powers")).click());
  assert.match(await panel.row("Ilse").innerText(), /Magic 3\/6/);

  await panel.play(() => power(panel.row("Count"), "seize initiative").click());
  assert.match(
    await panel.now.locator(".sc-plan").innerText(),
    /^First Count will use extra action.*On a hit: strength/,
  );
  await panel.play(() => power(panel.now, "extra action").click());
  await power(panel.now, "extra action").click();
  await panel.now.getByText(/already used extra action in this turn/).waitFor();
  await assertAccessible(page);
  await picture(page, "powers-plan");

  assert.doesNotMatch(await panel.details("Count"), /Hide from players/, "no player has a screen yet");
  await click("ui.players_screen");
  await panel.play(() => panel.button("Hide from players", panel.row("Count")).click());
  await picture(page, "powers-hidden", { fullPage: true });
  await panel.play(() => panel.button("Reveal to players: Count", panel.root).click());
  assert.equal(await (await panel.openTool("scare")).getByLabel(/Uncanny/).count(), 0);
  await panel.typeHealth("Count", "1");
  await panel.play(() => page.keyboard.press("Enter"));
  await panel.tool("interrupt", { Who: { option: "Bob" } });
  await playToTheEnd(panel);
});

test("the agents, on a small phone and in Russian: the combat options and an offer", async (t) => {
  const options = { lang: "ru", viewport: { width: 320, height: 568 } };
  const { page, panel, example } = await openTable(t, options);
  await example(readJson("examples/agents.json").name);
  await power(panel.now, "уклонение").click();
  await picture(page, "powers-phone-evade", { fullPage: true });
  await panel.play(() => power(panel.now, "×2").click());
  assert.match(await panel.row("Надя").innerText(), /Атлетика 3\/7/);
  await panel.attack("Громила 1", 6);
  await panel.now.getByText(/Цена: Стрельба 3 из 6, Здоровье 2 из 9/).waitFor();
  await picture(page, "powers-phone-offer");
  await panel.play(() => page.keyboard.press("n"));

  await panel.play(() => power(panel.row("Ирис"), "вне очереди").click());
  await power(panel.now, "поддержка").click();
  await panel.spendButton(3).click();
  await assertAccessible(page);
  await picture(page, "powers-phone-set-up");
  await panel.play(() => panel.button("Марек").click());
  assert.match(await panel.row("Марек").innerText(), /поддержка/);

  await panel.play(() => power(panel.row("Марек"), "вне очереди").click());
  await panel.button(panel.t("ui.shield")).click();
  await picture(page, "powers-phone-shield", { fullPage: true });
  await panel.play(() => panel.now.getByRole("button", { name: /^Прикрыться/ }).click());
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("a power with several targets, and an uncanny scare", async (t) => {
  const { page, panel, encounter } = await openTable(t);
  const abilities = { health: 9, stability: 1, sanity: 1 };
  const powers = [{ name: "<b>blast</b>", damage: 2, area: 2 }];
  await encounter({
    rules: { preset: "cosmic" },
    investigators: [{ name: "Ann", abilities: { ...abilities, scuffling: 5 }, powers }],
    opponents: [{ name: "Imp", count: 3, abilities: { health: 9 } }],
  });
  await power(panel.now, "<b>blast</b>").click();
  for (const name of ["Imp 1", "Imp 2", "Imp 3"]) await panel.button(name, panel.now.locator(".sc-powers")).click();
  await panel.press("ui.power.go");
  assert.deepEqual(await Promise.all([1, 2, 3].map((number) => panel.health(`Imp ${number}`))), [9, 7, 7]);

  const scare = await panel.openTool("scare");
  await fill(scare, { [panel.t("ui.loss")]: 3, Difficulty: 9, [panel.t("ui.uncanny")]: true });
  await panel.play(() => panel.button("Apply", scare).click());
  await panel.play(() => page.keyboard.press("0"));
  assert.match(await panel.row("Ann").innerText(), /Sanity 0\/0[^]*no Sanity left/);
});
