// The Worker's side of protocol.d.ts.
import { describe, EngineError } from "./errors.js";
import { loadPython } from "./python.js";

/** @import { Report, Task } from "./protocol.js" */

/** @param {Report} report */
const send = (report) => postMessage(report);

/** @param {EngineError} error */
const fail = ({ code, message, file }) => send({ type: "failed", code, message, file });

/** @param {unknown} error */
function failToStart(error) {
  if (error instanceof EngineError) fail(error);
  else fail(new EngineError("engine_start_failed", `The rules engine could not start: ${describe(error)}`));
}

loadPython(new URL(import.meta.url), () => send({ type: "progress" })).then((python) => {
  onmessage = (/** @type {MessageEvent<Task>} */ { data }) => {
    try {
      send({ type: "done", value: data.type === "call" ? python.handle(data.json) : python.heapBytes() });
    } catch (error) {
      fail(new EngineError("engine_crashed", `The rules engine crashed: ${describe(error)}`));
    }
  };
  send({ type: "done" });
}, failToStart);
