import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { fill, picture } from "../support/panel.js";
import { useTable } from "./table.js";

const openTable = useTable();
const health = (pool) => ({ rating: 10, pool });
const WARD = {
  rules: { stability: true },
  investigators: [
    { name: "Doc", abilities: { health: health(8), scuffling: 9, medic: 9, shrink: 2 } },
    { name: "<b>Ann</b>", abilities: { health: health(1), scuffling: 5, stability: { rating: 6, pool: 0 } } },
    { name: "Bob", abilities: { health: health(-7) } },
    { name: "Cy", abilities: { health: health(-12) } },
  ],
  opponents: [{ name: "Thug", abilities: { health: 3 }, mook: true }],
};

test("the party is treated in the fight and after it, rests, and goes on", async (t) => {
  const { page, panel, encounter } = await openTable(t);
  const party = page.getByRole("region", { name: "The party" });
  const dose = (points, patient) => page.getByTitle(`Doc spends ${points} Medic on ${patient}`);
  await encounter(WARD);

  await panel.button(panel.t("ui.aid")).click();
  await picture(page, "aid-in-fight");
  await panel.play(() => dose(1, "<b>Ann</b>").click());
  await panel.press("ui.pass");
  assert.deepEqual([await panel.health("<b>Ann</b>"), await panel.button(panel.t("ui.aid")).count()], [3, 0]);
  assert.equal(await party.count(), 0);

  await panel.tool("damage", { Thug: true, [panel.t("ui.amount")]: 5 });
  assert.match(await party.innerText(), /Bob Health -7\/10, bleeding, 2 h 30 min to live.*Cy is dead/s);
  assert.equal(await panel.button(panel.t("ui.pass")).count(), 0);
  await assertAccessible(page);
  await picture(page, "recovery");
  await page.setViewportSize({ width: 375, height: 667 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  await picture(page, "recovery-phone");
  await page.setViewportSize({ width: 1180, height: 760 });

  await panel.play(() => dose(1, "<b>Ann</b>").dblclick());
  assert.equal(await panel.health("<b>Ann</b>"), 5);
  await panel.press("ui.tool.treat");
  assert.deepEqual([await panel.health("<b>Ann</b>"), await panel.health("Doc")], [10, 10]);
  assert.match(await party.innerText(), /Bob Health -7\/10, stabilised/);
  await panel.press("ui.undo");

  await t.test("a rest asks whether the bleeding get care, and time can pass in minutes", async () => {
    const question = page.getByRole("group", { name: "Do the bleeding get care first?" });
    await panel.button(panel.t("ui.rest.wait")).click();
    await fill(party, { Minutes: 70 });
    await panel.button(panel.t("ui.rest.wait.do")).click();
    assert.match(await question.innerText(), /Bob is bleeding, and dies in 2 h 30 min[^]*Minutes to pass: 70/);
    await assertAccessible(page);
    await picture(page, "bleeding");
    await panel.play(() => page.keyboard.press("n"));
    assert.equal(await panel.health("Bob"), -9);

    await panel.button(panel.t("ui.next_scene"), party).click();
    await page.locator(".sc-side").getByText("Bob is bleeding, and dies in 1 h 30 min").waitFor();
    await page.goBack();
    await panel.button(panel.t("ui.rest.night")).click();
    await panel.button("Cancel", question).click();
    await panel.button(panel.t("ui.rest.case"), await panel.openTool("rest")).click();
    await panel.play(() => panel.button("Yes", question).click());
    assert.deepEqual([await panel.health("Bob"), await panel.button(panel.t("ui.rest.wait")).count()], [10, 0]);
    for (let times = 0; times < 2; times++) await panel.press("ui.undo");
  });

  const [healer, patient, points] = ["ui.aid.healer", "ui.aid.target", "ui.points"].map((key) => panel.t(key));
  await panel.tool("aid", { [healer]: { option: "Doc" }, [patient]: { option: "Bob" }, [points]: 2 });
  assert.match(await panel.log(), /Doc stabilises Bob: 2 Medic spent, 5 left/);

  await panel.press("ui.rest.night");
  await panel.button(panel.t("ui.rest.longer")).click();
  await fill(party, { Days: 6 });
  await panel.press("ui.rest.do");
  assert.equal(await panel.health("Bob"), 5);
  const tool = await panel.openTool("rest");
  await panel.play(() => panel.button(panel.t("ui.rest.case"), tool).click());
  assert.match(await party.innerText(), /Nobody is hurt/);

  await panel.button(panel.t("ui.recovery.play_on")).click();
  await panel.press("ui.pass");
  await panel.button(panel.t("ui.recovery.back")).click();
  await panel.button(panel.t("ui.next_scene"), party).click();
  await panel.button(panel.t("ui.start_fight"), page).waitFor();
});
