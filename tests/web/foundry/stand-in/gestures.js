// What a user does at the table outside the module. Each resolves once its writes have reached every page.

export function gestures(relay) {
  async function inPage(page, action, ...args) {
    await page.evaluate(action, args);
    await relay.settle();
  }

  function hold(kind) {
    relay.animations[kind].hold();
    return async () => {
      await relay.settle();
      relay.animations[kind].finish();
      await relay.settle();
    };
  }

  const target = (page, ...names) =>
    inPage(page, (all) => game.user._target(all.map((name) => globalThis.standIn.token(name).id)), ...names);

  return {
    target,

    async sheetAttack(page, token, weapon, { target: names, ...options } = {}) {
      if (names) await target(page, ...[names].flat());
      const attack = ([name, ...rest]) => globalThis.standIn.sheetAttack(globalThis.standIn.token(name).actor, ...rest);
      await inPage(page, attack, token, weapon, options);
    },

    skull: (page, token) =>
      inPage(page, ([name]) => globalThis.standIn.toggleDefeated(globalThis.standIn.token(name).combatant), token),

    async passTurn(page, combatant) {
      await page.getByRole("button", { name: `Give the turn to ${combatant}`, exact: true }).dispatchEvent("click");
      await relay.settle();
    },

    async walk(page, token, squares, { hold: held = false } = {}) {
      const arrive = hold("walk");
      const move = async ([name, [x, y]]) => {
        const { size } = canvas.scene.grid;
        await globalThis.standIn.token(name).update({ x: x * size, y: y * size });
      };
      await inPage(page, move, token, squares);
      if (!held) await arrive();
      return arrive;
    },

    /** Foundry 14 can move a window into a browser window of its own, which is another document. Resolves to that page. */
    async detach(page, selector) {
      const move = (element) => void open().document.body.append(element);
      const [popup] = await Promise.all([page.waitForEvent("popup"), page.locator(selector).evaluate(move)]);
      return popup;
    },

    holdDice: () => hold("dice"),

    hideTab: (page, hidden = true) =>
      page.evaluate((value) => {
        Object.defineProperties(document, {
          hidden: { value, configurable: true },
          visibilityState: { value: value ? "hidden" : "visible", configurable: true },
        });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden),
  };
}
