// The part of the adapter that writes to sheets and tokens, and watches who else does.

/** @import { Json } from "../panel/types.js" */

const ID = "scuffle";
/** How long the system's own writes may follow a pool's. */
const SETTLING_MS = 1500;
/** These releases of the system blank an ability's notes in any write that leaves them out. */
const ERASES_NOTES = /^10\.11[3-8]$/;
/** Core's pictures, for the statuses that neither core nor the system has. @type {Record<string, string>} */
const ICONS = {
  hurt: "blood",
  seriouslyWounded: "degen",
  shaken: "daze",
  shattered: "terror",
  gone: "statue",
  scorched: "fire-shield",
  burning: "fire",
  ablaze: "explosion",
  dazed: "stoned",
  grabbed: "net",
};

/** By actor uuid, the timer that ends its settling. @type {Map<string, ReturnType<typeof setTimeout>>} */
const settling = new Map();
/** By actor uuid, the user who last changed each part of it. @type {Map<string, Map<string, string>>} */
const editors = new Map();
/** The ids of combatants that refused a write since they were last owed none. @type {Set<string>} */
const refused = new Set();
let onChange = () => {};

/**
 * Foundry gives such a combatant the name and the sheet of the actor in the sidebar, which other tokens inherit from.
 * So it must be neither read nor written.
 * @param {Combatant.Implementation} combatant
 */
export const hasLostToken = ({ tokenId, token }) => Boolean(tokenId && !token);

/** What Python is told of a combatant, besides its documents. @param {Combatant.Implementation} combatant */
export function circumstancesOf({ id, actor, token }) {
  const stored = actor?.items.contents.map((item) => [item.id, item._stats?.lastModifiedBy]) ?? [];
  const latest = Object.entries(Object.fromEntries([...stored, ...(editors.get(actor?.uuid ?? "") ?? [])]));
  const users = latest.map(([part, userId]) => /** @type {const} */ ([part, game.users.get(String(userId))]));
  return {
    token: token?.uuid ?? null,
    settling: settling.has(actor?.uuid ?? ""),
    refused: refused.has(String(id)),
    editors: Object.fromEntries(users.flatMap(([part, user]) => (user && !user.isGM ? [[part, user.name]] : []))),
  };
}

/** The token that a deleted combatant stood for, or its actor if it had none. @param {Json} link */
const sourceOf = ({ token, sheet }) => /** @type {Json | null} */ ((token || sheet) && fromUuidSync(token || sheet));
export const isRestorable = (/** @type {Json} */ link) => Boolean(sourceOf(link));

/** @type {(combatId: string, write: Json) => Promise<void>} */
async function restoreCombatant(combatId, { id, hidden, ...link }) {
  const [combat, source] = [game.combats.get(combatId), sourceOf(link)];
  if (!combat || !source || combat.combatants.has(id)) return;
  const data = link.token
    ? { actorId: source.actorId, tokenId: source.id, sceneId: source.parent.id }
    : { actorId: source.id };
  await combat.createEmbeddedDocuments("Combatant", [{ _id: id, hidden, ...data }], { keepId: true });
}

/**
 * A token's menu lists only registered statuses. Ours are registered when first met, so a table sees none that it does
 * not use.
 * @type {(id: string, name: string) => void}
 */
function register(id, name) {
  const status = { id, name, img: `icons/svg/${ICONS[id] ?? "aura"}.svg` };
  const all = Object(CONFIG.statusEffects);
  if (Object.values(all).some((each) => each.id === id)) return;
  if (game.release.generation < 14) all.push(status);
  else all[id] = status;
}

/** @param {Json | null | undefined} actor */
function registerThoseOf(actor) {
  for (const { statuses, name } of actor?.isOwner ? (actor.effects ?? []) : []) {
    for (const id of statuses) if (Object.hasOwn(ICONS, id) || id.startsWith(`${ID}-`)) register(id, name);
  }
}

/** @type {(actor: Actor, write: Json) => Promise<void>} */
async function setStatus(actor, { status, on, name, overlay = false }) {
  if (actor.statuses.has(status) === on) return;
  // Core's toggle would pass over one that is disabled, or that an older system made under another id.
  const old = actor.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(status));
  const ids = old.map(({ id }) => String(id));
  if (ids.length) await actor.deleteEmbeddedDocuments("ActiveEffect", ids);
  if (!on) return;
  register(status, name ?? status);
  await actor.toggleStatusEffect(status, { active: true, overlay });
}

/**
 * @param {Combatant.Implementation} combatant
 * @param {Json} write
 */
function tookEffect({ actor, defeated, name: shownName }, { kind, on, name, status, value, updates = [], bars = {} }) {
  if (kind === "token_name") return shownName === name;
  if (kind === "defeated") return defeated === on;
  if (!actor) return true;
  if (kind === "status") return actor.statuses.has(status) === on;
  if (kind === "carried") return actor.getFlag(ID, "carried") === value;
  const shown = Object(actor.toObject().system).resources;
  if (kind === "bars") return Object.entries(bars).every(([bar, { value }]) => shown?.[bar]?.value === value);
  return /** @type {Json[]} */ (updates).every(({ _id, ...changes }) => {
    const item = actor.items.get(_id)?.toObject();
    const stored = (/** @type {string} */ path) => path.split(".").reduce((data, key) => data?.[key], Object(item));
    return !item || Object.entries(changes).every(([path, value]) => stored(path) === value);
  });
}

/** @type {(id: string, write: Json, options: Json) => Promise<void>} */
async function make(id, write, options) {
  const combatant = game.combats.get(id)?.combatants.find((each) => each.id === write.combatant && !hasLostToken(each));
  const actor = combatant ? combatant.actor : /** @type {Actor | null} */ (write.sheet && fromUuidSync(write.sheet));
  if (write.kind === "defeated") await combatant?.update({ defeated: write.on });
  if (write.kind === "items") await actor?.updateEmbeddedDocuments("Item", write.updates, options);
  if (write.kind === "bars") await actor?.update(Object({ system: { resources: write.bars } }));
  if (write.kind === "status" && actor) await setStatus(actor, write);
  if (write.kind === "carried") await actor?.setFlag(ID, "carried", write.value);
  if (write.kind === "token_name") {
    // A name that the GM gave in the tracker alone may be what the token is hiding.
    if (combatant?.token?.name === combatant?.name) await combatant?.token?.update({ name: write.name });
    if (combatant?.name !== write.name) await combatant?.update({ name: write.name });
  }
  if (write.kind === "corrections") {
    if (write.base) await game.actors.get(combatant?.actorId ?? "")?.setFlag(ID, "corrections", write.base);
    await actor?.setFlag(ID, "corrections", write.value);
  }
  // A vetoed update resolves like any other. Counted as written, the old value would pass for an edit by hand.
  if (combatant && !tookEffect(combatant, write)) throw new Error(`${combatant.name}: the update was not applied.`);
}

/**
 * @param {string} id
 * @param {Json} write One of the bridge's writes to a combatant. If that is gone by now, its `sheet` may not be.
 * @param {Json} [options] For a write to items.
 */
export async function writeCombatant(id, write, options = {}) {
  if (write.kind === "combatant") return restoreCombatant(id, write);
  await make(id, write, options).catch((error) => {
    // Only once, since a change sets off another try.
    if (!refused.has(write.combatant)) queueMicrotask(onChange);
    refused.add(write.combatant);
    throw error;
  });
}

/** @type {(combatants: Json[], writes: Json[]) => void} */
export function forgetRefusals(combatants, writes) {
  for (const { id } of combatants) if (!writes.some(({ combatant }) => combatant === id)) refused.delete(id);
}

/** @type {(actor: Json | null | undefined, parts: Iterable<string>, userId: string) => void} */
function noteEditor(actor, parts, userId) {
  if (!actor) return;
  const known = editors.get(actor.uuid) ?? new Map();
  for (const part of parts) known.set(part, userId);
  editors.set(actor.uuid, known);
}

/** Afterwards the sheet is looked at again, in case the system's writes never came. @param {Json} actor */
function beginSettling({ uuid, system }) {
  clearTimeout(settling.get(uuid));
  const end = () => settling.delete(uuid) && onChange();
  if (system?.resources) settling.set(uuid, setTimeout(end, SETTLING_MS));
}

/** @type {(item: Json, changes: Json) => void} */
function keepNotes(item, { system }) {
  const isPoolWrite = system && ("pool" in system || "rating" in system);
  if (isPoolWrite && !system.notes && item.system.notes) system.notes = item.system.notes;
}

/**
 * To be called before the hooks that set off a sync, which reads what these note.
 * @param {() => void} change
 */
export function watchSheets(change) {
  /** @type {(hook: string, hear: (...args: any[]) => void) => void} */
  const on = (hook, hear) => Object(Hooks).on(hook, hear);
  onChange = change;
  on("controlToken", (token) => registerThoseOf(token.actor));
  on("createActiveEffect", (effect) => registerThoseOf(effect.parent));
  if (!game.user.isGM) return;
  if (ERASES_NOTES.test(game.system.version)) on("preUpdateItem", keepNotes);
  for (const action of ["create", "update", "delete"]) {
    on(`${action}Item`, (item, ...rest) => noteEditor(item.actor, [item.id], rest.at(-1)));
    on(`${action}ActiveEffect`, (effect, ...rest) => noteEditor(effect.parent, effect.statuses, rest.at(-1)));
  }
  on("updateToken", (token, changes, _options, userId) => changes.name && noteEditor(token.actor, ["name"], userId));
  on("updateItem", ({ actor }, { system }) => {
    if (actor && (system?.pool !== undefined || system?.rating !== undefined)) beginSettling(actor);
  });
  on("updateActor", (actor, changes, _options, userId) => {
    noteEditor(actor, changes.name ? ["actor", "name"] : ["actor"], userId);
    if (changes.system?.resources) beginSettling(actor);
  });
}
