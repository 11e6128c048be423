import type { Sentence } from "./data.js";
import { wrongType } from "./errors.js";
import { Puzzle } from "./kinds.js";
import { engine } from "./modules.js";
import type { Item, Label, MarkLike } from "./options.js";
import { printing } from "./results.js";
import { SOURCE, type Source } from "./source.js";

/** Puts the parts of a puzzle into plain English that has one reading, in its own phrases. */
export class English {
  readonly #puzzle: Source;

  constructor(puzzle: Puzzle) {
    if (!(puzzle instanceof Puzzle)) throw wrongType("puzzle", "this is no grid; `parse` one");
    this.#puzzle = puzzle[SOURCE];
  }

  #word(name: string, placed?: object): Sentence {
    return printing(engine.call<Sentence>("english", this.#puzzle, null, { name, ...placed }));
  }

  puzzle(): Sentence {
    return this.#word("puzzle");
  }

  /** What a clue's statement says, whatever wording its author gave the clue. */
  clue(clue: Label): Sentence {
    return this.#word("clue", { clue });
  }

  /** One of the separate facts that a clue holds, counted from 0. */
  part(clue: Label, index: number): Sentence {
    return this.#word("part", { clue, index });
  }

  /** The row that an item names, as a sentence would call it: "the tea drinker". */
  item(item: Item): Sentence {
    return this.#word("item", { item });
  }

  mark(mark: MarkLike): Sentence {
    return this.#word("mark", { mark });
  }

  /** A statement in `.lg` as a sentence, or an item term or a number as a phrase. */
  expr(expr: string): Sentence {
    return this.#word("expr", { expr });
  }

  /** The question that asks for a statement's truth, an item or a number. */
  question(expr: string): Sentence {
    return this.#word("question", { expr });
  }
}
