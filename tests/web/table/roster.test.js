import assert from "node:assert/strict";
import { test } from "node:test";
import { added, BLANK, fightersOf, followed, labelOf, moved, removed } from "../../../wasm_bridge/web/table/roster.js";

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
