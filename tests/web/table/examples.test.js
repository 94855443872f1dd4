// The horror scene and the gunfight, by clicking alone.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { EXAMPLES, WORDS } from "../../../wasm_bridge/web/generated/data.js";
import { assertAccessible } from "../support/axe.js";
import { fill, picture } from "../support/panel.js";
import { inProject, readJson } from "../support/project.js";
import { useTable } from "./table.js";

const openTable = useTable();
const PHONE = { width: 375, height: 667 };
const MOST_COMMANDS = 80;
const pick = (option) => ({ option });

async function playToTheEnd(page, panel, realDice) {
  await page.getByLabel(realDice).uncheck();
  while (!(await panel.root.locator(".sc-line-winner").count())) {
    assert.ok((await panel.revision()) < MOST_COMMANDS, await panel.log());
    await panel.playOn();
  }
}

test("the start screen offers every example, and says what it shows", () => {
  const files = readdirSync(inProject("examples"), { recursive: true }).filter((name) => name.endsWith(".json"));
  assert.deepEqual(EXAMPLES.flatMap((one) => Object.values(one.files)).sort(), files.sort());
  for (const { key } of EXAMPLES) assert.ok(WORDS.en[`ui.example.${key}`] && WORDS.en[`ui.example.${key}.about`], key);
});

test("the horror scene: a scare, a creature's notes, effects, and on to the end", async (t) => {
  const { page, panel, example } = await openTable(t);
  await example(readJson("examples/horror.json").name);
  await page.getByLabel("Real dice").check();
  await picture(page, "horror-start");
  await panel.play(() => panel.button("Scare them: loss 5").click());
  await panel.now.getByText(/^Amos rolls Stability against 4/).waitFor();

  // The second half of a double click lands on the die that is asked for next, and must not give it.
  await panel.play(() => panel.spendButton(0).click());
  await panel.button("1").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await panel.dice(6);
  await panel.play(() => panel.spendButton(3).click());
  await panel.dice(1);
  await panel.play(() => panel.spendButton(0).click());
  await panel.dice(1);
  assert.match(await panel.row("Amos").innerText(), /Stability 6\/6/);
  assert.match(await panel.row("Bob").innerText(), /Stability -1\/4[^]*shaken/);
  await panel.press("ui.undo");
  assert.match(await panel.row("Bob").innerText(), /Stability 4\/4/);
  await panel.press("ui.redo");
  assert.equal(await panel.now.getByRole("button", { name: /Scare/ }).count(), 0);

  await panel.attack("Ghoul", 3);
  await panel.dice(1, 6);
  assert.match(await panel.log(), /halved/);
  assert.match(await panel.now.getByRole("note").innerText(), /^Ghoul: It whispers/);
  assert.match(await panel.details("Ghoul"), /weak to: silver/);

  await panel.tool("effect", { Edith: true, Bob: true, Effect: pick("grabbed"), "Inflicted by": pick("Ghoul") });
  await panel.tool("end_effect", { Bob: false });
  await panel.tool("interrupt", { Who: pick("Bob") });
  await panel.now.getByText("Bob loses the turn (grabbed).").waitFor();
  await panel.spendButton(4).click();
  await assertAccessible(page);
  await picture(page, "horror-grabbed", { fullPage: true });
  await panel.play(() => panel.button("Break free: grabbed").click());
  await panel.dice(1);
  assert.doesNotMatch(await panel.root.locator(".sc-order").innerText(), /grabbed/);

  const own = await panel.openTool("effect");
  await fill(own, { Amos: true, Effect: pick("…"), "Difficulties ±": 1, "lasts, rounds": "two" });
  await panel.button("Apply", own).click();
  await own.getByText("This is needed.").waitFor();
  await fill(own, { "effect's name": "<b>dust</b>" });
  await panel.button("Apply", own).click();
  assert.match(await own.getByRole("alert").innerText(), /"two"/);
  await picture(own, "tools-effect");
  await fill(own, { "lasts, rounds": 2 });
  await panel.play(() => panel.button("Apply", own).click());
  assert.match(await panel.row("Amos").innerText(), /<b>dust<\/b> \(rounds left: 2\)/);
  await playToTheEnd(page, panel, "Real dice");
});

test("the gunfight, on a phone and in Russian: automatic fire, a called shot, a grenade, and on to the end", async (t) => {
  const { page, panel, example } = await openTable(t, { lang: "ru", viewport: PHONE });
  const label = (key) => new RegExp(`^${panel.t(key)}$`, "i");
  await example(readJson("examples/gunfight.json").name);
  await page.getByLabel(panel.t("ui.real_dice")).check();

  // The spend of 0 cannot stand once the mode asks for more, nor can the support once the mode has gone.
  await panel.button("Пулемётчик").click();
  await panel.spendButton(0).click();
  await panel.choose(label("field.mode"), "auto");
  await panel.choose(/: Атлетика$/, "4");
  await panel.choose(label("field.mode"), "burst");
  await panel.choose(label("field.mode"), "auto");
  assert.equal(await panel.spendButton(5).getAttribute("aria-pressed"), "true");
  await panel.choose(/: Атлетика$/, "2");
  await panel.button("+ Громила 1").click();
  await panel.spendButton(3).click();
  await assertAccessible(page);
  await picture(page, "gunfight-automatic", { fullPage: true });
  await panel.press("ui.roll");
  await panel.dice(2, 1, 1);
  assert.deepEqual([await panel.health("Пулемётчик"), await panel.health("Громила 1")], [-12, -12]);
  assert.match(await panel.row("Надя").innerText(), /9\/12[^]*Атлетика 6\/8/);

  await panel.button("Полковник").click();
  await panel.choose(label("field.aim"), "weapon");
  await panel.spendButton(6).click();
  await panel.now.getByRole("option", { name: /оружие.*100/ }).waitFor({ state: "attached" });
  await picture(page, "gunfight-aim");
  await panel.press("ui.roll");
  await panel.dice(1);
  assert.match(await panel.row("Полковник").innerText(), new RegExp(panel.t("weapon.fist")));

  await panel.tool("interrupt", { [panel.t("ui.who")]: pick("Марек") });
  await panel.button("Громила 2").click();
  await panel.choose(panel.t("ui.weapon"), "fist");
  await picture(panel.now, "gunfight-gunpoint");
  await panel.play(() => panel.now.locator(".sc-suggestion .sc-button").click());
  await panel.button(panel.t("ui.charge")).waitFor();
  await panel.press("ui.undo");
  await panel.button("Громила 2").click();
  await panel.choose(panel.t("ui.weapon"), "grenade");
  await panel.button("+ Громила 3").click();
  await panel.spendButton(2).click();
  await panel.press("ui.roll");
  await panel.dice(2, 1, 2);
  assert.deepEqual([await panel.health("Громила 2"), await panel.health("Громила 3")], [-1, -2]);
  await picture(page, "gunfight-grenade");
  await playToTheEnd(page, panel, panel.t("ui.real_dice"));
});

test("the GM's tools for several fighters, the chase, and passing the turn", async (t) => {
  const { page, panel, encounter } = await openTable(t);
  await encounter({ ...readJson("examples/horror.json"), rules: { order: "passing" } });
  await panel.play(() => panel.button("→ Bob").click());
  assert.match(await panel.status(), /Bob/);

  const scare = await panel.openTool("scare");
  await fill(scare, { Amos: false, Bob: false });
  await scare.getByRole("button", { name: /^7 / }).click();
  await picture(page, "tools-scare", { fullPage: true });
  await panel.play(() => panel.button("Apply", scare).click());
  await panel.now.getByText(/^Edith rolls Stability/).waitFor();
  await panel.play(() => panel.spendButton(3).click());
  await panel.tool("pay", { Who: pick("Amos"), Ability: "Athletics", Points: 2 });
  await panel.tool("refresh", { Edith: true, Ability: "Stability", Points: 1 });
  assert.match(await panel.row("Amos").innerText(), /Athletics 4\/6/);
  assert.match(await panel.row("Edith").innerText(), /Stability 6\/8/);

  const conditions = await panel.openTool("conditions");
  await panel.button(panel.t("side.opponents"), conditions).click();
  await fill(conditions, { Ghoul: false, restrained: pick("true") });
  await panel.play(() => panel.button("Apply", conditions).click());
  assert.equal(await panel.root.locator(".sc-condition").getByText("restrained").count(), 2);
  await panel.tool("remove", { "Cultist 1": true, "Cultist 2": true });
  await panel.tool("damage", { Ghoul: true, "Amount (3 or d+3)": 4, "Kind, for armour": pick("fire") });
  assert.equal(await panel.health("Ghoul"), 14 - 4 + 1);

  await panel.button("Flee…").click();
  await panel.spendButton(3).click();
  await panel.press("ui.flee.do");
  await panel.play(() => panel.now.locator(".sc-suggestion .sc-button").click());
  assert.match(await panel.log(), /contest/i);
  await panel.press("ui.undo");
  await panel.tool("contest", {
    Who: pick("Amos"),
    Against: pick("Ghoul"),
    Ability: "Shooting",
    "Their ability": "Athletics",
  });
  assert.match(
    (await panel.log()).split("\n").findLast((line) => /contest/i.test(line)),
    /Shooting.*Athletics/,
  );
  await panel.press("ui.undo");
  await panel.tool("ambush", { "Who lies in ambush": pick("opponents") });
  await panel.now.getByText(/^Amos rolls Sense Trouble against 5/i).waitFor();
});
