// The calls of the English reader.

import type { Mapping } from "./builder.js";
import type { Frequency } from "./data.js";
import type { Fault } from "./errors.js";
import type { AnyPuzzle } from "./face.js";
import { Record } from "./generate.js";
import { Puzzle } from "./kinds.js";
import { reader } from "./modules.js";
import type { Label, LanguageOptions, Limits } from "./options.js";
import { printing } from "./results.js";
import { listed, Source, type Stored } from "./source.js";

export interface ReadOptions extends Limits {
  /** They replace any that the text lists. */
  categories?: Mapping<string, Iterable<Label>> | Puzzle;
  /** Leaves out the clues that are not understood. */
  partial?: boolean;
  /** Of several readings, takes those that give the puzzle one solution. */
  guess?: boolean;
  eitherOr?: "exclusive" | "inclusive";
  sideBySide?: "different" | "free";
  leftOf?: "directly" | "somewhere";
  highest?: "first" | "last";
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
export function readBack(text: string, options?: ReadOptions): Reading {
  const found = reader.call<Omit<Reading, "puzzle"> & { puzzle: Stored }>("read", null, options, {
    text,
  });
  return printing({ ...found, puzzle: new Puzzle(new Source(found.puzzle)) });
}

/**
 * Reads a puzzle as it is printed. The error lists each clue that is not understood whole or has
 * two readings. What `partial` leaves out and what `guess` chooses is warned of on the console.
 */
export function read(text: string, options?: ReadOptions): Puzzle {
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

export interface ReplyClaim {
  text: string;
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
