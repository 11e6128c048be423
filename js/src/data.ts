// What calls give. It is all plain data, which `postMessage` and `structuredClone` carry.

import type { Level } from "./options.js";
import type { Pictured } from "./results.js";

/** A number of more than 15 digits is a string of them. */
export type Value = string | number | boolean;
/** A row and a column, from 0. */
export type Cell = readonly [number, number];
export type Tile = readonly [Cell, Cell];
export type Status = "unique" | "multiple" | "none" | "unknown";
export type StopReason = "timeout" | "work";
export type Frequency = "always" | "sometimes" | "never";
export type Claim = "solution" | "unique" | "none" | "all" | "forced" | "best";
/** How much is marked for the player. Each includes those before it. */
export type Assistance =
  "none" | "cross_outs" | "transpositions" | "routine" | "easy" | "medium" | "hard" | "all";

/** Of a grid. Each side is a category and an item. */
export interface Mark {
  a: [string, string];
  b: [string, string];
  together: boolean;
}

export interface ValueMark {
  variable: string;
  value: Value;
  holds: boolean;
}

export interface TileMark {
  tile: Tile;
  placed: boolean;
}

export interface Category {
  name: string;
  items: readonly string[];
  numbers: readonly (number | string)[] | null;
  several: boolean;
  ordered: boolean;
  circular: boolean;
}

export interface Clue {
  label: string;
  /** In `.lg`. */
  statement: string;
  wording: string | null;
  type: string;
}

export interface Rows {
  /** By category: an item, `null` for none, or an array in a category of several. */
  rows: Record<string, string | string[] | null>[];
  falseClues: string[];
}

export interface Solution extends Rows, Pictured {}

export interface ModelSolution extends Pictured {
  values: Record<string, Value>;
}

export interface Tiling extends Pictured {
  tiles: Tile[];
}

export interface Outcome<S = Solution> {
  status: Status;
  solution: S | null;
  other: S | null;
  stopped: StopReason | null;
}

export interface Optimum<S = Solution> {
  value: number | string | null;
  solution: S | null;
  proved: boolean;
  bound: number | string | null;
  stopped: StopReason | null;
}

/** So many of so many solutions, and that as a number from 0 to 1. */
export interface Share {
  favourable: bigint;
  total: bigint;
  value: number;
}

export interface Grade {
  level: Level;
  /** The number of steps of each. */
  techniques: Record<string, number>;
  suppositions: number;
  score: number;
}

export interface Step<M = Mark> {
  technique: string;
  text: string;
  /** The labels of the clues that it cites. */
  clues: string[];
  premises: M[];
  marks: M[];
  /** The numbers of the earlier printed steps that it leans on. */
  uses: number[];
  /** The steps under its supposition. */
  substeps: Step<M>[];
}

/** A step that stands within no other. */
export interface MainStep<M = Mark> extends Step<M> {
  level: Level;
  /** The routine steps that its sentence passes over. */
  folded: Step<M>[];
}

export interface Check {
  verdict: "checked" | "checked with obligations" | "rejected";
  claim: Claim;
  reason: string | null;
  obligations: string[];
}

/** The answer to a question. */
export interface Reply {
  question: string;
  wording: string | null;
  text: string;
  settled: boolean;
  /** An item or number, a boolean, or the letter of the right choice; `null` unless settled. */
  value: Value | string[] | null;
  values: (Value | string[] | null)[];
  hasMore: boolean;
  standing: "settled" | "open" | "impossible" | "no_choice_right" | "several_right";
  frequency: Frequency | null;
}

export interface Suggestion {
  /** In `.lg`. */
  clue: string;
  text: string;
}

export interface Diagnosis {
  status: Status;
  text: string;
  solution: Solution | null;
  other: Solution | null;
  /** Clues that cannot all hold, none of them needlessly. */
  conflict: string[];
  repairs: { clues: string[]; unique: boolean }[];
  moreRepairs: boolean;
  settled: Mark[];
  differences: Mark[];
  suggestions: Suggestion[];
  redundant: string[];
  sufficient: string[];
  allowsIntended: boolean | null;
  broken: string[];
  sticking: { level: Level; suggestions: Suggestion[] } | null;
}

export interface ModelDiagnosis {
  status: Status;
  text: string;
  conflict: string[];
  culprits: string[];
  /** The variables in which two solutions differ. */
  differences: string[];
  redundant: string[];
}

/** A mark on the board, who made it and, for a hint or the assistance, why. */
export interface Entry<M = Mark> {
  mark: M;
  author: "locked" | "player" | "supposition" | "hint" | "automatic" | "revealed";
  /** How many suppositions it is made under. */
  depth: number;
  technique: string | null;
  clues: string[];
  premises: M[];
  text: string | null;
}

/** How far a player has got, rightly or not. */
export interface Progress {
  cells: number;
  ticks: number;
  crosses: number;
  blanks: number;
  answers: number;
  answered: number;
}
