// The system's attack card, and on the development branch its buttons.
import { BY_SYSTEM, release } from "./database.js";
import { button, element } from "./element.js";
import { broadcastHook, healthOf, inTurn, setting } from "./system-common.js";
import { healthAfter, judge } from "./system-damage.js";

export const CARD_CLASS = "investigator-ability-test";
const EDIT_ATTACK = "investigator.editAttack";

const mayAct = (user, message) => user.isGM || message.author === user;

/** Health first, then the card. Undo puts back the Health of that moment, whatever has happened since. */
async function applyDamage(message, { targetId, undo }) {
  const target = message.system.targets.find(({ id }) => id === targetId);
  const actor = target && fromUuidSync(target.tokenUuid)?.actor;
  if (!actor || Boolean(target.applied) !== undo) return;
  const pool = undo ? target.applied.previousHealth : healthAfter(message.system, target);
  if (pool === undefined) return;
  const applied = undo ? null : { previousHealth: healthOf(actor).system.pool, newHealth: pool };
  await healthOf(actor).update({ system: { pool } }, BY_SYSTEM);
  const targets = message.system.targets.map((each) => (each.id === targetId ? { ...each, applied } : each));
  await message.update({ system: { targets } }, BY_SYSTEM);
}

/** The active GM's client does it for everyone. */
function press(message, target) {
  const edit = { kind: "applyDamage", targetId: target.id, undo: Boolean(target.applied) };
  const { activeGM } = game.users;
  if (activeGM && !activeGM.isSelf) broadcastHook(EDIT_ATTACK, { messageId: message.id, edit });
  else if (fromUuidSync(target.tokenUuid)?.isOwner) inTurn(message.id, () => applyDamage(message, edit));
  else ui.notifications.warn("There is no GM to apply the damage.");
}

function drawTarget(message, target) {
  const hit = judge(message.system, target).rolls > 0;
  const offered = (hit || target.applied) && mayAct(game.user, message);
  const label = target.applied ? "Undo" : "Apply damage";
  return element(
    "p",
    {},
    `${target.name}: ${hit ? "hit" : "miss"} `,
    offered && button(label, () => press(message, target)),
  );
}

function draw(message, html) {
  const card = html.querySelector(`.${CARD_CLASS}`);
  const rolls = message.rolls[0]?.terms[0].rolls;
  if (!card || !rolls) return;
  const { weaponName = card.dataset.name, rangeName = card.dataset.range, targets = [] } = message.system;
  card.replaceChildren(`${weaponName}, ${rangeName}: hit roll ${rolls[0].total}, damage ${rolls[1].total}`);
  if (targets.length && setting("useDamageApplication"))
    card.append(...targets.map((each) => drawTarget(message, each)));
}

export function installAttackCards() {
  Hooks.on("renderChatMessageHTML", draw);
  if (!release.ownCombat) return;
  Hooks.on(EDIT_ATTACK, ({ messageId, edit }, senderId) => {
    const [message, sender] = [game.messages.get(messageId), game.users.get(senderId)];
    if (!game.user.isActiveGM || message?.type !== "attack" || !sender || sender.isSelf || !mayAct(sender, message))
      return;
    if (edit.kind === "applyDamage") inTurn(messageId, () => applyDamage(message, edit));
  });
}
