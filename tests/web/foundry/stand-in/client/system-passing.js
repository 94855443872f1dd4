import { BY_SYSTEM, unawaited } from "./database.js";

export const TURN_PASS = "investigator.requestTurnPass";

/** What every tab of the active GM does with a request, whoever sent it. Neither write waits for the other. */
export function passTurn({ combatantId }) {
  const { combat } = game;
  const combatant = combat?.combatants.get(combatantId);
  if (!game.user.isActiveGM || combatant?.type !== "turnPassing" || combatant.system.passingTurnsRemaining <= 0) return;
  unawaited(combatant.system.removePassingTurn());
  unawaited(combat.update({ round: combat.round || 1, turn: combat.turns.indexOf(combatant) }, BY_SYSTEM));
}

const refilling = new WeakSet();

/** A combatant's `system`. `turnInfo[n]` belongs to round n + 1. */
export class PassingTurns {
  #combatant;

  constructor(combatant) {
    this.#combatant = combatant;
  }

  get defaultPassingTurns() {
    return this.#combatant.actor?.system.initiativePassingTurns ?? 1;
  }

  /** Reading this on the active GM's client, as the tracker does, writes a new round's entry. */
  get passingTurnsRemaining() {
    if (this.turnInfo[this.#place] !== undefined) return this.#stored;
    if (game.user.isActiveGM && !refilling.has(this.#combatant)) {
      refilling.add(this.#combatant);
      unawaited(this.resetPassingTurns().finally(() => refilling.delete(this.#combatant)));
    }
    return this.defaultPassingTurns;
  }

  resetPassingTurns() {
    return this.#set(this.defaultPassingTurns);
  }
  addPassingTurn() {
    return this.#set(this.#stored + 1);
  }
  removePassingTurn() {
    return this.#set(Math.max(0, this.#stored - 1));
  }

  get #place() {
    return Math.max(0, this.#combatant.combat.round - 1);
  }
  get #stored() {
    return this.turnInfo[this.#place]?.turnsRemaining ?? 0;
  }
  async #set(turnsRemaining) {
    const turnInfo = Object.assign([...this.turnInfo], { [this.#place]: { turnsRemaining } });
    await this.#combatant.update({ system: { turnInfo } }, BY_SYSTEM);
  }
}

/** The system's turn-passing order: always alphabetical, with no wrap at the end and no combat hooks. */
export class PassingOrder {
  #combat;

  constructor(combat) {
    this.#combat = combat;
  }

  getTurns() {
    return this.#combat.combatants.contents.sort((a, b) => a.name.localeCompare(b.name)).map(({ id }) => id);
  }
  startCombat() {
    return this.#combat.update({ round: 1 }, BY_SYSTEM);
  }
  nextRound() {
    return this.#combat.update({ round: this.#combat.round + 1, turn: null }, BY_SYSTEM);
  }
  previousRound() {
    return this.#combat.update({ round: this.#combat.round - 1 }, BY_SYSTEM);
  }
  nextTurn() {
    return this.#combat.update({ turn: (this.#combat.turn ?? -1) + 1 }, BY_SYSTEM);
  }
  previousTurn() {
    return this.#combat.update({ turn: Math.max(0, this.#combat.turn - 1) }, BY_SYSTEM);
  }
}
