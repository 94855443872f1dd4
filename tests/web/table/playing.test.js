// The panel under a GM's hands: on a laptop with the keys and the mouse, and on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { picture } from "../support/panel.js";
import { readJson } from "../support/project.js";
import { useTable } from "./table.js";

const openTable = useTable();
const [GUNFIGHT, HORROR] = ["gunfight", "horror"].map((name) => readJson(`examples/${name}.json`));
const EDITH = { ...HORROR.investigators[1], name: "Елизавета Петровна" };
const TEN = {
  ...GUNFIGHT,
  investigators: [...GUNFIGHT.investigators, EDITH],
  opponents: [...GUNFIGHT.opponents, HORROR.opponents[0]],
};

/** Those of the elements that are cut off, or covered at their centre. */
const outOfSight = (elements) =>
  elements.evaluateAll((all) =>
    all
      .filter((element) => {
        const { top, bottom, left, right } = element.getBoundingClientRect();
        const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        return top < -1 || bottom > innerHeight + 1 || right > innerWidth || !element.contains(onTop);
      })
      .map((element) => element.textContent),
  );

test("a laptop holds ten fighters, and they are played by rows, keys and double clicks", async (t) => {
  const { page, panel, encounter } = await openTable(t, { lang: "ru", viewport: { width: 1366, height: 768 } });
  const key = (name) => panel.play(() => page.keyboard.press(name));
  const roll = panel.button(panel.t("ui.roll")).and(page.locator(":enabled"));
  const aimed = () => panel.root.locator(".sc-targeted .sc-name").innerText();
  const focusIsOnTheTurn = () => panel.now.locator(".sc-step :focus").count();
  /** As a Russian layout sends it. */
  const cyrillic = (letter, code, more) =>
    page.locator(":focus").dispatchEvent("keydown", { key: letter, code, bubbles: true, cancelable: true, ...more });
  await encounter(TEN);
  assert.equal(await focusIsOnTheTurn(), 1);
  await page.getByLabel(panel.t("ui.real_dice")).check();

  await t.test("keys aim, spend and roll without waiting, and give dice", async () => {
    await page.keyboard.type("ttt");
    await page.keyboard.press("Shift+T");
    assert.equal(await aimed(), "Gunner");
    await panel.play(() => page.keyboard.type("t2r"));
    await key("3");
    await key("4");
    assert.match(await panel.log(), /Thug 1 [^:]+: 3 \+ 2 из запаса/);
    const dice = await panel.now.getByRole("img").evaluateAll((all) => all.map((die) => die.ariaLabel));
    assert.deepEqual(dice, ["Кубик: 3", "Кубик: 4"]);
  });

  await t.test("R presses the button that shows it, whichever was chosen last", async () => {
    const shown = () => panel.now.locator("[aria-keyshortcuts=R]").allInnerTexts();
    const flee = () => panel.button(panel.t("ui.flee")).click();
    await page.keyboard.press("t");
    await roll.waitFor();
    await flee();
    await roll.waitFor({ state: "detached" });
    assert.deepEqual(await shown(), [panel.t("ui.flee.do")]);
    await page.keyboard.press("t");
    await roll.waitFor();
    assert.deepEqual(await shown(), [panel.t("ui.roll")]);
    await key("r");
    await key("1");
    assert.equal(await panel.now.locator(".sc-result-attack").count(), 1);
    await key("u");
  });

  await t.test("a row is a target, and everything fits", async () => {
    await panel.row("Ghoul").locator(".sc-place").click();
    await roll.waitFor();
    assert.equal(await panel.button("Ghoul").getAttribute("aria-pressed"), "true");
    assert.equal(await page.evaluate(() => scrollY), 0);
    assert.equal(await panel.root.locator(".sc-fighter").count(), 10);
    assert.deepEqual(await outOfSight(page.locator(".sc-fighter, .sc-now, .sc-result")), []);
    await assertAccessible(page);
    await picture(page, "laptop");
    assert.match(await panel.details("Ghoul"), /Атлетика 7\/7[^]*whispers/);
    await panel.row("Ghoul").getByRole("button", { name: /O1/ }).click();
    await page.getByRole("dialog").getByRole("heading", { name: /^O1/ }).waitFor();
    await page.keyboard.press("Escape");
  });

  await t.test("a spend gives way to an empty pool, and arrows go through the other targets", async () => {
    await panel.spendButton(2).click();
    await panel.choose(panel.t("ui.weapon"), "fist");
    assert.equal(await panel.spendButton(0).getAttribute("aria-pressed"), "true");
    await panel.now.getByLabel(panel.t("ui.other_target")).focus();
    const met = new Set();
    for (let presses = 0; presses < 3; presses++) {
      await page.keyboard.press("ArrowDown");
      met.add(await aimed());
    }
    assert.equal(met.size, 3);
    await panel.press("ui.roll");
  });

  await t.test("a double click is one action, however soon the next screen comes", async () => {
    async function doubleClick(button) {
      await panel.play(() => button.click());
      const revision = await panel.revision();
      for (const clickCount of [2, 3]) {
        await page.mouse.down({ clickCount });
        await page.mouse.up({ clickCount });
      }
      await panel.reached(revision);
      assert.equal(await panel.root.locator(".sc-targeted, .sc-alert, .sc-step [aria-expanded=true]").count(), 0);
    }
    await doubleClick(panel.button("1"));
    await doubleClick(panel.button(panel.t("ui.pass")));
    await doubleClick(panel.button(panel.t("ui.pass")));
    await doubleClick(panel.button(panel.t("ui.play_turn")));
  });

  await t.test("but each click on Undo or Redo counts, however soon it comes", async () => {
    const [revision, before] = [await panel.revision(), await panel.status()];
    await panel.button(panel.t("ui.undo")).click({ clickCount: 3 });
    await panel.reached(revision + 3);
    // One more than there is to redo.
    await panel.button(panel.t("ui.redo")).click({ clickCount: 4 });
    await panel.reached(revision + 6);
    assert.deepEqual([await panel.status(), await panel.root.locator(".sc-alert").count()], [before, 0]);
    await panel.press("ui.undo");
  });

  await t.test("Health changes in its row, by one command", async () => {
    for (const [typed, health] of [
      ["-3", 7],
      ["5", 5],
      ["+2", 7],
      ["=-2", -2],
    ]) {
      await panel.typeHealth("Colonel", typed);
      await key("Enter");
      assert.equal(await panel.health("Colonel"), health);
    }
    await key("Control+z");
    await panel.typeHealth("Colonel", "pu");
    await page.keyboard.press("Enter");
    assert.match(await panel.row("Colonel").getByRole("alert").innerText(), /«pu»/);
    await panel.row("Colonel").getByRole("textbox").fill("2");
    await panel.press("ui.undo");
    await panel.play(() => panel.button("Урон 2", panel.root).click());
    assert.equal(await panel.health("Colonel"), 5 - 2);
  });

  await t.test("the keys work on a Russian layout, and after a GM's tool", async () => {
    const before = await panel.status();
    await panel.play(() => cyrillic("з", "KeyP"));
    assert.notEqual(await panel.status(), before);
    await panel.play(() => cyrillic("я", "KeyZ", { ctrlKey: true }));
    assert.equal(await panel.status(), before);
    await cyrillic("?", "Digit7", { shiftKey: true });
    await page.getByRole("dialog", { name: panel.t("ui.keys") }).waitFor();
    await assertAccessible(page);
    await picture(page, "keys");
    await page.keyboard.press("p");
    await page.keyboard.press("Escape");
    await panel.tool("damage", { Marek: true, [panel.t("ui.amount")]: "d" });
    await key("5");
    assert.deepEqual([await panel.health("Marek"), await panel.status()], [11 - 5, before]);
  });
});

test("on a phone, every step of a fight is in view and large enough for a finger", async (t) => {
  const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true, colorScheme: "dark" };
  const { page, panel, encounter } = await openTable(t, { lang: "ru", ...phone });
  const step = panel.now.locator(".sc-step");
  const tooSmall = () =>
    panel.root.locator("button, select, summary, input[type=text], .sc-check").evaluateAll((all) =>
      all
        .filter((element) => element.checkVisibility())
        .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
        .map((element) => element.outerHTML),
    );
  async function check() {
    const main = step.locator(".sc-question button, .sc-go button, .sc-plan button");
    const next = (await main.count()) ? main : step.locator(".sc-button").first();
    assert.deepEqual([await outOfSight(next), await tooSmall()], [[], []], await panel.now.innerText());
  }
  const play = panel.play.bind(panel);
  panel.play = (act) => play(act).then(check);

  await encounter({ ...GUNFIGHT, opponents: [GUNFIGHT.opponents[2], HORROR.opponents[0]] });
  await check();
  await page.getByLabel(panel.t("ui.real_dice")).check();
  await panel.play(() => panel.now.locator(".sc-suggestion .sc-button").click());
  for (let investigator = 0; investigator < 3; investigator++) {
    await panel.play(() => panel.spendButton(1).click());
    await panel.dice(6);
  }

  await panel.tool("interrupt", { [panel.t("ui.who")]: { option: "Marek" } });
  await panel.row("Thug 1").locator(".sc-name").click();
  await panel.choose(panel.t("ui.weapon"), "grenade");
  for (const name of ["+ Thug 2", "+ Thug 3"]) await panel.button(name).click();
  await step.locator(".sc-go .sc-primary:enabled").waitFor();
  await check();
  await picture(page, "phone-attack");
  await panel.press("ui.roll");
  await panel.dice(6, 3, 3);
  await picture(page, "phone-die");
  await panel.dice(3);
  assert.match(await panel.now.locator(".sc-latest").innerText(), /Thug 1[^]*Thug 2[^]*Thug 3/);
  await picture(page, "phone-blast");

  await panel.root.getByRole("log").evaluate((log) => log.scrollIntoView());
  const back = panel.button(`↑ ${panel.t("ui.back_to_turn")}`, panel.root);
  await back.waitFor();
  assert.deepEqual(await outOfSight(back), []);
  await picture(page, "phone-back");
  await back.tap();
  await check();

  await panel.typeHealth("Ghoul", "4");
  await page.keyboard.press("Enter");
  await panel.row("Ghoul").locator("[aria-valuenow='4']").waitFor();
  await page.getByLabel(panel.t("ui.real_dice")).uncheck();
  while (!(await panel.root.locator(".sc-line-winner").count())) {
    assert.ok((await panel.revision()) < 80, await panel.log());
    await panel.playOn();
  }
  await assertAccessible(page);
  await picture(page, "phone-won");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  await page.keyboard.press("Enter");
  assert.equal(await page.locator(".sc-recovery:focus").count(), 1);
});
