// What calls give. It is all plain data, which `postMessage` and `structuredClone` carry.

import type { Puzzle } from "./kinds.js";
import type { Level, Limits } from "./options.js";
import type { Explanation, Pictured } from "./results.js";

/** A number of more than 15 digits is a string of them. */
export type Value = string | number | boolean;
/** A row and a column, from 0. */
export type Cell = readonly [number, number];
export type Tile = readonly [Cell, Cell];
export type Status = "unique" | "multiple" | "none" | "unknown";
export type StopReason = "timeout" | "work";
export type Frequency = "always" | "sometimes" | "never";
export type Ending = "solved" | "open" | "contradiction" | "stuck";
export type Claim = "solution" | "unique" | "none" | "all" | "forced" | "best";
/** How much is marked for the player. Each includes those before it. */
export type Assistance =
  "none" | "cross_outs" | "transpositions" | "routine" | "easy" | "medium" | "hard" | "all";

export type ItemName = [category: string, item: string];

/** Of a grid. */
export interface Mark {
  a: ItemName;
  b: ItemName;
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
  /** For each item, the least and the most rows that it may have. */
  counts: readonly (readonly [number, number])[];
  /** The rows that take part. */
  rows: readonly string[];
  /** The category whose items it takes. */
  of: string | null;
  spare: boolean;
  repeats: boolean;
  optional: boolean;
  several: boolean;
  ordered: boolean;
  circular: boolean;
}

export interface Clue {
  label: string;
  /** In `.lg`. */
  statement: string;
  wording: string | null;
  /** The wording, or the statement where there is none. */
  text: string;
  type: string;
  /** In the order that the type gives. */
  items: readonly Readonly<ItemName>[];
  /** The category along which it compares. */
  category: string | null;
  /** Its offset, gap or count. */
  amount: number | string | null;
  role: "plain" | "doubtful" | "testimony";
  speaker: Readonly<ItemName> | null;
}

/** One `phrase Category role: text` line. */
export interface Phrase {
  category: string;
  role: string;
  text: string;
}

/** A run of a sentence: plain words, or the mention of an item or of a clue. */
export interface SentencePiece {
  kind: "text" | "item" | "clue";
  text: string;
  item: ItemName | null;
  clue: string | null;
}

/** Text that also comes in pieces, so that an app can put icons in it. It prints as its text. */
export interface Sentence {
  text: string;
  pieces: SentencePiece[];
}

/** One of the separate facts that a clue holds, and what some marks make of it. */
export interface CluePart extends Sentence {
  clue: string;
  index: number;
  /** Whether the marks make it true, so that it has no more to tell. */
  usedUp: boolean;
  broken: boolean;
}

export interface PrintedClue {
  /** Testimony has none. */
  label: string | null;
  text: Sentence;
  /** Its plain meaning, where its wording may leave that in doubt. */
  gloss: Sentence | null;
}

export interface PrintedPuzzle {
  title: string | null;
  story: string[];
  /** Lines that stand for its picture where there is only text. */
  figure: string | null;
  categories: Sentence[];
  /** The conventions that its solution needs. */
  rules: Sentence[];
  clues: PrintedClue[];
  questions: Sentence[];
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
  /** How deep they nest. */
  depth: number;
  score: number;
}

/** Something known that is no mark, such as "clue 5 is false". */
export interface Fact {
  text: string;
  /** In `.lg`. */
  statement: string;
}

export interface Step<M = Mark> {
  technique: string;
  level: Level;
  text: string;
  /** The labels of the clues that it cites. */
  clues: string[];
  /** The parts of those that it uses. A clue with none is used whole. */
  parts: [label: string, index: number][];
  premises: M[];
  marks: M[];
  /** The facts that it uses, and those that it makes. */
  given: Fact[];
  found: Fact[];
  /** What its substeps start from. */
  supposed: M | Fact | null;
  /** In a contradiction, what the argument leads to and a premise denies. */
  clash: M | Fact | null;
  isContradiction: boolean;
  isRoutine: boolean;
  /** The numbers of the earlier printed steps that it leans on. */
  uses: number[];
  /** The steps under its supposition. */
  substeps: Step<M>[];
}

/** A step that stands within no other. */
export interface MainStep<M = Mark> extends Step<M>, Sentence {
  /** The routine steps that its sentence passes over. */
  folded: Step<M>[];
}

export interface Steps<M = Mark> extends IterableIterator<MainStep<M>> {
  /** How it ended, once no step is left. */
  ending: Ending | null;
}

/** Why a question has the answer that it has. It prints as its text. */
export interface Reasoning {
  value: Value | string[] | null;
  steps: MainStep[];
  text: string;
  /** The puzzle that the steps speak of: the one asked, with the supposition if there is one. */
  puzzle: Puzzle;
  /** The label of a last clue that supposes the opposite, where the answer is not one mark. */
  supposition: string | null;
}

/** How an answer fares. A cell is one row in one category other than the first. */
export interface Score {
  solved: boolean;
  right: number;
  wrong: number;
  blank: number;
  /** The clues that the filled cells break, whatever the blank ones hold. */
  broken: string[];
}

/** What is so of a `Filling`. `null` is "not settled yet". */
export interface Evaluation {
  isSolution: boolean | null;
  broken: string[];
  open: string[];
  brokenMarks: Mark[];
  /** Whether the categories' bounds, `truthful`, `lying` and `false clues` are met. */
  fits: boolean | null;
}

/** A formula whose models are a puzzle's solutions. It prints as its DIMACS text. */
export interface Cnf {
  text: string;
  /** What the first variables stand for, named as in a certificate. */
  choices: Record<number, string[]>;
  /** The variables that tell solutions apart. */
  shown: number[];
  variableCount: number;
}

export interface Check {
  verdict: "checked" | "checked with obligations" | "rejected";
  claim: Claim;
  reason: string | null;
  obligations: string[];
  /** The stable name of the way in which it is wrong, and the failing step, from 0. */
  flaw: string | null;
  step: number | null;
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
  /** For each value, a solution in which the question has it. */
  witnesses: Solution[];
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
  given: Mark[];
  /** Clues that cannot all hold, none of them needlessly. */
  conflict: string[];
  repairs: { clues: string[]; unique: boolean; solution: Solution }[];
  moreRepairs: boolean;
  settled: Mark[];
  differences: Mark[];
  suggestions: Suggestion[];
  redundant: string[];
  sufficient: string[];
  allowsIntended: boolean | null;
  broken: string[];
  sticking: { level: Level; marks: Mark[]; open: Mark[]; suggestions: Suggestion[] } | null;
  /** The steps from the conflict's clues to a contradiction. */
  explainConflict(options?: Limits): Explanation;
}

export interface ModelDiagnosis {
  status: Status;
  text: string;
  solution: ModelSolution | null;
  other: ModelSolution | null;
  conflict: string[];
  culprits: string[];
  /** The variables in which two solutions differ. */
  differences: string[];
  redundant: string[];
}

/** A puzzle picked from a model. Pass `clues` and `given` to its calls. */
export interface Selection {
  clues: string[];
  given: ValueMark[];
  grade: Grade;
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
