import { expand, merge, viaJson } from "../common/objects.js";
import { LEVELS, levelOn } from "../common/ownership.js";
import { newSource } from "../common/schema.js";
import { classes, release } from "./database.js";
import { Document } from "./document.js";
import { effectData, toggleStatus } from "./statuses.js";

const ERASES_NOTES = /^10\.11[5-7]$/;

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  /** Not yet stored. */
  static async fromStatusEffect(id) {
    return new ActiveEffect(newSource(release, "ActiveEffect", effectData(id)));
  }

  get target() {
    return this.parent;
  }
  get active() {
    return !this.disabled;
  }
  get statuses() {
    return new Set(this._source.statuses);
  }
}

export class Item extends Document {
  static documentName = "Item";
  get actor() {
    return this.parent;
  }

  /** Those releases of the system blank an ability's notes in any write that leaves them out. */
  _migrate(changes) {
    const erased = ERASES_NOTES.test(release.systemVersion) && this.type.endsWith("Ability") && changes.system;
    return erased ? { ...changes, system: { notes: "", ...changes.system } } : changes;
  }
}

export class Actor extends Document {
  static documentName = "Actor";

  get isToken() {
    return this.parent !== null;
  }
  get token() {
    return this.parent;
  }
  get statuses() {
    return new Set(this.effects.filter((effect) => !effect.disabled).flatMap((effect) => [...effect.statuses]));
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  testUserPermission(user, permission, { exact = false } = {}) {
    const [level, needed] = [levelOn(this._source, user), LEVELS[permission] ?? permission];
    return exact ? level === needed : level >= needed;
  }

  /** Its tokens on the scene in view. */
  getActiveTokens(linked = false, document = false) {
    const mine = (token) =>
      this.isToken ? token === this.token : token.actorId === this.id && (!linked || token.actorLink);
    return (canvas.scene?.tokens.filter(mine) ?? []).map((token) => (document ? token : token.object));
  }

  /** The prototype token under `data`, not yet stored. Its level is the default one unless `data` gives another. */
  async getTokenDocument(data = {}, options = {}) {
    const prototype = { name: this.name, ...viaJson(this.prototypeToken), actorId: this.id };
    return new classes.Token(newSource(release, "Token", merge(prototype, expand(viaJson(data)))), options);
  }

  toggleStatusEffect(id, options) {
    return toggleStatus(this, id, options);
  }
}
