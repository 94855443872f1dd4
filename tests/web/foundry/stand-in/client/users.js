import { isGM } from "../common/ownership.js";
import { Collection } from "./collection.js";
import { listenFor, tell } from "./connection.js";
import { Document } from "./document.js";

class UserTargets extends Set {
  get ids() {
    return [...this].map((token) => token.id);
  }
  first() {
    return [...this][0];
  }
}

export class User extends Document {
  static documentName = "User";
  active = false;
  targets = new UserTargets();

  get isGM() {
    return isGM(this);
  }
  get isSelf() {
    return this === game.user;
  }
  /** True in every tab of that user. */
  get isActiveGM() {
    return this === game.users.activeGM;
  }

  _target(ids) {
    this._showTargets(ids);
    tell("targets", { ids });
  }

  _showTargets(ids) {
    for (const { object } of canvas.scene?.tokens ?? []) {
      const targeted = ids.includes(object.id);
      if (targeted === this.targets.has(object)) continue;
      this.targets[targeted ? "add" : "delete"](object);
      Hooks.callAll("targetToken", this, object, targeted);
    }
    Hooks.callAll("standIn.changed");
  }
}

export class Users extends Collection {
  get activeGM() {
    return this.filter((user) => user.active && user.isGM).sort((a, b) => b.role - a.role)[0] ?? null;
  }
  get players() {
    return this.filter((user) => !user.isGM);
  }
}

listenFor("targets", ({ userId, ids }) => game.users.get(userId)._showTargets(ids));

listenFor("presence", ({ userId, active }) => {
  const user = game.users.get(userId);
  user.active = active;
  Hooks.callAll("userConnected", user, active);
});
