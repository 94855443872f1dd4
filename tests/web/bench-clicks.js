// From a click on Roll to the updated panel, on the page and in Foundry's window, early and late in a long fight.
import { chapterWorld, startWorld } from "./foundry/stand-in/index.js";
import { inProject, readJson } from "./support/project.js";
import { serve } from "./support/server.js";

const HEALTH = 900;

/** Runs in the page. Each fighter attacks their first foe, and only the click on Roll is timed. */
async function attack(times) {
  const until = (find) =>
    new Promise((resolve) => {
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
    // As after a person's pause, the last command's writes to the sheets are done.
    await globalThis.atRest?.();
    const began = performance.now();
    roll.click();
    await until(() => document.querySelector(`.sc-panel[data-revision="${revision}"][aria-busy="false"]`));
    taken.push(performance.now() - began);
  }
  return taken;
}

async function onPage(browser, samples) {
  const encounter = readJson("examples/chapter.json");
  for (const fighter of [...encounter.investigators, ...encounter.opponents]) fighter.abilities.health = HEALTH;
  const site = await serve(inProject("dist/table"));
  const page = await browser.newPage();
  try {
    await page.goto(site.url);
    const file = { name: "scene.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(encounter)) };
    await page.locator("input[type=file]").setInputFiles(file);
    return (await page.evaluate(attack, 2 * samples)).slice(samples);
  } finally {
    await Promise.all([page.close(), site.close()]);
  }
}

async function inFoundry(browser, commands, samples) {
  const { actors, tokens } = chapterWorld();
  for (const { items } of actors) {
    Object.assign(items.find(({ name }) => name === "Health").system, { rating: HEALTH, pool: HEALTH });
  }
  const world = await startWorld({ version: 14, browser, actors, tokens });
  try {
    const page = await world.join("GM");
    const press = (name) => page.getByRole("button", { name }).click();
    await page.exposeFunction("atRest", async () => {
      // A request that changes nothing, and so only waits its turn in the queue.
      await page.evaluate(() =>
        game.modules
          .get("scuffle")
          .api.play({ do: "redo" })
          .catch(() => {}),
      );
      await world.settle();
    });
    await press(/^Scuffle: /);
    await press("Start the fight");
    await page.locator(".sc-panel").waitFor();
    await page.evaluate(async (count) => {
      const { api } = game.modules.get("scuffle");
      while (count--) await api.play({ do: "auto" });
    }, commands - samples);
    await page.locator(`.sc-panel[data-revision="${commands - samples}"]`).waitFor();
    const late = await page.evaluate(attack, samples);
    // The early commands are a second fight's, so that the browser's warm-up does not flatter the late ones.
    for (const name of ["Set up again…", "Forget the fight", "Start the fight"]) await press(name);
    await page.locator('.sc-panel[data-revision="0"]').waitFor();
    return { late, early: await page.evaluate(attack, samples) };
  } finally {
    await world.close();
  }
}

/** Milliseconds: `samples` on the page, and in Foundry the first and last `samples` of `commands`. */
export async function timeClicks(browser, commands, samples) {
  return { page: await onPage(browser, samples), ...(await inFoundry(browser, commands, samples)) };
}
