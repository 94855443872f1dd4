import { syntheticActor } from "../common/store.js";
import { Actor } from "./actor.js";
import { ask } from "./connection.js";
import { unawaited, world } from "./database.js";
import { Document } from "./document.js";

/** A token as drawn on the canvas. `game.user.targets` holds these, not documents. */
class Token {
  movementAnimationPromise = null;

  constructor(document) {
    this.document = document;
  }
  get id() {
    return this.document.id;
  }
  get name() {
    return this.document.name;
  }
  get actor() {
    return this.document.actor;
  }
  control() {
    canvas.tokens.controlled = [this];
    return true;
  }
  setTarget(targeted = true, { releaseOthers = true } = {}) {
    const others = releaseOthers ? [] : game.user.targets.ids.filter((id) => id !== this.id);
    game.user._target(targeted ? [...others, this.id] : others);
  }
}

export class TokenDocument extends Document {
  static documentName = "Token";

  _load(source) {
    super._load(source);
    this.object ??= new Token(this);
    // Where it is drawn, which lags behind `_source` while it moves.
    Object.assign(this, (this._drawn ??= { x: source.x, y: source.y }));
    const merged = !source.actorLink && syntheticActor(world, source);
    this._synthetic = merged ? (this._synthetic?._load(merged) ?? new Actor(merged, { parent: this })) : null;
    return this;
  }

  updateSource(changes) {
    this._drawn = undefined;
    super.updateSource(changes);
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }
  get actor() {
    return this.actorLink ? this.baseActor : this._synthetic;
  }
  get isOwner() {
    return game.user.isGM || Boolean(this.actor?.isOwner);
  }
  get combatant() {
    return game.combat?.combatants.find((combatant) => combatant.tokenId === this.id) ?? null;
  }

  getCenterPoint({
    x = this.x,
    y = this.y,
    width = this.width,
    height = this.height,
    elevation = this.elevation,
  } = {}) {
    const { size } = this.parent.grid;
    return { x: x + (width * size) / 2, y: y + (height * size) / 2, elevation };
  }

  /** Adds the tokens to the current combat in one write, making a combat first if there is none. */
  static async createCombatants(tokens) {
    const combat = game.combat ?? (await Combat.create({ active: true }));
    const data = tokens
      .filter((token) => !token.combatant)
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent.id, actorId, hidden }));
    return combat.createEmbeddedDocuments("Combatant", data);
  }

  _onWrite(action, userId, { animate = true }) {
    if (action === "update") this._move(animate && this.parent.isView);
    if (action !== "delete") return;
    for (const user of game.users) user.targets.delete(this.object);
    if (userId !== game.user.id) return;
    for (const { combatants } of game.combats) {
      for (const combatant of combatants) if (combatant.tokenId === this.id) unawaited(combatant.delete());
    }
  }

  _beforeWrite() {
    this._origin = { x: this._source.x, y: this._source.y };
  }

  _afterUpdate(changes, options, userId) {
    if (!("x" in changes || "y" in changes)) return;
    const movement = { origin: this._origin, destination: { x: this._source.x, y: this._source.y } };
    Hooks.callAll("moveToken", this, movement, options, game.users.get(userId));
  }

  _move(animated) {
    const { x, y } = this._source;
    if (x === this._origin.x && y === this._origin.y) return;
    const arrive = () => {
      Object.assign(this, (this._drawn = { x: this._source.x, y: this._source.y }));
      this.object.movementAnimationPromise = null;
      Hooks.callAll("refreshToken", this.object, { refreshPosition: true });
    };
    if (animated) this.object.movementAnimationPromise = ask("animation", { of: "walk" }).then(arrive);
    else arrive();
  }
}
