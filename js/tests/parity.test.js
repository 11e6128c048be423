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

function result(call, form, text, options) {
  try {
    const puzzle = form && OPEN[form](text);
    return String(call in CALLS ? CALLS[call](puzzle, options) : puzzle[call](options));
  } catch (error) {
    return `${error.kind}: ${error.message}`;
  }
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
      untimed(it).split("\n"),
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
    errors += /^[a-z_]+: /.test(expected) ? 1 : 0;
  }
  t.diagnostic(`${cases} cases, of which ${errors} are errors or stops`);
  assert.deepEqual([await closed, differences], [[0, null], []]);
  assert.ok(errors < cases / 3);
});
