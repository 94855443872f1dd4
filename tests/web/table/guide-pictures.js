// Plays the guide's first evening on the page, and takes its pictures. `make test` does not run this. After `make dist`:
//   SCREENSHOTS=docs/images node tests/web/table/guide-pictures.js
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fill, picture } from "../support/panel.js";
import { inProject } from "../support/project.js";
import { useTable } from "./table.js";

const openTable = useTable();

/** Pastes the guide's party and monster into a new form. */
async function paste(t, lang, guide) {
  const table = await openTable(t, { lang, viewport: { width: 1100, height: 1400 } });
  const { page, panel, click } = table;
  const text = readFileSync(inProject(`docs/guide/${guide}`), "utf8");
  const [investigators, opponents] = [...text.matchAll(/```text \S+\n(.*?)\n```/gs)].map((block) => block[1]);
  page.setDefaultTimeout(120_000);
  await click("ui.start.build");
  for (const [side, block] of Object.entries({ investigators, opponents })) {
    const region = page.getByRole("region", { name: panel.t(`ui.side.${side}`) });
    await region.getByText(panel.t("ui.paste")).click();
    await region.locator("textarea").fill(block);
    await panel.button(panel.t("ui.read"), region).click();
    const add = panel.button(panel.t("ui.add_read", { count: side === "opponents" ? 1 : 3 }), region);
    await add.waitFor();
    if (lang === "en" && side === "opponents") await picture(region, "paste");
    await add.click();
  }
  return table;
}

/** Starts the fight, and plays until the second investigator is about to roll. */
async function start({ page, panel, click }, ghoul, name) {
  await page.setViewportSize({ width: 1100, height: 640 });
  await click("ui.start_fight");
  await panel.reached(0);
  await panel.attack(ghoul, 2);
  await panel.button(ghoul).click();
  await panel.spendButton(2).click();
  await picture(page, name);
}

test("the first evening in English", async (t) => {
  const table = await paste(t, "en", "first-evening.md");
  const { page, panel, click } = table;
  const planning = page.locator(".sc-planning");
  await planning.getByText(panel.t("ui.plan")).click();
  await planning.locator("[aria-busy=false]").nth(1).waitFor();
  await picture(planning, "forecast");
  await planning.getByText(panel.t("ui.plan"), { exact: true }).click();

  await start(table, "Ghoul", "table");
  while (!(await panel.button("A night's rest").count())) await panel.playOn();
  await picture(page, "first-aid", { animations: "disabled" });
  await panel.play(() => panel.button("Treat everyone").click());

  await click("ui.next_scene");
  const stock = page.getByRole("region", { name: "Opponents" }).getByRole("form", { name: "Stock foe" });
  await fill(stock, { "Stock foe": { option: "thug" }, "How many": 3 });
  await panel.button("Add", stock).click();
  await click("ui.start_fight");
  await panel.row("Thug 3").waitFor();
});

test("the first evening in Russian", async (t) => {
  await start(await paste(t, "ru", "first-evening.ru.md"), "Гуль", "table.ru");
});
