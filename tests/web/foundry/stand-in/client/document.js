// What all documents share. Writes go through database.js.
import { deepClone, expand, getProperty, merge, viaJson } from "../common/objects.js";
import { EMBEDDED } from "../common/schema.js";
import { Collection } from "./collection.js";
import { classes, create, remove, spoil, update } from "./database.js";

function checkScope(scope) {
  if (!["core", "world", game.system.id].includes(scope) && !game.modules.has(scope)) {
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
  }
}

export class Document {
  constructor(source, { parent = null } = {}) {
    Object.defineProperty(this, "parent", { value: parent });
    this._load(source);
  }

  /** Fields are copies, so assigning to one changes nothing that is stored. */
  _load(source) {
    this._source = source;
    const embedded = Object.entries(EMBEDDED[this.documentName] ?? {});
    for (const [field, value] of Object.entries(source)) {
      const type = embedded.find(([, name]) => name === field)?.[0];
      if (type) (this[field] ??= new Collection())._follow(value, classes[type], this);
      else if (!(field in this.constructor.prototype)) this[field] = deepClone(value);
    }
    return this;
  }

  get documentName() {
    return this.constructor.documentName;
  }
  get id() {
    return this._source._id;
  }
  get uuid() {
    return [this.parent?.uuid, this.documentName, this.id].filter(Boolean).join(".");
  }
  toObject() {
    return viaJson(this._source);
  }
  toJSON() {
    return this.toObject();
  }
  updateSource(changes) {
    this._load(merge(this.toObject(), expand(changes)));
  }

  static async create(data, options) {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }
  static createDocuments(data, options) {
    return create(this.documentName, data, options);
  }
  static updateDocuments(updates, options) {
    return update(this.documentName, updates, options);
  }
  static deleteDocuments(ids, options) {
    return remove(this.documentName, ids, options);
  }

  /** Resolves to undefined if nothing changed. */
  async update(changes, options) {
    const entry = { ...changes, _id: this.id };
    spoil([changes]);
    return (await update(this.documentName, [entry], { ...options, parent: this.parent }))[0];
  }
  async delete(options) {
    return (await remove(this.documentName, [this.id], { ...options, parent: this.parent }))[0];
  }
  createEmbeddedDocuments(type, data, options) {
    return create(type, data, { ...options, parent: this });
  }
  updateEmbeddedDocuments(type, updates, options) {
    return update(type, updates, { ...options, parent: this });
  }
  deleteEmbeddedDocuments(type, ids, options) {
    return remove(type, ids, { ...options, parent: this });
  }

  getFlag(scope, key) {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }
  async setFlag(scope, key, value) {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }
  async unsetFlag(scope, key) {
    checkScope(scope);
    return this.update({ [`flags.${scope}.${key.replace(/[^.]+$/, "-=$&")}`]: null });
  }
}
