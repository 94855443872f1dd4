import { startEngine } from "../engine/engine.js";
import { Refusal } from "./words.js";

/** A host's engine. It starts when it is first needed, and again after a failed start or a stop. */
export class LazyEngine {
  /** @type {ReturnType<typeof startEngine> | undefined} */
  started;

  start() {
    return (this.started ??= startEngine().catch((error) => {
      this.started = undefined;
      throw error;
    }));
  }

  /** One call, with a refusal turned into an exception. @param {import("./types.js").Json} request */
  async call(request) {
    const reply = await (await this.start()).call(request);
    if (reply.error) throw new Refusal(reply.error);
    return reply;
  }

  stop() {
    this.started?.then((engine) => engine.stop()).catch(() => {});
    this.started = undefined;
  }
}
