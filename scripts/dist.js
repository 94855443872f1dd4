// Assembles dist/table/, dist/scuffle/ and dist/scuffle.zip from the sources and the compiled runtime.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { zipSync } from "fflate";
import { filesIn } from "./files-in.js";
import { manifestOf } from "./manifest.js";
import { sealBuild, UNNAMED } from "./offline.js";

const WEB = "wasm_bridge/web";
const PYODIDE = "node_modules/pyodide";

/** Files that both products carry, by their place in the product. */
const SHARED = {
  // Some reverse proxies mislabel .mjs, and a browser then refuses to run it.
  "runtime/pyodide.asm.js": `${PYODIDE}/pyodide.asm.mjs`,
  "runtime/pyodide.asm.wasm": `${PYODIDE}/pyodide.asm.wasm`,
  "runtime/python_stdlib.zip": ".cache/runtime/python_stdlib.zip",
  "runtime/scuffle.zip": ".cache/runtime/scuffle.zip",
  LICENSE: "LICENSE",
  "licenses/README.txt": "scripts/licenses/README.txt",
  "licenses/pyodide.txt": "scripts/licenses/pyodide.txt",
  "licenses/python.txt": "scripts/licenses/python.txt",
  "licenses/charset-normalizer.txt": "scripts/licenses/charset-normalizer.txt",
  "licenses/preact.txt": "node_modules/preact/LICENSE",
  "licenses/htm.txt": "node_modules/htm/LICENSE",
  "licenses/idb.txt": "node_modules/idb/LICENSE",
};

/** Only the phones' files are minified, so that a stack trace from a GM's console can be read. @type {import("esbuild").BuildOptions} */
const BUNDLE = { bundle: true, format: "esm", charset: "utf8", logLevel: "warning" };

/**
 * engine.js finds the runtime beside itself, and is public, so it stays a file.
 * @type {(path: string) => import("esbuild").Plugin}
 */
const externalEngine = (path) => ({
  name: "external-engine",
  setup: (bundler) => bundler.onResolve({ filter: /\/engine\/engine\.js$/ }, () => ({ path, external: true })),
});

/**
 * A phone's panel never draws the GM's tools or forecast. Without them it needs neither their code nor the stock foes.
 * @type {import("esbuild").Plugin}
 */
const withoutGmsParts = {
  name: "without-gms-parts",
  setup: (bundler) =>
    bundler.onLoad({ filter: /panel.(tools.tools|forecast)\.js$/ }, () => ({
      contents: "export const Tools = null, Forecast = null;",
    })),
};

/**
 * @param {string} source The host's folder. Each main.js and style.css in it is bundled.
 * @param {string} out
 * @param {string} engine The address by which the host imports the engine.
 */
async function writeHost(source, out, engine) {
  const { info } = JSON.parse(readFileSync(`${PYODIDE}/pyodide-lock.json`, "utf8"));
  await build({
    ...BUNDLE,
    entryPoints: { engine: `${WEB}/engine/engine.js`, "runtime/worker": `${WEB}/engine/worker.js` },
    outdir: out,
    // Pyodide's loader imports these only under Node.
    external: ["node:*", "ws"],
    define: { PYODIDE_LOCK: JSON.stringify({ info, packages: {} }) },
  });
  for (const [name, file] of Object.entries(SHARED)) cpSync(file, join(out, name));

  const entryPoints = filesIn(source)
    .filter((name) => /(^|\/)(main\.js|style\.css)$/.test(name))
    .map((name) => join(source, name));
  const forPhones = entryPoints.filter((name) => name.startsWith(join(source, "phone")));
  const place = { outbase: source, outdir: out };
  const others = entryPoints.filter((name) => !forPhones.includes(name));
  await build({ ...BUNDLE, ...place, entryPoints: others, plugins: [externalEngine(engine)] });
  await build({ ...BUNDLE, ...place, entryPoints: forPhones, minify: true, plugins: [withoutGmsParts] });
  for (const name of filesIn(source)) {
    if (!/\.(js|css|d\.ts)$/.test(name)) cpSync(join(source, name), join(out, name));
  }
}

/**
 * @param {string} folder
 * @param {string} file
 */
function writeZip(folder, file) {
  /** @type {import("fflate").Zippable} */
  const members = {};
  for (const name of filesIn(folder)) {
    members[name] = [readFileSync(join(folder, name)), { level: name.endsWith(".zip") ? 0 : 3 }];
  }
  writeFileSync(file, zipSync(members));
}

// Built aside and moved in, so a failed build leaves the last good one.
const stage = mkdtempSync(".cache/dist-");
try {
  await writeHost(`${WEB}/table`, `${stage}/table`, `./engine.js?v=${UNNAMED}`);
  for (const name of readdirSync("examples", { recursive: true, encoding: "utf8" })) {
    if (name.endsWith(".json")) cpSync(`examples/${name}`, `${stage}/table/examples/${name}`);
  }
  await sealBuild(`${stage}/table`);
  await writeHost(`${WEB}/foundry`, `${stage}/scuffle`, "./engine.js");
  cpSync(`${WEB}/generated/lang`, `${stage}/scuffle/lang`, { recursive: true });
  const manifest = manifestOf(JSON.parse(readFileSync(`${stage}/scuffle/module.json`, "utf8")), process.env.REPO);
  writeFileSync(`${stage}/scuffle/module.json`, `${JSON.stringify(manifest, null, 2)}\n`);
  writeZip(`${stage}/scuffle`, `${stage}/scuffle.zip`);

  mkdirSync("dist", { recursive: true });
  for (const name of ["table", "scuffle", "scuffle.zip"]) {
    if (existsSync(`dist/${name}`)) renameSync(`dist/${name}`, `${stage}/old-${name}`);
    renameSync(`${stage}/${name}`, `dist/${name}`);
  }
  console.log("Built dist/table/, dist/scuffle/ and dist/scuffle.zip");
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  rmSync(stage, { recursive: true });
}
