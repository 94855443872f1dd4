// Notices from the tab that runs the fight. Each has `texts` by language, and is for one `user` or else for every GM.
import * as adapter from "../adapter/foundry.js";

/** @param {Json} notice */
export function tell(notice) {
  adapter.emit("notice", notice, notice.user ? [notice.user] : adapter.gmIds());
  show(notice);
}

export const begin = () => adapter.listen("notice", (notice, from) => from.gm && show(notice));

/** @param {Json} notice */
function show({ user, texts }) {
  const me = adapter.me();
  if (user ? user === me.id : me.gm) adapter.notify(String(texts[adapter.lang()] ?? Object.values(texts)[0]));
}
