// The GM's tab and `scuffle table`. On a static host there is no such server, and nothing here does anything.

/** @typedef {{ name: string, digest: string, run: string }} GivenFile */

const RETRY_MS = 1000;
const OTHER_TAB = 4409;

export class Server {
  /** The file that the command was given. @type {GivenFile | null} */
  file = null;
  /** The players' link and its QR code, once the server has shared the table. @type {{ link: string, qr: string } | null} */
  invitation = null;
  /** @type {"no_server" | "other_tab" | null} */
  trouble = null;
  /** @type {WebSocket | null} */
  #socket = null;
  #asking = false;
  #met = false;

  /** @param {{ key: () => string, hear: (phone: number, text: string | null) => void, lost: () => void, draw: () => void }} tab */
  constructor(tab) {
    this.tab = tab;
  }

  /** Asks what the server offers. If it shares the table, the phones come to this tab, from any other. */
  async connect() {
    const mayBeOurs = ["127.0.0.1", "localhost"].includes(location.hostname) && /^\/[^/]*$/.test(location.pathname);
    if (!mayBeOurs || this.#socket || this.#asking) return;
    this.#asking = true;
    // The build's own server.json is empty.
    const about = await fetch("server.json", { cache: "no-store" })
      .then((response) => response.json())
      .catch(() => null);
    this.#asking = false;
    // A file is for a tab that the command has just opened, and not for one that outlived the last server.
    if (!this.#met) this.file = about?.file ?? null;
    this.#met = true;
    if (about?.shares) this.#open();
    else if (this.invitation) this.#retry();
    this.tab.draw();
  }

  /** Connects again, with whatever the key now is. */
  reconnect() {
    this.#socket?.close();
    this.#forget();
    this.connect();
  }

  /** @param {[number, object][]} messages Each with the number of its phone. */
  send(messages) {
    if (!messages.length || this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(messages.map(([phone, message]) => [phone, JSON.stringify(message)])));
  }

  #open() {
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/socket?key=${this.tab.key()}`));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (!message.link) return this.tab.hear(message.phone, message.text);
      [this.invitation, this.trouble] = [message, null];
      this.tab.draw();
    };
    socket.onclose = ({ code }) => {
      this.#forget();
      if (code === OTHER_TAB) this.trouble = "other_tab";
      else this.#retry();
      this.tab.draw();
    };
  }

  #forget() {
    if (this.#socket) this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket = null;
    this.tab.lost();
  }

  #retry() {
    this.trouble = "no_server";
    setTimeout(() => this.trouble === "no_server" && this.connect(), RETRY_MS);
  }
}
