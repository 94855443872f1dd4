// A stand-in for Foundry VTT with the `investigator` system. See README.md.
import { collectErrors, launchBrowser } from "../../support/browser.js";
import { inProject } from "../../support/project.js";
import { listen } from "../../support/server.js";
import { viaJson } from "./common/objects.js";
import { syntheticActor, withId } from "./common/store.js";
import { gestures } from "./gestures.js";
import { install, RELEASES } from "./server/module.js";
import { Relay } from "./server/relay.js";
import { GAME_HOST, PREFIX, routes } from "./server/routes.js";
import { named, seedWorld } from "./server/seed.js";

export { ability, firearm, melee, npc, pc } from "./actors.js";
export { ALL_RULES, NEW_WORLD_RULES } from "./rules.js";
export { chapterWorld } from "./chapter.js";

export async function startWorld({ version, zip = inProject("dist/scuffle.zip"), secondOrigin, seed = 1, ...options }) {
  if (!RELEASES[version]) throw new Error('The stand-in\'s version is 13, 14 or "next".');
  const { systemVersion = RELEASES[version].systemVersion, dice3d = false, roundTime = 0 } = options;
  const release = { ...RELEASES[version], systemVersion };
  const installed = install(zip, release);
  const { manifest } = installed;
  const data = seedWorld(release, options);
  const browser = options.browser ?? (await launchBrowser());
  const http = await listen(routes(installed, { ...release, secondOrigin, python: options.python }));
  const channels = ["system.investigator", ...(manifest.socket ? [`module.${manifest.id}`] : [])];
  const relay = new Relay(http.server, data, {
    channels,
    seed,
    greeting: { release, manifest, dice3d: Boolean(dice3d), roundTime },
  });
  relay.animations.dice.delay = dice3d.delay ?? relay.animations.dice.delay;

  const contexts = new Map();
  const logs = new Map();
  const tokens = () => data.Scene.flatMap((scene) => scene.tokens);

  async function newContext(viewport = { width: 1400, height: 900 }) {
    const context = await browser.newContext({ viewport, reducedMotion: "reduce" });
    await options.python?.lendTo(context);
    return context;
  }

  async function ready(page) {
    await page.waitForFunction(() => globalThis.standIn?.loading);
    await page.evaluate(() => globalThis.standIn.loading);
    return page;
  }

  function tokenActor(name) {
    const token = named(tokens(), name);
    return viaJson(token.actorLink ? withId(data.Actor, token.actorId) : syntheticActor(data, token));
  }

  return {
    ...gestures(relay),
    data,
    writes: relay.writes,
    refused: relay.refused,
    emits: relay.emits,
    rolled: relay.rolled,

    async join(name, { lang = "en", theme = "dark", settings = {}, device = name, viewport } = {}) {
      const user = named(data.User, name)._id;
      if (!contexts.has(device)) contexts.set(device, newContext(viewport));
      const page = await (await contexts.get(device)).newPage();
      const requests = [];
      page.on("request", (request) => requests.push(request.url()));
      logs.set(page, { requests, errors: collectErrors(page) });
      const query = new URLSearchParams({ user, lang, theme, settings: JSON.stringify(settings) });
      await page.goto(`${http.origin(GAME_HOST)}${PREFIX}/game?${query}`);
      return ready(page);
    },
    async reload(page) {
      await page.reload();
      await ready(page);
    },
    requests: (page) => [...logs.get(page).requests],
    errors: (page) => (page ? [logs.get(page)] : [...logs.values()]).flatMap((log) => log.errors),
    notifications: (page) => page.evaluate(() => globalThis.standIn.notifications),
    printed: (page) => page.evaluate(() => globalThis.standIn.printed),
    coreKeys: (page) => page.evaluate(() => globalThis.standIn.coreKeys),
    clipboard: (page) => page.evaluate(() => globalThis.standIn.clipboard),

    userId: (name) => named(data.User, name)._id,
    actor: (name) => viaJson(named(data.Actor, name)),
    token: (name) => viaJson(named(tokens(), name)),
    tokenActor,
    combat: () => viaJson(data.Combat.find((combat) => combat.active)),
    time: () => relay.time,
    messages: () => viaJson(data.ChatMessage),
    sheet(name) {
      const { items, effects, system } = tokenActor(name);
      const column = (type, read) =>
        Object.fromEntries(items.filter((item) => item.type === type).map((item) => [item.name, read(item.system)]));
      return {
        pools: column("generalAbility", ({ pool }) => pool),
        ammo: column("weapon", ({ ammo }) => ammo.value),
        healthBar: system.resources.health?.value,
        statuses: effects.flatMap((effect) => effect.statuses),
      };
    },
    tracker: (page) =>
      page.evaluate(() => ({
        round: game.combat.round,
        order: game.combat.turns.map(({ name }) => name),
        turn: game.combat.combatant?.name ?? null,
        defeated: game.combat.turns.filter(({ defeated }) => defeated).map(({ name }) => name),
      })),

    queueDice: (...faces) => void relay.faces.push(...faces),
    async enterDie(page, face) {
      await page.getByLabel("Manual die").fill(String(face));
      await page.getByLabel("Manual die").press("Enter");
    },
    failNextWrite: (matcher = {}) =>
      new Promise((resolve) =>
        relay.trap(matcher, (write, _proceed, fail) => {
          fail("The stand-in failed this write on purpose.");
          resolve(write);
        }),
      ),
    holdNextWrite: (matcher = {}) =>
      new Promise((resolve) => relay.trap(matcher, (write, release) => resolve({ write, release }))),
    settle: () => relay.settle(),

    async close() {
      if (!options.browser) await browser.close();
      else await Promise.all([...contexts.values()].map(async (context) => (await context).close()));
      relay.close();
      await http.close();
    },
  };
}
