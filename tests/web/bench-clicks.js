// From a click on Roll to the updated panel, on the page and in Foundry's window, early and late in a long fight.
import { setTimeout as pause } from "node:timers/promises";
import { chapterWorld, startWorld } from "./foundry/stand-in/index.js";
import { inProject, readJson } from "./support/project.js";
import { serve } from "./support/server.js";

const HEALTH = 900;
const PAUSE_MS = 200;

/** Runs in the page. Each fighter attacks their first foe, and only the click on Roll is timed. */
async function attack(times) {
  const until = (find) =>
    new Promise((resolve, reject) => {
      setTimeout(reject, 30_000, new Error(`The panel never came to ${find}`));
      const look = () => find() && (observer.disconnect(), resolve(find()));
      const observer = new MutationObserver(look);
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
      look();
    });
  const buttons = () => [...document.querySelectorAll(".sc-now button")];
  const taken = [];
  while (taken.length < times) {
    (await until(() => document.querySelector(".sc-targets button"))).click();
    const roll = await until(() => buttons().find((each) => each.textContent.trim() === "Roll" && !each.disabled));
    const revision = Number(document.querySelector(".sc-panel").dataset.revision) + 1;
    const began = performance.now();
    roll.click();
    await until(() => document.querySelector(`.sc-panel[data-revision="${revision}"][aria-busy="false"]`));
    taken.push(performance.now() - began);
  }
  return taken;
}

/** The page, warmed up by `commands` attacks. */
async function onPage(browser, site, commands) {
  const encounter = readJson("examples/chapter.json");
  for (const fighter of [...encounter.investigators, ...encounter.opponents]) fighter.abilities.health = HEALTH;
  const page = await browser.newPage();
  await page.goto(site.url);
  const file = { name: "scene.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(encounter)) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.evaluate(attack, commands);
  return page;
}

/** The GM's page, `commands` into a fight. With `afresh`, the fight is then begun again, in a browser as warmed up. */
async function fightIn(world, commands, afresh) {
  const page = await world.join("GM");
  const press = (name) => page.getByRole("button", { name }).click();
  const play = (command, times) =>
    page.evaluate(
      async (given) => {
        const { api } = globalThis.game.modules.get("scuffle");
        while (given.times--) await api.play(given.command).catch(() => {});
      },
      { command, times },
    );
  // With nothing to redo, this only waits its turn in the queue.
  await page.exposeFunction("atRest", () => play({ do: "redo" }, 1).then(() => world.settle()));
  for (const name of [/^Scuffle: /, "Start the fight"]) await press(name);
  await page.locator(".sc-panel").waitFor();
  await play({ do: "auto" }, commands);
  if (afresh) for (const name of ["Set up again…", "Forget the fight", "Start the fight"]) await press(name);
  await page.locator(`.sc-panel[data-revision="${afresh ? 0 : commands}"]`).waitFor();
  return page;
}

/** Milliseconds: `samples` on the page, and in Foundry the first and last `samples` of `commands`. */
export async function timeClicks(browser, commands, samples) {
  const { actors, tokens } = chapterWorld();
  for (const { items } of actors) {
    Object.assign(items.find(({ name }) => name === "Health").system, { rating: HEALTH, pool: HEALTH });
  }
  const worlds = await Promise.all([0, 1].map(() => startWorld({ version: 14, browser, actors, tokens })));
  const site = await serve(inProject("dist/table"));
  try {
    const plain = await onPage(browser, site, samples);
    const [early, late] = await Promise.all(worlds.map((world, at) => fightIn(world, commands - samples, at === 0)));
    const times = { page: [], early: [], late: [] };
    // They take turns, so that whatever else the machine does falls on all three.
    while (times.late.length < samples) {
      for (const [when, page] of Object.entries({ page: plain, early, late })) {
        times[when].push(...(await page.evaluate(attack, 1)));
        // As after a person's pause, the command's writes and the screen that follows them are done before the next.
        await page.evaluate(() => globalThis.atRest?.());
        await pause(PAUSE_MS);
      }
    }
    await plain.close();
    return times;
  } finally {
    await Promise.all([site, ...worlds].map((each) => each.close()));
  }
}
