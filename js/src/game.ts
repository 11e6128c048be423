import type { Assistance, CluePart, Entry, ItemName, Progress } from "./data.js";
import { LogigridError, wrongType } from "./errors.js";
import { AnyPuzzle } from "./face.js";
import { type Dominosa, type Model, type Puzzle, puzzleOf } from "./kinds.js";
import { engine, requireReader } from "./modules.js";
import type { Board, CellArguments, Label, Limits, MarkLike } from "./options.js";
import type { PictureOptions, Side } from "./options.js";
import type { Host } from "./player/web/protocol.js";
import { type Hint, hint, hinted, printing } from "./results.js";
import { copied, Held, listed, parsed, SOURCE, Source, type Stored } from "./source.js";

export interface GameOptions extends Limits {
  board?: Board;
  assistance?: Assistance;
  /** Marks that are there from the start, and cannot be changed. */
  locked?: Iterable<MarkLike>;
}

type MarkOf<P> = P extends AnyPuzzle<infer M> ? M : never;
type MarkArguments = CellArguments | [a: Side, b: Side, together: boolean];

/** A saved game, in the place of a puzzle. */
class Saved {
  constructor(readonly json: string) {}
}

/**
 * A player's marks on a puzzle of any kind, with their history. A move returns whether it changed
 * anything, and a call that throws changes nothing. The limits bound each call, and are not saved.
 */
export class Game<P extends AnyPuzzle = Puzzle> extends Held {
  readonly puzzle: P;
  readonly #limits: Limits;

  constructor(puzzle: P, options?: GameOptions);
  /** @internal */
  constructor(saved: Saved, options?: Limits);
  constructor(from: P | Saved, options?: GameOptions) {
    super(new Source({ form: "Game", text: "" }));
    if (!(from instanceof AnyPuzzle || from instanceof Saved)) {
      throw wrongType(
        "puzzle",
        "this is no puzzle; use `parse` first, or give a record's `.puzzle`",
      );
    }
    const { id } = this[SOURCE];
    const { saved, puzzle }: { saved: string; puzzle: Stored } =
      from instanceof Saved
        ? engine.call("resume", null, options, { id, json: from.json })
        : engine.call("newGame", from[SOURCE], options, { id });
    this[SOURCE].stored = { form: "Game", text: saved, language: puzzle.language };
    this.puzzle = from instanceof Saved ? (puzzleOf(puzzle) as AnyPuzzle as P) : from;
    const { timeout, work } = copied(options);
    this.#limits = { timeout, work };
  }

  /** Resumes a saved game, with its history. */
  static fromJson(json: string, options?: Limits): Game<Puzzle | Model | Dominosa> {
    return new Game(new Saved(json), options);
  }

  /** Versioned JSON, with the puzzle and every move. */
  toJson(): string {
    return this[SOURCE].stored.text;
  }

  /** What `JSON.stringify` writes, and `fromJson` reads. */
  toJSON(): unknown {
    return parsed(this.toJson());
  }

  #ask<T>(name: string, placed?: object): T {
    const source = this[SOURCE];
    const answer: { value: T; saved?: string } = engine.call("game", source, this.#limits, {
      name,
      ...placed,
    });
    source.stored.text = answer.saved ?? source.stored.text;
    return answer.value;
  }

  #at<T>(name: string, parts: MarkArguments): T {
    return this.#ask(name, { mark: parts.length === 1 ? parts[0] : parts });
  }

  get board(): Board {
    return this.#ask("board");
  }

  /** How much is marked for the player. It can be changed at any time. */
  get assistance(): Assistance {
    return this.#ask("assistance");
  }

  set assistance(value: Assistance) {
    this.#ask("setAssistance", { value });
  }

  /** The app's own text, which is saved with the game and never read. */
  get data(): string {
    return this.#ask("data");
  }

  set data(value: string) {
    this.#ask("setData", { value });
  }

  /** True for a tick, false for a cross, and `null` for a blank. */
  get(...cell: CellArguments): boolean | null {
    return this.#at("get", cell);
  }

  /** Makes a tick or a cross. It overrules an automatic mark. */
  set(...mark: MarkArguments): boolean {
    return this.#at("set", mark);
  }

  /** Deletes a mark, and the automatic marks that have no other cause. */
  clear(...cell: CellArguments): boolean {
    return this.#at("clear", cell);
  }

  /** Goes from blank to cross to tick and back, and returns what the cell then shows. */
  cycle(...cell: CellArguments): boolean | null {
    return this.#at("cycle", cell);
  }

  /** Makes a mark that opens a supposition. Suppositions may nest. */
  suppose(...mark: MarkArguments): boolean {
    return this.#at("suppose", mark);
  }

  /** Takes back the latest open supposition and all that followed it. */
  takeBack(): boolean {
    return this.#ask("takeBack");
  }

  /** Closes the latest open supposition, and keeps its marks. */
  accept(): boolean {
    return this.#ask("accept");
  }

  /** How many suppositions are open. */
  get depth(): number {
    return this.#ask("depth");
  }

  /** Pencils in a note, which is never checked and has no consequences. */
  pencil(...mark: MarkArguments): boolean {
    return this.#at("pencil", mark);
  }

  /** Rubs out a cell's pencil mark. */
  erase(...cell: CellArguments): boolean {
    return this.#at("erase", cell);
  }

  get pencilMarks(): MarkOf<P>[] {
    return this.#ask("pencilMarks");
  }

  /** Takes away all but the locked marks. It can be undone. */
  restart(): boolean {
    return this.#ask("restart");
  }

  undo(): boolean {
    return this.#ask("undo");
  }

  redo(): boolean {
    return this.#ask("redo");
  }

  get canUndo(): boolean {
    return this.#ask("canUndo");
  }

  get canRedo(): boolean {
    return this.#ask("canRedo");
  }

  /** Strikes a clue out, or restores it. Hints ignore this. */
  strike(clue: Label, struck = true): boolean {
    return this.#ask("strike", { clue, struck });
  }

  get struck(): string[] {
    return this.#ask("struck");
  }

  get marks(): MarkOf<P>[] {
    return this.#ask("marks");
  }

  /** Every mark on the board in order, each automatic one after those that it rests on. */
  get log(): Entry<MarkOf<P>>[] {
    return this.#ask("log");
  }

  /** A grid's cells between two categories: a row for each item of `down`. */
  grid(down: string, across: string): (boolean | null)[][] {
    return this.#ask("grid", { down, across });
  }

  /** A grid's rows known so far, led by any category: for each, the items known. */
  chart(by?: string): Record<string, string[]>[] {
    const lines = this.#ask<ItemName[][]>("chart", { by });
    const names = (this.puzzle as AnyPuzzle as Puzzle).categories.map((it) => it.name);
    return lines.map((items) => {
      const line = new Map([items[0][0], ...names].map((name) => [name, [] as string[]]));
      for (const [category, item] of items) line.get(category)?.push(item);
      return Object.fromEntries(line);
    });
  }

  get progress(): Progress {
    return this.#ask("progress");
  }

  /** Whether every place in the answer is filled in, rightly or not. */
  get isFull(): boolean {
    return this.#ask("isFull");
  }

  /** Whether it is full and no mark is wrong. */
  isSolved(): boolean {
    return this.#ask("isSolved");
  }

  /** How many marks are wrong, and not which. */
  check(): number {
    return this.#ask("check");
  }

  /** The wrong marks, earliest first. */
  mistakes(): MarkOf<P>[] {
    return this.#ask("mistakes");
  }

  /** The clues that the marks already break, found without any solution. */
  brokenClues(): string[] {
    return this.#ask("brokenClues");
  }

  /** The separate facts of each clue, and which the marks have used up or broken. */
  clueParts(): CluePart[] {
    return this.#ask<CluePart[]>("clueParts").map(printing);
  }

  /** The next step; `null` when done. It throws "wrong_marks" if a mark is wrong. */
  hint(): Hint<MarkOf<P>> | null {
    return hint(this.puzzle[SOURCE], this.#ask("hint"));
  }

  /** Makes the marks of a hint, as one move. */
  apply(hint: Hint<MarkOf<P>>): boolean {
    const [own, other] = [this.puzzle[SOURCE], hinted.get(hint)];
    if (!other) throw wrongType("hint", "this is no hint; give one that `hint` returned");
    if (own !== other && !engine.call("equals", own, null, { other: other.stored })) {
      const message = "this hint is for another puzzle; apply one of this game's";
      throw new LogigridError({ kind: "argument", message, path: "hint" });
    }
    return this.#ask("apply", { hint });
  }

  /** Marks one cell as the solution has it, and returns whether that is a tick. */
  reveal(...cell: CellArguments): boolean {
    return this.#at("reveal", cell);
  }

  /** How many different hints were given and cells revealed. */
  get hints(): number {
    return this.#ask("hints");
  }

  /** What a `<logigrid-player>` plays. It needs no DOM, so it can answer from a worker. */
  host(): Host {
    // The clues are proofread before they are shown.
    requireReader();
    return {
      scene: JSON.parse(this.#ask("scene")),
      send: (request) => JSON.parse(this.#ask("send", { value: JSON.stringify(request) })),
    };
  }

  toSvg(options?: PictureOptions): string {
    const { marks = [], board = this.board, ...rest } = copied(options);
    const all = [...(this.marks as MarkLike[]), ...listed(marks, "marks")];
    return this.puzzle.toSvg({ ...rest, board, marks: all });
  }
}
