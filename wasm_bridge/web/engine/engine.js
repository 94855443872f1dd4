// The rules core in a Worker. Python keeps only caches between calls, so a failed Worker is simply replaced.
import { Connection } from "./connection.js";
import { EngineError } from "./errors.js";
import { oneAtATime } from "./queue.js";

export { EngineError };

/**
 * @typedef {object} Engine
 * @property {(request: unknown) => Promise<any>} call
 *   JSON value in, JSON value out, in the order called. Rejects with an EngineError if the engine fails.
 * @property {() => Promise<number>} heapBytes The size of Python's WebAssembly memory.
 * @property {() => void} stop Ends the Worker for good, and rejects the calls that are waiting.
 */

/**
 * Resolves when the engine can take calls, or rejects with an EngineError.
 * @param {object} [limits] In milliseconds.
 * @param {number} [limits.startLimit] For a start that makes no progress. A slow download is progress.
 * @param {number} [limits.callLimit] For one reply, not counting its wait behind earlier calls.
 * @returns {Promise<Engine>}
 */
export async function startEngine({ startLimit = 30_000, callLimit = 30_000 } = {}) {
  // A query names the build, and is handed on to every file of the runtime.
  const script = new URL(`runtime/worker.js${new URL(import.meta.url).search}`, import.meta.url);
  let connection = new Connection(script, startLimit);
  await connection.ready;

  /** @type {EngineError | undefined} */
  let stopped;
  const inTurn = oneAtATime();

  /** @param {import("./protocol.js").Task} task */
  const enqueue = (task) =>
    inTurn(async () => {
      if (stopped) throw stopped;
      if (connection.failure) connection = new Connection(script, startLimit);
      await connection.ready;
      return connection.run(task, callLimit);
    });

  return {
    call: async (request) =>
      JSON.parse(String(await enqueue({ type: "call", json: JSON.stringify(request) ?? "null" }))),
    heapBytes: async () => Number(await enqueue({ type: "heap" })),
    stop() {
      stopped ??= new EngineError("engine_stopped", "The rules engine has been stopped.");
      connection.close(stopped);
    },
  };
}
