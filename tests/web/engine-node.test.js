// Pyodide under Node: the npm package as it comes, and the build's check of the pruned library.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { loadPyodide } from "pyodide";
import { playAtCommandLine } from "./support/command-line.js";
import { inProject, readJson, run } from "./support/project.js";

test("a seeded fight in stock Pyodide, from our source, is the command line's", async () => {
  const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
  for (const folder of ["core", "wasm_bridge"]) pyodide.mountNodeFS(`/${folder}`, inProject(folder));
  pyodide.runPython("import sys; sys.path += ['/core', '/wasm_bridge']");
  const request = { op: "play", encounter: readJson("examples/chapter.json"), commands: [], seed: 7, auto: true };
  const reply = JSON.parse(pyodide.pyimport("scuffle_bridge").handle(JSON.stringify(request)));
  assert.ok(reply.winner);
  assert.deepEqual(reply, await playAtCommandLine(request));
});

test("the build fails, with the line, on a late import or an encoding that was pruned", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "scuffle-"));
  t.after(() => rm(folder, { recursive: true }));
  const [outfile, sample] = [join(folder, "out.zip"), join(folder, "sample")];
  await mkdir(sample);
  await writeFile(join(sample, "late.py"), 'import json\ndef late():\n    import ftplib\n    b"".decode("cp932")\n');
  const { status, stderr } = await run(process.execPath, ["scripts/finish-runtime.js", outfile, sample]);
  assert.deepEqual([status, existsSync(outfile)], [1, false]);
  assert.match(stderr, /sample\/late\.py:3: `import ftplib` fails in the browser.*scripts\/stdlib\.txt/);
  assert.match(stderr, /sample\/late\.py:4: the browser has no encoding cp932/);
  assert.doesNotMatch(stderr, /json/);
});

test("the module's zip has its licences, and only the core and the bridge, as bytecode", async () => {
  const files = unzipSync(await readFile(inProject("dist/scuffle.zip")));
  const notices = ["pyodide", "python", "preact", "htm"].map((name) => `licenses/${name}.txt`);
  for (const name of ["engine.js", "LICENSE", ...notices]) assert.ok(files[name]?.length, name);
  const [ours, stdlib] = ["scuffle", "python_stdlib"].map((name) =>
    Object.keys(unzipSync(files[`runtime/${name}.zip`])),
  );
  const tops = new Set(ours.map((name) => name.split("/")[0]));
  assert.deepEqual(tops, new Set(["scuffle", "scuffle_bridge", "sitecustomize.pyc", "dataclass_code"]));
  assert.deepEqual(
    [...ours, ...stdlib].filter((name) => name.endsWith(".py")),
    [],
  );
});
