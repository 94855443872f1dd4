import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { fill, picture } from "../support/panel.js";
import { useTable } from "./table.js";

const openTable = useTable();

const NAMES = {
  en: ["Alice", "Mercenary A", "Mercenary B", "Charles", "Bob"],
  ru: ["Алиса", "Наёмник А", "Наёмник Б", "Чарльз", "Боб"],
};
const ENDINGS = {
  en: [/The investigators have won/, "Alice shoots Mercenary A: 3 + 2 spent = 5 against 3, a hit."],
  ru: [
    /Сыщики победили/,
    "Алиса стреляет, и Наёмник А оказывается под огнём: 3 + 2 из запаса = 5 против 3, попадание.",
  ],
};

for (const [lang, [victory, firstShot]] of Object.entries(ENDINGS)) {
  test(`the chapter's fight, clicked through in ${lang} with real dice and a reload mid-question`, async (t) => {
    const { page, panel, example } = await openTable(t, { lang, pyodide: lang === "en" });
    await page.getByRole("button", { name: panel.t("ui.example.chapter") }).waitFor();
    await assertAccessible(page);
    await picture(page, `start-${lang}`);
    await example("The chapter's fight");
    assert.deepEqual(await panel.names(), NAMES[lang]);
    const [alice, first, second, , bob] = NAMES[lang];
    await page.getByLabel(panel.t("ui.real_dice")).check();

    await panel.attack(first, 2);
    await panel.dice(3, 6);
    await panel.press("ui.play_turn");
    await panel.dice(1);
    await panel.press("ui.play_turn");
    await panel.dice(6, 6);
    await panel.attack(first, 2);
    await panel.dice(4, 6, 1);
    await panel.attack(second, 2);
    await panel.dice(1, 4);

    await panel.press("ui.pass");
    await panel.press("ui.play_turn");
    await panel.dice(6, 5);
    const revision = await panel.revision();
    await page.reload();
    await panel.reached(revision);
    assert.equal(await panel.health(bob), -3);
    await assertAccessible(page);
    await picture(page, `question-${lang}`);
    await panel.spendButton(1, "ui.strain").waitFor();
    await panel.play(() => page.keyboard.press("1"));
    await panel.dice(2);

    await panel.press("ui.pass");
    await panel.attack(second, 3);
    await panel.dice(1, 6, 1);
    await panel.attack(second, 2);
    await panel.dice(5, 6, 6);

    assert.match(await panel.status(), victory);
    assert.ok((await panel.log()).includes(firstShot));
    const healths = await Promise.all([alice, bob, first, second].map((name) => panel.health(name)));
    assert.deepEqual(healths, [8, -4, -3, -7]);
  });
}

test("an attack offers what the core says applies, and can be undone", async (t) => {
  const { page, panel, example } = await openTable(t);
  await example("Warehouse ambush");
  await page.getByLabel("Real dice").check();
  await panel.attack("Thug 1", 1);
  await panel.dice(3, 4);

  await panel.button("Boss").click();
  await panel.spendButton(2).click();
  await panel.button("Spend 1 83%").waitFor();
  assert.equal(await panel.now.getByLabel("Non-lethal").count(), 0);
  await fill(panel.now, { "Both barrels": true });
  await panel.now.getByText("damage d + 1 both barrels - 1 armour").waitFor();
  await panel.button("Wrestle for the pistol").waitFor();
  await assertAccessible(page);
  await picture(page, "table");
  await fill(panel.now, { Range: { option: "near" } });
  await panel.now.getByLabel("Both barrels").waitFor({ state: "detached" });
  await fill(panel.now, { Weapon: { option: "fist" }, "Non-lethal": true });
  await panel.now.getByText("Adjust this attack").click();
  await fill(panel.now, { "Damage ±": "+3", Reason: "from above" });
  await panel.now.getByText("+ 3 by the GM").waitFor();
  await panel.press("ui.roll");
  await panel.dice(1, 1);
  assert.match(await panel.now.innerText(), /Stay down/);
  await panel.press("ui.yes");
  assert.equal(await panel.health("Boss"), 5);
  assert.match(await panel.log(), /Charles attacks Boss \(fist, non-lethal, from above\)/);

  await panel.press("ui.undo");
  assert.deepEqual([await panel.health("Boss"), await page.locator(".sc-log del").count()], [8, 3]);
  await panel.press("ui.redo");
  assert.deepEqual([await panel.health("Boss"), await page.locator(".sc-log del").count()], [5, 0]);
});

test("every GM command and every other action is within reach", async (t) => {
  const { page, panel, example } = await openTable(t);
  const pick = (option) => ({ option });
  await example("Hostage stand-off");
  await page.getByLabel("Real dice").check();

  await panel.tool("gunpoint", { "Who holds the gun": pick("Kidnapper"), Captive: pick("Clerk"), Metres: 1 });
  await panel.tool("gunpoint", { "Who holds the gun": pick("Kidnapper"), Captive: pick("Clerk") });
  await panel.tool("gunpoint", { "Who holds the gun": pick("Driver"), Captive: pick("Bob"), Metres: 5 });
  await panel.tool("interrupt", { Who: pick("Bob") });
  await panel.button("Charge…").click();
  assert.match(await panel.now.innerText(), /Driver will empty the gun with no test: 7 to 22 damage/);
  await panel.press("ui.charge.do", { target: "Driver" });
  await panel.dice(1);
  await panel.button("Driver").click();
  await panel.press("ui.wrestle");
  await panel.dice(6);
  await panel.play(() => panel.spendButton(3).click());
  await panel.dice(1, 1, 1);
  await panel.tool("give", { From: pick("Bob"), Weapon: pick("light-pistol"), To: pick("Clerk") });
  await panel.tool("drop", { Who: pick("Kidnapper"), Weapon: pick("Revolver") });
  await panel.tool("give", { To: pick("Kidnapper"), Weapon: pick("axe") });
  await panel.tool("damage", { Ann: true, Clerk: true, "Amount (3 or d+3)": 2 });
  await panel.tool("heal", { Ann: true, "Amount (3 or d+3)": 1 });
  await panel.tool("test", { Ann: true, Ability: "Athletics", Difficulty: 5, Spend: 1 });
  await panel.dice(4);
  await panel.tool("contest", {
    Who: pick("Kidnapper"),
    Against: pick("Driver"),
    Ability: "running",
    "Their Difficulty": 6,
  });
  await panel.dice(5);
  await panel.tool("rules", { style: pick("pulp") });
  await panel.tool("move", { Who: pick("Ann"), Place: 1 });
  await panel.tool("remove", { Driver: true });

  const join = await panel.openTool("join");
  await fill(join, { "Stock foe": pick("thug"), "How many": 6, Health: 5 });
  await panel.play(() => panel.button("Add", join).first().click());

  await panel.button("Change Bob", panel.root).click();
  await fill(page.locator(".sc-tool"), { "Health: pool": -2, restrained: true });
  await assertAccessible(page);
  await picture(page, "tools", { fullPage: true });
  await panel.play(() => panel.button("Apply", panel.root).click());

  await panel.button("Switch weapon…").click();
  await panel.play(() => panel.button("fist").click());
  await panel.button("Other action…").click();
  await fill(panel.now, { "What do they do?": "bars the door" });
  await panel.press("ui.act.do");
  await panel.press("ui.pass");
  await panel.button("Flee…").click();
  await fill(panel.now, { Ann: true });
  await panel.now.getByText(/^Athletics against 4/).waitFor();
  await panel.press("ui.flee.do");
  await panel.dice(6);
  await panel.button("Flee…").click();
  await panel.press("ui.flee.do");
  await panel.dice(6);

  const log = await panel.log();
  const expected = [
    "Kidnapper no longer holds Clerk",
    "Bob wins, and has the light pistol",
    "Bob hands the light pistol to Clerk",
    "Kidnapper gets the axe",
    "Ann is healed: 1. Health 6 → 7",
    "Ann tests Athletics: 4 + 1 spent = 5 against 5, a success",
    "Driver tests Running: 5 against 6, a failure",
    "style → pulp",
    "Driver is taken out",
    "Ann switches to the fist",
    "Kidnapper acts: bars the door",
    "Thug 1 tries to flee",
    "Thug 2 tries to flee",
  ];
  assert.deepEqual(
    expected.filter((text) => !log.includes(text)),
    [],
  );
  assert.deepEqual([await panel.health("Thug 6"), await panel.health("Bob")], [5, -2]);
  assert.match(await panel.row("Bob").innerText(), /restrained/);
});

test("a refused command says why, and changes nothing", async (t) => {
  const { page, panel, example } = await openTable(t);
  await example("The chapter's fight");
  await panel.button("Mercenary A").click();
  await fill(panel.now, { "Up to 6": 9 });
  await panel.button("Roll").click();
  assert.match(await page.getByRole("alert").innerText(), /Alice cannot spend 9/);
  assert.equal(await panel.revision(), 0);
});

test("it plays from the keyboard, in the dark, at 380 px, and names stay text", async (t) => {
  const { page, panel, encounter } = await openTable(t, { viewport: { width: 380, height: 740 }, colorScheme: "dark" });
  const fighter = { abilities: { health: 30, scuffling: 3 }, notes: "<img src=x onerror=alert(1)>" };
  await encounter({
    name: "<i>Scene</i>",
    investigators: [{ ...fighter, name: "<b>Bob</b>" }],
    opponents: [{ ...fighter, name: "W".repeat(60) }],
  });
  await panel.button("W".repeat(60)).focus();
  await page.keyboard.press("Enter");
  await panel.button("Roll").and(page.locator(":enabled")).waitFor();
  while ((await page.locator(":focus").innerText()) !== "Roll") await page.keyboard.press("Tab");
  await panel.play(() => page.keyboard.press("Enter"));
  assert.equal(await page.locator(":focus").innerText(), "Play the turn");
  await panel.play(() => page.keyboard.press("Enter"));
  await page.keyboard.press("Enter");
  await panel.button("Roll").waitFor();

  assert.equal((await panel.names())[0], "<b>Bob</b>");
  assert.match(await panel.log(), /^<b>Bob<\/b> attacks/);
  assert.equal(await page.locator("img, h1 i, .sc-name b").count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 380);
  await assertAccessible(page);
  await picture(page, "narrow", { fullPage: true });
});

test("the forecast draws a chart, can be stopped, and lets the fight go on", async (t) => {
  const { page, panel, example, click } = await openTable(t);
  await example("The thing in the cellar");
  await page.getByText("Forecast", { exact: true }).click();
  await click("ui.forecast.run");
  await page.getByText("Fights played: 10000.").waitFor();
  const shares = (await page.locator(".sc-chart").first().innerText()).match(/\d+(?=%)/g).map(Number);
  assert.ok(Math.abs(shares[0] + shares[2] - 100) <= 2, String(shares));
  await assertAccessible(page);
  await picture(page, "forecast", { fullPage: true });

  // With one fight to a batch, the forecast is surely still running when it is interrupted.
  await page.evaluate(() => {
    const ask = globalThis.askPython;
    globalThis.askPython = async (json) => {
      await new Promise((resolve) => setTimeout(resolve, 50));
      const request = JSON.parse(json);
      return ask(JSON.stringify(request.op === "forecast" ? { ...request, runs: 1 } : request));
    };
  });
  await click("ui.forecast.run");
  await page.getByText(/Fights played: \d{1,3}\./).waitFor();
  await click("ui.forecast.stop");
  await click("ui.forecast.run");
  await panel.press("ui.pass");
  await panel.button("Run the forecast", page).waitFor();
  assert.equal(await page.locator(".sc-chart").count(), 0);
});
