// The bridge in ordinary Python, for tests of a page. Pyodide takes over a second to start in each tab, and
// engine-ops.test.js and engine-parity.test.js check that both give the same replies.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { inProject } from "./project.js";

const BRIDGE = "import sys, scuffle_bridge\nfor line in sys.stdin: print(scuffle_bridge.handle(line), flush=True)";
const ENGINE_JS = `export const startEngine = async () => ({
  call: async (request) => JSON.parse(await askPython(JSON.stringify(request))),
  stop() {},
});`;

/** One process serves any number of pages, since the bridge keeps only caches between calls. */
export function startNativeEngine() {
  const stdio = ["pipe", "pipe", "inherit"];
  const python = spawn(inProject(".venv/bin/python"), ["-X", "utf8", "-c", BRIDGE], { stdio });
  const replies = createInterface(python.stdout)[Symbol.asyncIterator]();
  /** JSON text in, JSON text out. */
  async function ask(json) {
    python.stdin.write(`${json}\n`);
    return (await replies.next()).value;
  }
  return {
    ask,
    /** For `serve`: answers for the built engine.js. */
    intercept: (name, response) =>
      name === "engine.js" && response.writeHead(200, { "content-type": "text/javascript" }).end(ENGINE_JS),
    /** Call it once for each browser context that opens such a site. */
    lendTo: (context) => context.exposeFunction("askPython", ask),
    close: () => python.stdin.end(),
  };
}
