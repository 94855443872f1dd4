// Notices for users other than the one whose tab runs the fight.
import * as adapter from "../adapter/foundry.js";
import { lang } from "../settings.js";

/** @import { Json } from "../../panel/types.js" */

/**
 * @param {{ user?: string, texts: Record<string, string> }} notice In each language, for one user or else for every GM.
 */
export function tell(notice) {
  adapter.emit({ type: "notice", ...notice }, notice.user ? [notice.user] : adapter.gmIds());
  show(notice);
}

/** @type {(message: Json, senderId: string) => void} */
export function hear(message, senderId) {
  if (message.type === "notice" && adapter.isGm(senderId)) show(message);
}

/** @param {Json} notice */
function show({ user, texts }) {
  const me = adapter.me();
  if (user ? user === me.id : me.gm) adapter.notify(String(texts[lang()] ?? Object.values(texts)[0]));
}
