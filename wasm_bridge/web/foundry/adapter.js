// Every use of Foundry's globals is in this file, or in an adapter-*.js. The rest of the module deals in ids and plain values.
import { circumstancesOf, hasLostToken, watchSheets } from "./adapter-sheets.js";

export { forgetRefusals, isRestorable, writeCombatant } from "./adapter-sheets.js";

/** @import { Json } from "../panel/types.js" */
/** @typedef {"public" | "gm" | "blind" | "self"} Mode */

const ID = "scuffle";
const CHANNEL = `module.${ID}`;
const V13_MODES = /** @type {const} */ ({ public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" });
const isV13 = () => game.release.generation < 14;

/** Foundry would roll a `[[formula]]` in a chat message. @param {string} text */
export const escaped = (text) => text.replace(/[&<>"'[]/g, (char) => `&#${char.charCodeAt(0)};`);

// People

export const language = () => game.i18n.lang;
export const me = () => ({ id: game.user.id, gm: game.user.isGM });
export const isGm = (/** @type {string} */ id) => Boolean(game.users.get(id)?.isGM);
export const activeGm = () => game.users.activeGM && { id: game.users.activeGM.id, name: game.users.activeGM.name };

/** @returns {Mode} */
export function messageMode() {
  const mode = isV13() ? game.settings.get("core", "rollMode") : game.settings.get("core", "messageMode");
  const known = /** @type {Mode[]} */ (Object.keys(V13_MODES));
  return known.find((each) => mode === each || mode === V13_MODES[each]) ?? "public";
}

/** @type {(text: string, type?: "info" | "warn" | "error") => void} */
export const notify = (text, type = "warn") => void ui.notifications?.[type](escaped(text));
export const copy = (/** @type {string} */ text) => game.clipboard.copyPlainText(text);
export const randomId = () => foundry.utils.randomID(16);
export const saveFile = (/** @type {string} */ name, /** @type {string} */ text) =>
  foundry.utils.saveDataToFile(text, name.endsWith(".md") ? "text/markdown" : "application/json", name);
export const versions = () => ({
  foundry: game.version,
  system: `${game.system.id} ${game.system.version}`,
  module: game.modules.get(ID)?.version,
});

// The socket. The sender's id comes from the server, beside the message.

export const emit = (/** @type {Json} */ message) => void game.socket.emit(CHANNEL, message);
export const listen = (/** @type {(message: any, senderId: string) => void} */ hear) =>
  void game.socket.on(CHANNEL, hear);

// Settings

/** @typedef {"lease" | "foe_numbers" | "sheet_attacks" | "ability_names" | `rule_${string}`} SettingKey */

/** @type {(key: SettingKey, options: Json) => void} */
export const registerSetting = (key, options) =>
  game.settings.register(ID, key, /** @type {any} */ ({ scope: "world", ...options }));
export const setting = (/** @type {SettingKey} */ key) => game.settings.get(ID, key);
export const setLease = (/** @type {string} */ value) => game.settings.set(ID, "lease", value);

/** Null for one that this version of the system does not have. @param {string} key */
export function systemSetting(key) {
  try {
    return Object(game.settings).get("investigator", key) ?? null;
  } catch {
    return null;
  }
}
export const systemVersion = () => String(game.system.version);

// Reading a combat

/** @param {string} id */
export function combatOf(id) {
  const combat = game.combats.get(id);
  if (!combat) throw Object.assign(new Error("The combat is gone."), { code: "no_combat" });
  return combat;
}

export const viewedCombat = () => game.combat?.id ?? null;
export const hasCombat = (/** @type {string} */ id) => game.combats.has(id);
export const recordOf = (/** @type {string} */ id) => game.combats.get(id)?.getFlag(ID, "fight") ?? null;
/** The party has gone on to the next scene, so this fight no longer follows its sheets. @param {string} id */
export const isClosed = (id) => Boolean(recordOf(id) && game.combats.get(id)?.getFlag(ID, "closed"));
export const runningCombats = () =>
  game.combats.contents.map(({ id }) => id).filter((id) => recordOf(id) && !isClosed(id));
/** @type {(id: string, combatantId: string) => boolean} */
export const hasCombatant = (id, combatantId) => presentIn(id).some((combatant) => combatant.id === combatantId);
/** The combatants, less those whose tokens have been deleted. @param {string} id */
export const presentIn = (id) => game.combats.get(id)?.combatants.filter((each) => !hasLostToken(each)) ?? [];
export const postedSerial = (/** @type {string} */ id) => game.messages.get(id)?.getFlag(ID, "serial") ?? 0;

/** A moving token's own position follows the animation; its source has where it will stop. @param {TokenDocument} token */
function centreOf(token) {
  const { x, y } = token.getCenterPoint();
  const stop = token._source;
  return { x: x + stop.x - token.x, y: y + stop.y - token.y, elevation: stop.elevation };
}

/**
 * @param {string} id
 * @param {string} [fromId] The combatant from which distances are measured.
 */
export function combatantsOf(id, fromId = "") {
  const { combatants } = combatOf(id);
  const from = combatants.get(fromId)?.token;
  const grid = from?.parent?.grid;
  const listed = presentIn(id).map((combatant) => {
    const { actor, token } = combatant;
    const measurable = from && grid && token && token.parent === from.parent;
    const players = game.users.filter((user) => !user.isGM && Boolean(actor?.testUserPermission(user, "OWNER")));
    return {
      id: String(combatant.id),
      name: String(combatant.name),
      actor: /** @type {Json | null} */ (actor?.toObject() ?? null),
      sheet: actor?.uuid ?? null,
      base: combatant.actorId,
      owners: players.map((user) => user.id),
      hidden: Boolean(combatant.hidden || token?.hidden),
      defeated: combatant.defeated,
      statuses: [...(actor?.statuses ?? [])],
      ...circumstancesOf(combatant),
      distance: measurable ? grid.measurePath([centreOf(from), centreOf(token)], {}).distance : null,
    };
  });
  const scene = combatants.find(({ token }) => Boolean(token))?.token?.parent ?? canvas.scene;
  return { combatants: listed, units: (grid ?? scene?.grid)?.units ?? "" };
}

/** The combatant whose token this user has targeted. @param {string} id */
export function targetedIn(id) {
  const targets = [...game.user.targets].map((token) => token.document.uuid);
  return game.combats.get(id)?.combatants.find(({ token }) => Boolean(token && targets.includes(token.uuid)))?.id;
}

// Writing

export const RECORD = `flags.${ID}.fight`;
/** @type {(id: string, changes: Json, options?: Json) => Promise<unknown>} */
export const updateCombat = (id, changes, options = {}) => combatOf(id).update(changes, options);
/** Foundry merges this object, so a write holds only what is new. */
export const EARLIER = `flags.${ID}.earlier`;
export const earlierLog = (/** @type {string} */ id) => combatOf(id).getFlag(ID, "earlier") ?? {};
/** @param {string} id */
export async function forgetRecord(id) {
  for (const key of /** @type {const} */ (["earlier", "fight", "closed"])) {
    if (combatOf(id).getFlag(ID, key) !== undefined) await combatOf(id).unsetFlag(ID, key);
  }
}
export const openingOf = (/** @type {string} */ id) => combatOf(id).getFlag(ID, "opening") ?? "{}";
export const waysOut = (/** @type {string} */ id) => combatOf(id).getFlag(ID, "ways_out") ?? "{}";

/** @param {Mode} mode */
export async function rollDie(mode) {
  const roll = await new Roll("1d6").evaluate({ allowInteractive: mode !== "blind" });
  return { face: roll.total, roll: JSON.stringify(roll) };
}

/**
 * Creates a card, or brings it up to date.
 * @param {Json} card
 * @param {string} content
 */
export async function postCard({ id, serial, texts, rolls, sender, mode }, content) {
  const data = { content, rolls, flags: { [ID]: { card: JSON.stringify(texts), serial } } };
  const existing = game.messages.get(id);
  if (existing) return void (await existing.update(data));
  // A card is its sender's, so that a private roll reaches them and a blind one does not.
  const message = {
    _id: id,
    author: game.users.has(sender) ? sender : game.user.id,
    speaker: { alias: "Scuffle" },
    ...data,
  };
  if (isV13()) ChatMessage.applyRollMode(message, V13_MODES[/** @type {Mode} */ (mode)]);
  else Object.assign(message, Object(ChatMessage).applyMode(message, mode));
  await ChatMessage.create(mode === "self" ? { ...message, whisper: [message.author] } : message, { keepId: true });
}

/** Dice So Nice's own mark. Its promise would never settle for a message that it does not animate. @param {string} id */
export const diceRolling = (id) => Boolean(Object(game.messages.get(id))._dice3danimating);

// Hooks and the window

export const announce = (/** @type {Json} */ { combatId, ...rest }) =>
  void Object(Hooks).callAll(`${ID}.resolved`, { combat: game.combats.get(combatId), ...rest });

const DOCUMENTS = ["Combat", "Combatant", "Actor", "Item", "ActiveEffect", "Token", "Scene"];

/**
 * @param {object} on
 * @param {() => void} on.init
 * @param {() => void} on.ready
 * @param {() => void} on.open
 * @param {() => void} on.change Anything that the fight is read from.
 * @param {() => void} on.look Anything that changes only what this user is looking at.
 * @param {(texts: Json, element: HTMLElement) => void} on.card
 * @param {object} api
 */
export function install(on, api) {
  Hooks.once("init", () => {
    on.init();
    Object.assign(game.modules.get(ID) ?? {}, { api });
    const editable = [{ key: "KeyK", modifiers: [/** @type {any} */ ("Shift")] }];
    game.keybindings.register(ID, "open", { name: "SCUFFLE.setting_open", editable, onDown: () => (on.open(), true) });
  });
  Hooks.once("ready", () => {
    watchSheets(on.change);
    for (const name of DOCUMENTS) {
      for (const action of ["create", "update", "delete"]) Object(Hooks).on(`${action}${name}`, on.change);
    }
    Hooks.on("userConnected", on.change);
    for (const hook of ["targetToken", "canvasReady", "renderCombatTracker"]) Object(Hooks).on(hook, on.look);
    on.ready();
  });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    const order = Object.keys(tokens?.tools ?? {}).length;
    const tool = { name: ID, title: "SCUFFLE.setting_open", icon: "fa-solid fa-hand-fist", order, button: true };
    if (tokens) tokens.tools[ID] = { ...tool, onChange: on.open };
  });
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const texts = message.getFlag(ID, "card");
    const element = html.querySelector(".scuffle-card");
    if (texts && element && message.isContentVisible) on.card(JSON.parse(texts), /** @type {HTMLElement} */ (element));
  });
}

/**
 * Returns the function that opens the window. `root` is its content, which Foundry never redraws.
 * @param {HTMLElement} root
 * @param {(open: boolean) => void} onToggle
 */
export function createWindow(root, onToggle) {
  class ScuffleWindow extends foundry.applications.api.ApplicationV2 {
    static DEFAULT_OPTIONS = {
      id: ID,
      classes: ["scuffle-window"],
      window: { title: "Scuffle", resizable: true },
      position: { width: game.user.isGM ? 830 : 460, height: 680 },
    };
    async _renderHTML() {
      return root;
    }
    /** @type {(result: unknown, content: HTMLElement) => void} */
    _replaceHTML(_result, content) {
      if (root.parentNode !== content) content.replaceChildren(root);
      onToggle(true);
    }
    /** @param {any} options */
    _onClose(options) {
      super._onClose(options);
      onToggle(false);
    }
  }
  // On a button outside a form, Foundry takes Space to pause the game and Tab to cycle tokens.
  root.addEventListener("keydown", (event) => ["Space", "Tab"].includes(event.code) && event.stopPropagation());
  const app = new ScuffleWindow();
  return () => app.render({ force: true });
}
