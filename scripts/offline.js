// Names a build of the page by its contents, and gives it its service worker. See docs/development/methods.md.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { filesIn } from "./files-in.js";

/** Stands for the build's name in the files that cite it. */
export const UNNAMED = "__BUILD__";
const WORKER = "service-worker.js";
/** `scuffle table` answers for this file itself, so it is no part of what is kept offline. */
const SERVER = "server.json";

/**
 * @param {string} folder A finished build of the page, but for its name.
 * @param {string} [formerName] What its files call it now.
 */
export async function sealBuild(folder, formerName = UNNAMED) {
  const names = filesIn(folder).filter((name) => name !== WORKER && name !== SERVER);
  const read = (/** @type {string} */ name) => readFileSync(join(folder, name));
  const hashes = () =>
    Object.fromEntries(
      names.map((name) => [name, `sha256-${createHash("sha256").update(read(name)).digest("base64")}`]),
    );

  const named = createHash("sha256").update(JSON.stringify(hashes())).digest("hex").slice(0, 12);
  for (const name of names.filter((name) => /(\.html|main\.js)$/.test(name))) {
    writeFileSync(join(folder, name), read(name).toString().replaceAll(`?v=${formerName}`, `?v=${named}`));
  }
  await build({
    entryPoints: [`${import.meta.dirname}/../wasm_bridge/web/table/offline/worker.js`],
    outfile: join(folder, WORKER),
    bundle: true,
    define: { RELEASE: JSON.stringify({ build: named, files: hashes() }) },
  });
  return named;
}
