// The calls of the English reader.

import type { Mapping } from "./builder.js";
import type { Frequency, Rows, Solution } from "./data.js";
import type { Fault } from "./errors.js";
import type { AnyPuzzle } from "./face.js";
import { Record } from "./generate.js";
import { Puzzle } from "./kinds.js";
import { reader } from "./modules.js";
import type { Board, Label, LanguageOptions, Level, Limits } from "./options.js";
import { Pictured, printing } from "./results.js";
import { copied, listed, SOURCE, Source, type Stored } from "./source.js";

/** How to take the words that puzzles use in more than one way. */
export interface Conventions {
  eitherOr?: "exclusive" | "inclusive";
  sideBySide?: "different" | "free";
  leftOf?: "directly" | "somewhere";
  highest?: "first" | "last";
}

export interface ReadOptions extends Conventions, Limits {
  /** They replace any that the text lists. */
  categories?: Mapping<string, Iterable<Label>> | Puzzle;
  /** Leaves out the clues that are not understood. */
  partial?: boolean;
  /** Of several readings, takes those that give the puzzle one solution. */
  guess?: boolean;
}

/** One thing that the reader did beyond what the text says. */
export interface Note {
  kind: "mended" | "assumed" | "chosen";
  text: string;
}

export interface ClueReading {
  label: string;
  text: string;
  /** In `.lg`. */
  statement: string;
  /** In English that has one reading. */
  meaning: string;
  notes: Note[];
}

/** A puzzle, and how each of its clues was taken. It prints as its read-back. */
export interface Reading {
  puzzle: Puzzle;
  text: string;
  clues: ClueReading[];
  notes: Note[];
  /** The clues that `partial` left out. */
  unread: Fault[];
}

/** Reads as `read` does, and gives each clue's `.lg`, meaning and notes with the puzzle. */
export function readBack(text: string | Iterable<string>, options?: ReadOptions): Reading {
  const found = reader.call<Omit<Reading, "puzzle"> & { puzzle: Stored }>("read", null, options, {
    text,
  });
  return printing({ ...found, puzzle: new Puzzle(new Source(found.puzzle)) });
}

/**
 * Reads a puzzle as it is printed, or a list of clues on `categories`. The error lists each clue
 * that is not understood whole or has two readings. What `partial` leaves out and what `guess`
 * chooses is warned of on the console.
 */
export function read(text: string | Iterable<string>, options?: ReadOptions): Puzzle {
  const { puzzle, clues, unread } = readBack(text, options);
  for (const fault of unread) console.warn(`logigrid: left out: ${fault.message}`);
  for (const { label, notes } of clues) {
    for (const note of notes)
      if (note.kind === "chosen") console.warn(`logigrid: clue ${label}: ${note.text}`);
  }
  return puzzle;
}

/** Whether a text is for `read` rather than `parse`. Text in `.lg` with a slip in it is not. */
export function isEnglish(text: string): boolean {
  return reader.call("isEnglish", null, null, { text });
}

/** Whether a clue's wording means the same as its statement. It prints as its text. */
export interface Proofreading {
  label: string;
  wording: string;
  verdict: "same" | "differs" | "not understood";
  /** In `.lg`. */
  readAs: string | null;
  reason: string;
  /** A grid on which the two differ. */
  filling: Solution | null;
  notes: Note[];
  text: string;
}

/** Proofreads each clue that has a wording. */
export function proofread(puzzle: Puzzle, options?: Conventions & Limits): Proofreading[] {
  return reader.call<Proofreading[]>("proofread", null, options, { puzzle }).map((it) => {
    it.filling &&= new Pictured(puzzle[SOURCE], it.filling) as Solution;
    return printing(it);
  });
}

export interface AnswerReading {
  /** `null` if the reply is unreadable. */
  form: "json" | "table" | "sentences" | null;
  readable: boolean;
  /** For `score`. Hedged and unknown cells are left out. */
  rows: Rows["rows"];
  mended: string[];
  hedged: string[];
  unknown: string[];
}

/** Reads the grid that a reply stands by at its end. */
export function readAnswer(puzzle: Puzzle, reply: string, options?: Limits): AnswerReading {
  return reader.call("readAnswer", null, options, { puzzle, reply });
}

export interface ReplyClaim {
  /** Without markup. As written, it is `reply.slice(start, end)`. */
  text: string;
  start: number;
  end: number;
  line: number;
  statement: string;
  follows: boolean;
  frequency: Frequency;
  thinking: boolean;
}

export interface Judgement {
  readable: boolean;
  right: boolean;
  /** From 0 to 1. */
  credit: number;
  claims: ReplyClaim[];
}

/** Marks a reply to `puzzle.toPrompt()`, and the claims that it makes on the way. */
export function judge(puzzle: Puzzle, reply: string, options?: Limits): Judgement {
  return reader.call("judge", null, options, { puzzle, reply });
}

export interface BookOptions extends Limits, LanguageOptions {
  title?: string;
  /** Such as "a4" or "6x9in". */
  page?: string;
  hints?: boolean;
  solutions?: boolean;
  walkthroughs?: boolean;
  frontMatter?: boolean;
  chapters?: boolean;
}

/** HTML for print. What should be mended first is warned of. The limits are for each puzzle. */
export function book(puzzles: Iterable<AnyPuzzle | Record>, options?: BookOptions): string {
  const placed = {
    puzzles: listed(puzzles, "puzzles").map((it) => (it instanceof Record ? it.puzzle : it)),
  };
  const { html, warnings } = reader.call<{ html: string; warnings: string[] }>(
    "book",
    null,
    options,
    placed,
  );
  for (const text of warnings) console.warn(`logigrid: ${text}`);
  return html;
}

export interface PlayablePageOptions extends Limits, LanguageOptions {
  /** A record has the one that it was generated for. */
  board?: Board;
  /** Hints argue by techniques up to it. */
  level?: Level;
}

/** One HTML file that plays a puzzle of any kind, with checks and hints, and needs no server. */
export function playablePage(from: AnyPuzzle | Record, options?: PlayablePageOptions): string {
  const { puzzle, board: own } = from instanceof Record ? from : { puzzle: from, board: null };
  const { board = own, ...rest } = copied(options);
  return reader.call("playablePage", null, { ...rest, board }, { puzzle });
}
