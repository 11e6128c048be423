// The calls of the generator.

import type { Mapping } from "./builder.js";
import type { Grade, Rows, Solution, Tiling } from "./data.js";
import type { AnyPuzzle } from "./face.js";
import { type Dominosa, type Puzzle, puzzleOf } from "./kinds.js";
import { generator } from "./modules.js";
import type { Board, Label, LanguageOptions, Level, Limits, Seed } from "./options.js";
import { Pictured } from "./results.js";
import { copied, Held, parsed, SOURCE, Source, type Stored, text } from "./source.js";

export type PuzzleKind = "grid" | "houses" | "knights" | "whodunit" | "dominosa";

/** A series of puzzles. With its `index` it stands for one, the same on every machine. */
export interface GenerateOptions extends Limits, LanguageOptions {
  kind?: PuzzleKind;
  /** How many, or your own. */
  categories?: number | Mapping<string, Iterable<Label>>;
  items?: number;
  /** Left open, it is any that needs no supposition. */
  level?: Level;
  /** The board on which the level is measured. */
  board?: Board;
  score?: readonly [low: number, high: number];
  seed?: Seed;
  index?: number | bigint;
  /** One of `themes(kind)`, or your own, which brings its kind. */
  theme?: string | Theme;
  /** A puzzle to build on. */
  base?: Puzzle;
  /** Rows of the base to aim at, whole or in part. */
  solution?: Iterable<Iterable<Label> | Rows["rows"][number]>;
  /** The types or definitions to use, perhaps with weights. */
  clueTypes?: readonly string[] | Mapping<string, number>;
  maxClues?: number;
  spareClues?: number;
  irrelevantClues?: number;
  question?: boolean;
  bestOf?: number;
  /** One that the puzzle needs. */
  technique?: string;
  liars?: number | readonly [least: number, most: number];
  /** Whether the record holds one. */
  certificate?: boolean;
  /** Pins the generator's version. */
  version?: number;
}

interface RecordFields {
  json: string;
  prose: string;
  puzzle: Stored;
  solution: object;
}

/** A generated puzzle with its solution, its grade, and how it was made. */
export class Record<P extends AnyPuzzle = Puzzle | Dominosa> extends Held {
  readonly puzzle: P;
  readonly solution: P extends Dominosa ? Tiling : Solution;
  /** What it shares with the puzzles that differ from it only in names and order. */
  declare readonly fingerprint: string;
  declare readonly grade: Grade;
  declare readonly kind: PuzzleKind;
  /** The board that it was generated for. */
  declare readonly board: Board;
  declare readonly index: number | string;
  /** Of the generator that made it. */
  declare readonly version: number;
  declare readonly spareClues: string[];
  declare readonly irrelevantClues: string[];
  readonly #prose: string;

  /** @internal */
  constructor(source: Source, { prose, puzzle, solution, ...fields }: Omit<RecordFields, "json">) {
    super(source);
    this.#prose = prose;
    this.puzzle = puzzleOf(puzzle) as AnyPuzzle as P;
    this.solution = new Pictured(this.puzzle[SOURCE], solution) as this["solution"];
    Object.assign(this, fields);
  }

  /** Reads what `toJson` wrote, or a line of a batch. `verify` checks what it claims. */
  static fromJson(json: string): Record {
    return recordOf(
      generator.call("record", new Source({ form: "Record", text: text(json, "json") })),
    );
  }

  toJson(): string {
    return this[SOURCE].stored.text;
  }

  /** What `JSON.stringify` writes, and `fromJson` reads. */
  toJSON(): unknown {
    return parsed(this.toJson());
  }

  /** The puzzle as it would be printed, in its own language or in this one. */
  toProse(options?: LanguageOptions): string {
    return copied(options, ["language"]).language ? this.puzzle.toProse(options) : this.#prose;
  }

  toEnglish(): string {
    return generator.call("toEnglish", this[SOURCE]);
  }

  /** Checks the record again from its puzzle alone, and throws a fault for each thing not so. */
  verify(options?: Limits): true {
    return generator.call("verify", this[SOURCE], options);
  }

  override toString(): string {
    return this.#prose;
  }
}

function recordOf({ json, ...fields }: RecordFields): Record {
  return new Record(new Source({ form: "Record", text: json }), fields);
}

/** The story and names for generated puzzles. */
export class Theme extends Held {
  declare readonly kind: PuzzleKind;
  declare readonly languages: string[];

  /** From the text of its file. */
  static parse(text: string): Theme {
    const fields = generator.call<object>("theme", null, null, { text });
    return Object.assign(new Theme(new Source({ form: "Theme", text })), fields);
  }
}

/** A puzzle with one solution, which has been checked. */
export function generate(options: GenerateOptions & { kind: "dominosa" }): Record<Dominosa>;
export function generate(
  options?: GenerateOptions & { kind?: Exclude<PuzzleKind, "dominosa"> },
): Record<Puzzle>;
export function generate(options?: GenerateOptions): Record;
export function generate(options?: GenerateOptions): Record {
  return recordOf(generator.call("generate", null, options));
}

/** The names of the themes of a kind of puzzle. */
export function themes(kind: PuzzleKind = "grid"): string[] {
  return generator.call("themes", null, null, { kind });
}

/** What a puzzle shares with those that differ from it only in names and order. */
export function fingerprint(puzzle: AnyPuzzle, options?: Limits): string {
  return generator.call("fingerprint", null, options, { puzzle });
}
