// Nothing here imports the whole package, so a call that strays into the reader's file traps.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as lg from "logigrid/core";

const pets = lg.parse(`Name: Amy, Bo, Cy
Age: 7..9
Pet: cat, dog, eel

1. Age(cat) = Age(Bo) + 1
2. Age(Cy) > Age(Amy) > Age(eel)`);
const { solution } = pets.solve();

test("counts and questions need no reader", () => {
  assert.deepEqual([pets.hasAtLeast(1), pets.hasAtLeast(2n)], [true, false]);
  assert.equal(pets.countsWithout().get("1"), 2n);
  assert.equal(pets.countsInOrder().get("2"), 1n);
  assert.equal(pets.oddsOf("Amy is cat", { clues: [] }).favourable, 12n);
  assert.equal(pets.ask("Amy is dog"), "never");
  assert.equal(`${pets.answer("Pet(Amy)").witnesses[0]}`, `${solution}`);
  assert.equal(pets.explainAnswer("Pet(Amy)").value, "cat");
  assert.throws(() => pets.hasAtLeast(-1), { kind: "wrong_type", path: "count" });
});

test("steps and samples go on where they were, however many runs are open", () => {
  for (const start of [() => pets.steps(), () => pets.samples(7, { clues: [] })]) {
    const [[a, b], runs] = [start(), Array.from({ length: 18 }, start)];
    for (const wanted of [a, b]) for (const it of runs) assert.deepEqual(it.next().value, wanted);
  }
  assert.throws(() => [...pets.steps({ work: 0 })], { kind: "work" });
});

test("words need no reader", () => {
  assert.match(`${pets.explain().why("Amy", "cat").at(-1)}`, /Amy/);
  assert.deepEqual(pets.explain({ given: [["Amy", "cat"]] }).why("Amy", "cat"), []);
  const english = new lg.English(pets);
  assert.ok(`${english.puzzle()}`.includes(`${english.clue(1)}`));
  assert.deepEqual(new lg.Game(pets).clueParts(), pets.clueParts());
  assert.equal(pets.withClue("Amy is dog").diagnose().explainConflict().ending, "contradiction");
  assert.throws(() => pets.diagnose().explainConflict(), { kind: "argument" });
});

test("answers are marked, and a bad edit changes nothing", () => {
  assert.equal(pets.score(solution.rows).solved, true);
  assert.equal(pets.score([{ Name: "Amy", Pet: "cat", Age: "" }]).blank, 5);
  const filling = new lg.Filling(solution);
  assert.throws(() => filling.set(["Pet", "cat"], "Bo"), { kind: "wrong_type", path: "row" });
  assert.throws(() => filling.set("Bo", "yak"), { kind: "unknown_name", path: "item" });
  assert.throws(() => filling.setTruth(1, false), lg.Error);
  assert.equal(filling.evaluate().isSolution, true);
  filling.set("Amy", "cat", null);
  assert.notEqual(filling.evaluate().isSolution, false);
  filling.crossTheRest();
  assert.equal(filling.evaluate().isSolution, false);
});

test("proofs and models need no reader", () => {
  assert.deepEqual(pets.solveIndependently(), [solution]);
  assert.equal(pets.check(pets.certifySolution(solution)).verdict, "checked");
  assert.match(`${pets.toDimacs()}`, /^p cnf /m);
  const cover = lg.exactCover({ a: [1, 2], b: [1], c: [2] });
  const { given } = cover.select({ marks: Object.entries(cover.diagnose().solution.values) });
  assert.deepEqual([given.length, cover.count({ given })], [1, 1n]);
});
