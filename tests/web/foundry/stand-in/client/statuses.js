const CORE = [
  "dead",
  "unconscious",
  "sleep",
  "stun",
  "prone",
  "restrain",
  "paralysis",
  "blind",
  "deaf",
  "fear",
  "burning",
  "shock",
  "bleeding",
  "disease",
  "poison",
  "invisible",
];

/** `CONFIG.statusEffects`: an array, which on Foundry 14 is also read and written by id. */
export function statusEffects(generation) {
  const list = CORE.map((id) => ({ id, name: id, img: `icons/svg/${id}.svg` }));
  if (generation < 14) return list;
  const isId = (key) => typeof key === "string" && !(key in list) && !/^\d+$/.test(key);
  const placeOf = (key) => list.findIndex(({ id }) => id === key);
  return new Proxy(list, {
    get: (_list, key) => (isId(key) ? list[placeOf(key)] : list[key]),
    has: (_list, key) => key in list || placeOf(key) >= 0,
    set(_list, key, value) {
      if (!isId(key)) return Reflect.set(list, key, value);
      return Reflect.set(list, placeOf(key) < 0 ? list.length : placeOf(key), { ...value, id: key });
    },
  });
}

/** The ActiveEffect that shows a registered status. */
export function effectData(id) {
  const status = CONFIG.statusEffects.find((each) => each.id === id);
  if (!status) throw new Error(`Invalid status ID "${id}" provided to Actor#toggleStatusEffect`);
  return { ...status, name: game.i18n.localize(status.name), statuses: [id] };
}

/**
 * Without `active` it toggles. A status with an `_id` is only ever the effect of that id, so two clients that add it
 * at once collide. Any other is each effect that has it as its only status.
 */
export async function toggleStatus(actor, id, { active, overlay = false } = {}, options = {}) {
  const data = effectData(id);
  const shows = (effect) => (data._id ? effect.id === data._id : effect.statuses.size === 1 && effect.statuses.has(id));
  const present = actor.effects.filter(shows).map((effect) => effect.id);
  if (present.length) {
    if (active) return true;
    await actor.deleteEmbeddedDocuments("ActiveEffect", present, options);
    return false;
  }
  if (active === false) return undefined;
  const effect = { ...data, flags: { ...data.flags, ...(overlay && { core: { overlay } }) } };
  return (await actor.createEmbeddedDocuments("ActiveEffect", [effect], { ...options, keepId: true }))[0];
}
