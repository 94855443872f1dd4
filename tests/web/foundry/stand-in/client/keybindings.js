const MODIFIERS = { Alt: "altKey", Control: "ctrlKey", Shift: "shiftKey" };

/** Some of Foundry's own keys. What each would do is listed in `standIn.coreKeys`. */
const CORE = {
  macro: [..."1234567890"].map((digit) => ({ key: `Digit${digit}` })),
  undo: [{ key: "KeyZ", modifiers: ["Control"] }],
  target: [{ key: "KeyT" }],
  pause: [{ key: "Space" }],
};

export class Keybindings {
  actions = new Map();
  #closed = false;

  register(namespace, action, config) {
    if (this.#closed) throw new Error("You cannot register a Keybinding after the init hook");
    this.actions.set(`${namespace}.${action}`, config);
  }

  initialize() {
    for (const [name, editable] of Object.entries(CORE)) {
      this.register("core", name, { editable, onDown: () => globalThis.standIn.coreKeys.push(name) });
    }
    this.#closed = true;
    addEventListener("keydown", (event) => {
      // A button counts as having the focus only inside a form.
      if (event.target.closest?.("input, select, textarea, form button")) return;
      const pressed = ({ key, modifiers = [] }) =>
        key === event.code &&
        Object.entries(MODIFIERS).every(([name, held]) => event[held] === modifiers.includes(name));
      for (const { editable = [], uneditable = [], restricted, onDown } of this.actions.values()) {
        if ((restricted && !game.user.isGM) || ![...editable, ...uneditable].some(pressed)) continue;
        if (onDown?.({ event, key: event.code })) return event.preventDefault();
      }
    });
  }
}
