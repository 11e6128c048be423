import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as lg from "logigrid";

import { example, PETS, refusal, ROOT } from "./support.js";

const pets = lg.parse(PETS);
const ROWS = [
  { Name: "Amy", Age: "8", Pet: "cat" },
  { Name: "Bo", Age: "7", Pet: "eel" },
  { Name: "Cy", Age: "9", Pet: "dog" },
];

test("a solution is plain data, with its categories in order", () => {
  const outcome = pets.solve();
  const solution = { rows: ROWS, falseClues: [] };
  assert.deepEqual(structuredClone(outcome), {
    status: "unique",
    solution,
    other: null,
    stopped: null,
  });
  assert.deepEqual(Object.keys(outcome.solution.rows[0]), ["Name", "Age", "Pet"]);
  assert.equal(String(outcome.solution).split("\n")[1], "Amy   8    cat");
});

test("`solve` gives the rows that `solutions` does, in every sort of category", () => {
  const sorts = lg.parse(`Name: Amy, Bo
Hat (optional): cap
Toys (several): "3", "2", kite
Pet (spare): cat, dog, eel

1. Amy is cap and Amy is kite and Amy is Toys[3] and Amy is Toys[2]
2. Amy is eel and Bo is not eel`);
  const { status, solution, other } = sorts.solve();
  const [found, all] = [[solution, other], [...sorts.solutions()]].map((it) => new Set(it));
  assert.deepEqual([status, found], ["multiple", all]);
  assert.deepEqual([solution.rows[1].Hat, solution.rows[1].Toys], [null, []]);
  const liars = lg.generate({ kind: "knights", seed: 1 });
  assert.notDeepEqual(liars.solution.falseClues, []);
  assert.deepEqual(liars.puzzle.solve().solution, liars.solution);
});

test("a puzzle cannot be changed through what it gave", () => {
  assert.throws(() => pets.categories[0].items.reverse(), TypeError);
  assert.throws(() => pets.clues.pop(), TypeError);
  pets.solve().solution.rows[0].Pet = "yak";
  assert.deepEqual(pets.solve().solution.rows, ROWS);
});

test("`JSON.stringify` writes what `fromJson` reads", () => {
  const game = new lg.Game(pets);
  game.set("Amy", "cat");
  const record = lg.generate({ categories: 2, items: 3 });
  for (const it of [pets, game, record, pets.certify(), lg.exactCover({ a: [1] })]) {
    assert.equal(it.constructor.fromJson(JSON.stringify(it)).toJson(), it.toJson());
  }
  const tiles = lg.dominosa("001 / 011");
  const { grid, dominoes } = JSON.parse(JSON.stringify(tiles));
  assert.ok(lg.dominosa(grid, { dominoes }).equals(tiles));
  const late = lg.generate({ categories: 2, items: 3, index: 2n ** 60n + 1n });
  assert.equal(late.index, "1152921504606846977");
  refusal(() => JSON.stringify(late), { kind: "too_large" });
});

test("a long number stays a number, there and back", () => {
  const [builder, long] = [new lg.ModelBuilder(), 10n ** 16n + 1n];
  builder.variable("x", [1, long]);
  builder.exactlyOne([["x", 1, false]]);
  const model = builder.build();
  assert.ok(model.toJson().includes(`{"number": "${long}"}`));
  assert.equal(model.count({ given: [["x", model.solve().solution.values.x]] }), 1n);
  assert.equal(model.count({ given: [["x", long, false]] }), 0n);
});

test("names stay as they are written", () => {
  const puzzle = lg.parse('"first_name": a, b\n"__proto__": "c_d", "😀"\n1. a is "😀"');
  assert.deepEqual(Object.entries(puzzle.solve().solution.rows[0]), [
    ["first_name", "a"],
    ["__proto__", "😀"],
  ]);
});

test("marks and clues narrow a call", () => {
  assert.equal(pets.count({ clues: [] }), 36n);
  assert.equal(pets.count({ clues: new Set([2]), on: "Age" }), 1n);
  for (const mark of [[["Age", 9], "dog"], [9, "cat", false], { a: "Cy", b: "dog" }]) {
    assert.equal(pets.solve({ clues: ["2"], given: [mark] }).status, "unique");
  }
  assert.equal(pets.without("1").count(), 2n);
  assert.equal(pets.withClue("Amy is dog").solve().status, "none");
});

test("counts and odds are exact past any double", () => {
  const factorial = (n) => (n ? n * factorial(n - 1n) : 1n);
  const blank = lg.parse("A: 1..30\nB: 31..60");
  assert.equal(blank.count(), factorial(30n));
  assert.deepEqual(blank.odds().of([1, 31]), {
    favourable: factorial(29n),
    total: factorial(30n),
    value: 1 / 30,
  });
});

test("solutions come one at a time, however many searches are open", () => {
  const all = [...pets.solutions({ clues: [] })].map(String);
  assert.equal(new Set(all).size, 36);
  const searches = Array.from({ length: 20 }, () => pets.solutions({ clues: [] }));
  for (const wanted of all.slice(0, 3)) {
    for (const search of searches) assert.equal(String(search.next().value), wanted);
  }
  assert.ok(all.includes(String(pets.sample("spring", { clues: [] }))));
});

test("the marks of steps and hints can be given back", () => {
  const { walkthrough, steps, ending, grade } = pets.explain();
  assert.deepEqual([ending, grade], ["solved", pets.grade()]);
  assert.ok(steps.length > walkthrough.length);
  for (const step of [...steps, ...walkthrough]) assert.equal(String(step), step.text);
  const marks = [];
  for (let hint; (hint = pets.hint(marks));) {
    assert.notEqual(hint.hint("look"), hint.hint());
    marks.push(...hint.marks);
  }
  assert.equal(pets.count({ clues: [], given: marks }), 1n);
  refusal(() => pets.hint([["Amy", "dog"]]), { kind: "wrong_marks" });
});

test("a diagnosis names the conflict, and what the intended rows break", () => {
  assert.ok(pets.withClue("Amy is dog").diagnose().conflict.includes("3"));
  const diagnosis = pets.diagnose({
    intended: ROWS.map((row, at) => ({ ...row, Pet: ROWS[2 - at].Pet })),
  });
  assert.deepEqual([diagnosis.allowsIntended, diagnosis.broken], [false, ["1"]]);
  assert.equal(String(diagnosis), diagnosis.text);
});

test("a certificate checks for its own puzzle alone", () => {
  const certificate = lg.Certificate.fromJson(pets.certify().toJson());
  assert.deepEqual([certificate.claim, pets.check(certificate).verdict], ["unique", "checked"]);
  assert.equal(pets.without("1").check(certificate).verdict, "rejected");
  assert.equal(pets.certify("forced", { question: "Pet(Amy)" }).value, "cat");
});

test("questions are answered, and replies judged", () => {
  const asking = lg.parse(`${PETS}ask: Pet(Bo)\nask: Age(Cy) + 1\nask: Amy is dog`);
  assert.deepEqual(
    asking.answers().map((it) => it.value),
    ["eel", 10, false],
  );
  assert.equal(pets.without("1").answer("Pet(Amy)").value, null);
  assert.match(pets.toPrompt(), /<answer>/);
  assert.equal(lg.judge(pets, JSON.stringify(ROWS)).right, true);
  assert.equal(lg.judge(pets, "I cannot tell.").readable, false);
});

test("English is read, and what is left out is told", (t) => {
  const text = "1. Ann is two years older than Bo.\n2. Bo frobnicates zealously.";
  const categories = { Names: ["Ann", "Bo"], Ages: [7, 9] };
  refusal(() => lg.read(text, { categories }), { kind: "not_understood", line: 2 });
  const { clues, unread } = lg.readBack(text, { categories, partial: true });
  assert.deepEqual([clues[0].statement, unread[0].line], ["Ages(Ann) = Ages(Bo) + 2", 2]);
  const listed = lg.readBack(text.split("\n").map((it) => it.slice(3)), { categories, partial: true });
  assert.deepEqual([listed.clues[0].statement, listed.unread.length], [clues[0].statement, 1]);
  const warn = t.mock.method(console, "warn", () => {});
  assert.equal(lg.read(text, { categories, partial: true }).count(), 1n);
  assert.equal(warn.mock.callCount(), 1);
  assert.deepEqual([lg.isEnglish(text), lg.isEnglish(`${PETS}3. Amy iz cat`)], [true, false]);
});

test("a record is stored, and checked again", () => {
  const record = lg.generate({
    categories: { Name: ["a", "b", "c"], Pet: ["x", "y", "z"] },
    seed: 7,
  });
  const loaded = lg.Record.fromJson(record.toJson());
  assert.ok(loaded.verify() && loaded.puzzle.equals(record.puzzle));
  assert.equal(lg.fingerprint(lg.parse(record.puzzle.toText())), record.fingerprint);
  assert.deepEqual(record.solution.rows, record.puzzle.solve().solution.rows);
  assert.throws(
    () => lg.Record.fromJson(record.toJson().replace(record.fingerprint, "0".repeat(32))).verify(),
    lg.Error,
  );
});

test("a theme and a language of one's own are used, in games too", () => {
  const theme = lg.Theme.parse(readFileSync(`${ROOT}/core/themes/robots.theme`, "utf8"));
  assert.equal(lg.generate({ theme, items: 3 }).kind, theme.kind);
  const german = readFileSync(`${ROOT}/src/languages/de.ftl`, "utf8");
  const language = lg.Language.parse(german.replaceAll("Hinweis", "Fingerzeig"));
  assert.match(String(pets.explain({ language })), /Fingerzeig/);
  const games = Array.from({ length: 20 }, () => new lg.Game(pets.inLanguage(language)));
  assert.match(games[0].hint().hint("clue"), /Fingerzeig/);
});

test("a game is played to the end, and resumed", () => {
  const game = new lg.Game(pets, { assistance: "cross_outs" });
  assert.equal(game.set("Amy", "dog"), true);
  assert.deepEqual([game.get("Bo", "dog"), game.get("Bo", "cat"), game.check()], [false, null, 1]);
  assert.deepEqual(game.mistakes(), [{ a: ["Name", "Amy"], b: ["Pet", "dog"], together: true }]);
  refusal(() => game.hint(), { kind: "wrong_marks" });
  game.undo();
  game.data = "mine";
  // So many others push it out of the module's cache.
  for (let other = 0; other < 20; other++) new lg.Game(pets);
  const resumed = lg.Game.fromJson(game.toJson());
  for (const each of [game, resumed]) {
    assert.deepEqual([each.canRedo, each.data], [true, "mine"]);
    for (let hint; (hint = each.hint());) each.apply(hint);
    assert.ok(each.isSolved());
  }
  assert.equal(resumed.toJson(), game.toJson());
  refusal(() => game.apply(pets.without("1").hint()), { kind: "argument", path: "hint" });
});

test("a Dominosa has the same calls, with tiles", () => {
  const puzzle = lg.dominosa("13012 / 32013 / 33001 / 22120");
  const { tiles } = puzzle.solve().solution;
  assert.ok(puzzle.equals(new lg.Dominosa(puzzle.grid)));
  assert.equal(puzzle.count({ given: [{ tile: tiles[0], placed: false }] }), puzzle.count() - 1n);
  const game = new lg.Game(puzzle);
  for (const [a, b] of tiles) game.set(a, b);
  assert.ok(lg.Game.fromJson(game.toJson()).isSolved());
  for (const pictured of [puzzle, puzzle.solve().solution, game])
    assert.match(pictured.toSvg(), /^<svg/);
});

test("a model is built, optimised and stored", () => {
  const builder = new lg.ModelBuilder();
  const [x, y] = ["x", "y_z"].map((name) => builder.variable(name, [1, 2, 3]));
  const flag = builder.flag("flag");
  builder.allDifferent([x, y]);
  builder.sum(
    new Map([
      [x, 2],
      [[flag, true], 1],
    ]),
    "=",
    5,
    { label: "five" },
  );
  builder.maximize({ y_z: 1.5 });
  const model = lg.Model.fromJson(builder.build().toJson());
  const { value, solution } = model.optimize();
  assert.deepEqual(
    [model.count(), value, solution.values],
    [2n, 4.5, { x: 2, y_z: 3, flag: true }],
  );
  assert.match(String(solution), /y_z/);
  assert.equal(model.diagnose({ given: [[x, 1]] }).status, "none");
  builder.exactlyOne([["w", 1]]);
  refusal(() => builder.build(), { kind: "unknown_name", path: "rules[2]", line: null });
  assert.equal(lg.exactCover({ a: [1, 2], b: [3], c: [1], d: ["2", 3] }).count(), 2n);
});

test("pictures and pages keep names as text", () => {
  const puzzle = lg.parse('Name: "<img src=x>", Bo\nPet: cat, dog\n1. Bo is dog');
  const pictures = [puzzle, puzzle.solve().solution, puzzle.odds(), new lg.Game(puzzle)].map((it) =>
    it.toSvg(),
  );
  for (const markup of [
    ...pictures,
    puzzle.explain().toHtml(),
    lg.book([puzzle], { page: "6x9in" }),
  ]) {
    assert.ok(markup.includes("&lt;img") && !markup.includes("<img"));
  }
  assert.notEqual(puzzle.toSvg({ step: puzzle.hint() }), puzzle.toSvg());
});

test("text and JSON read back as the same puzzle", () => {
  const market = lg.parse(example("market"));
  assert.ok(
    lg.parse(market.toText()).equals(market) && lg.Puzzle.fromJson(market.toJson()).equals(market),
  );
  assert.deepEqual([market.title, market.categories[2].numbers[0]], ["Market stalls", 1.5]);
});
