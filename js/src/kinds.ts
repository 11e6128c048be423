// The kinds of puzzle, and the calls that only one has.

import type * as give from "./data.js";
import { LogigridError } from "./errors.js";
import { AnyPuzzle } from "./face.js";
import { engine, reader } from "./modules.js";
import type * as take from "./options.js";
import { GridSolver } from "./packed.js";
import { type Language, printing, printSteps, share } from "./results.js";
import { run } from "./runs.js";
import { copied, parsed, SOURCE, Source, type Stored, text } from "./source.js";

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

  /** How its categories are put into words. */
  get phrases(): readonly give.Phrase[] {
    return this.described<Puzzle>().phrases;
  }

  override solve(options?: take.Scope): give.Outcome {
    return (this.#solver ??= new GridSolver(this[SOURCE])).solve(options);
  }

  /** Whether `count` would give at least so many. It stops as soon as it knows. */
  hasAtLeast(count: number | bigint, options?: take.CountOnOptions): boolean {
    return engine.call("hasAtLeast", this[SOURCE], options, { count });
  }

  /** For each clue's label, the number of solutions when it alone is left out. */
  countsWithout(options?: take.CountOptions): Map<string, bigint> {
    return this.#counts("countsWithout", options);
  }

  /** For each clue's label, the number of solutions under it and those before it. */
  countsInOrder(options?: take.CountOptions): Map<string, bigint> {
    return this.#counts("countsInOrder", options);
  }

  #counts(name: string, options: unknown): Map<string, bigint> {
    const counts = engine.call<[string, string][]>(name, this[SOURCE], options);
    return new Map(counts.map(([label, count]) => [label, BigInt(count)]));
  }

  /** The exact share of the solutions in which a statement, in `.lg`, is true. */
  oddsOf(statement: string, options?: take.CountOptions): give.Share {
    return share(engine.call("oddsOf", this[SOURCE], options, { statement }));
  }

  /** An endless run of uniform solutions, from one count. `timeout` counts from this call. */
  samples(seed: take.Seed = 0, options?: take.CountOptions): IterableIterator<give.Solution> {
    return run("samples", this[SOURCE], options, (it) => this.solutionOf(it.next!), { seed });
  }

  /** In how many of the solutions a statement, in `.lg`, holds. `answer` gives witnesses. */
  ask(statement: string, options?: take.Scope): give.Frequency {
    return engine.call("ask", this[SOURCE], options, { statement });
  }

  /** The answers to its own questions. */
  answers(options?: take.Scope): give.Reply[] {
    return engine.call<give.Reply[]>("answers", this[SOURCE], options).map((it) => this.#reply(it));
  }

  /** The answer to an `ask` line or an expression. */
  answer(question: string, options?: take.Scope): give.Reply {
    return this.#reply(engine.call("answer", this[SOURCE], options, { question }));
  }

  #reply(reply: give.Reply): give.Reply {
    return printing({ ...reply, witnesses: reply.witnesses.map((it) => this.solutionOf(it)) });
  }

  /** Why a question has the answer that every solution gives. Any other question throws. */
  explainAnswer(question: string, options?: Omit<take.ExplainOptions, "language">): give.Reasoning {
    type Sent = Omit<give.Reasoning, "puzzle"> & { puzzle: Stored };
    const it = engine.call<Sent>("explainAnswer", this[SOURCE], options, { question });
    it.steps.forEach(printSteps);
    return printing({ ...it, puzzle: new Puzzle(new Source(it.puzzle)) });
  }

  /** The separate facts of each clue, judged by the marks in `given` and by no solution. */
  clueParts(options?: take.Scope): give.CluePart[] {
    return engine.call<give.CluePart[]>("clueParts", this[SOURCE], options).map(printing);
  }

  /** Marks rows in any order, whole or in part, against the solution nearest to them. */
  score(rows: take.AnswerRows, options?: take.Scope): give.Score {
    return engine.call("score", this[SOURCE], options, { rows });
  }

  /** Which clues conflict, what stays open, and which clues are not needed. */
  diagnose(options?: take.DiagnoseOptions): give.Diagnosis {
    const it = this.withSolutions<give.Diagnosis>(engine.call("diagnose", this[SOURCE], options));
    for (const repair of it.repairs) this.withSolutions(repair);
    const explainConflict = (limits?: take.Limits) => {
      const scope = { ...copied(limits, ["timeout", "work"]), given: it.given, clues: it.conflict };
      if (it.status === "none") return this.explain(scope);
      const message = "the puzzle has a solution, so no conflict; call `explain`";
      throw new LogigridError({ kind: "argument", message });
    };
    return Object.defineProperty(printing(it), "explainConflict", { value: explainConflict });
  }

  /** A copy with one more clue, in `.lg`. */
  withClue(clue: string): Puzzle {
    return new Puzzle(new Source(engine.call("withClue", this[SOURCE], null, { clue })));
  }

  /** A copy without these clues. */
  without(...labels: take.Label[]): Puzzle {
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

  diagnose(options?: take.Scope): give.ModelDiagnosis {
    const it = engine.call<give.ModelDiagnosis>("diagnose", this[SOURCE], options);
    return this.withSolutions(printing(it));
  }

  /** Picks, of some candidates, a set that leaves one solution and has none to spare. */
  select(options?: take.SelectOptions): give.Selection {
    return engine.call("select", this[SOURCE], options);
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

  /** Every two neighbouring cells that show a domino of the set, in reading order. */
  get placements(): readonly give.Tile[] {
    return this.described<Dominosa>().placements;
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
