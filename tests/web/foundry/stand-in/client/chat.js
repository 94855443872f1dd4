import { Roll } from "./dice.js";
import { Document } from "./document.js";

/** Each version knows only its own names. `modes` maps each to its audience. */
const VERSIONS = {
  13: {
    setting: "rollMode",
    helper: "applyRollMode",
    modes: { publicroll: "all", gmroll: "gm", blindroll: "blind", selfroll: "self" },
  },
  14: {
    setting: "messageMode",
    helper: "applyMode",
    modes: { public: "all", gm: "gm", blind: "blind", self: "self", ic: "all" },
  },
};

function applyMode(data, mode) {
  const { setting, modes } = VERSIONS[game.release.generation];
  const current = game.release.generation === 13 ? "roll" : undefined;
  const audience = modes[mode === current ? game.settings.get("core", setting) : mode];
  if (!audience) throw new Error(`"${mode}" is not a ${setting} of Foundry ${game.release.generation}.`);
  if (audience === "all") data.whisper = [];
  else if (audience === "self") data.whisper = [game.user.id];
  else if (!data.whisper?.length) data.whisper = ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  data.blind = audience === "blind";
  return data;
}

export function installMessageModes() {
  const { setting, helper, modes } = VERSIONS[game.release.generation];
  game.settings.register("core", setting, { scope: "client", type: String, default: Object.keys(modes)[0] });
  ChatMessage[helper] = applyMode;
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  /** The user's mode applies only if the caller asks for it. */
  static _initialData(data, options) {
    const rolls = (data.rolls ?? []).map((roll) => (typeof roll === "string" ? roll : JSON.stringify(roll)));
    if (!rolls.every((roll) => JSON.parse(roll).evaluated)) {
      throw new Error("Roll objects added to ChatMessage documents must be evaluated");
    }
    const message = { author: game.user.id, timestamp: Date.now(), ...data, rolls };
    message.whisper = message.whisper?.map((user) => user.id ?? user);
    const mode = options[VERSIONS[game.release.generation].setting];
    return mode ? applyMode(message, mode) : message;
  }

  static getSpeaker({ scene, actor, token, alias } = {}) {
    // A linked actor speaks under its own name, through its first token on the scene in view.
    if (!token && actor && !actor.isToken) alias ??= actor.name;
    token = token?.document ?? token ?? actor?.token ?? actor?.getActiveTokens(false, true)[0];
    actor ??= token?.actor;
    return {
      scene: (token?.parent ?? scene ?? canvas.scene)?.id ?? null,
      token: token?.id ?? null,
      actor: actor?.id ?? null,
      alias: alias ?? token?.name ?? actor?.name ?? game.user.name,
    };
  }

  static getWhisperRecipients(name) {
    return game.users.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  get author() {
    return game.users.get(this._source.author);
  }
  get alias() {
    return this.speaker.alias || this.author.name;
  }
  get rolls() {
    return this._source.rolls.map((roll) => (typeof roll === "string" ? Roll.fromJSON(roll) : Roll.fromData(roll)));
  }
  get isAuthor() {
    return this.author === game.user;
  }
  get isOwner() {
    return game.user.isGM || this.isAuthor;
  }
  get isRoll() {
    return this._source.rolls.length > 0;
  }
  /** A whispered roll is listed for everyone, with its content hidden. */
  get visible() {
    return this.isRoll || this.isContentVisible;
  }
  get isContentVisible() {
    if (!this.whisper.length || this.whisper.includes(game.user.id)) return true;
    return this.isAuthor && !(this.isRoll && this.blind);
  }
}
