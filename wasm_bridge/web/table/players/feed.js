// The GM's end of the players' screen. It does no work until a screen asks.
import { BUILD } from "../build.js";
import { isDark } from "../frame/look.js";
import { joinChannel, screenAddress } from "./channel.js";

/** @import { Table } from "../table.js" */

/** Enough to find the last few lines behind a long run of undos. */
export const EVENTS = 400;

/** What the players' screen shows, here or on another device. @param {Table} table */
export const playersView = ({ fight, ask }) =>
  fight && ask("players_screen", { state: fight.state, events: fight.events.slice(-EVENTS) });

export function openPlayersScreen() {
  open(screenAddress(BUILD), "scuffle-players", "popup,width=1280,height=720")?.focus();
}

/**
 * Returns the function to call whenever the table may have changed.
 * @param {Table} table
 */
export function feedPlayersScreen(table) {
  let leads = false;
  let ledAt = 0;
  /** @type {unknown[]} */
  let last = [];
  const isBehind = () => Boolean(table.fight ? table.storage.changedElsewhere : table.failure);

  const say = joinChannel((message) => {
    if (message.type === "lead") leads &&= ledAt > message.at;
    else if (message.type !== "ask") return;
    else if (leads) answer();
    else if (message.anyone && !isBehind()) lead();
  });

  function lead() {
    leads = true;
    // The fraction parts two tabs that speak at once.
    ledAt = Date.now() + Math.random();
    say({ type: "lead", at: ledAt });
  }

  function resign() {
    if (leads) say({ type: "gone" });
    leads = false;
  }

  async function answer() {
    if (!table.hasPlayersScreen) Object.assign(table, { hasPlayersScreen: true }).draw();
    if (table.loading) return say({ type: "wait" });
    const { fight, settings } = table;
    const picture = /** @type {const} */ ({ type: "picture", build: BUILD, lang: settings.lang, dark: isDark() });
    try {
      const view = await playersView(table);
      if (leads && fight === table.fight) say({ ...picture, view });
    } catch {
      if (leads) say({ ...picture, view: null, failed: true });
    }
  }

  function follow() {
    const now = [table.fight?.state, table.loading, table.settings.lang, isDark()];
    if (now.every((part, index) => part === last[index])) return;
    // The system's theme changes in every tab at once, so looks alone give the lead only to the one in use.
    const matters = leads || document.hasFocus() || now[0] !== last[0];
    last = now;
    if (isBehind()) resign();
    else if (matters) lead();
  }

  new MutationObserver(follow).observe(document.body, { attributeFilter: ["class"] });
  addEventListener("pagehide", resign);
  addEventListener("pageshow", ({ persisted }) => persisted && !isBehind() && lead());
  return follow;
}
