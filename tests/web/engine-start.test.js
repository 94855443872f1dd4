// The engine under each way of being served, and each way of failing.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { launchBrowser } from "./support/browser.js";
import { call, openBlank, openEngine } from "./support/engine.js";
import { inProject, readJson } from "./support/project.js";
import { serve } from "./support/server.js";

const PLAY = { op: "play", encounter: readJson("examples/chapter.json"), commands: [], seed: 1 };
const RUNTIME = ["worker.js", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip", "scuffle.zip"];
// A limit that only the page's made-up clock can reach, however busy the machine is.
const HOUR = 3_600_000;
const CORS = { "access-control-allow-origin": "*" };

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

async function site(t, options, folder = "dist/table") {
  const served = await serve(inProject(folder), options);
  t.after(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await served.close();
  });
  return served;
}

const built = (name) => readFileSync(inProject(`dist/table/${name}`));

/** Server options that answer one runtime file in another way. */
const answering = (file, answer) => ({
  intercept(name, response) {
    if (name !== `runtime/${file}`) return false;
    answer(response, name);
    return true;
  },
});

const withBridge = (source) =>
  answering("scuffle.zip", (response) => response.end(zipSync({ "scuffle_bridge.py": strToU8(source) })));

async function assertPlays(page) {
  assert.equal((await call(page, PLAY)).turn, "Alice");
}

async function startFailure(served, limits, page) {
  page ??= await openBlank(browser, served);
  const start = async ([url, limits]) => {
    const { startEngine } = await import(url);
    return startEngine(limits).then(
      () => ({ code: "started" }),
      (error) => ({ ...error, message: error.message, isError: error instanceof Error }),
    );
  };
  return page.evaluate(start, [`${served.url}engine.js`, limits]);
}

const callFailure = (page) =>
  page.evaluate((request) => globalThis.engine.call(request).catch(({ code, message }) => ({ code, message })), PLAY);

for (const folder of ["dist/table", "dist/scuffle"]) {
  test(`${folder} starts under a route prefix on plain http, from its own files alone`, async (t) => {
    const served = await site(t, { prefix: "/games/friday", host: "table.test" }, folder);
    const page = await openBlank(browser, served);
    const requested = [];
    page.context().on("request", (request) => requested.push(request.url()));
    await page.evaluate(async () => (globalThis.engine = await (await import("./engine.js")).startEngine()));
    await assertPlays(page);
    assert.equal(await page.evaluate(() => isSecureContext), false);
    const expected = ["engine.js", ...RUNTIME.map((name) => `runtime/${name}`)].map((name) => served.url + name);
    assert.deepEqual(requested.filter((url) => !/^blob:|favicon/.test(url)).sort(), expected.sort());
  });
}

test("starts from a second origin", async (t) => {
  const assets = await site(t, { host: "assets.test", prefix: "/bazaar/scuffle/1.0", headers: CORS });
  const home = await site(t, { host: "table.test" });
  await assertPlays(await openEngine(browser, home, { from: assets }));
  assert.deepEqual(
    home.requests.filter((path) => path.includes("runtime")),
    [],
  );
});

test("starts when its own origin redirects to a second", async (t) => {
  const assets = await site(t, { host: "assets.test", headers: CORS });
  const intercept = (name, response) =>
    name !== "blank" && response.writeHead(302, { location: assets.url + name }).end();
  await assertPlays(await openEngine(browser, await site(t, { host: "table.test", intercept })));
});

test("starts when .wasm has the wrong MIME type", async (t) => {
  const mislabel = (response, name) => response.writeHead(200, { "content-type": "text/plain" }).end(built(name));
  await assertPlays(await openEngine(browser, await site(t, answering("pyodide.asm.wasm", mislabel))));
});

for (const file of RUNTIME) {
  const absences = {
    "is missing": (response) => response.writeHead(404).end(),
    "is answered with a web page": (response) => response.writeHead(200, { "content-type": "text/html" }).end("<p>Hi"),
  };
  for (const [absence, answer] of Object.entries(absences)) {
    test(`names ${file} when it ${absence}`, async (t) => {
      const served = await site(t, answering(file, answer));
      const failure = await startFailure(served);
      assert.equal(failure.code, "engine_missing_file");
      assert.equal(failure.file, `${served.url}runtime/${file}`);
      assert.ok(failure.isError && failure.message.includes(failure.file), failure.message);
    });
  }
}

for (const file of ["pyodide.asm.wasm", "python_stdlib.zip", "scuffle.zip"]) {
  test(`a truncated ${file} fails the start`, async (t) => {
    const truncate = (response, name) => response.end(built(name).subarray(0, 400));
    const failure = await startFailure(await site(t, answering(file, truncate)));
    assert.equal(failure.code, "engine_start_failed", failure.message);
  });
}

test("a page that forbids Workers fails the start", async (t) => {
  const failure = await startFailure(await site(t, { headers: { "content-security-policy": "worker-src 'none'" } }));
  assert.equal(failure.code, "engine_start_failed");
  assert.match(failure.message, /Worker/);
});

test("a download that stalls ends at the time limit", async (t) => {
  const served = await site(
    t,
    answering("pyodide.asm.wasm", (response) => response.write("\0asm")),
  );
  const failure = await startFailure(served, { startLimit: 500 });
  assert.equal(failure.code, "engine_timeout");
  assert.match(failure.message, /did not start.*0\.5 s/);
});

test("a slow download may outlast the time limit", async (t) => {
  const download = new EventEmitter();
  const served = await site(
    t,
    answering("pyodide.asm.wasm", (response) => download.emit("asked", response)),
  );
  const page = await openBlank(browser, served);
  await page.clock.install();
  await page.exposeFunction("onProgress", () => download.emit("progress"));
  await page.evaluate(() => {
    globalThis.Worker = class extends Worker {
      listening = this.addEventListener("message", () => globalThis.onProgress());
    };
  });
  const failure = startFailure(served, { startLimit: HOUR }, page);
  const [response] = await once(download, "asked");
  response.writeHead(200, { "content-type": "application/wasm" });
  for (const part of "\0asm") {
    await Promise.all([once(download, "progress"), response.write(part)]);
    await page.clock.fastForward(HOUR / 2);
  }
  response.destroy();
  // The download's own failure, and not the timer, is what ends this start.
  assert.equal((await failure).code, "engine_missing_file");
});

const DEATHS = {
  "closes without a word": [() => (globalThis.onmessage = () => close()), "engine_timeout"],
  hangs: [
    () =>
      (globalThis.onmessage = () => {
        for (;;);
      }),
    "engine_timeout",
  ],
  throws: [
    () =>
      (globalThis.onmessage = () => {
        throw new Error("out of luck");
      }),
    "engine_crashed",
  ],
};
for (const [death, [sabotage, code]] of Object.entries(DEATHS)) {
  test(`a Worker that ${death} fails one call, and the next gets a new Worker`, async (t) => {
    const page = await openEngine(browser, await site(t), { limits: { callLimit: HOUR, startLimit: 2 * HOUR } });
    const expected = await call(page, PLAY);
    await page.clock.install();
    await page.workers()[0].evaluate(sabotage);
    await page.evaluate((request) => {
      globalThis.replies = Promise.all([1, 2].map(() => globalThis.engine.call(request).catch((error) => error.code)));
    }, PLAY);
    if (code === "engine_timeout") await page.clock.fastForward(HOUR);
    const [failure, next] = await page.evaluate(() => globalThis.replies);
    assert.equal(failure, code);
    assert.deepEqual(next, expected);
  });
}

test("a restart that fails is tried again by the next call", async (t) => {
  let offline = false;
  const served = await site(t, { intercept: (_name, response) => offline && response.writeHead(503).end() });
  const page = await openEngine(browser, served);
  await page.workers()[0].evaluate(DEATHS.throws[0]);
  offline = true;
  assert.match((await callFailure(page)).message, /crashed.*out of luck/);
  assert.equal((await callFailure(page)).code, "engine_missing_file");
  offline = false;
  await assertPlays(page);
});

test("a Python exception is a crash that names its cause", async (t) => {
  const served = await site(t, withBridge("def handle(request):\n    raise MemoryError('no room')\n"));
  const failure = await callFailure(await openEngine(browser, served));
  assert.equal(failure.code, "engine_crashed");
  assert.match(failure.message, /MemoryError: no room/);
});

test("calls made together are answered in order, with their text intact", async (t) => {
  const page = await openEngine(browser, await site(t, withBridge("def handle(request):\n    return request\n")));
  const requests = [{ name: "Ёжик 🦔" }, [1, null], "\0\n", 4];
  const replies = await page.evaluate((all) => Promise.all(all.map(globalThis.engine.call)), requests);
  assert.deepEqual(replies, requests);
});

test("stop() ends the Worker, and rejects waiting and later calls", async (t) => {
  const page = await openEngine(browser, await site(t));
  const ended = new Promise((resolve) => page.workers()[0].on("close", resolve));
  const codes = await page.evaluate(async (request) => {
    const ask = () => globalThis.engine.call(request).catch((error) => error.code);
    const waiting = [ask(), ask()];
    globalThis.engine.stop();
    return Promise.all([...waiting, ask()]);
  }, PLAY);
  assert.deepEqual(codes, ["engine_stopped", "engine_stopped", "engine_stopped"]);
  await ended;
  assert.deepEqual(page.workers(), []);
});
