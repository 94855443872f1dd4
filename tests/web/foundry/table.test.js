// What the table sees. "#n" is a report to the system's own tracker, lumphammer/gumshoe-fvtt.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { fill } from "../support/panel.js";
import { inProject, scuffle } from "../support/project.js";
import { eventually, useFoundry } from "./session.js";
import { chapterWorld, firearm, melee, npc, pc } from "./stand-in/index.js";

const openWorld = useFoundry();
const pick = (option) => ({ option });

/** The file that the GM's button saves, which must be valid. */
async function exported(gm) {
  const [download] = await Promise.all([
    gm.page.waitForEvent("download"),
    gm.button("Export as an encounter", gm.window).click(),
  ]);
  assert.equal((await scuffle(["validate", await download.path()])).status, 0);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

test("the zip is a whole module that claims no verified version", () => {
  const files = unzipSync(readFileSync(inProject("dist/scuffle.zip")));
  const manifest = JSON.parse(Buffer.from(files["module.json"]));
  const named = [
    ...manifest.esmodules,
    manifest.styles[0].src,
    ...manifest.languages.map(({ path }) => path),
    "engine.js",
    "LICENSE",
  ];
  assert.deepEqual(
    named.filter((name) => !files[name]),
    [],
  );
  assert.doesNotMatch(JSON.stringify(manifest), /"verified"/);
  assert.ok(readFileSync(inProject("pyproject.toml"), "utf8").includes(`version = "${manifest.version}"`));
});

test("#150, #26, #67, #51: one token of three spends and is hurt, with bonus and armour, in one card; undo restores the sheets", async (t) => {
  const { world, gm, health } = await openWorld(t, {
    settings: { "investigator.useNpcCombatBonuses": true },
    actors: [
      pc({
        name: "Ann",
        abilities: { Shooting: 2, Health: 9 },
        weapons: [firearm("Colt", 0, { ammo: { min: 0, max: 6, value: 1 } })],
      }),
      npc({
        name: "Mook",
        abilities: { Scuffling: { rating: 4, combatBonus: 1 }, Health: 6 },
        weapons: [melee("Club", 0)],
        stats: { armor: 1 },
      }),
    ],
    tokens: [
      { actor: "Ann", linked: true, at: [0, 0] },
      ...[1, 2, 3].map((n) => ({ actor: "Mook", name: `Mook ${n}`, at: [n, 0] })),
    ],
  });
  const base = structuredClone(world.actor("Mook"));
  await gm.start();
  world.queueDice(3, 3, 1, 2);
  await gm.attack("Mook 1", 0);
  await gm.press("ui.play_turn");
  await eventually(
    () => gm.cards(),
    [
      "Ann shoots Mook 1: 3 against 3, a hit. Damage 3 + 2 point-blank - 1 armour = 4. Health 6 → 2.",
      "Mook 1 attacks Ann (Club): 1 + 2 spent + 1 bonus = 4 against 3, a hit. Damage 2. Health 9 → 7.",
    ],
  );
  const mooks = () => [1, 2, 3].map((n) => Object.values(world.sheet(`Mook ${n}`).pools));
  await eventually(mooks, [
    [2, 2],
    [4, 6],
    [4, 6],
  ]);
  assert.deepEqual(world.actor("Mook"), base);

  await gm.tool("interrupt", { Who: pick("Ann") });
  await gm.button("Mook 2").click();
  await gm.now.getByText("The sheet shows too little ammunition").waitFor();
  world.queueDice(1);
  await gm.press("ui.roll");
  await eventually(async () => (await gm.cards())[2], /a miss[^]*out of ammunition/);

  await gm.api({ do: "interrupt", target: "Ann" });
  world.queueDice(6);
  await gm.api({ do: "reload" });
  await eventually(() => world.sheet("Ann").ammo.Colt, 6);
  for (let times = 0; times < 2; times++) await gm.api({ do: "undo" });
  await eventually(() => world.sheet("Ann").ammo.Colt, 0);
  await gm.reached(JSON.parse(world.combat().flags.scuffle.fight).state.revision);

  await gm.tool("damage", { "Mook 2": true, "Amount (3 or d+3)": 20 });
  await eventually(() => [health("Mook 2"), world.sheet("Mook 2").statuses], [-14, ["dead"]]);
  for (let times = 0; times < 5; times++) await gm.press("ui.undo");
  await eventually(
    () => [mooks(), world.sheet("Mook 2").statuses, world.sheet("Ann").ammo.Colt, health("Ann")],
    [Array(3).fill([4, 6]), [], 1, 9],
  );
  await eventually(async () => (await world.tracker(gm.page)).defeated, []);
});

test("#919, #38, #281: set-up shows its guesses and takes corrections, which are remembered", async (t) => {
  const { actors, tokens } = chapterWorld();
  actors.push(
    npc({
      name: "Sniper",
      abilities: { Shooting: 2, Vigor: 5 },
      weapons: [firearm("Rifle", 1, { ability: "Firarms" })],
    }),
  );
  const { world, gm } = await openWorld(t, { actors, tokens: [...tokens, { actor: "Sniper", at: [9, 9] }] });
  await gm.window.getByText(/Sniper is not in the fight.*Health/).waitFor();
  await gm.setting("ability_names", "Vigor = health");
  await gm.setting("rule_shooters_first", false);
  await gm.setting("rule_critical_hits", true);
  const sniper = gm.window.getByRole("group", { name: "Sniper" });
  await sniper.getByText("Guessed from the sheet").click();
  assert.match(await sniper.innerText(), /Firarms/);
  await gm.correct("Sniper", { side: pick("investigators"), surprised: true });
  await gm.correct("Mercenary B", { mook: true });
  await gm.window.getByRole("group", { name: "Charles" }).locator("summary").click();
  await gm.correct("Charles", { "Hand them": pick("axe") });
  assert.equal((await exported(gm)).opponents[1].mook, true);
  await gm.start();
  assert.deepEqual(await gm.names(), ["Bob", "Alice", "Mercenary A", "Charles", "Mercenary B", "Sniper"]);
  assert.match(await gm.details("Sniper"), /surprised, weapon ready, Shooting 2 \(O1\)/);

  await gm.button("Set up again…", gm.window).click();
  await gm.button("Forget the fight", gm.window).click();
  await gm.window.getByText("Set up the fight").waitFor();
  await world.reload(gm.page);
  await gm.page.keyboard.press("Shift+K");
  await gm.start();
  const { rules, investigators, opponents } = await exported(gm);
  assert.equal(rules.critical_hits, true);
  assert.deepEqual(
    [investigators[2].weapons, investigators[3].name, investigators[3].surprised],
    [["axe"], "Sniper", undefined],
  );
  assert.deepEqual(
    opponents.map(({ mook }) => mook),
    [undefined, true],
  );
});

test("players see neither hidden tokens nor, until the GM allows it, foes' numbers; names stay text", async (t) => {
  const { actors, tokens } = chapterWorld();
  Object.assign(tokens[3], { name: "<b>Merc</b>" });
  Object.assign(tokens[4], { name: "Lurker", hidden: true });
  const { world, gm, sit } = await openWorld(t, { actors, tokens });
  const player = await sit("Player 1");
  await gm.start();
  await player.button("<b>Merc</b>").click();
  await player.button("Spend 2").waitFor();
  assert.equal(await player.row("<b>Merc</b>").getByRole("meter").count(), 0);
  await gm.setting("foe_numbers", true);
  await eventually(() => player.health("<b>Merc</b>"), 7);
  await player.button("Spend 2 100%").waitFor();

  world.queueDice(1, 6, 1);
  await player.press("ui.roll");
  await gm.api({ do: "pass" });
  await eventually(() => player.status(), "Round 1");
  await gm.api({ do: "auto" });
  await eventually(
    () => player.cards(),
    ["Alice shoots <b>Merc</b>: 1 against 3, a miss.", "Someone shoots Bob: a hit. Damage 1. Health 10 → 9."],
  );
  assert.doesNotMatch(await player.page.locator("body").innerText(), /Lurker/);
  assert.doesNotMatch(
    world
      .messages()
      .map(({ content }) => content)
      .join(),
    /<b>/,
  );

  // Nor is the name in any card, even a whispered one, in the player's console, or in what the socket sends them.
  await gm.api({ do: "damage", targets: ["Lurker"], amount: 1 });
  await eventually(async () => (await gm.cards())[2], /Lurker/);
  const second = await sit("Second GM");
  await second.window.getByText("Lurker").first().waitFor();
  const heard = world.emits.filter(({ recipients }) => recipients?.includes(world.userId("Player 1")) ?? true);
  assert.doesNotMatch(JSON.stringify([world.messages(), await world.printed(player.page), heard]), /Lurker/);
  assert.match((await second.cards())[1], /Lurker shoots Bob/);

  await gm.page.evaluate(() => game.combat.delete().then(Boolean));
  await world.reload(second.page);
  await eventually(async () => (await second.cards()).slice(1).join("|"), /^Someone shoots[^|]*\|Only the GM can read/);

  // Earlier releases kept both texts on the card, and named no combat.
  const card = JSON.stringify({ "gm.en": ["Lurker hides."], "players.en": ["Someone hides."] });
  const old = { content: '<div class="scuffle-card"></div>', flags: { scuffle: { card, serial: 1 } } };
  await gm.page.evaluate((data) => ChatMessage.create(data).then(Boolean), old);
  const latest = async (seat) => (await seat.cards()).at(-1);
  await eventually(() => Promise.all([gm, player].map(latest)), ["Lurker hides.", "Someone hides."]);
});

test("stock foes and pasted stat blocks become NPCs with tokens, and the forecast is the GM's alone", async (t) => {
  const { world, gm, sit, health } = await openWorld(t);
  const player = await sit("Player 1");
  await gm.window.getByText("Add foes as new NPCs").click();
  await gm.window.getByText("Paste stat blocks").click();
  await fill(gm.window, {
    "Text with stat blocks": "Ghoul\nAbilities: Health 7, Scuffling 9\nHit Threshold: 4\nWeapon: claw +1",
  });
  await gm.button("Read", gm.window).click();
  await gm.button("Add these (1)", gm.window).click();
  await gm.window.getByRole("group", { name: "Ghoul" }).getByText("Hit Threshold 4; claw +1").waitFor();
  await gm.start();

  // The combat has no scene, and the GM is looking at another map.
  await gm.page.evaluate(async () => void (await (await Scene.create({ name: "Elsewhere" })).view()));
  const join = await gm.openTool("join");
  await fill(join, { "Stock foe": pick("thug"), "How many": 6, Health: 5 });
  await gm.play(() => gm.button("Add", join).first().click());
  assert.deepEqual([(await gm.names()).length, health("Thug 6"), world.actor("Thug").type], [12, 5, "npc"]);
  assert.deepEqual(world.data.Scene[1].tokens, []);

  // One who joins in hiding is hidden on the map and in the tracker from the first.
  const shade = { name: "Shade", hidden: true, abilities: { health: 1 } };
  await gm.play(() => gm.api({ do: "join", side: "opponents", fighters: [shade] }));
  assert.deepEqual([world.token("Shade").hidden, world.combat().combatants.at(-1).hidden], [true, true]);

  await gm.window.getByText("Forecast", { exact: true }).click();
  await gm.button("Run the forecast", gm.window).click();
  await gm.window.getByText("Opponents win").waitFor();
  await gm.press("ui.pass");
  assert.equal(await player.window.getByText("Forecast").count(), 0);
});

test("macros have an API and a hook, and the diagnostics can be copied", async (t) => {
  const { world, gm } = await openWorld(t);
  assert.equal(await gm.api({ do: "pass" }), "not_started");
  await gm.start();
  await gm.page.evaluate(() => {
    globalThis.heard = [];
    Hooks.on("scuffle.resolved", ({ combat, command, events }) =>
      globalThis.heard.push([combat === game.combat, command.do, events.map(({ type }) => type)]),
    );
  });
  world.queueDice("manual");
  await gm.api({ do: "damage", targets: ["Bob"], amount: 13 });
  const answered = gm.api({ do: "answer", value: 0 });
  await world.enterDie(gm.page, 6);
  await answered;
  assert.deepEqual(await gm.page.evaluate(() => globalThis.heard), [
    [true, "damage", ["damage", "wound", "consciousness"]],
  ]);
  const view = await gm.page.evaluate(() => game.modules.get("scuffle").api.view());
  assert.deepEqual([view.turn, view.fighters.Bob.health], ["Alice", -3]);

  // With the focus on a button of ours, Foundry keeps its key for targeting, and gets none of these others.
  for (const key of ["9", "Control+z", "Control+z", "t", "Space"])
    await gm.button("Copy diagnostics", gm.window).press(key);
  assert.deepEqual(await world.coreKeys(gm.page), ["target"]);
  await eventually(async () => JSON.parse(await world.clipboard(gm.page)).system, "investigator 10.121");

  // In a detached window, a double click is still one press.
  const detached = await world.detach(gm.page, ".scuffle-window");
  const pass = detached.getByRole("button", { name: gm.t("ui.pass"), exact: true });
  await pass.click();
  await detached.getByText("Turn: Mercenary A").waitFor();
  await pass.hover();
  await detached.mouse.down({ clickCount: 2 });
  await detached.mouse.up({ clickCount: 2 });
  await gm.api({ do: "redo" });
  assert.equal(await gm.page.evaluate(async () => (await game.modules.get("scuffle").api.view()).turn), "Mercenary A");
});
