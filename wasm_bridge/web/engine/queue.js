/** Returns a function that runs each piece of work once the one before it has ended, however it ended. */
export function oneAtATime() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (/** @type {() => Promise<unknown>} */ work) => {
    const done = last.then(work);
    last = done.catch(() => {});
    return done;
  };
}

/** Lets all the work that is ready get under way. A timer would do, but a hidden tab's timers run up to a minute late. */
export const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
