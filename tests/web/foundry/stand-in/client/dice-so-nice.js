// The module Dice So Nice, as another module sees it.
import { ask } from "./connection.js";

const LANDED = "diceSoNiceRollComplete";

const animates = (rolls) => !document.hidden && rolls.some((roll) => roll.dice.some((die) => die.method !== "manual"));
const animation = () => ask("animation", { of: "dice" });

export function installDiceSoNice() {
  const rollCounts = new Map();
  const throws = new Map();

  async function show(message, rolls) {
    rollCounts.set(message.id, message.rolls.length);
    if (!message.isContentVisible || !animates(rolls)) return;
    message._dice3danimating = true;
    const mine = animation();
    throws.set(message.id, mine);
    await mine;
    if (throws.get(message.id) !== mine) return;
    delete message._dice3danimating;
    Hooks.callAll(LANDED, message.id);
  }

  Hooks.on("createChatMessage", (message) => void show(message, message.rolls));
  Hooks.on("updateChatMessage", (message) => void show(message, message.rolls.slice(rollCounts.get(message.id))));

  game.modules.set("dice-so-nice", { id: "dice-so-nice", title: "Dice So Nice!", version: "5.2.0", active: true });
  Hooks.once("ready", () => {
    for (const message of game.messages) rollCounts.set(message.id, message.rolls.length);
    game.dice3d = {
      /** Never resolves for a message that does not animate, or whose dice have already landed. */
      waitFor3DAnimationByMessageID: (id) =>
        new Promise((resolve) => {
          const hook = Hooks.on(LANDED, (landed) => {
            if (landed !== id) return;
            Hooks.off(LANDED, hook);
            resolve(true);
          });
        }),
      showForRoll: async (roll) => animates([roll]) && animation().then(() => true),
    };
  });
}
