import assert from "node:assert/strict";
import { test } from "node:test";
import { followed, isTheParty, withParty } from "../../../wasm_bridge/web/table/form/party.js";
import {
  added,
  BLANK,
  fightersOf,
  labelOf,
  moved,
  removed,
  withoutLeftTitle,
} from "../../../wasm_bridge/web/table/form/roster.js";

const thug = (fields) => ({ name: "Thug", abilities: { health: 4 }, ...fields });
const adding = (...foes) => foes.reduce((form, foe) => added(form, { opponents: [foe] }), BLANK);
const labels = (form) => fightersOf(form).map(labelOf);

test("a foe added again raises the count, and any other namesake is numbered", () => {
  assert.deepEqual(labels(adding(thug(), thug({ count: "2" }), thug())), ["Thug ×4"]);
  assert.deepEqual(labels(adding(thug(), thug({ armor: 1 }), thug({ name: "thug" }))), [
    "Thug",
    "Thug (2)",
    "thug (3)",
  ]);
  assert.deepEqual(labels(adding(thug(), thug({ name: "Thug 2" }), thug())), ["Thug", "Thug 2", "Thug (2)"]);
  assert.deepEqual(labels(adding(thug({ count: 2 }), thug({ count: "lots" }))), ["Thug ×2", "Thug"]);
  assert.equal(adding(thug({ id: "t" }), thug({ id: "t" })).opponents[1].id, undefined);
  assert.equal(adding({ abilities: {} }, { abilities: {} }).opponents.length, 2);
});

test("nobody is left aiming at a fighter who has gone", () => {
  const form = {
    investigators: [{ name: "Ann", target: "thug 2" }],
    opponents: [thug({ count: 2 }), { name: "Boss" }],
  };
  const target = (changed) => changed.investigators[0].target;
  assert.equal(target(removed(form, "opponents", 1)), "thug 2");
  assert.equal(target(removed(form, "opponents", 0)), undefined);
  assert.equal(target(moved(form, "opponents", 0, "investigators")), undefined);
  assert.equal(adding(thug({ target: "Ann" })).opponents[0].target, undefined);
});

test("the GM's edits to a party follow it, unless that would take a guess", () => {
  const ann = (pool, fields) => ({ name: "Ann", abilities: { health: { rating: 8, pool } }, ...fields });
  const [bob, cy] = [{ name: "Bob" }, { name: "Cy" }];
  const before = [ann(1), bob];
  assert.deepEqual(followed(before, [ann(1, { armor: 1 }), bob, cy], [ann(5), bob]), [ann(5, { armor: 1 }), bob, cy]);
  assert.deepEqual(followed(before, [ann(1)], [ann(5), bob, cy]), [ann(5), cy]);
  assert.deepEqual(followed(before, before, [bob]), [bob]);
  for (const [edited, now] of [
    [[ann(1, { name: "Anna" }), bob], before],
    [[ann(1, { armor: 1 }), bob], [bob]],
    [[...before, ann(8)], before],
    [
      [...before, cy],
      [...before, cy],
    ],
    [[ann(1, { weapons: ["knife"] })], [ann(1, { weapons: ["club"] })]],
  ])
    assert.equal(followed(before, edited, now), null);
});

test("an investigator takes a namesake's place and id, and two newcomers of one name stay two", () => {
  const form = {
    investigators: [{ name: "Алёна", id: "a" }, { name: "Zed" }],
    opponents: [thug({ target: "a" })],
    so_far: {},
  };
  const after = added(form, { investigators: [{ name: "алена", armor: 1, target: "Thug" }] });
  assert.deepEqual(after.investigators, [{ name: "алена", armor: 1, target: "Thug", id: "a" }, { name: "Zed" }]);
  assert.deepEqual([after.opponents[0].target, after.so_far], ["a", undefined]);
  assert.deepEqual(labels(added(BLANK, { investigators: [thug(), thug()] })), ["Thug", "Thug (2)"]);
  const agents = [{ name: "Agent 1" }, { name: "Agent 2" }];
  const pair = { investigators: [{ name: "Agent", count: 2 }] };
  assert.deepEqual(labels(added(pair, { investigators: agents })), ["Agent 1", "Agent 2"]);
});

test("the current party is known by most of its names, and its dead leave the form", () => {
  const named = (...names) => names.map((name) => ({ name }));
  const party = { encounter: { investigators: [{ name: "Ann", armor: 2 }] }, names: ["Ann", "Bob"], told: [] };
  const verdicts = [named("ann", "Bob", "Cy"), named("Ann", "Cy"), []].map((some) => isTheParty(party, some));
  assert.deepEqual(verdicts, [true, false, false]);
  assert.equal(isTheParty({ ...party, encounter: BLANK }, named("Ann", "Bob")), false);
  const { investigators } = withParty({ investigators: named("Bob", "Ann", "Cy") }, party);
  assert.equal(JSON.stringify(investigators), '[{"name":"Ann","armor":2},{"name":"Cy"}]');
});

test("stat blocks added to a box that has some are read apart, and an edit keeps its place", () => {
  const box = (work) => ({ pasted: { opponents: work } });
  const own = { text: "Rat", edit: { span: [0, 0, 3], text: "Bat" } };
  assert.deepEqual(added(box(own), box({ text: "Ghoul\nHealth 7" })).pasted.opponents, {
    text: "Rat",
    files: [{ name: "Ghoul", text: "Ghoul\nHealth 7" }],
    cards: [],
    edit: { span: [1, 0, 3], text: "Bat" },
  });
});

test("a scene's title and notes leave with the last of its foes, and the GM's own stay", () => {
  const scene = { name: "Crypt", notes: "Dark.", opponents: [thug({ count: 2 }), { name: "Ghoul" }] };
  const left = (form, opponents) => withoutLeftTitle(form, { ...form, opponents }, [scene]);
  assert.equal(left(scene, [{ name: "Ghoul" }]).name, "Crypt");
  assert.deepEqual(left(scene, [{ name: "Bat" }]), { name: undefined, notes: undefined, opponents: [{ name: "Bat" }] });
  assert.equal(left({ ...scene, notes: "Mine." }, []).notes, "Mine.");
  assert.equal(left({ ...scene, name: "Mine" }, []).name, "Mine");
});

test("a foe who was woken stays so when the party takes its namesakes' places", () => {
  const fighters = { Ann: { woken: true }, Thug: { woken: true, closed_on: "Ann" } };
  const form = { investigators: [{ name: "Ann" }], opponents: [thug()], so_far: { fighters } };
  assert.deepEqual(added(form, { investigators: [{ name: "Ann" }] }).so_far, { fighters: { Thug: { woken: true } } });
});
