// The system's classic order, with its quirks. `rounds[n]` is round n's list and place; round 0 is before the start.
import { BY_SYSTEM, unawaited } from "./database.js";
import { SYSTEM_CHANNEL } from "./system-common.js";

export const NEXT_TURN = "investigator.nextTurn";

const ranked = (combatants) =>
  combatants.toSorted((a, b) => b.system.initiative - a.system.initiative).map(({ id }) => id);
const idsOf = (round) => round?.turns.map(({ combatantId }) => combatantId) ?? [];

export class ClassicOrder {
  #combat;

  constructor(combat) {
    this.#combat = combat;
  }

  getTurns() {
    return idsOf(this.#now);
  }

  async startCombat() {
    if (!this.#combat.combatants.size) return;
    Hooks.callAll("combatStart", this.#combat, { round: 1, turn: 0 });
    await this.#combat.update({ round: 1, turn: 0, ...this.#with(1, idsOf(this.rounds[0]), 0) }, BY_SYSTEM);
  }

  async nextTurn() {
    if (!game.user.isGM) return game.socket.emit(SYSTEM_CHANNEL, { hook: NEXT_TURN, payload: [] });
    return this.#combat.round ? this.#step(1) : this.nextRound();
  }

  async previousTurn() {
    if (this.#combat.round) await this.#step(-1);
  }

  async nextRound(end) {
    await this.#enter(this.#combat.round + 1, end);
  }

  async previousRound(end) {
    if (this.#combat.round) await this.#enter(this.#combat.round - 1, end);
  }

  /** The place stays where it was. If `over` is the mover itself, the mover goes to the front. */
  async moveCombatant(id, over, direction) {
    if (!this.getTurns().includes(id)) return;
    const rest = this.getTurns().filter((each) => each !== id);
    await this.#reorder(rest.toSpliced(rest.indexOf(over) + Number(direction !== "up"), 0, id));
  }

  async sortCombatants() {
    await this.#reorder(ranked(this.#combat.turns));
  }

  /** On the client that added them: a second write, which nothing waits for. */
  _added(combatants) {
    const { round, combatants: all } = this.#combat;
    const ids = round ? [...this.getTurns(), ...ranked(combatants)] : ranked(all.contents);
    const place = game.system.version === "9.17" ? null : this.#now.turnIndex;
    unawaited(this.#combat.update(this.#with(round, ids, place), BY_SYSTEM));
  }

  /** On every client, so the server refuses a player's. The place is only clamped. */
  _deleted(combatants) {
    if (!this.#now) return;
    const ids = this.getTurns().filter((id) => !combatants.some((gone) => gone.id === id));
    const turn = this.#now.turnIndex === null || !ids.length ? null : Math.min(this.#now.turnIndex, ids.length - 1);
    unawaited(this.#combat.update({ turn, ...this.#with(this.#combat.round, ids, turn) }, BY_SYSTEM));
  }

  get #now() {
    return this.rounds[this.#combat.round];
  }

  #with(round, ids, turnIndex) {
    const entry = { turns: ids.map((combatantId) => ({ combatantId })), turnIndex };
    return { system: { rounds: Object.assign([...this.rounds], { [round]: entry }) } };
  }

  #reorder(ids) {
    return this.#combat.update(this.#with(this.#combat.round, ids, this.#now.turnIndex), BY_SYSTEM);
  }

  /** A hook's handlers may edit the update before it is sent. */
  async #move(hook, direction, round, ids, turn) {
    const changes = { round, turn, ...this.#with(round, ids, turn) };
    const delta = this.#combat.getTimeDelta(this.#combat.round, this.#combat.turn, round, turn);
    const options = { direction, advanceTime: delta, worldTime: { delta }, ...BY_SYSTEM };
    Hooks.callAll(hook, this.#combat, changes, options);
    await this.#combat.update(changes, options);
  }

  /** Counts from `turnIndex`, not from `turn`; and looks for the defeated in the collection's order, not the round's. */
  #step(direction) {
    const { round, combatants, settings } = this.#combat;
    if (!this.#now) return this.#enter(round);
    let place = this.#now.turnIndex === null ? 0 : this.#now.turnIndex + direction;
    while (settings.skipDefeated && combatants.contents[place]?.isDefeated) place += direction;
    if (direction > 0 && place >= combatants.size) return this.nextRound("first");
    if (place < 0) return this.previousRound("last");
    return this.#move("combatTurn", direction, round, this.getTurns(), place);
  }

  /** A round that was played before keeps its list and its place. A new one is sorted afresh. */
  #enter(round, end) {
    const { combatants, settings } = this.#combat;
    const played = this.rounds[round];
    const kept = idsOf(played).filter((id) => combatants.has(id));
    const ids = [...kept, ...ranked(combatants.filter(({ id }) => !kept.includes(id)))];

    let place = played ? played.turnIndex : 0;
    if (end) {
      const able = (id) => !(settings.skipDefeated && combatants.get(id).isDefeated);
      place = end === "first" ? ids.findIndex(able) : ids.findLastIndex(able);
    } else if (played && place !== null) {
      const acting = idsOf(played)[place];
      place = ids.includes(acting) ? ids.indexOf(acting) : Math.min(place, ids.length - 1);
    }
    return this.#move("combatRound", round > this.#combat.round ? 1 : -1, round, ids, ids[place] ? place : null);
  }
}
