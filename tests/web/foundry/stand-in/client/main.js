// Defines Foundry's globals, loads the module, and runs the start-up hooks in their order.
import { getProperty, randomID } from "../common/objects.js";
import { LEVELS, ROLES } from "../common/ownership.js";
import { ActiveEffect, Actor, Item } from "./actor.js";
import { ApplicationV2 } from "./application.js";
import { startChatLog } from "./chat-log.js";
import { ChatMessage, installMessageModes } from "./chat.js";
import { Collection } from "./collection.js";
import { Combat, Combatant, Combats } from "./combat.js";
import { connect, gameSocket, resume } from "./connection.js";
import { classes, collections, fromUuidSync, loadWorld, operators } from "./database.js";
import { DialogV2 } from "./dialog.js";
import { installDiceSoNice } from "./dice-so-nice.js";
import { Roll, terms } from "./dice.js";
import { element } from "./element.js";
import { Hooks } from "./hooks.js";
import { Localization } from "./i18n.js";
import { Keybindings } from "./keybindings.js";
import { notifications } from "./notifications.js";
import { Level, Scene, viewScene } from "./scene.js";
import { Setting, Settings } from "./settings.js";
import { startShell, toggleDefeated } from "./shell.js";
import { statusEffects } from "./statuses.js";
import { sheetAttack } from "./system-attack.js";
import { installSystem } from "./system.js";
import { gameTime } from "./time.js";
import { TokenDocument } from "./token.js";
import { User, Users } from "./users.js";

const { user: userId, lang, theme, settings } = Object.fromEntries(new URLSearchParams(location.search));

function token(name) {
  const found = canvas.scene?.tokens.getName(name);
  if (!found) throw new Error(`The scene in view has no token called "${name}".`);
  return found;
}

/** What tests read and call. It is no part of Foundry. */
const standIn = { notifications: [], printed: [], coreKeys: [], clipboard: null, token, sheetAttack, toggleDefeated };

function saveDataToFile(data, type, filename) {
  element("a", { href: URL.createObjectURL(new Blob([data], { type })), download: filename }).click();
}

function defineGlobals({ generation, version, systemVersion }, manifest, { time, roundTime }) {
  const documents = { ActiveEffect, Actor, ChatMessage, Combat, Combatant, Item, Scene, Setting, TokenDocument, User };
  for (const Class of Object.values(documents)) classes[Class.documentName] = Class;
  classes.Level = Level;
  Object.assign(globalThis, documents, generation >= 14 && operators, {
    Hooks,
    Roll,
    fromUuidSync,
    fromUuid: async (uuid) => fromUuidSync(uuid),
    canvas: {
      scene: null,
      ready: false,
      tokens: { controlled: [] },
      stage: { pivot: { x: 0, y: 0 } },
      animatePan: async ({ x, y }) => void (canvas.stage.pivot = { x, y }),
    },
    ui: { notifications: notifications(standIn.notifications) },
    foundry: {
      applications: { api: { ApplicationV2, DialogV2 } },
      dice: { Roll, terms },
      documents,
      utils: { getProperty, randomID, saveDataToFile },
    },
    CONFIG: {
      Combat: { documentClass: Combat },
      statusEffects: statusEffects(generation),
      time: { turnTime: 0, roundTime },
      specialStatusEffects: { DEFEATED: "dead" },
    },
    CONST: {
      DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
      TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
      USER_ROLES: ROLES,
    },
    game: {
      ready: false,
      userId,
      version,
      release: { generation, version },
      system: { id: "investigator", version: systemVersion },
      modules: new Collection([[manifest.id, { ...manifest, active: true }]]),
      i18n: new Localization(lang),
      settings: new Settings(),
      keybindings: new Keybindings(),
      socket: gameSocket(),
      time: gameTime(time),
      clipboard: { copyPlainText: async (text) => void (standIn.clipboard = text) },
      get combat() {
        return this.combats?.active ?? null;
      },
    },
  });
}

async function loadModule({ id, styles = [], esmodules = [] }) {
  const address = (path) => new URL(`modules/${id}/${path}`, location.href).href;
  for (const style of styles) {
    const { src = style, layer = "modules" } = style;
    const sheet = element("style", {}, `@import url("${address(src)}")${layer ? ` layer(${layer})` : ""};`);
    await new Promise((onload, onerror) => document.head.append(Object.assign(sheet, { onload, onerror })));
  }
  for (const path of esmodules) await import(address(path));
}

/** There is no `game.user`, and no collection, until after the init hook. */
function exposeDocuments(active) {
  const { User: users, Actor: actors, Scene: scenes, Combat: combats, ChatMessage: messages } = collections;
  Object.assign(game, { users, actors, scenes, combats, messages, user: users.get(userId) });
  for (const id of active) users.get(id).active = true;
  Object.defineProperties(scenes, {
    active: { get: () => scenes.find((scene) => scene.active) },
    viewed: { get: () => canvas.scene ?? undefined },
    current: { get: () => canvas.scene ?? scenes.active },
  });
  viewScene(scenes.active);
}

async function start() {
  document.documentElement.lang = lang;
  document.body.classList.add(`theme-${theme}`);
  for (const [id, value] of Object.entries(JSON.parse(settings))) {
    if (localStorage.getItem(id) === null) localStorage.setItem(id, JSON.stringify(value));
  }

  const { release, manifest, world, active, dice3d, ...clock } = await connect(userId);
  defineGlobals(release, manifest, clock);
  Object.assign(collections, { User: new Users(), Combat: new Combats() });
  for (const type of Object.keys(world)) collections[type] ??= new Collection();
  loadWorld(world, release);
  game.settings.register("core", "combatTrackerConfig", { scope: "world", default: { skipDefeated: false } });
  installMessageModes();
  installSystem();
  if (dice3d) installDiceSoNice();

  await loadModule(manifest);
  Hooks.callAll("init");
  game.keybindings.initialize();
  await game.i18n.load(manifest);
  Hooks.callAll("i18nInit");
  exposeDocuments(active);
  Hooks.callAll("setup");
  startShell();
  startChatLog();
  game.ready = true;
  Hooks.callAll("ready");
  resume();
}

globalThis.standIn = standIn;
standIn.loading = start();
