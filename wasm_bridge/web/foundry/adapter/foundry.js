// Every use of Foundry's globals is in this folder. The rest of the module deals in ids and plain values.
import { languageOf, messageOf, say } from "../../panel/words.js";

export const ID = "scuffle";
const CHANNEL = `module.${ID}`;
/** Marks this tab's messages, its writes and its lease. */
export const TAB = crypto.getRandomValues(new Uint32Array(2)).join("");
/** @type {Record<string, any>} */
export const V13_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" };
export const isV13 = () => game.release.generation < 14;

/** Foundry would roll a `[[formula]]` in a chat message. @param {string} text */
export const escaped = (text) => text.replace(/[&<>"'[]/g, (char) => `&#${char.charCodeAt(0)};`);

export const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Null for a flag that is missing or damaged. @param {unknown} text */
export function parsed(text) {
  try {
    return JSON.parse(String(text));
  } catch {
    return null;
  }
}

// People

export const lang = () => languageOf(game.i18n.lang);
export const t = (/** @type {string} */ key, details = {}) => say(lang(), key, details);
const user = (/** @type {string} */ id) => ({
  id,
  gm: Boolean(game.users.get(id)?.isGM),
  name: String(game.users.get(id)?.name),
});
export const me = () => user(game.user.id);
export const gmIds = () => game.users.filter(({ isGM }) => isGM).map(({ id }) => String(id));
export const activeGm = () =>
  game.users.activeGM && { id: String(game.users.activeGM.id), name: game.users.activeGM.name };

export const messageMode = () => game.settings.get("core", isV13() ? "rollMode" : "messageMode");

/** By default it is this user. `mode` may be in either version's words. @type {(given?: Json) => Sender} */
export function sender({ id = game.user.id, mode, lang: language = lang() } = {}) {
  const known = Object.keys(V13_MODES).find((each) => mode === each || mode === V13_MODES[each]);
  return { ...user(id), mode: /** @type {Mode} */ (known ?? "public"), lang: language };
}

/** @type {(text: string, type?: "info" | "warn" | "error") => void} */
export const notify = (text, type = "warn") => void ui.notifications?.[type](escaped(text));
export const notifyOf = (/** @type {unknown} */ error) => notify(messageOf(lang(), error), "error");
export const copy = (/** @type {string} */ text) => game.clipboard.copyPlainText(text);
export const randomId = () => foundry.utils.randomID(16);
export const saveFile = (/** @type {string} */ name, /** @type {string} */ text) =>
  foundry.utils.saveDataToFile(text, name.endsWith(".md") ? "text/markdown" : "application/json", name);
export const versions = () => ({
  foundry: game.version,
  system: `${game.system.id} ${game.system.version}`,
  module: game.modules.get(ID)?.version,
});

// The socket

/** Without `recipients`, every other client gets it. @type {(type: string, message: Json, recipients?: string[]) => void} */
export const emit = (type, message, recipients) =>
  game.socket.emit(CHANNEL, { ...message, type, tab: TAB }, { recipients });

/**
 * The server says whom a message is from. One that names this user comes back to its own tab too, which ignores it.
 * @type {(type: string, hear: (message: Json, from: { id: string, gm: boolean }) => unknown) => void}
 */
export const listen = (type, hear) =>
  game.socket.on(CHANNEL, (message, id) => message?.type === type && message.tab !== TAB && hear(message, user(id)));

// Settings

/** @typedef {"lease" | "foe_numbers" | "sheet_attacks" | "ability_names" | `rule_${string}`} SettingKey */

/** @type {(key: SettingKey, options: Json) => void} */
export const registerSetting = (key, options) =>
  game.settings.register(ID, key, /** @type {any} */ ({ scope: "world", ...options }));
export const setting = (/** @type {SettingKey} */ key) => game.settings.get(ID, key);
export const setLease = (/** @type {string} */ value) => game.settings.set(ID, "lease", value);

/** Null for one that this version of the system does not have. @param {string} key */
export const systemSetting = (key) =>
  Object(game.settings).settings.has(`investigator.${key}`)
    ? (Object(game.settings).get("investigator", key) ?? null)
    : null;
export const systemVersion = () => String(game.system.version);

// Reading a combat

/** @param {string} id */
export function combatOf(id) {
  const combat = game.combats.get(id);
  if (!combat) throw Object.assign(new Error("The combat is gone."), { code: "no_combat" });
  return combat;
}

export const documentAt = (/** @type {string | null} */ uuid) =>
  /** @type {Json | null} */ (uuid ? fromUuidSync(uuid) : null);
export const viewedCombat = () => game.combat?.id ?? null;
/** @type {(id: string, key: keyof FlagConfig["Combat"]["scuffle"]) => any} */
export const flagOf = (id, key) => game.combats.get(id)?.getFlag(ID, key);
/** @type {(id: string) => string | null} */
export const recordOf = (id) => flagOf(id, "fight") ?? null;
/** @type {(id: string) => Record<string, string>} */
export const pagesOf = (id) => flagOf(id, "pages") ?? {};
/** The party has gone on to the next scene, so this fight no longer follows its sheets. @param {string} id */
export const isClosed = (id) => Boolean(recordOf(id) && flagOf(id, "closed"));
export const runningCombats = () =>
  game.combats.contents.map(({ id }) => id).filter((id) => recordOf(id) && !isClosed(id));
/**
 * Foundry gives a combatant whose token is deleted the name and the sheet of the actor in the sidebar, which other
 * tokens inherit from. So it must be neither read nor written.
 * @param {Combatant.Implementation} combatant
 */
export const hasLostToken = ({ tokenId, token }) => Boolean(tokenId && !token);
/** The combatants, less those whose tokens have been deleted. @param {string} id */
export const presentIn = (id) => game.combats.get(id)?.combatants.filter((each) => !hasLostToken(each)) ?? [];
/** @type {(id: string, sheet: string | null) => boolean} */
export const hasSheet = (id, sheet) => presentIn(id).some(({ actor }) => actor?.uuid === sheet);
export const postedSerial = (/** @type {string} */ id) => game.messages.get(id)?.getFlag(ID, "serial") ?? 0;

/** The combatant whose token this user has targeted. @param {string} id */
export function targetedIn(id) {
  const targets = [...game.user.targets].map((token) => token.document.uuid);
  return game.combats.get(id)?.combatants.find(({ token }) => Boolean(token && targets.includes(token.uuid)))?.id;
}

// Writing

/** Foundry may change the data that it is given. @type {(id: string, changes: Json, options?: Json) => Promise<unknown>} */
export const updateCombat = (id, changes, options) =>
  combatOf(id).update(structuredClone(changes), Object({ ...options, [ID]: TAB }));

/** `waysOut` is all that the next set-up is told of it. @type {(id: string, waysOut: string) => Promise<void>} */
export async function forgetFight(id, waysOut) {
  await combatOf(id).setFlag(ID, "ways_out", waysOut);
  for (const key of /** @type {const} */ (["earlier", "pages", "fight", "closed"])) {
    if (flagOf(id, key) !== undefined) await combatOf(id).unsetFlag(ID, key);
  }
}

// Hooks and the window

/** @type {(id: string, resolved: Json) => void} */
export const announce = (id, resolved) =>
  Object(Hooks).callAll(`${ID}.resolved`, { combat: game.combats.get(id), ...resolved });

const DOCUMENTS = ["Combat", "Combatant", "Actor", "Item", "ActiveEffect", "Token", "Scene"];

/**
 * @param {{ open: () => void }} api
 * @param {object} on
 * @param {() => void} on.init
 * @param {() => void} on.ready
 * @param {() => void} on.change Anything that the fight is read from.
 * @param {() => void} on.look Anything that changes only what this user is looking at.
 * @param {(combatId: string, record: string) => void} on.end This user has deleted a Combat with a running fight.
 */
export function install(api, on) {
  Hooks.once("init", () => {
    on.init();
    Object.assign(game.modules.get(ID) ?? {}, { api });
    const editable = [{ key: "KeyK", modifiers: [/** @type {any} */ ("Shift")] }];
    game.keybindings.register(ID, "open", { name: "SCUFFLE.setting_open", editable, onDown: () => (api.open(), true) });
  });
  Hooks.once("ready", () => {
    on.ready();
    for (const name of DOCUMENTS) {
      for (const action of ["create", "update", "delete"]) Object(Hooks).on(`${action}${name}`, on.change);
    }
    Hooks.on("userConnected", on.change);
    for (const hook of ["targetToken", "canvasReady", "renderCombatTracker"]) Object(Hooks).on(hook, on.look);
    Hooks.on("deleteCombat", ({ id, flags }, _options, userId) => {
      const { fight, closed } = Object(flags[ID]);
      if (userId === game.user.id && fight && !closed) on.end(String(id), fight);
    });
    if (!game.user.isGM) keepOutOfConsole();
  });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    const order = Object.keys(tokens?.tools ?? {}).length;
    const tool = { name: ID, title: "SCUFFLE.setting_open", icon: "fa-solid fa-hand-fist", order, button: true };
    if (tokens) tokens.tools[ID] = { ...tool, onChange: api.open };
  });
}

/** The system prints each change of a Combat to every console, and ours hold the GM's secrets. */
function keepOutOfConsole() {
  const prototype = Object(CONFIG.Combat.documentClass.prototype);
  const onUpdate = prototype._onUpdate;
  prototype._onUpdate = function (/** @type {Json} */ changed, /** @type {unknown[]} */ ...rest) {
    const { [ID]: ours, ...flags } = changed.flags ?? {};
    return onUpdate.call(this, ours ? { ...changed, flags } : changed, ...rest);
  };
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
  // To Foundry, a button outside a form has no focus. Space would pause the game, Tab cycle tokens, a digit run a
  // macro from the hotbar, and Ctrl+Z undo a change to the canvas.
  root.addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && event.code === "KeyZ";
    if (isUndo || /^(Space|Tab|(Digit|Numpad)\d)$/.test(event.code)) event.stopPropagation();
  });
  const app = new ScuffleWindow();
  return () => app.render({ force: true });
}
