// Starts Pyodide and our package from the files in runtime/. Runs in the Worker.
//
// Left to itself, Pyodide fetches its files one after another, and only logs a missing or mislabelled one,
// then waits for ever. So we download them all first, and hand them over.
import { loadPyodide } from "pyodide";
import { describe, missingFile } from "./errors.js";

const WASM = "pyodide.asm.wasm";
const STDLIB = "python_stdlib.zip";
const PACKAGE = "scuffle.zip";
const WASM_SIGNATURE = "\0asm";
const ZIP_SIGNATURE = "PK\x03\x04";

/**
 * @param {URL} url
 * @param {string} signature How the file starts. Some hosts answer for a missing file with a page and status 200.
 * @param {() => void} onProgress
 */
async function download(url, signature, onProgress) {
  try {
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const watcher = new TransformStream({
      transform(chunk, output) {
        onProgress();
        output.enqueue(chunk);
      },
    });
    const bytes = new Uint8Array(await new Response(response.body.pipeThrough(watcher)).arrayBuffer());
    if (String.fromCharCode(...bytes.subarray(0, signature.length)) !== signature) {
      throw new Error("the server sent something else in its place");
    }
    return bytes;
  } catch (error) {
    throw missingFile(url, describe(error));
  }
}

/** @param {URL} url */
async function importRuntime(url) {
  try {
    return (await import(url.href)).default;
  } catch (error) {
    throw missingFile(url, describe(error));
  }
}

/**
 * @param {URL} script The files are beside it, and take its query.
 * @param {() => void} onProgress
 * @returns {Promise<{ handle(json: string): string, heapBytes(): number }>}
 */
export async function loadPython(script, onProgress) {
  const beside = (/** @type {string} */ name) => new URL(name + script.search, script);
  const [wasm, stdlib, ours, createPyodideModule] = await Promise.all([
    download(beside(WASM), WASM_SIGNATURE, onProgress).then((bytes) => WebAssembly.compile(bytes)),
    download(beside(STDLIB), ZIP_SIGNATURE, onProgress),
    download(beside(PACKAGE), ZIP_SIGNATURE, onProgress),
    importRuntime(beside("pyodide.asm.js")),
  ]);
  onProgress();

  // From here on, this Worker cannot reach the network.
  globalThis.fetch = async (url) => new Response(String(url).endsWith(STDLIB) ? stdlib : null);
  /** @type {import("pyodide").PyodideAPI & { _module?: any }} */
  const pyodide = await new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(reject);
      return { instance: await instance, module: wasm };
    };
    loadPyodide({
      indexURL: new URL(".", script).href,
      lockFileContents: PYODIDE_LOCK,
      createPyodideModule,
      env: { PYTHONPATH: `/${PACKAGE}` },
      fsInit: async (files) => files.writeFile(`/${PACKAGE}`, ours),
    }).then(resolve, reject);
  });
  onProgress();

  return { handle: pyodide.pyimport("scuffle_bridge").handle, heapBytes: () => pyodide._module.HEAPU8.length };
}
