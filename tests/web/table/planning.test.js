import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { picture } from "../support/panel.js";
import { useTable } from "./table.js";

const openTable = useTable({ pyodide: true });
const HERO = { name: "Hero", abilities: { health: 12, scuffling: 8, medic: 4 }, weapons: ["sword"] };
const OGRE = { name: "<b>Ogre</b>", abilities: { health: 5 }, weapons: ["axe"], notes: "Smells." };

test("the form forecasts an evening, tunes a foe in one click, and follows the language", async (t) => {
  const draft = JSON.stringify({ version: 1, value: { investigators: [HERO], opponents: [OGRE] } });
  const before = (tab) => tab.addInitScript((text) => localStorage.setItem("scuffle:draft", text), draft);
  const { page, panel, click } = await openTable(t, { before, viewport: { width: 375, height: 667 } });
  const planning = page.locator(".sc-planning");
  const [outlook, balance] = [0, 1].map((index) => planning.locator("section").nth(index));
  const speak = (lang) =>
    page.locator("select:has(option[value=ru])").evaluate((select, value) => {
      select.value = value;
      select.dispatchEvent(new Event("change"));
    }, lang);
  const finished = () => page.waitForFunction(() => document.querySelectorAll("[aria-busy=false]").length === 2);

  // Fewer runs than the form asks for, which is enough here.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (task) {
      post.call(this, {
        ...task,
        json: task.json?.replace(/^(\{"op":"(?:plan|balance)".*?"runs":)\d+/, (_, head) => `${head}200`),
      });
    };
  });
  await click("ui.start.back_to_form");
  await planning.waitFor();
  assert.equal(await planning.locator("section").count(), 0, "it waits to be asked");
  await planning.getByText(panel.t("ui.plan")).click();
  await finished();
  assert.ok((await outlook.boundingBox()).y < 667 / 2, "it opens in view");
  assert.match(
    await outlook.innerText(),
    /The investigators win [^]*Not played[^]*Fights played: 200\.[^]*Careless[^]*Investigators win[^]*<b>Ogre<\/b>/,
  );

  await balance.getByLabel(panel.t("ui.plan.risk")).fill("0.5");
  const apply = balance.getByRole("button", { name: /^Apply: Health/ });
  await balance.getByText("the nearest to 50%").waitFor();
  await finished();
  const value = (await apply.innerText()).match(/\d+/)[0];
  const risk = Number((await balance.innerText()).match(/losing is then ([\d.]+)%/)[1]);
  await assertAccessible(page, ".sc-planning");
  await apply.dblclick();
  await balance.getByText(panel.t("ui.plan.already")).waitFor();
  await finished();
  const won = Number((await outlook.innerText()).match(/Investigators win\s+(\d+)%/)[1]);
  assert.ok(Math.abs(100 - won - risk) <= 1 && Math.abs(risk - 50) <= 7, `${won}% won, at a risk of ${risk}%`);
  await balance.getByText(panel.t("ui.plan.as_table")).click();
  await balance.getByRole("rowheader", { name: `${value} as in the form, nearest` }).waitFor();

  // From the very frame of a change, the old figures are out of sight.
  const stale = await panel.button(panel.t("ui.plan.put_back"), page).evaluate(async (button) => {
    button.click();
    await new Promise(requestAnimationFrame);
    return document.querySelector(".sc-planning").innerText;
  });
  assert.doesNotMatch(stale, /[Ii]nvestigators win|Recommended/);
  await apply.waitFor();

  await click("ui.keep.scene");
  await outlook.getByLabel(panel.t("ui.plan.then")).selectOption({ index: 1 });
  await outlook.getByRole("rowheader", { name: "2. <b>Ogre</b>" }).waitFor();
  await speak("ru");
  await outlook.getByText("Вместо её сыщиков играет отряд").waitFor();
  await balance.getByText("Риск поражения составит").waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  await picture(planning, "planning");

  // Start does not wait for the forecasts, and the panel's own follows the language too.
  await speak("en");
  await click("ui.start_fight");
  await panel.reached(0);
  await page.getByText("Forecast", { exact: true }).click();
  await click("ui.forecast.run");
  await page.getByText("Fights played: 10000.").waitFor();
  await speak("ru");
  await page.getByRole("rowheader", { name: "Победа сыщиков" }).waitFor();
  await page.getByText("Правила из заметок").waitFor();
});
