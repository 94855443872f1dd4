import { useEffect, useRef, useState } from "preact/hooks";
import { useWords } from "./words.js";

/** How long typing must rest before the core is asked about it. */
export const TYPING_PAUSE_MS = 200;

/** Runs one piece of work at a time, and keeps its failure to show where it was asked for. */
export function useAttempt() {
  const { alertOf } = useWords();
  const [error, setError] = useState(/** @type {unknown} */ (null));
  const [busy, setBusy] = useState(false);
  const running = useRef(false);

  /** Resolves to whether the work was done. @param {() => Promise<unknown>} work */
  async function attempt(work) {
    if (running.current) return false;
    running.current = true;
    setBusy(true);
    setError(null);
    try {
      await work();
      return true;
    } catch (failure) {
      setError(failure);
      return false;
    } finally {
      running.current = false;
      setBusy(false);
    }
  }

  return { attempt, busy, alert: alertOf(error), clear: () => setError(null) };
}

/**
 * Asks whenever `inputs` change, and passes on the outcome unless they have changed again by then.
 * @param {() => Promise<unknown> | undefined} ask Returns nothing if there is nothing to ask.
 * @param {(outcome: { reply?: any, error?: unknown }) => unknown} take
 * @param {unknown[]} inputs
 * @param {number} [pause] Milliseconds for which the inputs must rest first.
 */
export function useAsk(ask, take, inputs, pause) {
  useEffect(() => {
    let wanted = true;
    const run = () =>
      ask()?.then(
        (reply) => wanted && take({ reply }),
        (error) => wanted && take({ error }),
      );
    const timer = pause ? setTimeout(run, pause) : void run();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, inputs);
}
