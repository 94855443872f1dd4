// A record that Python has lately read or written is sent by a key alone, so a request does not grow with the fight.
import * as adapter from "./adapter.js";

/** @import { Json } from "../panel/types.js" */

const KEPT = 8;
/** The newest first. @type {{ record: string, key: string }[]} */
let known = [];

/** @type {(record: string | null | undefined, key: string) => void} */
function keep(record, key) {
  if (record) known = [{ record, key }, ...known].slice(0, KEPT);
}

/**
 * @param {(request: Json) => Promise<Json>} call
 * @param {Json} request A `foundry` op.
 */
export async function callBriefly(call, request) {
  const { record, ...rest } = request.snapshot;
  const [sentKey, writtenKey] = [adapter.randomId(), adapter.randomId()];
  const key = known.find((each) => each.record === record)?.key;
  let reply = key ? await call({ ...request, snapshot: rest, record_key: key, written_key: writtenKey }) : null;
  if (!reply || reply.need_record) {
    keep(record, sentKey);
    reply = await call({ ...request, record_key: sentKey, written_key: writtenKey });
  }
  keep(reply.record, writtenKey);
  return reply;
}
