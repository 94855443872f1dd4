import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { scuffle } from "./project.js";

/** What a command prints for this file, as JSON. */
async function printed(command, { encounter, base64 }, args, input) {
  const folder = await mkdtemp(join(tmpdir(), "scuffle-"));
  try {
    const file = join(folder, "encounter.json");
    const text = typeof encounter === "string" ? encounter : JSON.stringify(encounter);
    await writeFile(file, base64 ? Buffer.from(base64, "base64") : text);
    const { status, stdout, stderr } = await scuffle([command, file, "--json", ...args], input);
    assert.ok(status <= 1 && stdout, stderr);
    return JSON.parse(stdout);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** What `scuffle fight --json` prints for the input of a `play` request. */
export function playAtCommandLine({ commands = [], dice, seed, auto, lang = "en", ...file }) {
  const args = ["--lang", lang, "--script", "-"];
  if (dice) args.push("--dice", dice.join(","));
  if (seed !== undefined) args.push("--seed", String(seed));
  if (auto) args.push("--auto");
  return printed("fight", file, args, commands.map((each) => `${JSON.stringify(each)}\n`).join(""));
}

export const simulateAtCommandLine = ({ seed, runs, ...file }) =>
  printed("simulate", file, ["--seed", String(seed), "--runs", String(runs)]);
