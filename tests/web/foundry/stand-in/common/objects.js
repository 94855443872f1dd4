// How an update's data is read: dotted keys expand, objects merge, and anything else (arrays too) is replaced.
// A key prefixed "-=" deletes, and one prefixed "==" replaces without merging.

export const isPlain = (value) => value != null && Object.getPrototypeOf(value) === Object.prototype;

/** A copy that holds only what can be stored or sent. */
export const viaJson = (value) => (value === undefined ? undefined : JSON.parse(JSON.stringify(value)));

export const bareKey = (key) => key.replace(/^[-=]=/, "");

export const getProperty = (object, path) => path.split(".").reduce((part, key) => part?.[key], object);

export function randomID(length = 16) {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => letters[byte % letters.length]).join("");
}

export function expand(value) {
  if (Array.isArray(value)) return value.map(expand);
  if (!isPlain(value)) return value;
  const result = {};
  for (const [path, inner] of Object.entries(value)) {
    const keys = path.split(".");
    const last = keys.pop();
    const holder = keys.reduce((part, key) => (isPlain(part[key]) ? part[key] : (part[key] = {})), result);
    holder[last] = expand(inner);
  }
  return result;
}

/** Changes `target` in place, and returns it. */
export function merge(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    const name = bareKey(key);
    if (key.startsWith("-=")) delete target[name];
    else if (isPlain(value)) target[name] = merge(key === name && isPlain(target[name]) ? target[name] : {}, value);
    else target[name] = viaJson(value);
  }
  return target;
}

function equal(a, b) {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const keys = Object.keys(a);
  const alike = Array.isArray(a) === Array.isArray(b) && keys.length === Object.keys(b).length;
  return alike && keys.every((key) => equal(a[key], b[key]));
}

/** The part of `changes` that would alter `source`. */
export function diff(source, changes) {
  const result = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) {
      if (value !== null) throw new Error(`Removing a key with "${key}" needs the value null.`);
      if (bareKey(key) in source) result[key] = null;
    } else if (isPlain(value) && isPlain(source[key])) {
      const inner = diff(source[key], value);
      if (Object.keys(inner).length) result[key] = inner;
    } else if (!equal(source[bareKey(key)], value)) result[key] = value;
  }
  return result;
}

/** A deep copy that shares its strings, as Foundry's `deepClone` does. */
export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlain(value)) return value;
  const copy = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy;
}
