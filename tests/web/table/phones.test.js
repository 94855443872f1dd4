// An evening with players' phones, from a wheel that is installed outside the checkout.
// tests/cli/test_table.py tests the server's guards, and tests/bridge/test_phones.py what a player may see and send.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { launchBrowser, sameDice } from "../support/browser.js";
import { picture, words } from "../support/panel.js";
import { inProject } from "../support/project.js";
import { ask, openGm, openPhone, sharedTable } from "./sharing.js";

const [en, ru] = [words("en"), words("ru")];
const PYTHON = inProject(".venv/bin/python");
const investigator = (name, abilities, more) => ({
  name,
  abilities: { health: 30, stability: 9, athletics: 6, ...abilities },
  weapons: ["heavy-pistol"],
  notes: "SECRET past",
  ...more,
});
const WEIR = {
  name: "The warden of the weir",
  notes: "SECRET plot",
  rules: { preset: "horror" },
  investigators: [
    investigator("Alice", { shooting: 12, medic: 5 }),
    investigator(
      "Борис",
      { shooting: 11, magic: 6 },
      { powers: [{ name: "sunfire", cost: 3, when: "turn", damage: "d+1" }] },
    ),
    investigator("<i>Dana</i>", { shooting: 10 }, { powers: [{ name: "shout", cost: { athletics: 1 }, when: "any" }] }),
  ],
  opponents: [
    {
      ...{ name: "Warden", abilities: { health: 731, scuffling: 4, "SECRET lore": 863 }, armor: 597, fear: 5 },
      ...{ notes: "SECRET weakness", weak_to: ["SECRET salt"], weapons: [{ name: "claw", type: "natural" }] },
      powers: [{ name: "SECRET mist", cost: { "SECRET lore": 1 }, when: "turn", text: "SECRET way out" }],
    },
  ],
  bystanders: [{ name: "SECRET lurker", hidden: true, abilities: { health: 5 } }],
};
const SECRETS = /SECRET|\b(731|863|597)\b/i;

/** Only our own package is installed here. tests/test_packaging.py checks what it depends on. */
function installWheel(folder) {
  const python = (...args) =>
    execFileSync(PYTHON, args, { stdio: "pipe", env: { ...process.env, SCUFFLE_PAGE: inProject("dist/table") } });
  python("-m", "hatchling", "build", "--target", "wheel", "--directory", folder);
  const wheel = join(folder, readdirSync(folder)[0]);
  python(
    "-m",
    "pip",
    "install",
    "--quiet",
    "--no-index",
    "--no-deps",
    "--no-compile",
    "--target",
    `${folder}/site`,
    wheel,
  );
  // With no PATH, there is no Node.js.
  return sharedTable([PYTHON, "-m", "scuffle_cli"], { cwd: folder, env: { PYTHONPATH: `${folder}/site` } });
}

/** Stands between a phone and the server, to record what the phone hears and to lose messages. */
function faultyLine() {
  const line = { heard: [], said: [], losesReplies: false, isDown: false };
  line.prepare = (page) =>
    page.routeWebSocket(/socket/, (phone) => {
      if (line.isDown) return phone.close();
      const server = phone.connectToServer();
      line.cut = () => Promise.all([phone.close(), server.close()]);
      line.say = (message) => server.send(JSON.stringify(message));
      phone.onMessage((text) => (line.said.push(JSON.parse(text)), server.send(text)));
      server.onMessage((text) => (text && line.heard.push(JSON.parse(text)), line.losesReplies || phone.send(text)));
    });
  /** Sends a call that the phone's own page would not. */
  line.call = async (fields) => {
    const [id, { scene }] = [`call ${line.heard.length}`, line.heard.findLast(({ type }) => type === "picture")];
    line.say({ type: "call", id, op: "step", scene, ...fields });
    while (!line.heard.some((reply) => reply.id === id)) await new Promise((resolve) => setTimeout(resolve, 10));
    const { fault, refusal } = line.heard.find((reply) => reply.id === id);
    return fault ?? refusal;
  };
  return line;
}

test("an evening with three phones and a TV", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "scuffle-table-"));
  const [browser, server] = await Promise.all([launchBrowser(), installWheel(folder)]);
  t.after(() => Promise.all([browser.close(), server.stop()]).then(() => rmSync(folder, { recursive: true })));
  writeFileSync(join(folder, "weir.json"), JSON.stringify(WEIR));
  await server.start("weir.json");
  const gm = await openGm(browser, server.url, sameDice);
  await gm.panel.reached(0);

  async function device(options) {
    const line = faultyLine();
    return {
      line,
      ...(await openPhone(browser, gm.link, { prepare: line.prepare, reducedMotion: "reduce", ...options })),
    };
  }
  const phones = await Promise.all([device(), device({ lang: "ru" }), device({ colorScheme: "dark" })]);
  const [alice, boris, dana] = phones;
  const tv = await device({ viewport: { width: 1280, height: 720 }, isMobile: false });
  const shows = ({ page }, text) => page.getByText(text).first().waitFor();
  const count = async ({ panel }, text) => (await panel.log()).split(text).length - 1;
  async function inStep(...some) {
    const revision = await gm.panel.revision();
    await Promise.all((some.length ? some : phones).map(({ panel }) => panel.reached(revision)));
  }
  /** One command on a phone, which the GM's page then shows too. */
  async function plays({ panel }, act) {
    await panel.reached(await gm.panel.revision());
    await act(panel);
    await gm.panel.reached(await panel.revision());
  }
  const shoots = (phone, target = "Warden") => plays(phone, (panel) => panel.attack(target, 2));

  await t.test("the GM admits, refuses and removes", async () => {
    await picture(gm.page, "phones-invitation");
    await gm.press("ui.phones.show");
    await shows(boris, "Alice");
    await picture(boris.page, "phone-picking-ru");
    await ask(gm, tv, "Alice", "ui.phones.refuse");
    await shows(tv, en("ui.phone.refused"));
    assert.equal(await tv.line.call({ command: { do: "pass", revision: 0 } }), "phone.not_admitted");
    assert.doesNotMatch(JSON.stringify(tv.line.heard), /Warden|weir|health/i);
    await ask(gm, tv, "Alice");
    await picture(gm.page, "phones-only-code");
    await gm.press("ui.phones.back");
    await tv.panel.reached(0);
    await gm.press("ui.phones.remove");
    await shows(tv, en("ui.phone.removed"));

    for (const [index, phone] of phones.entries()) await ask(gm, phone, WEIR.investigators[index].name);
    await ask(gm, tv, en("ui.phone.as_tv"));
    await shows(tv, "Turn: Alice");
    await inStep();
    await assertAccessible(gm.page, ".sc-invitation");
    await picture(gm.page, "phones-seated");
    await gm.press("ui.phones.hide");
  });

  await t.test("each player answers their own question in a scare", async () => {
    await gm.panel.play(() => gm.panel.button("Scare them: loss 5").click());
    await inStep();
    assert.equal(await boris.panel.now.locator(".sc-question button").count(), 0);
    assert.match(await boris.line.call({ command: { do: "answer", value: 0, revision: 1 } }), /ход/);
    await picture(alice.page, "phone-question-en");
    for (const phone of phones)
      await plays(phone, (panel) => panel.play(() => panel.now.locator(".sc-spend").last().click()));
    assert.match(await alice.page.locator(".sc-own-pools").innerText(), /Stability 6\/9/);
  });

  await t.test("a double tap and a lost reply each play once, and nobody acts for another", async () => {
    const command = { do: "pass", revision: await gm.panel.revision() };
    assert.match(await dana.line.call({ command, player: "Alice" }), /not the turn/);
    assert.match(await alice.line.call({ command: { ...command, do: "undo" } }), /Only the GM/);
    assert.equal(await alice.line.call({ command, op: "export" }), "phone.failed");
    assert.equal(await alice.line.call({ command, scene: "another" }), "phone.moved_on");

    await alice.panel.button("Warden").click();
    await alice.panel.spendButton(2).click();
    await picture(alice.page, "phone-attack-en");
    await assertAccessible(alice.page);
    await plays(alice, (panel) => panel.play(() => panel.button(en("ui.roll")).dblclick()));

    await inStep();
    await boris.panel.button("Warden").click();
    await boris.panel.spendButton(2).click();
    await picture(boris.page, "phone-attack-ru", { fullPage: true });
    boris.line.losesReplies = true;
    await gm.panel.play(() => boris.panel.button(ru("ui.roll")).click());
    await boris.line.cut();
    boris.line.losesReplies = false;
    await inStep();
    const { id } = boris.line.said.findLast(({ op }) => op === "step");
    assert.equal(boris.line.said.filter((call) => call.id === id).length, 2);
    assert.deepEqual([await count(gm, "Alice shoots"), await count(gm, "Борис shoots")], [1, 1]);
    assert.equal(await boris.page.getByRole("alert").count(), 0);
  });

  await t.test("a phone is offline for a round, and the GM plays for it and undoes", async () => {
    dana.line.isDown = true;
    await dana.line.cut();
    await shows(dana, en("ui.phone.connecting"));
    await picture(dana.page, "phone-offline-dark");
    // This tap waits for the line, and by then is out of date.
    await dana.panel.button(en("ui.pass")).click();
    await gm.panel.attack("Warden", 1);
    await gm.panel.press("ui.play_turn");
    await shoots(alice);
    await gm.panel.press("ui.undo");
    await inStep(alice);
    assert.equal(await count(alice, "Alice shoots"), 1);
    await shoots(alice);
    await shoots(boris);
    dana.line.isDown = false;
    await inStep();
    assert.match(await gm.panel.status(), /Round 2.*Dana/s);
    assert.equal(await dana.panel.log(), await alice.panel.log());
  });

  await t.test("a tap waits while the server restarts, and a reload of the GM's tab loses nothing", async () => {
    const revision = await gm.panel.revision();
    await server.stop();
    await shows(gm, "The phones are cut off");
    await dana.panel.button(en("ui.pass")).click();
    await server.start("weir.json");
    await gm.panel.reached(revision + 1);
    await Promise.all([gm.page.reload(), alice.page.reload(), boris.page.goto(gm.link.split("#")[0])]);
    await shows(gm, en("ui.given.known", { name: "weir.json" }));
    await gm.panel.reached(revision + 1);
    await gm.panel.press("ui.play_turn");
    await inStep();
  });

  await t.test("real dice, once the GM allows them", async () => {
    await gm.page.getByLabel(en("ui.real_dice"), { exact: true }).check();
    await shoots(alice);
    assert.equal(await alice.panel.now.locator(".sc-face").count(), 0);
    await gm.page.getByRole("button", { name: /^Phones/ }).click();
    await gm.page.getByLabel(en("ui.phones.dice")).check();
    await plays(alice, (panel) => panel.dice(6, 4));
    assert.match(await gm.panel.log(), /Alice shoots Warden: 6 \+ 2/);
    await gm.page.getByLabel(en("ui.real_dice"), { exact: true }).uncheck();
    await gm.press("ui.phones.hide");
  });

  await t.test("a player's powers, out of turn and in it", async () => {
    await inStep();
    assert.equal(await alice.page.getByRole("button", { name: /shout|sunfire/i }).count(), 0);
    await plays(dana, (panel) => panel.play(() => dana.page.getByRole("button", { name: /^shout/i }).click()));
    await inStep();
    await boris.page.getByRole("button", { name: /^sunfire/i }).click();
    await picture(boris.page, "phone-power-ru");
    await picture(dana.page, "phone-power-dark");
    const target = boris.page.getByRole("form", { name: "sunfire" }).getByRole("button");
    await plays(boris, (panel) => panel.play(() => target.click()));
    assert.match(await gm.panel.log(), /Dana.*shout[^]*Борис.*sunfire/i);
    assert.match(await boris.page.locator(".sc-own-pools").innerText(), /3\/6/);
  });

  await t.test("first aid, and the same seats in a second scene", async () => {
    await gm.panel.tool("damage", { Борис: true, [en("ui.amount")]: 4 });
    await gm.panel.tool("damage", { Warden: true, [en("ui.amount")]: 999 });
    await inStep();
    await picture(alice.page, "phone-aid-en");
    const health = await gm.panel.health("Борис");
    const dose = alice.page.getByRole("group", { name: /→ Борис/ }).getByRole("button");
    await plays(alice, (panel) => panel.play(() => dose.first().click()));
    assert.equal(await gm.panel.health("Борис"), health + 2);

    await gm.press("ui.next_scene", gm.panel.now);
    await gm.press("ui.add");
    await gm.press("ui.start_fight");
    await gm.panel.reached(0);
    await inStep();
    assert.equal(await boris.panel.health("Борис"), health + 2);
    await shoots(
      alice,
      (await gm.panel.names()).find((name) => name.startsWith("Thug")),
    );
    await shows(tv, "Alice shoots Thug");
    await picture(tv.page, "phone-tv");
    assert.equal(await count(alice, "Warden"), 0);
  });

  await t.test("the GM hides a fighter from the other phones", async () => {
    await gm.panel.details("Alice");
    await gm.panel.play(() => gm.press("ui.hide", gm.panel.row("Alice")));
    await inStep();
    assert.deepEqual([await alice.panel.row("Alice").count(), await boris.panel.row("Alice").count()], [1, 0]);
    await gm.panel.press("ui.undo");
    await boris.panel.row("Alice").waitFor();
  });

  await t.test("no device was sent a secret or an engine", async () => {
    for (const { line, page } of [...phones, tv]) {
      const heard = JSON.stringify(line.heard);
      assert.match(heard, /Warden/);
      assert.doesNotMatch(heard, SECRETS);
      const others = [...phones, tv].filter((other) => other.line !== line);
      for (const other of others) assert.ok(!heard.includes(other.line.said[0].device));
      assert.deepEqual(page.workers(), []);
    }
  });

  await t.test("the phones follow a second tab, and the first when it is used again", async () => {
    const second = await gm.page.context().newPage();
    await second.goto(server.url);
    await shows(gm, en("ui.phones.other_tab"));
    await second.close();
    // Alice's shot may have won the fight, which would leave no turn to play.
    await gm.panel.press("ui.undo");
    await inStep();
  });

  await t.test("between fights the GM is reminded to make a backup", async () => {
    const reminder = gm.page.getByText(en("ui.backup.reminder"));
    assert.equal(await reminder.count(), 0);
    await gm.press("ui.menu");
    await gm.press("ui.new_fight");
    await reminder.waitFor();
    await picture(gm.page, "backup-reminder");
    await Promise.all([gm.page.waitForEvent("download"), gm.press("ui.back_up")]);
    await reminder.waitFor({ state: "detached" });
  });

  await t.test("a new link shuts the old one out", async () => {
    await gm.page.getByRole("button", { name: /^Phones/ }).click();
    await gm.press("ui.phones.new_link");
    await shows(alice, en("ui.phone.wrong_key"));
    assert.notEqual(await gm.page.locator(".sc-invitation a").innerText(), gm.link);
  });

  await t.test("the offer to open the file afresh outlasts the server", async () => {
    await server.stop();
    await server.start("weir.json");
    await gm.page.reload();
    await shows(gm, en("ui.given.known", { name: "weir.json" }));
    await server.stop();
    await gm.press("ui.given.again");
    await gm.panel.reached(0);
    assert.ok((await gm.panel.names()).includes("Warden"));
  });

  // The browser logs each try at a server that is down.
  const errors = [gm, tv, ...phones].flatMap((one) => one.errors);
  assert.deepEqual(
    errors.filter((error) => !/ERR_CONNECTION_(REFUSED|RESET)|CLOSING or CLOSED/.test(error)),
    [],
  );
});
