// Results that have methods. Their fields are plain data all the same.

import type { Claim, Ending, Grade, MainStep, Mark, Share, Step, Value } from "./data.js";
import { wrongType } from "./errors.js";
import { engine, reader } from "./modules.js";
import type { CellArguments, GridPictureOptions, MarkLike } from "./options.js";
import { Held, newId, parsed, plain, SOURCE, Source, text } from "./source.js";

/** A result that prints as its `text`. */
export function printing<T extends { text: string }>(result: T): T {
  return Object.defineProperty(result, "toString", { value: () => result.text });
}

/** Makes a step print as its text, and those within it too. */
export function printSteps<T extends Step<unknown> & { folded?: Step<unknown>[] }>(step: T): T {
  step.substeps.forEach(printSteps);
  step.folded?.forEach(printSteps);
  return printing(step);
}

export type SentShare = [favourable: string, total: string, value: number];

export function share([favourable, total, value]: SentShare): Share {
  return { favourable: BigInt(favourable), total: BigInt(total), value };
}

/** A solution of any kind. */
export class Pictured {
  readonly #puzzle: Source;

  /** @internal */
  constructor(puzzle: Source, fields: object) {
    this.#puzzle = puzzle;
    Object.assign(this, fields);
  }

  /** @internal That of its puzzle. */
  get [SOURCE](): Source {
    return this.#puzzle;
  }

  /** A model needs a layout for this. */
  toSvg(options?: GridPictureOptions): string {
    return engine.call("solutionSvg", this.#puzzle, options, { solution: this });
  }

  toString(): string {
    return engine.call("solutionText", this.#puzzle, null, { solution: this });
  }
}

/** The exact share of the solutions that each mark has. */
export class Odds {
  readonly total: bigint;
  readonly #ask: <T>(wanted: string, mark?: MarkLike) => T;

  /** @internal */
  constructor(puzzle: Source, options: unknown) {
    const [id, kept] = [newId(), plain(options, "")];
    this.#ask = (wanted, mark) => engine.call("odds", puzzle, kept, { id, wanted, mark });
    this.total = BigInt(this.#ask<string>("total"));
  }

  of(mark: MarkLike): Share {
    return share(this.#ask("share", mark));
  }

  /** A grid, with each cell shaded by its share. */
  toSvg(): string {
    return this.#ask("svg");
  }
}

/** How a person would solve a puzzle. It prints as its walk-through. */
export class Explanation<M = Mark> {
  declare readonly ending: Ending;
  /** The walk-through in words, with its conclusion. */
  declare readonly text: string;
  declare readonly conclusion: string;
  /** The steps that are worth telling. */
  declare readonly walkthrough: MainStep<M>[];
  /** The full log. */
  declare readonly steps: MainStep<M>[];
  declare readonly grade: Grade;
  /** The clues that a contradiction rests on. */
  declare readonly conflict: string[];
  /** The marks that it started from. */
  declare readonly given: M[];
  /** The marks that stay open. */
  declare readonly open: M[];
  readonly #puzzle: Source;
  readonly #options: unknown;
  readonly #id = newId();

  /** @internal */
  constructor(puzzle: Source, options: unknown) {
    this.#puzzle = puzzle;
    this.#options = plain(options, "");
    Object.assign(this, engine.call("explain", puzzle, this.#options));
    for (const steps of [this.walkthrough, this.steps]) steps.forEach(printSteps);
  }

  /**
   * Only the steps behind a cell's tick or cross, as in `why("Amy", "April")`. There are none if it
   * was given or is not made. The puzzle may be explained again, within the same limits.
   */
  why(...cell: CellArguments): MainStep<M>[] {
    const placed = { id: this.#id, mark: cell.length === 1 ? cell[0] : cell };
    return engine.call<MainStep<M>[]>("why", this.#puzzle, this.#options, placed).map(printSteps);
  }

  /** A whole page to step through. The puzzle is explained again, within the same limits. */
  toHtml(): string {
    return reader.call("explanationPage", this.#puzzle, this.#options);
  }

  toString(): string {
    return this.text;
  }
}

type Strength = "look" | "clue" | "step";

/** The next step from a player's marks. */
export interface Hint<M = Mark> extends MainStep<M> {
  hints: Record<Strength, string>;
  /** Where to look, which clue to use, or the whole step. */
  hint(strength?: Strength): string;
}

/** The puzzle that each hint is for. */
export const hinted = new WeakMap<object, Source>();

export function hint<M>(puzzle: Source, step: Hint<M> | null): Hint<M> | null {
  if (step === null) return null;
  hinted.set(step, puzzle);
  const worded = (strength: Strength = "step") => {
    if (Object.hasOwn(step.hints, strength)) return step.hints[strength];
    throw wrongType("strength", 'there is no such strength; give "look", "clue" or "step"');
  };
  printSteps(step);
  return Object.defineProperty(step, "hint", { value: worded });
}

/** A proof, which a puzzle's `check` replays. */
export class Certificate extends Held {
  declare readonly claim: Claim;
  /** That of a forced answer. */
  declare readonly question: string | null;
  /** The forced answer, or the best value. */
  declare readonly value: Value | string[] | null;
  declare readonly stepCount: number;

  /** @internal */
  static of({ text, ...fields }: { text: string }): Certificate {
    return Object.assign(new Certificate(new Source({ form: "Certificate", text })), fields);
  }

  static fromJson(json: string): Certificate {
    return Certificate.of(engine.call("certificate", null, null, { json }));
  }

  toJson(): string {
    return this[SOURCE].stored.text;
  }

  /** What `JSON.stringify` writes, and `fromJson` reads. */
  toJSON(): unknown {
    return parsed(this.toJson());
  }
}

/** A language of your own. */
export class Language extends Held {
  declare readonly code: string;

  /** From the text of its Fluent file. */
  static parse(messages: string): Language {
    const source = new Source({ form: "Language", text: text(messages, "text") });
    return Object.assign(new Language(source), { code: engine.call("language", source) });
  }
}
