// A grid's outcome, from the numbers that `packed.rs` writes.

import type { Outcome, Rows, Solution } from "./data.js";
import { engine, solveGrid } from "./modules.js";
import { Pictured } from "./results.js";
import type { Source } from "./source.js";

const STATUSES = ["unique", "multiple", "none", "unknown"] as const;
const STOPS = [null, "timeout", "work"] as const;
const END = -1;

type Category = [name: string, several: boolean, items: string[]];

/** Solves one grid, and keeps the names that its numbers stand for. */
export class GridSolver {
  readonly #puzzle: Source;
  readonly #categories: Category[];
  readonly #labels: string[];
  /** Each row is a copy of this, so that a category named `__proto__` is a field too. */
  readonly #blank: Rows["rows"][number];

  constructor(puzzle: Source) {
    this.#puzzle = puzzle;
    [this.#categories, this.#labels] = engine.call<[Category[], string[]]>("legend", puzzle);
    this.#blank = Object.fromEntries(this.#categories.map(([name]) => [name, null]));
  }

  solve(options: unknown): Outcome {
    const numbers = solveGrid(this.#puzzle, options);
    let at = 2;
    const list = (names: string[]) => {
      const all = [];
      while (numbers[at++] !== END) all.push(names[numbers[at - 1]]);
      return all;
    };
    const single = (names: string[]) => {
      const place = numbers[at];
      at += place === END ? 1 : 2;
      return place === END ? null : names[place];
    };
    const row = () => {
      const cells = { ...this.#blank };
      for (const { 0: name, 1: several, 2: items } of this.#categories) {
        cells[name] = several ? list(items) : single(items);
      }
      return cells;
    };
    const solution = () => {
      if (at === numbers.length) return null;
      const rows = this.#categories[0][2].map(row);
      return new Pictured(this.#puzzle, { rows, falseClues: list(this.#labels) }) as Solution;
    };
    return {
      status: STATUSES[numbers[0]],
      solution: solution(),
      other: solution(),
      stopped: STOPS[numbers[1]],
    };
  }
}
