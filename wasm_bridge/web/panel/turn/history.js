// Undo and Redo. Unlike any other button, each click counts, even one that comes before the last is answered.
import { useLayoutEffect, useRef } from "preact/hooks";
import { quietButton } from "../forms/controls.js";
import { keyed, useKeys } from "../keys.js";
import { useWords } from "../words.js";

/** @import { Json } from "../types.js" */
/** @typedef {"undo" | "redo"} Way */

/**
 * @param {{ can: Record<Way, boolean | undefined>, revision: number, busy: boolean,
 *   send: (command: Json) => Promise<boolean> }} props
 */
export function History({ can, revision, busy, send }) {
  const { t } = useWords();
  // The first is on its way, from this revision. The others wait for the screen that it brings.
  const asked = useRef({ ways: /** @type {Way[]} */ ([]), revision });

  /** @param {Way[]} ways */
  async function begin(ways) {
    asked.current = { ways: can[ways[0]] ? ways : [], revision };
    if (asked.current.ways.length && !(await send({ do: ways[0] }))) asked.current.ways = [];
  }
  useLayoutEffect(() => {
    if (!busy && revision !== asked.current.revision) begin(asked.current.ways.slice(1));
  }, [busy, revision]);

  const step = (/** @type {Way} */ way) => () =>
    asked.current.ways.length ? asked.current.ways.push(way) : begin([way]);
  useKeys({ undo: can.undo && step("undo"), redo: can.redo && step("redo") });
  return /** @type {Way[]} */ (["undo", "redo"]).map((way) =>
    quietButton(t(`ui.${way}`), step(way), { disabled: !can[way], "data-repeats": true, ...keyed(way) }),
  );
}
