import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import * as lg from "logigrid";

import { hardToCount } from "./hard.js";
import { PETS, refusal } from "./support.js";

const pets = lg.parse(PETS);
const node = (script, ...flags) =>
  execFileSync(process.execPath, [...flags, "--input-type=module", "--eval", script], {
    encoding: "utf8",
  }).trim();

test("an error has its kind, its place and every fault", () => {
  const error = refusal(() => lg.parse(`${PETS}3. Amy is cta\n4. Bo is dgo`), {
    kind: "unknown_name",
    line: 7,
    column: 11,
  });
  assert.deepEqual(
    error.faults.map((it) => it.line),
    [7, 8],
  );
  refusal(
    () =>
      pets.solve({
        given: [
          ["Amy", "cat"],
          ["Al", "cat"],
        ],
      }),
    { kind: "unknown_name", path: "given[1]" },
  );
  refusal(() => lg.parse("Name: \ud83d"), { kind: "encoding", path: "text" });
});

test("an unknown option or a wrong type is named", () => {
  const calls = {
    timeuot: () => pets.solve({ timeuot: 1 }),
    timeout: () => pets.count({ timeout: "1" }),
    work: () => pets.explain({ work: NaN }),
    max_clues: () => lg.generate({ max_clues: 3 }),
    items: () => lg.generate({ items: 2.5 }),
    options: () => pets.solve(5),
    "given[0]": () => pets.solve({ given: ["Amy", "cat"] }),
    clues: () => pets.solve({ clues: () => [] }),
    text: () => lg.parse(new Uint8Array(1)),
    certificate: () => pets.check("{}"),
    puzzle: () => new lg.Game(PETS),
    partial: () => lg.read("", { partial: "yes" }),
    colour: () => pets.toSvg({ colour: "red" }),
    hold: () => new lg.ModelBuilder().exactlyOne([{ variable: "x", value: 1, hold: false }]),
    lable: () => new lg.ModelBuilder().allDifferent([], { lable: "a" }),
  };
  for (const [path, call] of Object.entries(calls)) {
    assert.ok(refusal(call, { kind: "wrong_type", path }).message.includes(path));
  }
  const loop = [];
  loop.push(loop);
  refusal(() => pets.solve({ given: loop }), { kind: "too_large" });
});

test("every long call stops", () => {
  refusal(() => lg.parse(hardToCount()).count({ timeout: 0.05 }), { kind: "timeout" });
  const [certificate, record] = [pets.certify(), lg.generate({ categories: 2, items: 3 })];
  const calls = [
    ...["count", "odds", "explain", "grade", "diagnose", "certify"].map(
      (name) => (it) => pets[name](it),
    ),
    (it) => pets.solutions(it).next(),
    ...["countsWithout", "countsInOrder", "toDimacs"].map((name) => (it) => pets[name](it)),
    ...["ask", "oddsOf", "explainAnswer"].map((name) => (it) => pets[name]("Amy is cat", it)),
    (it) => pets.steps(it).next(),
    (it) => pets.samples(1, it).next(),
    (it) => pets.hasAtLeast(1, it),
    (it) => pets.solveIndependently(2, it),
    (it) => pets.score([], it),
    (it) => lg.playablePage(pets, it),
    (it) => pets.sample(1, it),
    (it) => pets.hint([], it),
    (it) => pets.answer("Pet(Amy)", it),
    (it) => pets.check(certificate, it),
    (it) => new lg.Game(pets, it).hint(),
    (it) => lg.generate(it),
    (it) => record.verify(it),
    (it) => lg.fingerprint(pets, it),
    (it) => lg.read("Names: Ann, Bo\nAges: 7, 9\n1. Ann is older than Bo.", it),
    (it) => lg.judge(pets, "Amy has the cat.", it),
    (it) => lg.book([pets], it),
  ];
  for (const call of calls) refusal(() => call({ timeout: 0 }), { kind: "timeout" });
  assert.equal(pets.solve({ timeout: 0 }).stopped, "timeout");
  const unknown = { status: "unknown", solution: null, other: null, stopped: "work" };
  assert.deepEqual(pets.solve({ work: 0 }), unknown);
  assert.equal(pets.solve({ timeout: Infinity }).status, "unique");
});

test("the deepest nesting is taken, and deeper is refused", () => {
  const nested = (depth) =>
    `${PETS}3. ${"(Amy is cat or not ".repeat(depth)}Bo is dog${")".repeat(depth)}`;
  refusal(() => lg.parse(nested(20_000)), { kind: "too_large" });
  const puzzle = lg.Puzzle.fromJson(lg.parse(nested(48)).toJson());
  assert.deepEqual([puzzle.count(), puzzle.explain().ending], [1n, "solved"]);
  assert.equal(puzzle.check(puzzle.certify()).verdict, "checked");
  assert.match(puzzle.toProse(), /3\./);
  assert.throws(
    () => lg.Puzzle.fromJson("[".repeat(100_000)),
    (error) => error.kind !== "crash",
  );
});

test("memory stays flat in a loop that frees nothing", () => {
  const script = `import * as lg from "logigrid";
    const text = "title: " + "long ".repeat(200) + "\\nA: a, b\\nB: c, d";
    const after = (rounds) => {
      while (rounds--) lg.parse(text).solve();
      return process.memoryUsage().external;
    };
    console.log(-after(100) + after(2000));`;
  assert.ok(Number(node(script)) < 500_000);
});

test("a trap harms no later call, and no game", () => {
  const script = `import * as lg from "logigrid/core";
    const game = new lg.Game(lg.parse(${JSON.stringify(PETS)}));
    game.set("Amy", "cat");
    try {
      lg.parse("A: 1..1000\\nB: 1001..2000\\nC: 2001..3000").explain();
    } catch (error) {
      console.log(error.kind, game.get("Amy", "cat"), game.puzzle.solve().status);
    }`;
  assert.equal(node(script, "--wasm-max-mem-pages=300"), "crash true unique");
});

test("the core says what it lacks", () => {
  const script = `import * as lg from "logigrid/core";
    try { lg.parse("A: a, b\\nB: c, d").toProse(); } catch (error) { console.log(error.kind, "read" in lg); }`;
  assert.equal(node(script), "load false");
});

if (process.env.PROFILE !== "dev") {
  test("each file is at most 1.2 MB gzipped", () => {
    for (const name of ["engine", "reasoner", "toolkit", "reader"]) {
      const size = gzipSync(readFileSync(`node_modules/logigrid/wasm/${name}.wasm`)).length;
      assert.ok(size <= 1_200_000, `${name}: ${size}`);
    }
  });
}
