// The part of the adapter that reads and writes sheets, and watches who else changes them.
import { crossingsOn, watchCrossings } from "./crossings.js";
import { documentAt, ID, isV13, TAB } from "./foundry.js";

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
/** The ids of combatants that refused a write since they last had none due. @type {Set<string>} */
const refused = new Set();
let onChange = () => {};

/** As text, so that Python can tell a sheet that it has already read. @param {Json} actor */
function sheetText(actor) {
  const { name, type, system, flags, items: all } = actor.toObject();
  const items = /** @type {Json[]} */ (all)
    .filter((item) => item.type === "generalAbility" || item.type === "weapon")
    .map(({ _id, name, type, system, flags }) => ({ _id, name, type, system, flags }));
  return JSON.stringify({ name, type, system, flags, items });
}

/** A combatant's sheet, and what this tab has seen happen to it. @type {(combatantId: string, uuid: string) => Json} */
export function readSheet(combatantId, uuid) {
  const actor = /** @type {Actor.Implementation | null} */ (documentAt(uuid));
  if (!actor) return {};
  const stored = actor.items.contents.map((item) => [item.id, item._stats?.lastModifiedBy]);
  const latest = Object.entries(Object.fromEntries([...stored, ...(editors.get(uuid) ?? [])]));
  const users = latest.map(([part, userId]) => /** @type {const} */ ([part, game.users.get(String(userId))]));
  return {
    actor: sheetText(actor),
    statuses: [...actor.statuses],
    settling: settling.has(uuid),
    refused: refused.has(combatantId),
    overwritten: crossingsOn(uuid),
    editors: Object.fromEntries(users.flatMap(([part, user]) => (user && !user.isGM ? [[part, user.name]] : []))),
  };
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
  if (isV13()) all.push(status);
  else all[id] = status;
}

/** @param {Json | null | undefined} actor */
function registerThoseOf(actor) {
  for (const { statuses, name } of actor?.isOwner ? (actor.effects ?? []) : []) {
    for (const id of statuses) if (Object.hasOwn(ICONS, id) || id.startsWith(`${ID}-`)) register(id, name);
  }
}

/** @type {(actor: Actor, write: Json) => Promise<boolean>} */
async function setStatus(actor, { status, on, name, overlay = false }) {
  if (actor.statuses.has(status) === on) return true;
  // Core's toggle would pass over one that is disabled, or that an older system made under another id.
  const old = actor.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(status));
  const ids = old.map(({ id }) => String(id));
  if (ids.length) await actor.deleteEmbeddedDocuments("ActiveEffect", ids);
  if (on) register(status, name ?? status);
  if (on) await actor.toggleStatusEffect(status, { active: true, overlay });
  return actor.statuses.has(status) === on;
}

/** @type {(document: Json, write: Json) => Promise<boolean>} */
async function update(document, { uuid, changes, was = {} }) {
  const shows = (/** @type {Json} */ values) =>
    Object.entries(values).every(
      ([path, value]) => (foundry.utils.getProperty(Object(documentAt(uuid))._source, path) ?? null) === value,
    );
  // Someone has changed it since Python read it. That change sets off a sync, which counts it.
  if (!shows(was)) return true;
  return Boolean(await document.update({ ...changes }, { [ID]: TAB })) || shows(changes);
}

/** One of the bridge's `update` or `status` writes. A document that is gone by now needs none. @param {Json} write */
export async function writeDocument(write) {
  const document = documentAt(write.uuid);
  try {
    // A vetoed update resolves like any other.
    if (document && !(await (write.kind === "status" ? setStatus : update)(Object(document), write)))
      throw new Error(`${document.name}: the update was not applied.`);
  } catch (error) {
    if (!documentAt(write.uuid)) return;
    // Only once, since a change sets off another try.
    if (!refused.has(write.combatant)) queueMicrotask(onChange);
    refused.add(write.combatant);
    throw error;
  }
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
  watchCrossings();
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
