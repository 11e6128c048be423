import type { Evaluation, Solution } from "./data.js";
import { wrongType } from "./errors.js";
import { Puzzle } from "./kinds.js";
import { engine } from "./modules.js";
import type { Item, Label, Scope } from "./options.js";
import { Pictured } from "./results.js";
import { plain, SOURCE, type Source } from "./source.js";

/** A grid filled in whole or in part. It starts blank from a puzzle, or full from a solution. */
export class Filling {
  readonly #puzzle: Source;
  readonly #start: unknown;
  readonly #edits: unknown[] = [];

  constructor(start: Puzzle | Solution) {
    if (!(start instanceof Puzzle || (start instanceof Pictured && "rows" in start))) {
      throw wrongType("start", "this cannot be filled in; give a grid, or a solution of one");
    }
    this.#puzzle = start[SOURCE];
    this.#start = start instanceof Puzzle ? null : plain(start, "start");
  }

  #edit(fields: object): void {
    const edit = plain(fields, "");
    engine.call("tryEdit", this.#puzzle, null, { edit });
    this.#edits.push(edit);
  }

  /** Ticks, crosses or, with `null`, clears a cell. `row` is an item of the first category. */
  set(row: Item, item: Item, mark: boolean | null = true): void {
    this.#edit({ name: "set", row, item, mark });
  }

  /** Sets or clears the truth of a testimony or a doubtful clue. */
  setTruth(clue: Label, truth: boolean | null): void {
    this.#edit({ name: "setTruth", clue, truth });
  }

  /** Crosses every cell that is still open, so that the ticks so far are all there are. */
  crossTheRest(): void {
    this.#edit({ name: "crossTheRest" });
  }

  /** Reads every clue on the filling, with no search. */
  evaluate(options?: Scope): Evaluation {
    const placed = { start: this.#start, edits: this.#edits };
    return engine.call("evaluate", this.#puzzle, options, placed);
  }
}
