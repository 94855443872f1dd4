// What a phone downloads, and the time from a tap on Roll to the last screen, beside the GM's own click.
import { inProject } from "./support/project.js";
import { ask, openGm, openPhone, sharedTable } from "./table/sharing.js";

const abilities = { health: 900, shooting: 8, athletics: 6, stability: 8 };
const sceneOf = (names) => ({
  investigators: names.map((name) => ({ name, abilities, weapons: ["light-pistol"] })),
  opponents: [{ name: "Thug", count: 3, abilities: { health: 900, scuffling: 2 } }],
});

/** Runs in each page, and notes when its panel first shows each revision. The pages share the machine's clock. */
function watch() {
  const shown = (globalThis.shown = {});
  new MutationObserver(() => {
    shown[document.querySelector(".sc-panel").dataset.revision] ??= performance.timeOrigin + performance.now();
  }).observe(document.querySelector(".sc-panel"), { attributeFilter: ["data-revision"] });
}

/** Runs in the page. It presses after a pause, so that the driver's own work is over. */
const press = (button) =>
  new Promise((resolve) =>
    setTimeout(() => {
      const at = performance.timeOrigin + performance.now();
      button.click();
      setTimeout(resolve, 400, at);
    }, 200),
  );

async function timeAttack({ panel }, screens) {
  const revision = (await panel.revision()) + 1;
  await panel.button("Thug 1").click();
  const began = await panel.button(panel.t("ui.roll")).evaluate(press);
  await Promise.all(screens.map((screen) => screen.panel.reached(revision)));
  const shown = await Promise.all(screens.map(({ page }) => page.evaluate((at) => globalThis.shown[at], revision)));
  return Math.max(...shown) - began;
}

async function openTable(browser, server, names) {
  await server.start();
  const gm = await openGm(browser, server.url);
  const file = {
    name: "scene.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(sceneOf(names))),
  };
  await gm.page.locator("input[type=file]").setInputFiles(file);
  await gm.panel.reached(0);
  await gm.page.evaluate(watch);
  return gm;
}

/** Two tables play the same fight in turns: one GM alone, and one with a phone for each player. The first round warms both up. */
export async function timePhones(browser, players, rounds) {
  const names = Array.from({ length: players }, (_, index) => `Player ${index + 1}`);
  const servers = await Promise.all([0, 1].map(() => sharedTable([inProject(".venv/bin/scuffle")])));
  const opened = [];
  try {
    for (const server of servers) opened.push(await openTable(browser, server, names));
    const [alone, gm] = opened;
    for (const name of names) {
      opened.push(await openPhone(browser, gm.link));
      await ask(gm, opened.at(-1), name);
      await opened.at(-1).panel.reached(0);
      await opened.at(-1).page.evaluate(watch);
    }
    const phones = opened.slice(2);
    const files = await phones[0].page.evaluate(() =>
      ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type).map((entry) => entry.toJSON())),
    );
    const [clicks, taps] = [[], []];
    for (let round = 0; round <= rounds; round++) {
      for (const phone of phones) {
        await phone.panel.reached(await gm.panel.revision());
        clicks.push(await timeAttack(alone, [alone]));
        taps.push(await timeAttack(phone, [gm, ...phones]));
      }
      for (const { panel } of [alone, gm]) for (let foe = 0; foe < 3; foe++) await panel.press("ui.pass");
    }
    const sum = (field) => files.reduce((total, file) => total + file[field], 0);
    return {
      ...{ clicks: clicks.slice(names.length), taps: taps.slice(names.length) },
      ...{ sent: sum("transferSize"), unpacked: sum("decodedBodySize") },
      hasEngine: files.some(({ name }) => /engine|runtime/.test(name)),
    };
  } finally {
    await Promise.all([...opened.map(({ page }) => page.context().close()), ...servers.map((one) => one.stop())]);
  }
}
