// Declaring a model. The builder only writes the model's JSON, which the library then checks.

import type { Cell, Value, ValueMark } from "./data.js";
import { LogigridError } from "./errors.js";
import { Model } from "./kinds.js";
import { engine } from "./modules.js";
import type { Label } from "./options.js";
import { copied, entries, listed, plain, Source } from "./source.js";

/** A flag's name, `[variable, value]` or `[variable, value, false]`. */
export type ValueMarkLike = string | readonly [string, Value, boolean?] | ValueMark;
/** An object, or a Map where the keys are not all strings. */
export type Mapping<K, V> = Map<K, V> | Record<string, V>;
/** A term is a variable's number, or 1 for a mark that holds. A mapping gives each its weight. */
export type Terms = readonly ValueMarkLike[] | Mapping<ValueMarkLike, number>;

export interface VariableOptions {
  /** What sentences call it. */
  prose?: string;
  /** What they call its values. Those of a flag are for false and then true. */
  words?: Iterable<string>;
}

export interface RuleOptions {
  /** What steps and certificates cite; by default its number. */
  label?: string;
  /** The rule holds only if this mark does. */
  when?: ValueMarkLike;
  /** The sentence that sheets print for it, and that steps open with. */
  wording?: string;
}

export interface Layout {
  /** Each variable's cell. A true flag shades it, or shows the `symbol`. */
  cells?: Mapping<string, Cell>;
  /** Flags that draw a line between two corners. */
  edges?: Mapping<string, readonly [Cell, Cell]>;
  regions?: Iterable<Iterable<Cell>>;
  /** Cells with a dashed outline, and their small text. */
  cages?: Iterable<readonly [Iterable<Cell>, Label]>;
  blocks?: Iterable<Cell>;
  texts?: Iterable<readonly [Cell, Label]>;
  symbol?: string;
  title?: string;
  instructions?: string;
}

function mark(it: ValueMarkLike): unknown {
  if (typeof it !== "object" || it === null || !("variable" in it)) return it;
  const { variable, value, holds } = copied(it, ["variable", "value", "holds"]);
  return [variable, value, holds ?? true];
}

const markList = (marks: Iterable<ValueMarkLike>) => listed(marks, "marks").map(mark);

function weighted(terms: Terms): unknown[] {
  if (Symbol.iterator in Object(terms) && !(terms instanceof Map))
    return markList(terms as ValueMarkLike[]);
  return entries(terms as Mapping<ValueMarkLike, number>, "terms").map(([of, weight]) => ({
    weight,
    of: mark(of),
  }));
}

function texted<T>(pairs: Iterable<readonly [T, Label]> | undefined, path: string): unknown[] {
  return listed(pairs ?? [], path).map((pair) =>
    listed(pair, path).map((it, at) => (at === 1 && typeof it === "number" ? String(it) : it)),
  );
}

/** Declares variables and rules. `build` checks them. */
export class ModelBuilder {
  readonly #variables: unknown[] = [];
  readonly #rules: unknown[] = [];
  readonly #rest: { objective?: unknown; layout?: unknown } = {};

  /** Declares a variable that takes one of these numbers or names, and returns its name. */
  variable(name: string, values: Iterable<Value | bigint>, options?: VariableOptions): string {
    const declared = {
      name,
      values: listed(values, "values"),
      ...copied(options, ["prose", "words"]),
    };
    this.#variables.push(plain(declared, ""));
    return name;
  }

  /** Declares a variable that is true or false, and returns its name. */
  flag(name: string, options?: VariableOptions): string {
    this.#variables.push(plain({ name, ...copied(options, ["prose", "words"]) }, ""));
    return name;
  }

  #rule(
    says: object,
    options?: RuleOptions,
    known: (keyof RuleOptions)[] = ["label", "when", "wording"],
  ) {
    const { when, ...rest } = copied(options, known);
    this.#rules.push(plain({ says, when: when && mark(when), ...rest }, ""));
  }

  /** With a single mark, this states a fact. */
  exactlyOne(marks: Iterable<ValueMarkLike>, options?: RuleOptions): void {
    this.#rule({ exactly_one: markList(marks) }, options);
  }

  atMostOne(marks: Iterable<ValueMarkLike>, options?: RuleOptions): void {
    this.#rule({ at_most_one: markList(marks) }, options);
  }

  allDifferent(variables: Iterable<string>, options?: RuleOptions): void {
    this.#rule({ all_different: listed(variables, "variables") }, options);
  }

  /** The variables have the values of one of these rows. */
  table(variables: Iterable<string>, rows: Iterable<Iterable<Value>>, options?: RuleOptions): void {
    this.#rule(
      { table: { variables: listed(variables, "variables"), rows: listed(rows, "rows") } },
      options,
    );
  }

  sum(
    terms: Terms,
    comparator: "=" | "!=" | "<" | "<=" | ">" | ">=",
    total: number,
    options?: RuleOptions,
  ): void {
    this.#rule({ sum: { terms: weighted(terms), is: comparator, total } }, options);
  }

  /** The edges that hold form one closed loop. Each mark has two nodes, which go by how they print. */
  oneLoop(
    edges: Mapping<ValueMarkLike, readonly [Label | Cell, Label | Cell]>,
    options?: RuleOptions,
  ): void {
    const node = (it: unknown) => (Array.isArray(it) ? `(${it.join(", ")})` : it);
    const all = entries(edges, "edges").map(([it, ends]) => [
      mark(it),
      ...listed(ends, "edges").map(node),
    ]);
    this.#rule({ one_loop: all }, options);
  }

  /** The marks that hold, if any do, form one piece. Each is mapped to its neighbours. */
  connected(marks: Mapping<ValueMarkLike, Iterable<ValueMarkLike>>, options?: RuleOptions): void {
    this.#rule(
      { connected: entries(marks, "marks").map(([it, next]) => [mark(it), markList(next)]) },
      options,
    );
  }

  /** Along these marks, those that hold form runs of just these lengths, in this order. */
  runs(marks: Iterable<ValueMarkLike>, lengths: Iterable<number>, options?: RuleOptions): void {
    this.#rule({ runs: { marks: markList(marks), lengths: listed(lengths, "lengths") } }, options);
  }

  /** Declares that swapping these values in all of these variables changes nothing. */
  interchangeable(
    variables: Iterable<string>,
    values: Iterable<Value>,
    options?: { label?: string },
  ): void {
    const lists = { variables: listed(variables, "variables"), values: listed(values, "values") };
    this.#rule({ interchangeable: lists }, options, ["label"]);
  }

  /** Declares a permutation of which only the lengths of its cycles matter. */
  cycleTypes(variables: Iterable<string>, options?: { label?: string }): void {
    this.#rule({ cycle_types: listed(variables, "variables") }, options, ["label"]);
  }

  maximize(terms: Terms): void {
    this.#rest.objective = { maximize: plain(weighted(terms), "terms") };
  }

  minimize(terms: Terms): void {
    this.#rest.objective = { minimize: plain(weighted(terms), "terms") };
  }

  /** Says where variables lie, so that the model is drawn and can be played. */
  layout(options: Layout): void {
    const {
      cells = {},
      edges = {},
      cages,
      texts,
      ...rest
    } = copied(options, [
      ...(["cells", "edges", "regions", "cages", "blocks"] as const),
      ...(["texts", "symbol", "title", "instructions"] as const),
    ]);
    const keyed = { cells: entries(cells, "cells"), edges: entries(edges, "edges") };
    this.#rest.layout = plain(
      { ...rest, ...keyed, cages: texted(cages, "cages"), texts: texted(texts, "texts") },
      "",
    );
  }

  /** The model. An error's `path` says which variable or rule is at fault, counting from 0. */
  build(): Model {
    // Each part has a line of its own, so that the line of a fault tells the part.
    const lines: [path: string | null, text: string][] = [
      [null, '{"format": "logigrid-model", "version": 1'],
    ];
    for (const [name, parts] of Object.entries({
      variables: this.#variables,
      rules: this.#rules,
    })) {
      lines.push([null, `, "${name}": [`]);
      parts.forEach((it, at) =>
        lines.push([`${name}[${at}]`, (at ? "," : "") + JSON.stringify(it)]),
      );
      lines.push([null, "]"]);
    }
    for (const [name, it] of Object.entries(this.#rest))
      lines.push([name, `, "${name}": ${JSON.stringify(it)}`]);
    try {
      return Model.fromJson(lines.map(([, text]) => text).join("\n") + "}");
    } catch (error) {
      if (!(error instanceof LogigridError) || error.line === null) throw error;
      const faults = error.faults.map((it) => ({ ...it, line: null, column: null }));
      const message = faults.map((it) => it.message).join("\n");
      throw new LogigridError({
        kind: error.kind,
        message,
        faults,
        path: lines[error.line - 1]?.[0],
      });
    }
  }
}

export interface ExactCoverOptions {
  /** By default, all that the options name. */
  items?: Iterable<Label>;
  /** These are covered at most once. */
  optional?: Iterable<Label>;
}

/** Chooses options, each a name with its items, so that every item is covered exactly once. */
export function exactCover(
  options: Mapping<Label, Iterable<Label>>,
  lists?: ExactCoverOptions,
): Model {
  const given = copied(lists, ["items", "optional"]);
  const names = (all: Iterable<Label>, path: string) =>
    listed(all, path).map((it) => (Number.isFinite(it) ? String(it) : it));
  const covers = entries(options, "options").map(([name, own]) => ({
    name,
    items: names(own, `${name}`),
  }));
  const optional = new Set(names(given.optional ?? [], "optional"));
  const items =
    given.items ?? new Set(covers.flatMap((it) => it.items).filter((it) => !optional.has(it)));
  return new Model(
    new Source(engine.call("exactCover", null, null, { options: covers, items, optional })),
  );
}
