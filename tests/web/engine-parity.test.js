// The pruned, compiled build in Chromium gives what the command line prints.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { launchBrowser } from "./support/browser.js";
import { playAtCommandLine, simulateAtCommandLine } from "./support/command-line.js";
import { call, openEngine } from "./support/engine.js";
import { inProject, readJson, run } from "./support/project.js";
import { serve } from "./support/server.js";

const CHAPTER = readJson("examples/chapter.json");

let browser, site, page;
before(async () => {
  [browser, site] = await Promise.all([launchBrowser(), serve(inProject("dist/table"))]);
  page = await openEngine(browser, site);
});
after(() => Promise.all([browser.close(), site.close()]));

const play = (request) => call(page, { op: "play", ...request });

async function assertSame(request) {
  const [reply, printed] = await Promise.all([play(request), playAtCommandLine(request)]);
  assert.deepEqual(reply, printed);
  assert.notEqual(reply.error?.code, "internal", reply.error?.message);
  return reply;
}

for (const line of readFileSync(inProject("tests/cases/fights.jsonl"), "utf8").trim().split("\n")) {
  const { name, encounter, commands, dice } = JSON.parse(line);
  test(`case ${name}`, () => assertSame({ encounter, commands, dice }));
}

async function assertSameForecast(encounter, seed, runs = 20) {
  const { state } = await call(page, { op: "open", encounter });
  const [reply, printed] = await Promise.all([
    call(page, { op: "forecast", state, seed, runs }),
    simulateAtCommandLine({ encounter, seed, runs }),
  ]);
  assert.deepEqual(Object.fromEntries(reply.outcome.map(({ key, share }) => [key, share])), printed.outcome);
  assert.equal(reply.mean_rounds, printed.mean_rounds);
  for (const { name, out, serious, dead, mean_health: health } of reply.fighters) {
    const theirs = printed.fighters[name];
    assert.deepEqual(
      [out.share, serious.share, dead.share, health],
      [theirs.out, theirs.serious, theirs.dead, theirs.mean_health],
    );
  }
}

// The fights come from tests/strategies.py, which draws every field and command.
test("random fights and their forecasts end as they do outside the browser", async () => {
  const { stdout, stderr } = await run(inProject(".venv/bin/python"), ["-m", "tests.web.support.random_fights"]);
  assert.equal(stderr, "");
  const fights = JSON.parse(stdout);
  for (const { play: request, played, forecast, foreseen } of fights) {
    assert.ok(played.events && foreseen.runs, JSON.stringify([played.error, foreseen.error]));
    assert.deepEqual(await play(request), played);
    assert.deepEqual(await call(page, forecast), foreseen);
  }
  for (const { play: request } of fights.slice(0, 3)) {
    await assertSame(request);
    await assertSameForecast(request.encounter, request.seed);
  }
});

test("dice that run out leave the fight waiting for one", async () => {
  assert.equal((await assertSame({ encounter: CHAPTER, dice: [6, 1, 2], auto: true })).pending.kind, "die");
});

const RUSSIAN = JSON.stringify({
  investigators: [{ name: "Пётр", abilities: { Стрельба: 4, Здоровье: 8 } }],
  opponents: [{ name: "Бандит", abilities: { Драка: 3, Здоровье: 5 } }],
});

function singleByte(encoding) {
  const letters = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Buffer.from([...RUSSIAN].map((letter) => letters.indexOf(letter)));
}

const ENCODED = {
  "UTF-8 with a byte-order mark": Buffer.from(`\ufeff${RUSSIAN}`),
  "UTF-16": Buffer.from(`\ufeff${RUSSIAN}`, "utf16le"),
  "big-endian UTF-16": Buffer.from(`\ufeff${RUSSIAN}`, "utf16le").swap16(),
  "Windows-1251": singleByte("windows-1251"),
};
for (const [encoding, bytes] of Object.entries(ENCODED)) {
  test(`a file in ${encoding}`, async () => {
    const { order } = await assertSame({ base64: bytes.toString("base64"), seed: 1 });
    assert.deepEqual(order.toSorted(), ["Бандит", "Пётр"]);
  });
}

const [alice] = CHAPTER.investigators;
const REFUSED = {
  "a misspelt key": { encounter: { ...CHAPTER, ruls: {} } },
  "a misspelt weapon": { encounter: { ...CHAPTER, investigators: [{ ...alice, weapons: ["knive"] }] } },
  "a duplicate name": { encounter: { ...CHAPTER, investigators: [alice, alice] } },
  "too many fighters": { encounter: { ...CHAPTER, investigators: [{ ...alice, count: 501 }] } },
  "broken JSON": { encounter: '{"investigators": [\n{"name" "Ann"}' },
  "JSON nested too deep": { encounter: "[".repeat(100_000) },
  "a number with 5,000 digits": { encounter: `{"version": ${"9".repeat(5000)}}` },
  "a file that is not text": { base64: Buffer.from([0x89, 0x50, 0, 0, 0xff, 0x98, 1]).toString("base64") },
  "a save from a newer format": { encounter: { format: "scuffle-save", version: 999 } },
  "a damaged save": { encounter: { format: "scuffle-save", version: 1 } },
  "an unknown command": { encounter: CHAPTER, commands: [{ do: "atack" }] },
  "a misspelt target": { encounter: CHAPTER, commands: [{ do: "pass" }, { do: "attack", target: "Alise" }] },
  "a stale revision": { encounter: CHAPTER, commands: [{ do: "pass", revision: 9 }] },
};
for (const [index, [name, request]] of Object.entries(REFUSED).entries()) {
  test(`refuses ${name}`, async () => {
    // As text, because a message gives the line in a file, and parsed JSON has no lines.
    const text = typeof request.encounter === "object" ? JSON.stringify(request.encounter, null, 2) : request.encounter;
    const { error } = await assertSame({ ...request, encounter: text, seed: 1, lang: index % 2 ? "ru" : "en" });
    assert.equal((await play({ ...request, seed: 1 })).error.code, error.code);
  });
}

test("a malformed request is a refusal, and the engine goes on", async () => {
  for (const request of [null, [], "play", {}, { op: "dance" }, { op: "play", encounter: CHAPTER, commands: 3 }]) {
    assert.equal((await call(page, request)).error.code, "bad_request", JSON.stringify(request));
  }
  assert.equal((await play({ encounter: CHAPTER })).turn, "Alice");
});
