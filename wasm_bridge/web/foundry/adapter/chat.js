// The part of the adapter that rolls dice and posts cards.
import { escaped, isV13, lang, pagesOf, parsed, pause, t, V13_MODES } from "./foundry.js";

/** Dice So Nice can mark a message and then never finish with it. */
const DICE_LIMIT_MS = 8000;
const DICE_POLL_MS = 50;

/** @param {Mode} mode */
export async function rollDie(mode) {
  const roll = await new Roll("1d6").evaluate({ allowInteractive: mode !== "blind" });
  return { face: roll.total, roll: JSON.stringify(roll) };
}

/** A card that was the GM's alone has no text of its own. @type {(lines?: string[]) => string} */
const paragraphs = (lines) =>
  (lines?.length ? lines : [t("ui.card_gone")]).map((line) => `<p>${escaped(line)}</p>`).join("");

/**
 * Creates a card, or brings it up to date. Its content is for a world that no longer has the module.
 * @type {(combatId: string, card: Json) => Promise<void>}
 */
export async function postCard(combatId, { id, serial, texts, rolls, sender, mode }) {
  const content = `<div class="scuffle-card">${paragraphs(texts[`players.${lang()}`])}</div>`;
  const flags = { scuffle: { card: JSON.stringify(texts), serial, combat: combatId } };
  const data = { content, rolls: [...rolls], flags };
  const existing = game.messages.get(id);
  if (existing) return void (await existing.update(data));
  // A card is its sender's, so that a private roll reaches them and a blind one does not.
  const author = game.users.has(sender) ? sender : game.user.id;
  const message = { _id: id, author, speaker: { alias: "Scuffle" }, ...data };
  if (isV13()) ChatMessage.applyRollMode(message, V13_MODES[mode]);
  else Object.assign(message, Object(ChatMessage).applyMode(message, mode));
  await ChatMessage.create(mode === "self" ? { ...message, whisper: [author] } : message, { keepId: true });
}

/** Null unless the card's 3D dice are rolling in this tab. @param {string} id */
export function diceLanded(id) {
  // Dice So Nice's own mark. Its promise would never settle for a message that it does not animate.
  const isRolling = () => Boolean(Object(game.messages.get(id))._dice3danimating);
  const deadline = Date.now() + DICE_LIMIT_MS;
  const landing = async () => {
    while (isRolling() && Date.now() < deadline) await pause(DICE_POLL_MS);
  };
  return isRolling() ? landing() : null;
}

/**
 * A card's lines in this user's language. A GM has the GM's text for as long as the Combat lasts.
 * @type {(message: ChatMessage.Implementation) => string[] | undefined}
 */
export function linesOf({ id, flags }) {
  const { card, combat = "" } = flags.scuffle ?? {};
  const texts = { ...parsed(card), ...parsed(pagesOf(combat)[`card${id}`]) };
  return (game.user.isGM && texts[`gm.${lang()}`]) || texts[`players.${lang()}`];
}

export function watchCards() {
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const card = html.querySelector(".scuffle-card");
    if (card && message.flags.scuffle && message.isContentVisible) card.innerHTML = paragraphs(linesOf(message));
  });
}
