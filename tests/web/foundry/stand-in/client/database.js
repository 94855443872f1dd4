// Sends writes to the server, and applies the ones that come back, on every client alike.
import { diff, expand, isPlain, viaJson } from "../common/objects.js";
import { cleanChanges, EMBEDDED, newSource } from "../common/schema.js";
import { applyWrite } from "../common/store.js";
import { ask, listenFor } from "./connection.js";

/** Document classes and top-level collections, by type. main.js fills them in. */
export const classes = {};
export const collections = {};
export let world;
export let release;

/** Foundry 14's values for deleting and replacing, as the key prefixes that they stand for. */
class Operator {
  constructor(prefix, value) {
    Object.assign(this, { prefix, value });
  }
}
export const operators = { _del: new Operator("-=", null), _replace: (value) => new Operator("==", value) };

function withPrefixes(value) {
  if (!isPlain(value)) return value;
  const entry = ([key, inner]) =>
    inner instanceof Operator ? [inner.prefix + key, inner.value] : [key, withPrefixes(inner)];
  return Object.fromEntries(Object.entries(value).map(entry));
}

function lookUp(type, parent, id) {
  if (!parent) return collections[type]?.get(id);
  return type === "Actor" ? parent.actor : parent[EMBEDDED[parent.documentName]?.[type]]?.get(id);
}

export function fromUuidSync(uuid) {
  const [type, id, ...rest] = String(uuid).split(".");
  let found = lookUp(type, null, id);
  while (found && rest.length) found = lookUp(rest.shift(), found, rest.shift());
  return found ?? null;
}

function refresh(type) {
  collections[type]._follow(world[type], classes[type], null);
}

export function loadWorld(data, versions) {
  world = data;
  release = versions;
  Object.keys(collections).forEach(refresh);
}

listenFor("written", ({ write, userId }) => {
  const { action, type, data } = write;
  const parent = write.parent && fromUuidSync(write.parent);
  const find = () => data.map(({ _id }) => lookUp(type, parent, _id));
  const before = find();
  for (const document of before) document?._beforeWrite?.();
  applyWrite(world, write);
  const top = write.parent?.split(".")[0] ?? type;
  refresh(top);
  // A synthetic actor follows its base actor, with no hook of its own.
  if (top === "Actor") refresh("Scene");

  const documents = action === "delete" ? before : find();
  const options = { ...write.options, action, parent };
  documents.forEach((document, index) => {
    const changes = action === "update" ? [viaJson(data[index])] : [];
    document._onWrite?.(action, userId, options);
    Hooks.callAll(action + type, document, ...changes, options, userId);
    if (action === "update") document._afterUpdate?.(data[index], options, userId);
  });
  parent?._onChildWrite?.(action, documents, userId);
  Hooks.callAll("standIn.changed");
});

/** `origin` is the stand-in's own option: it marks the system's writes apart from the module's and the test's. */
async function send(action, type, data, { parent, origin = "module", ...options }) {
  if (!data.length) return [];
  const find = () => data.map(({ _id }) => lookUp(type, parent, _id));
  const before = find();
  try {
    await ask("write", { action, type, parent: parent?.uuid ?? null, data, options, origin });
  } catch (error) {
    ui.notifications.error(error.message);
    throw error;
  }
  return action === "delete" ? before : find();
}

/** Foundry may change the data that it is given, so a caller must not read it again. */
export function spoil(entries) {
  for (const entry of entries) for (const key of Object.keys(entry)) delete entry[key];
}

export async function create(type, list, options = {}) {
  const sources = [];
  for (const given of list) {
    const data = expand(viaJson(classes[type]._initialData?.({ ...given }, options) ?? given));
    if (!options.keepId) delete data._id;
    const draft = new classes[type](newSource(release, type, data), options);
    if (Hooks.call(`preCreate${type}`, draft, data, options, game.user.id)) sources.push(draft.toObject());
  }
  spoil(list);
  return send("create", type, sources, options);
}

export async function update(type, list, options = {}) {
  const updates = [];
  for (const { _id, ...given } of list) {
    const document = lookUp(type, options.parent, _id);
    if (!document) throw new Error(`${type} "${_id}" does not exist!`);
    let changes = viaJson(withPrefixes(expand(given)));
    if (!Hooks.call(`preUpdate${type}`, document, changes, options, game.user.id)) continue;
    changes = cleanChanges(release, type, document._source, document._migrate?.(changes) ?? changes);
    if (options.recursive === false) {
      changes = Object.fromEntries(
        Object.entries(changes).map(([key, value]) => [isPlain(value) ? `==${key}` : key, value]),
      );
    }
    // Against this client's copy, which does not yet hold writes that are on their way.
    if (options.diff !== false) changes = diff(document._source, changes);
    if (Object.keys(changes).length) updates.push({ ...changes, _id });
  }
  spoil(list);
  return send("update", type, updates, options);
}

export async function remove(type, ids, options = {}) {
  const allowed = ids.filter((id) => {
    const document = lookUp(type, options.parent, id);
    if (!document) throw new Error(`${type} "${id}" does not exist!`);
    return Hooks.call(`preDelete${type}`, document, options, game.user.id);
  });
  return send(
    "delete",
    type,
    allowed.map((_id) => ({ _id })),
    options,
  );
}

export const BY_SYSTEM = { origin: "system" };

/** For a write that the system does not wait for. If it fails, the user still sees the notification. */
export const unawaited = (promise) => void promise.catch((error) => console.warn(`investigator: ${error.message}`));
