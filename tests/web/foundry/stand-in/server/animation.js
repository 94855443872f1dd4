/** One kind of animation, timed on the server so that a test can hold it on every page at once. */
export class Animation {
  #running = new Map();
  #held = false;

  constructor(delay) {
    this.delay = delay;
  }

  start(end) {
    this.#running.set(end, this.#held ? undefined : setTimeout(() => this.#end(end), this.delay));
  }

  /** Those that start from now on last until `finish`. */
  hold() {
    this.#held = true;
  }

  finish() {
    this.#held = false;
    for (const end of this.#running.keys()) this.#end(end);
  }

  #end(end) {
    clearTimeout(this.#running.get(end));
    this.#running.delete(end);
    end();
  }
}
