// Which tab runs the fight. Foundry's active GM is a user, who may have two tabs, and plain http has no Web Locks.
import * as adapter from "../adapter/foundry.js";

const PING_LIMIT_MS = 1500;

/** @type {Promise<boolean> | null} */
let claiming = null;
let heardPong = () => {};

const thisTab = () => `${adapter.me().id} ${adapter.TAB}`;
export const mayHold = () => adapter.activeGm()?.id === adapter.me().id;
export const held = () => mayHold() && adapter.setting("lease") === thisTab();
export const take = () => adapter.setLease(thisTab());

/** Resolves to whether this tab holds the lease. It takes the lease unless a living tab of the active GM has it. */
export async function claim() {
  if (held() || !mayHold()) return held();
  return (claiming ??= claimIfFree().finally(() => (claiming = null)));
}

async function claimIfFree() {
  const holder = String(adapter.setting("lease"));
  const isAlive = holder.startsWith(`${adapter.me().id} `) && (await ping());
  if (!isAlive && mayHold() && adapter.setting("lease") === holder) await take();
  return held();
}

/** Resolves to whether another tab of this user says that it holds the lease. */
function ping() {
  return new Promise((resolve) => {
    heardPong = () => resolve(true);
    setTimeout(resolve, PING_LIMIT_MS, false);
    adapter.emit("ping", {}, [adapter.me().id]);
  });
}

export function begin() {
  adapter.listen("ping", (_, from) => from.id === adapter.me().id && held() && adapter.emit("pong", {}, [from.id]));
  adapter.listen("pong", (_, from) => from.id === adapter.me().id && heardPong());
}
