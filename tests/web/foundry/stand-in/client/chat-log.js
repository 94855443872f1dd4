import { element } from "./element.js";

const hiddenRoll = () => element("div", { className: "dice-roll" }, "???");

function draw(message) {
  const content = element("div", { className: "message-content" });
  if (!message.isContentVisible)
    content.append(`${message.author.name} privately rolled some dice.`, ...message.rolls.map(hiddenRoll));
  else if (message.content) content.innerHTML = message.content;
  else content.append(message.rolls.map((roll) => `${roll.formula} = ${roll.total}`).join(", "));

  const classes = ["chat-message", message.whisper.length && "whisper", message.blind && "blind"];
  const html = element(
    "li",
    { className: classes.filter(Boolean).join(" ") },
    element("header", { className: "message-header" }, message.isContentVisible ? message.alias : message.author.name),
    content,
  );
  html.hidden = Boolean(message._dice3danimating);
  html.dataset.messageId = message.id;
  Hooks.callAll("renderChatMessageHTML", message, html, { message: message.toObject() });
  return html;
}

export function startChatLog() {
  const log = document.querySelector("#chat-log");
  const shown = (message) => log.querySelector(`[data-message-id="${message.id}"]`);
  function show(message) {
    if (!message.visible) shown(message)?.remove();
    else if (shown(message)) shown(message).replaceWith(draw(message));
    else log.append(draw(message));
    log.parentElement.scrollTop = log.parentElement.scrollHeight;
  }
  game.messages.forEach(show);
  Hooks.on("createChatMessage", show);
  Hooks.on("updateChatMessage", show);
  Hooks.on("diceSoNiceRollComplete", (id) => void shown({ id })?.removeAttribute("hidden"));
  Hooks.on("deleteChatMessage", (message) => shown(message)?.remove());
}
