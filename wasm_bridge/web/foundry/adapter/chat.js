// The part of the adapter that rolls dice and posts cards.
import { escaped, isV13, V13_MODES } from "./foundry.js";

/** @import { Json } from "../../panel/types.js" */
/** @import { Mode } from "./foundry.js" */

/** Dice So Nice can mark a message and then never finish with it. */
const DICE_LIMIT_MS = 8000;
const DICE_POLL_MS = 50;

/** @param {Mode} mode */
export async function rollDie(mode) {
  const roll = await new Roll("1d6").evaluate({ allowInteractive: mode !== "blind" });
  return { face: roll.total, roll: JSON.stringify(roll) };
}

/**
 * Creates a card, or brings it up to date. `lines` are its content for a world that no longer has the module.
 * @type {(combatId: string, card: Json, lines: string[]) => Promise<void>}
 */
export async function postCard(combatId, { id, serial, texts, rolls, sender, mode }, lines) {
  const content = `<div class="scuffle-card">${lines.map((line) => `<p>${escaped(line)}</p>`).join("")}</div>`;
  const flags = { scuffle: { card: JSON.stringify(texts), serial, combat: combatId } };
  const data = { content, rolls: [...rolls], flags };
  const existing = game.messages.get(id);
  if (existing) return void (await existing.update(data));
  // A card is its sender's, so that a private roll reaches them and a blind one does not.
  const message = {
    _id: id,
    author: game.users.has(sender) ? sender : game.user.id,
    speaker: { alias: "Scuffle" },
    ...data,
  };
  if (isV13()) ChatMessage.applyRollMode(message, V13_MODES[/** @type {Mode} */ (mode)]);
  else Object.assign(message, Object(ChatMessage).applyMode(message, mode));
  await ChatMessage.create(mode === "self" ? { ...message, whisper: [message.author] } : message, { keepId: true });
}

/** Null unless the card's 3D dice are rolling in this tab. @param {string} id */
export function diceLanded(id) {
  // Dice So Nice's own mark. Its promise would never settle for a message that it does not animate.
  const isRolling = () => Boolean(Object(game.messages.get(id))._dice3danimating);
  const deadline = Date.now() + DICE_LIMIT_MS;
  const landing = async () => {
    while (isRolling() && Date.now() < deadline) await new Promise((resolve) => setTimeout(resolve, DICE_POLL_MS));
  };
  return isRolling() ? landing() : null;
}

/**
 * Has each client show a card's text in its own language. A GM has the GM's text for as long as the Combat lasts.
 * @param {() => string} language
 */
export function watchCards(language) {
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const [{ card, combat = "" } = Object(), element] = [message.flags.scuffle, html.querySelector(".scuffle-card")];
    if (!card || !element || !message.isContentVisible) return;
    const page = game.combats.get(combat)?.getFlag("scuffle", "pages")?.[`card${message.id}`];
    const texts = { ...JSON.parse(card), ...(page && JSON.parse(page).texts) };
    /** @type {string[]} */
    const lines = (game.user.isGM && texts[`gm.${language()}`]) || texts[`players.${language()}`] || [];
    element.replaceChildren(...lines.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
  });
}
