import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import * as lg from "logigrid";

export const ROOT = process.env.LOGIGRID_ROOT;

export const PETS = `Name: Amy, Bo, Cy
Age: 7..9
Pet: cat, dog, eel

1. Age(cat) = Age(Bo) + 1
2. Age(Cy) > Age(Amy) > Age(eel)
`;

export const example = (name) => readFileSync(join(ROOT, "examples/puzzles", `${name}.lg`), "utf8");

/** The error that the call throws, which has these fields. */
export function refusal(call, fields) {
  let thrown;
  assert.throws(call, (error) => (thrown = error) instanceof lg.Error && error instanceof Error);
  for (const [name, value] of Object.entries(fields))
    assert.equal(thrown[name], value, thrown.message);
  return thrown;
}
