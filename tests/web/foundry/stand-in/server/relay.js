// The server's side of the socket: it holds the world, judges writes, and tells every client.
import { WebSocketServer } from "ws";
import { isGM } from "../common/ownership.js";
import { applyWrite, withId } from "../common/store.js";
import { Animation } from "./animation.js";
import { refusal } from "./permissions.js";

const matches = (matcher, write) =>
  typeof matcher === "function"
    ? matcher(write)
    : Object.entries(matcher).every(([key, value]) => write[key] === value);

export class Relay {
  writes = [];
  refused = [];
  emits = [];
  rolled = [];
  faces = [];
  time = 0;
  animations = { dice: new Animation(200), walk: new Animation(200) };
  #clients = new Map();
  #traps = [];
  #pings = new Map();
  #traffic = 0;
  #seed;

  /** `channels` are the socket names that are open; `greeting` is what each client is told beside the world. */
  constructor(server, world, { channels, greeting, seed }) {
    Object.assign(this, { world, channels });
    this.#seed = seed;
    this.sockets = new WebSocketServer({ server }).on("connection", (socket, request) => {
      const user = withId(world.User, new URL(request.url, "ws://127.0.0.1").searchParams.get("user"));
      const wasActive = this.#active().includes(user._id);
      this.#clients.set(socket, user);
      this.#send(socket, { kind: "welcome", ...greeting, world, time: this.time, active: this.#active() });
      if (!wasActive) this.#broadcast({ kind: "presence", userId: user._id, active: true }, socket);
      socket.on("message", (text) => this.#receive(socket, user, JSON.parse(text)));
      socket.on("error", () => socket.terminate());
      socket.on("close", () => {
        this.#clients.delete(socket);
        this.#pong(socket, true);
        if (!this.#active().includes(user._id)) this.#broadcast({ kind: "presence", userId: user._id, active: false });
      });
    });
  }

  /** Gives the next matching write to `handle(write, proceed, fail)` instead of applying it. */
  trap(matcher, handle) {
    this.#traps.push({ matcher, handle });
  }

  /** Resolves once every client has seen every write, and none has answered with another. */
  async settle() {
    for (let quiet = 0; quiet < 2;) {
      const before = this.#traffic;
      const ping = (socket) =>
        new Promise((resolve) => {
          this.#pings.set(socket, [...(this.#pings.get(socket) ?? []), resolve]);
          this.#send(socket, { kind: "ping" });
        });
      await Promise.all([...this.#clients.keys()].map(ping));
      quiet = before === this.#traffic ? quiet + 1 : 0;
    }
  }

  close() {
    for (const animation of Object.values(this.animations)) animation.finish();
    for (const socket of this.sockets.clients) socket.terminate();
    this.sockets.close();
  }

  #receive(socket, user, { kind, id, ...body }) {
    if (kind === "pong") return this.#pong(socket, false);
    this.#traffic++;
    const reply = (fields) => this.#send(socket, { kind: "reply", id, ...fields });
    if (kind === "write") this.#write({ ...body, user: user.name }, user, reply);
    else if (kind === "die") reply({ value: this.#draw(user, body) });
    else if (kind === "animation") this.animations[body.of].start(() => reply({}));
    else if (kind === "time")
      reply(isGM(user) ? { value: this.#advance(body.delta) } : { error: "Only a GM may advance time." });
    else if (kind === "pack") reply({});
    else if (kind === "targets") this.#broadcast({ kind, userId: user._id, ...body }, socket);
    else if (kind === "emit" && this.channels.includes(body.channel)) {
      this.emits.push({ user: user.name, ...body });
      const message = { kind, userId: user._id, ...body };
      if (!body.recipients) this.#broadcast(message, socket);
      // Every tab of each recipient, even the one that sent it.
      else for (const [each, { _id }] of this.#clients) if (body.recipients.includes(_id)) this.#send(each, message);
    }
  }

  #write(write, user, reply) {
    const fail = (error) => {
      this.refused.push({ ...write, error });
      reply({ error });
    };
    const proceed = () => {
      const error = refusal(this.world, user, write);
      if (error) return fail(error);
      applyWrite(this.world, write);
      this.writes.push(write);
      this.#broadcast({ kind: "written", userId: user._id, write });
      if (write.type === "Combat" && write.options.worldTime?.delta) this.#advance(write.options.worldTime.delta);
      reply({});
    };
    const place = this.#traps.findIndex(({ matcher }) => matches(matcher, write));
    if (place < 0) proceed();
    else this.#traps.splice(place, 1)[0].handle(write, proceed, fail);
  }

  #advance(delta) {
    this.time += delta;
    this.#broadcast({ kind: "time", time: this.time, delta });
    return this.time;
  }

  #draw(user, { sides, interactive }) {
    let face = this.faces.shift();
    if (face === undefined || (face === "manual" && !interactive)) {
      this.#seed = (Math.imul(this.#seed, 1664525) + 1013904223) >>> 0;
      face = 1 + Math.floor((this.#seed / 2 ** 32) * sides);
    }
    this.rolled.push({ user: user.name, face, interactive });
    return face;
  }

  #pong(socket, all) {
    for (const resolve of this.#pings.get(socket)?.splice(0, all ? Infinity : 1) ?? []) resolve();
  }

  #active() {
    return [...new Set([...this.#clients.values()].map((user) => user._id))];
  }

  #send(socket, message) {
    socket.send(JSON.stringify(message));
  }

  #broadcast(message, except) {
    for (const socket of this.#clients.keys()) if (socket !== except) this.#send(socket, message);
  }
}
