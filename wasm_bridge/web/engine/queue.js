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
