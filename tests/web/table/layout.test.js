// What only a browser can tell: that nothing is cut or covered, and that keys and plans outlast a click elsewhere.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fill, picture } from "../support/panel.js";
import { readJson } from "../support/project.js";
import { useTable } from "./table.js";

const openTable = useTable();
const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };

/** The texts of those elements that stick out of their row, or are clipped. */
const cut = (locator) =>
  locator.evaluateAll((all) =>
    all.flatMap((one) => {
      const [own, room] = [one, one.closest(".sc-about")].map((box) => box.getBoundingClientRect());
      const isWhole = own.right <= room.right + 1 && own.bottom <= room.bottom + 1 && one.scrollWidth <= own.width + 1;
      return isWhole ? [] : one.textContent;
    }),
  );
const bottomOf = async (locator) => locator.boundingBox().then(({ y, height }) => y + height);

for (const [lang, options] of [
  ["en", { viewport: { width: 1280, height: 800 } }],
  ["ru", PHONE],
]) {
  test(`no pool, condition or result is cut at ${options.viewport.width} px, in ${lang}`, async (t) => {
    const { page, panel, encounter } = await openTable(t, { lang, ...options });
    const scene = readJson("examples/horror.json");
    for (const one of scene.investigators) Object.assign(one, { effects: ["dazed", "burning"], cover: "full" });
    await encounter({ ...scene, notes: "The end." });
    const form = await panel.openTool("damage");
    for (const side of ["investigators", "opponents"]) await panel.button(panel.t(`side.${side}`), form).click();
    await fill(form, { [panel.t("ui.amount")]: "d-3" });
    await panel.play(() => panel.button(panel.t("ui.apply"), form).click());
    assert.deepEqual(await cut(page.locator(".sc-glance .sc-facts > span, .sc-condition")), []);
    const edge = await bottomOf(page.locator(".sc-latest"));
    for (const result of await page.locator(".sc-result").all())
      assert.ok((await result.boundingBox()).y >= edge - 2 || (await bottomOf(result)) <= edge, "a result is cut");

    await panel.button(panel.t("ui.flee")).click();
    await panel.openTool("give");
    await picture(page, `layout-${lang}`, { fullPage: true });
    if (options !== PHONE) return;
    await panel.openTool("give");
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    assert.ok((await page.locator(".sc-back button").boundingBox()).y >= (await bottomOf(page.locator(".sc-aids"))));
    const tint = () =>
      panel
        .row("Bob")
        .locator(".sc-brief")
        .evaluate((row) => getComputedStyle(row).backgroundColor);
    const before = await tint();
    await panel.row("Bob").locator(".sc-chevron").tap();
    assert.equal(await tint(), before);
  });
}

test("keys work after a choice in a list, and full auto's support is folded away", async (t) => {
  const { page, panel, encounter } = await openTable(t, PHONE);
  await encounter(readJson("examples/gunfight.json"));
  await panel.button("Gunner").click();
  await panel.choose("Mode of fire", "auto");
  assert.equal(await panel.now.getByLabel("Support: Athletics").isVisible(), false);
  await picture(page, "layout-auto");
  await panel.choose("Mode of fire", "burst");
  await panel.now.getByLabel("Mode of fire").focus();
  await panel.play(() => page.keyboard.press("r"));
  assert.match(await panel.log(), /burst/);
});

test("an evening's plan outlasts a visit to the library, and offers kept foes and each version of a scene", async (t) => {
  const { page, panel, click } = await openTable(t, {
    ...PHONE,
    before: (tab) =>
      tab.addInitScript(() => {
        const [hero, ogre] = ["Hero", "Ogre"].map((name) => [{ name, abilities: { health: 2 } }]);
        const value = { name: "Cave", investigators: hero, opponents: ogre };
        localStorage["scuffle:draft"] ??= JSON.stringify({ version: 1, value });
      }),
  });
  await click("ui.start.back_to_form");
  for (const [notes, key] of [
    ["Easy", "ui.keep.opponents"],
    ["Easy", "ui.keep.scene"],
    ["Hard", "ui.keep.scene"],
  ]) {
    await fill(page.locator(".sc-scene"), { Notes: notes });
    await click(key);
    await page.getByText(panel.t("ui.kept")).waitFor();
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    assert.ok((await page.locator(".sc-news p").boundingBox()).y >= (await bottomOf(page.locator(".sc-planning"))));
    await picture(page, "layout-news");
    await panel.button(panel.t("ui.dismiss"), page).click();
  }
  const plan = () => page.getByText(panel.t("ui.plan"), { exact: true }).click();
  await plan();
  const later = page.getByLabel(panel.t("ui.plan.then"));
  await later.selectOption({ label: "Ogre" });
  assert.equal(await later.locator("option", { hasText: /^Cave · Ogre · \d/ }).count(), 2);
  await click("ui.library");
  await page.goBack();
  await plan();
  await page.locator(".sc-later").getByText("2. Ogre").waitFor();
});
