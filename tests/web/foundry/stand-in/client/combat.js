// Combat and Combatant as the system subclasses them: the order of turns belongs to `combat.system`.
import { Collection } from "./collection.js";
import { Document } from "./document.js";
import { ClassicOrder } from "./system-classic.js";
import { PassingOrder, PassingTurns } from "./system-passing.js";

export class Combatant extends Document {
  static documentName = "Combatant";

  /** The rating is read once, and from the base actor even for an unlinked token. */
  static _initialData(data, { parent }) {
    const actor = game.actors.get(data.actorId);
    const name = actor?.system.initiativeAbility || game.settings.get("investigator", "combatAbilities").toSorted()[0];
    const ability = actor?.items.find((item) => item.type === "generalAbility" && item.name === name);
    return { type: parent.type, ...data, system: { initiative: ability?.system.rating ?? 0 } };
  }

  _load(source) {
    super._load(source);
    if (this.type === "turnPassing") this.system = Object.assign(new PassingTurns(this), this.system);
    return this;
  }

  get combat() {
    return this.parent;
  }
  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor() {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
  /** The stored name is usually blank, so `toObject()` does not have this one. */
  get name() {
    return this._source.name || this.token?.name || this.actor?.name || "Unknown";
  }
  get isOwner() {
    return game.user.isGM || Boolean(this.actor?.isOwner);
  }
  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has("dead"));
  }
}

export class Combat extends Document {
  static documentName = "Combat";

  static _initialData(data) {
    return { type: game.settings.get("investigator", "useTurnPassingInitiative") ? "turnPassing" : "classic", ...data };
  }

  _load(source) {
    super._load(source);
    this.system = Object.assign(new (this.type === "classic" ? ClassicOrder : PassingOrder)(this), this.system);
    return this;
  }

  get scene() {
    return game.scenes.get(this._source.scene) ?? null;
  }
  get settings() {
    return game.settings.get("core", "combatTrackerConfig");
  }
  get started() {
    return this.round > 0;
  }
  get turns() {
    return this.system.getTurns().flatMap((id) => this.combatants.get(id) ?? []);
  }
  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  /** Seconds of world time between two places in the fight. */
  getTimeDelta(fromRound, fromTurn, toRound, toTurn) {
    const rounds = Math.max(toRound, 1) - Math.max(fromRound, 1);
    const turns = rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0);
    return rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
  }

  /** Makes it the world's one active combat. */
  async activate() {
    await Combat.updateDocuments(game.combats.contents.map((combat) => ({ _id: combat.id, active: combat === this })));
    return this;
  }

  get current() {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  _beforeWrite() {
    this.previous = this.current;
  }

  /** The system prints each change to the console. */
  _onUpdate(changes) {
    globalThis.standIn.printed.push(JSON.stringify(changes));
  }

  _afterUpdate(changes) {
    this._onUpdate(changes);
    if ("round" in changes || "turn" in changes) Hooks.callAll("combatTurnChange", this, this.previous, this.current);
  }

  _onChildWrite(action, combatants, userId) {
    if (action === "create" && userId === game.user.id) this.system._added?.(combatants);
    if (action === "delete") this.system._deleted?.(combatants);
  }
}

for (const step of ["startCombat", "nextTurn", "previousTurn", "nextRound", "previousRound"]) {
  Combat.prototype[step] = async function () {
    await this.system[step]();
    return this;
  };
}

export class Combats extends Collection {
  /** Of the scene in view, or of no scene. */
  get active() {
    return this.find((combat) => combat.active && [null, game.scenes.current?.id].includes(combat._source.scene));
  }
}
