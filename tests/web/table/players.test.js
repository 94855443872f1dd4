// The players' screen, on plain http. offline.test.js has it follow a reload of the GM's tab and an update.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { collectErrors } from "../support/browser.js";
import { picture, words } from "../support/panel.js";
import { file, useTable } from "./table.js";

const openTable = useTable();
const [en, ru] = [words("en"), words("ru")];
const SCENE = {
  name: "The crypt",
  notes: "SECRET plot",
  investigators: [{ name: "<i>Ann</i>", abilities: { health: 9, shooting: 8 }, weapons: ["light-pistol"] }],
  opponents: [{ name: "Ghoul", abilities: { health: 731, scuffling: 97 }, armor: 59, notes: "SECRET weakness" }],
};
const CROWD = { ...SCENE, opponents: [{ name: "Cultist", count: 40, abilities: { health: 2 } }] };

test("the players' screen follows the fight, and hears no secret", async (t) => {
  const gm = await openTable(t);
  const context = gm.page.context();
  await context.addInitScript(() => {
    globalThis.heard = [];
    new BroadcastChannel("scuffle:players:/games/").onmessage = ({ data }) => globalThis.heard.push(data.view);
  });
  const [screen] = await Promise.all([context.waitForEvent("page"), gm.click("ui.players_screen")]);
  const errors = collectErrors(screen);
  await screen.setViewportSize({ width: 1366, height: 768 });
  const shows = (text) => screen.getByText(text).first().waitFor();
  const attackLine = screen.locator(".sc-tv-line-attack");
  await shows(en("ui.players.no_fight"));

  await t.test("an attack and its undoing", async () => {
    await gm.encounter(SCENE);
    await shows("Turn: <i>Ann</i>");
    await gm.panel.attack("Ghoul", 2);
    await shows("Turn: Ghoul");
    assert.match(await attackLine.innerText(), /shoots Ghoul: .* a hit/);
    assert.equal(await attackLine.locator(".sc-die").count(), 2);
    await assertAccessible(screen);
    await gm.panel.play(() => gm.panel.button(en("ui.undo"), gm.page).first().click());
    await shows("Turn: <i>Ann</i>");
    assert.equal(await attackLine.count(), 0);

    const heard = await screen.evaluate(() => JSON.stringify(globalThis.heard));
    assert.match(heard, /shoots Ghoul/);
    assert.doesNotMatch(heard, /SECRET|731|97|59|armo/);
    assert.equal(await screen.locator("button, a, input, select").count(), 0);
    assert.deepEqual(screen.workers(), []);
  });

  await t.test("its own reload, the language and the theme", async () => {
    await screen.reload();
    await shows("Turn: <i>Ann</i>");
    await gm.panel.button(en("ui.menu"), gm.page).click();
    await gm.page.getByLabel(en("ui.theme")).selectOption("dark");
    await screen.locator("body.theme-dark").waitFor();
    await gm.page.getByLabel(en("ui.language")).selectOption("ru");
    await shows("Ходит <i>Ann</i>");
  });

  await t.test("a crowd in a second tab, and never the first tab's outdated fight", async () => {
    const second = await openTable(t, { context, lang: "ru" });
    await second.panel.reached(2);
    await second.click("ui.new_fight");
    await second.choose(file("crowd.json", JSON.stringify(CROWD)));
    await shows("Cultist 40");
    const overflow = await screen.locator("ol").evaluate((list) => list.scrollHeight - list.clientHeight);
    assert.equal(overflow, 0);
    await picture(screen, "players-crowd");

    await screen.reload();
    await shows("Cultist 40");
    await second.page.close({ runBeforeUnload: true });
    await shows(ru("ui.players.alone"));
    assert.equal(await screen.getByText("Ghoul").count(), 0);
    await gm.page.keyboard.press("Escape");
    await gm.panel.button(ru("ui.load_latest"), gm.page).click();
    await screen.getByText(ru("ui.players.alone")).waitFor({ state: "detached" });
  });
  assert.deepEqual(errors, []);
});
