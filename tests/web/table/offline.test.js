// Working offline, and an update from one build to the next on the same server.
import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { sealBuild } from "../../../scripts/offline.js";
import { launchBrowser } from "../support/browser.js";
import { PanelDriver } from "../support/panel.js";
import { inProject } from "../support/project.js";
import { contentType, serve } from "../support/server.js";

const FIRST = inProject("dist/table");
const CHANGED = ["runtime/worker.js", "runtime/pyodide.asm.js"];
const MARK = "// A later build";
const buildIn = (page) => page.match(/main\.js\?v=(\w+)/)[1];
const buildOf = async (page) => buildIn(await page.content());

/** A copy of the build, with a mark at the end of some of its files. */
async function laterBuild(t, edition) {
  const folder = mkdtempSync(join(tmpdir(), "scuffle-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(FIRST, folder, { recursive: true });
  for (const name of CHANGED) appendFileSync(join(folder, name), `\n${MARK}: ${edition}\n`);
  return { folder, build: await sealBuild(folder, buildIn(readFileSync(join(FIRST, "index.html"), "utf8"))) };
}

/** Has the browser look for an update, and resolves to what became of it. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) {
      await new Promise((resolve) => (installing.onstatechange = resolve));
    }
    return installing.state;
  });

test("the page works offline, and is updated whole or not at all", async (t) => {
  /** The folder that each file comes from; with none, the server is out of reach. */
  let folderOf = () => FIRST;
  function intercept(name, response) {
    const folder = folderOf(name);
    if (!folder) return response.destroy();
    return (
      folder !== FIRST &&
      response.writeHead(200, { "content-type": contentType(name) }).end(readFileSync(join(folder, name)))
    );
  }
  const [browser, server] = await Promise.all([launchBrowser(), serve(FIRST, { prefix: "/games/friday", intercept })]);
  t.after(() => Promise.all([browser.close(), server.close()]));
  const context = await browser.newContext({ locale: "en" });
  const [page, screen, errors] = [await context.newPage(), await context.newPage(), []];
  context.on("weberror", (error) => errors.push(error.error().stack));
  const panel = new PanelDriver(page);
  const notice = page.getByText(panel.t("ui.update.ready"));
  const [second, third, fourth] = [await laterBuild(t, 2), await laterBuild(t, 3), await laterBuild(t, 4)];

  // The first visit needs no engine, and is quicker without one.
  await page.addInitScript(() => navigator.serviceWorker.controller || delete globalThis.Worker);
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  const first = await buildOf(page);

  await t.test("the manifest and its icons are sound", async () => {
    const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    for (const { src, sizes } of JSON.parse(data).icons) {
      const png = readFileSync(join(FIRST, src));
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
    }
  });

  await t.test("a half-deployed build is refused", async () => {
    folderOf = (name) => (name === CHANGED[1] ? FIRST : second.folder);
    assert.equal(await update(page), "redundant");
    folderOf = (name) => (name.endsWith(".wasm") ? null : second.folder);
    assert.equal(await update(page), "redundant");
    assert.equal(await notice.count(), 0);
  });

  await t.test("offline, the old build starts, plays, shows a rule and feeds the players' screen", async () => {
    folderOf = () => null;
    await page.reload();
    await screen.goto(`${server.url}players.html`);
    await page.locator('[data-file="chapter.json"]').click();
    await panel.reached(0);
    await panel.attack("Mercenary A", 2);
    await screen.locator(".sc-tv-line-attack").waitFor();
    await page.getByRole("log").getByRole("button", { name: /A1/ }).click();
    await page.getByRole("dialog").getByRole("heading", { name: "A2 Hit Threshold" }).waitFor();
    await page.keyboard.press("Escape");
    assert.equal(await buildOf(page), first);
  });

  await t.test("an open tab keeps its own files through any number of updates", async () => {
    for (const { folder } of [second, third, fourth]) {
      folderOf = () => folder;
      assert.equal(await update(page), "activated");
    }
    await notice.waitFor();
    const kept = await page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));
    assert.deepEqual(kept, [first, third.build, fourth.build]);
    // What the engine's Worker asked for is what it would ask for again after a failure.
    const asked = await page
      .workers()[0]
      .evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    assert.ok(asked.length > 0 && asked.every((url) => url.endsWith(`?v=${first}`)), String(asked));
    const fetched = (url) => page.evaluate(async (url) => (await fetch(url)).text(), url);
    assert.ok(!(await fetched(`${CHANGED[0]}?v=${first}`)).includes(MARK));
    assert.ok((await fetched(`${CHANGED[0]}?v=${fourth.build}`)).includes(MARK));
  });

  await t.test("an older tab does not play over what a newer one stored", async () => {
    const stored = () => screen.evaluate(() => localStorage.getItem("scuffle:fight"));
    const store = (head) => screen.evaluate((text) => localStorage.setItem("scuffle:fight", text), head);
    const head = await stored();
    const { state, ...rest } = JSON.parse(head);
    for (const newer of [{ state, version: rest.version + 1 }, { state: { ...state, weather: "fog" } }]) {
      const text = JSON.stringify({ ...rest, ...newer });
      await store(text);
      await panel.button(panel.t("ui.load_latest"), page).click();
      await panel.button(panel.t("ui.try_again"), page).waitFor();
      assert.equal(await panel.root.count(), 0);
      assert.equal(await stored(), text);
      await store(head);
      await panel.button(panel.t("ui.try_again"), page).click();
      await panel.root.waitFor();
    }
  });

  await t.test("once the GM agrees, both windows are of the new build, with the same fight", async () => {
    const [log, shown] = [await panel.log(), await screen.locator("ol").innerText()];
    folderOf = () => null;
    await panel.button(panel.t("ui.update.now"), page).click();
    await screen.waitForURL(`**/players.html?v=${fourth.build}`);
    assert.equal(await screen.locator("ol").innerText(), shown);
    assert.deepEqual([await buildOf(page), await buildOf(screen)], [fourth.build, fourth.build]);
    assert.equal(await panel.log(), log);
    assert.equal(await notice.count(), 0);
  });
  assert.deepEqual(errors, []);
});
