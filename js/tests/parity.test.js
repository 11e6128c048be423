import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";

import * as lg from "logigrid";

const OPEN = { lg: lg.parse, english: lg.read, reading: lg.readBack, model: lg.Model.fromJson, dominosa: lg.dominosa };

/** Those that are not just a method of the puzzle. */
const CALLS = {
  status: (it, options) => it.solve(options).status,
  solved: (it) => it.solve().solution.toSvg(),
  table: (it) => it.solve().solution,
  sample: (it, options) => it.sample(2n ** 60n + 1n, options),
  certify: (it, options) => it.certify(options).toJson(),
  seeded: (it) => it.sample("spring"),
  fingerprint: (it) => lg.fingerprint(it),
  played(puzzle, options) {
    const game = new lg.Game(puzzle, { assistance: "cross_outs", ...options });
    for (let hint, turn = 0; turn < 3 && (hint = game.hint()); turn++) game.apply(hint);
    return game.toJson();
  },
  readBack: String,
  generate: (_, options) => lg.generate(options).toJson(),
};

/** As `data` in `parity.py` writes it. */
function data(value) {
  if (value?.falseClues) return value.rows;
  if (value?.substeps) {
    const names = "technique level text clues parts premises marks isRoutine isContradiction";
    const facts = [...value.given, ...value.found].map((it) => [it.text, it.statement]);
    const supposed = [value.supposed, value.clash].map((it) => it?.statement ?? it);
    return data([names.split(" ").map((it) => value[it]), facts, supposed, value.substeps]);
  }
  if (typeof value !== "object") return typeof value === "boolean" ? value : String(value);
  if (value === null || Symbol.iterator in value) return value && Array.from(value, data);
  return Object.fromEntries(Object.entries(value).map(([name, it]) => [name, data(it)]));
}

const pieces = (sentence) => sentence.pieces.map((it) => [it.kind, it.text, it.item, it.clue]);
/** Less the fields that Python works out from the others. */
const less = (value, ...names) =>
  Object.fromEntries(Object.entries(value).filter(([name]) => !names.includes(name)));

const DATA = {
  described: (it) => [it.categories, it.clues.map((clue) => less(clue, "text")), it.phrases],
  counts: (it) => [it.countsWithout(), it.countsInOrder()],
  atLeast: (it, options) => [6, 7, 2n ** 70n].map((count) => it.hasAtLeast(count, options)),
  samples(puzzle, options) {
    const [a, b, c] = puzzle.samples("spring", options);
    return [a, b, c];
  },
  depth: (it) => it.grade().depth,
  select(model, options) {
    const { clues, given } = model.select({ marks: Object.entries(model.sample().values), ...options });
    return [clues, given];
  },
  independent: (it) => it.solveIndependently().map((found) => it.certifySolution(found).toJson()),
  proofread: (puzzle) => lg.proofread(puzzle).map((it) => [it.verdict, it.readAs, it.filling, `${it}`]),
  sentences(puzzle) {
    const [english, { label }] = [new lg.English(puzzle), puzzle.clues[0]];
    const [a, b] = puzzle.categories.map((it) => [it.name, it.items[0]]);
    const said = [english.puzzle(), english.clue(label), english.part(label, 0), english.item(b)];
    return [...said, english.mark([a, b, false]), puzzle.hint()].map(pieces);
  },
  printed(puzzle, options) {
    const it = puzzle.printed(options);
    const lists = [it.categories, it.rules, it.questions].map((all) => all.map(String));
    const clues = it.clues.map(({ label, text, gloss }) => [label, pieces(text), gloss && `${gloss}`]);
    return [it.title, it.story, it.figure, ...lists, clues];
  },
  questioned(puzzle, { question }) {
    const [english, reasoning] = [new lg.English(puzzle), puzzle.explainAnswer(question)];
    const words = [english.expr(question), english.question(question)].map(String);
    return [
      [puzzle.ask(question), puzzle.oddsOf(question, { clues: [] }).value === 1 / 3, words],
      puzzle.answer(question, { clues: [] }).witnesses,
      [reasoning.value, `${reasoning}`, reasoning.steps, reasoning.puzzle.toText()],
    ];
  },
  marked(puzzle, { reply }) {
    const [found, filling] = [lg.readAnswer(puzzle, reply), new lg.Filling(puzzle)];
    filling.set("Amy", "dog");
    filling.set("Bo", ["Age", 9]);
    const claims = lg.judge(puzzle, reply).claims.map((it) => reply.slice(it.start, it.end));
    const evaluation = filling.evaluate({ given: [["Bo", "dog"]] });
    return [less(found, "readable"), puzzle.score(found.rows), evaluation, claims];
  },
  viewed(puzzle) {
    const game = lg.Game.fromJson(CALLS.played(puzzle));
    const [down, across] = puzzle.categories.map((it) => it.name);
    const parts = [...game.clueParts(), ...puzzle.clueParts({ given: game.marks })];
    return [game.grid(down, across), game.chart(), game.chart(across), parts.map((it) => less(it, "pieces"))];
  },
  conflict(puzzle) {
    const diagnosis = puzzle.diagnose();
    return [diagnosis.repairs, diagnosis.explainConflict().text];
  },
  why(puzzle) {
    const explanation = puzzle.explain();
    return explanation.why(explanation.steps.at(-1).marks[0]);
  },
  stepped(puzzle, options) {
    const steps = puzzle.steps(options);
    return [[...steps], steps.ending];
  },
  page: (puzzle, options) => lg.playablePage(puzzle, options),
  dimacs(puzzle) {
    const it = puzzle.toDimacs();
    return [`${it}`, it.choices, it.shown, it.variableCount];
  },
};

function result(call, form, text, options) {
  try {
    const puzzle = form && OPEN[form](text);
    if (call in DATA) return data(DATA[call](puzzle, options));
    return String(call in CALLS ? CALLS[call](puzzle, options) : puzzle[call](options));
  } catch (error) {
    return `${error.kind}: ${error.message}`;
  }
}

/** Data as lines, with its fields in one order. */
function written(value) {
  const sorted = (_, it) =>
    it?.constructor === Object ? Object.fromEntries(Object.entries(it).sort()) : it;
  return typeof value === "string" ? value : JSON.stringify(value, sorted, 1);
}

/** A record says how long its checks took. */
const untimed = (text) => text.replace(/"microseconds": \d+/, "");

test("results are those of Python, byte for byte", async (t) => {
  const python = spawn("python3", ["parity.py"], { stdio: ["ignore", "pipe", "inherit"] });
  const [closed, differences] = [once(python, "close"), []];
  let [cases, errors] = [0, 0];
  for await (const line of createInterface(python.stdout)) {
    const [call, form, text, options, expected] = JSON.parse(line);
    const [ours, theirs] = [result(call, form, text, options), expected].map((it) =>
      untimed(written(it)).split("\n"),
    );
    const at = [...theirs, undefined].findIndex((it, index) => it !== ours[index]);
    if (at >= 0)
      differences.push({
        call,
        text: text?.slice(0, 200),
        options,
        ours: ours[at],
        theirs: theirs[at],
      });
    cases += 1;
    errors += /^[a-z_]+: /.test(written(expected)) ? 1 : 0;
  }
  t.diagnostic(`${cases} cases, of which ${errors} are errors or stops`);
  assert.deepEqual([await closed, differences], [[0, null], []]);
  assert.ok(errors < cases / 3);
});
