// What calls take.

import type { Cell, Mark, Step, TileMark, Value, ValueMark } from "./data.js";
import type { Language } from "./results.js";

export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";
/** Marks between every two categories, or between each and the rows. */
export type Board = "pairs" | "rows";
export type Label = string | number;
/** Its bare name, or `[category, item]` where two categories share the name. */
export type Item = string | number | readonly [string, string | number];
/** An item, a variable, a value or a cell. */
export type Side = Item | Value | Cell;
/** Its two sides, with `false` for a cross; a mark from a result; or the name of a flag. */
export type MarkLike =
  | readonly [Side, Side, boolean?]
  | { a: Item; b: Item; together?: boolean }
  | Mark
  | ValueMark
  | TileMark
  | string;
/** A mark, whole or in its two parts. */
export type CellArguments = [mark: MarkLike] | [a: Side, b: Side];
export type Seed = number | bigint | string;
/** Rows as a solution has them, whole or in part. */
export type AnswerRows = Iterable<Record<string, Label | readonly Label[] | null>>;

export interface Limits {
  /** Seconds. */
  timeout?: number;
  /** Units of work, which stop at the same point on every machine. */
  work?: number;
}

export interface Scope extends Limits {
  /** Marks to start from. */
  given?: Iterable<MarkLike>;
  /** The labels of the clues to keep. */
  clues?: Iterable<Label>;
}

export interface CountOptions extends Scope {
  /** Caps the cache, in bytes; 256 MB by default. At the cap, counting slows and stays right. */
  memory?: number;
}

export interface CountOnOptions extends CountOptions {
  /** Counts the ways to fill just these categories. */
  on?: string | Iterable<string>;
}

export interface GradeOptions extends Scope {
  /** No technique above this level is used. */
  level?: Level;
  techniques?: Iterable<string>;
  without?: Iterable<string>;
  board?: Board;
}

export interface LanguageOptions {
  /** "en", "de", "es", or your own. */
  language?: string | Language;
}

export interface ExplainOptions extends GradeOptions, LanguageOptions {
  /** "brief" cuts the reasons down to the numbers of the clues. */
  style?: "full" | "brief";
}

export interface CertifyOptions extends Scope {
  /** For "forced": an expression, or the name of a model's variable. */
  question?: string;
  /** For "all": the most solutions to list; 100 by default. */
  atMost?: number;
}

export interface DiagnoseOptions extends Scope {
  /** The rows that you mean, whole or in part. */
  intended?: AnswerRows;
  /** Finds where a solver of this level sticks. */
  level?: Level;
  maxRepairs?: number;
}

export interface SelectOptions extends Scope {
  /** The labels of the rules that may be left out. */
  rules?: Iterable<Label>;
  /** The marks that may be given, such as `Object.entries(solution.values)`. */
  marks?: Iterable<MarkLike>;
  level?: Level;
  seed?: Seed;
}

export interface GridPictureOptions {
  board?: Board;
  /** Whether the chart of rows stands beside the grid. */
  chart?: boolean;
}

export interface PictureOptions extends GridPictureOptions {
  marks?: Iterable<MarkLike>;
  /** The marks that it uses and makes are picked out. */
  step?: Step<MarkLike>;
}
