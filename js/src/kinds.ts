// The kinds of puzzle, and the calls that only one has.

import type * as give from "./data.js";
import { AnyPuzzle } from "./face.js";
import { engine, reader } from "./modules.js";
import type { DiagnoseOptions, Label, Scope } from "./options.js";
import { GridSolver } from "./packed.js";
import { type Language, printing } from "./results.js";
import { parsed, SOURCE, Source, type Stored, text } from "./source.js";

/** Reads it now, so that its faults are thrown here. */
function opened(form: string, value: string, path: string): Source {
  const source = new Source({ form, text: text(value, path) });
  engine.call("open", source);
  return source;
}

const json = (source: Source) => engine.call<Stored>("source", source).text;

/** A grid of categories and clues. */
export class Puzzle extends AnyPuzzle<give.Mark, give.Solution> {
  #solver?: GridSolver;

  static fromJson(json: string): Puzzle {
    return new Puzzle(opened("Puzzle", json, "json"));
  }

  get title(): string | null {
    return this.described<Puzzle>().title;
  }

  /** Its paragraphs. */
  get story(): readonly string[] {
    return this.described<Puzzle>().story;
  }

  /** The code of its language. */
  get language(): string {
    return this.described<Puzzle>().language;
  }

  get categories(): readonly give.Category[] {
    return this.described<Puzzle>().categories;
  }

  get clues(): readonly give.Clue[] {
    return this.described<Puzzle>().clues;
  }

  override solve(options?: Scope): give.Outcome {
    return (this.#solver ??= new GridSolver(this[SOURCE])).solve(options);
  }

  /** The answers to its own questions. */
  answers(options?: Scope): give.Reply[] {
    return engine.call<give.Reply[]>("answers", this[SOURCE], options).map(printing);
  }

  /** The answer to an `ask` line or an expression. */
  answer(question: string, options?: Scope): give.Reply {
    const placed = { question: text(question, "question") };
    return printing(engine.call<give.Reply>("answers", this[SOURCE], options, placed));
  }

  /** Which clues conflict, what stays open, and which clues are not needed. */
  diagnose(options?: DiagnoseOptions): give.Diagnosis {
    return printing(
      this.withSolutions<give.Diagnosis>(engine.call("diagnose", this[SOURCE], options)),
    );
  }

  /** A copy with one more clue, in `.lg`. */
  withClue(clue: string): Puzzle {
    return new Puzzle(new Source(engine.call("withClue", this[SOURCE], null, { clue })));
  }

  /** A copy without these clues. */
  without(...labels: Label[]): Puzzle {
    return new Puzzle(new Source(engine.call("without", this[SOURCE], null, { labels })));
  }

  /** A copy whose clues, hints and walk-throughs are worded in this language. */
  inLanguage(language: string | Language): Puzzle {
    return new Puzzle(new Source(engine.call("source", this[SOURCE], { language })));
  }

  /** In `.lg`. */
  toText(): string {
    return engine.call("toText", this[SOURCE]);
  }

  toJson(): string {
    return json(this[SOURCE]);
  }

  /** What `JSON.stringify` writes, and `fromJson` reads. */
  toJSON(): unknown {
    return parsed(this.toJson());
  }

  toEnglish(): string {
    return reader.call("toEnglish", this[SOURCE]);
  }

  /** The puzzle, with an instruction on the answer's form that `judge` reads. */
  toPrompt(): string {
    return reader.call("toPrompt", this[SOURCE]);
  }

  override toString(): string {
    return this.toText();
  }
}

/** Variables and rules. A `ModelBuilder` makes one. */
export class Model extends AnyPuzzle<give.ValueMark, give.ModelSolution> {
  static fromJson(json: string): Model {
    return new Model(opened("Model", json, "json"));
  }

  get variables(): readonly { name: string; values: readonly give.Value[] }[] {
    return this.described<Model>().variables;
  }

  /** The labels of its rules. */
  get clues(): readonly string[] {
    return this.described<Model>().clues;
  }

  diagnose(options?: Scope): give.ModelDiagnosis {
    return printing(engine.call<give.ModelDiagnosis>("diagnose", this[SOURCE], options));
  }

  toJson(): string {
    return json(this[SOURCE]);
  }

  /** What `JSON.stringify` writes, and `fromJson` reads. */
  toJSON(): unknown {
    return parsed(this.toJson());
  }
}

type NumberGrid = string | Iterable<string> | Iterable<Iterable<number>>;

interface DominosaOptions {
  /** By default, a full set. */
  dominoes?: Iterable<readonly [number, number]>;
}

/** A grid of numbers, to be cut into dominoes. */
export class Dominosa extends AnyPuzzle<give.TileMark, give.Tiling> {
  constructor(grid: NumberGrid, options?: DominosaOptions);
  /** @internal */
  constructor(source: Source);
  constructor(grid: NumberGrid | Source, options?: DominosaOptions) {
    super(
      grid instanceof Source ? grid : new Source(engine.call("dominosa", null, options, { grid })),
    );
  }

  get grid(): readonly (readonly number[])[] {
    return this.described<Dominosa>().grid;
  }

  get dominoes(): readonly (readonly [number, number])[] {
    return this.described<Dominosa>().dominoes;
  }

  /** The labels of its rules. */
  get clues(): readonly string[] {
    return this.described<Dominosa>().clues;
  }

  /** The arguments that make it again. */
  toJSON(): Pick<Dominosa, "grid" | "dominoes"> {
    return { grid: this.grid, dominoes: this.dominoes };
  }

  override toString(): string {
    return engine.call("toText", this[SOURCE]);
  }
}

/** Reads a puzzle in `.lg`. The error lists every fault in it. */
export function parse(text: string): Puzzle {
  return new Puzzle(opened("lg", text, "text"));
}

/** From text such as "1301/3201/…", rows of text, or rows of numbers. */
export function dominosa(grid: NumberGrid, options?: DominosaOptions): Dominosa {
  return new Dominosa(grid, options);
}

/** A puzzle that a module made, as its own class. */
export function puzzleOf(stored: Stored): Puzzle | Model | Dominosa {
  const source = new Source(stored);
  if (stored.form === "Dominosa") return new Dominosa(source);
  return stored.form === "Model" ? new Model(source) : new Puzzle(source);
}
