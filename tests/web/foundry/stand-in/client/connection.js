// The client's side of the socket.
const listeners = new Map();
const waiting = new Map();
let socket;
let lastId = 0;
/** Messages that arrive while the page is still loading. */
let backlog = [];

export const listenFor = (kind, listener) => listeners.set(kind, listener);

export const tell = (kind, body) => socket.send(JSON.stringify({ kind, ...body }));

export function ask(kind, body) {
  return new Promise((resolve, reject) => {
    waiting.set(++lastId, { resolve, reject });
    tell(kind, { id: lastId, ...body });
  });
}

function receive(message) {
  if (message.kind === "ping") setTimeout(() => tell("pong"));
  else if (message.kind === "reply") {
    const { resolve, reject } = waiting.get(message.id);
    waiting.delete(message.id);
    if (message.error) reject(new Error(message.error));
    else resolve(message.value);
  } else listeners.get(message.kind)(message);
}

/** Resolves to the server's greeting. Everything after it waits for `resume`. */
export function connect(userId) {
  socket = new WebSocket(`ws://${location.host}/?user=${userId}`);
  return new Promise((resolve) => {
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.kind === "welcome") resolve(message);
      else if (backlog) backlog.push(message);
      else receive(message);
    };
  });
}

export function resume() {
  const held = backlog;
  backlog = undefined;
  held.forEach(receive);
}

/** `game.socket`. The server adds the sender's id after the data. */
export function gameSocket() {
  const subscribers = new Map();
  const of = (channel) => subscribers.get(channel) ?? [];
  listenFor("emit", ({ channel, data, userId }) => of(channel).forEach((listener) => listener(data, userId)));
  return {
    on: (channel, listener) => void subscribers.set(channel, [...of(channel), listener]),
    off: (channel, listener) =>
      void subscribers.set(
        channel,
        of(channel).filter((each) => each !== listener),
      ),
    emit: (channel, data, { recipients } = {}) => tell("emit", { channel, data, recipients }),
  };
}
