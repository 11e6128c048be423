// JavaScript owns every value as text. WebAssembly keeps only a small cache of what it made of
// them, so there is nothing to free.

import { LogigridError, wrongType } from "./errors.js";

export interface Stored {
  form: string;
  text: string;
  /** The text of the user's own language, if it is worded in one. */
  language?: string | null;
}

let lastId = 0;

/** A key for the caches, which is never given again. */
export const newId = (): number => ++lastId;

export class Source {
  readonly id = newId();

  constructor(public stored: Stored) {}

  /** WebAssembly asks for this when its cache lacks the id. */
  json(): string {
    return JSON.stringify(this.stored);
  }
}

export const SOURCE = Symbol("source");

/** A value that can be handed back to the library. */
export abstract class Held {
  readonly #source: Source;

  /** @internal */
  constructor(source: Source) {
    if (!(source instanceof Source)) {
      throw wrongType(new.target.name, "this is not made with `new`; use `parse` or `fromJson`");
    }
    this.#source = source;
  }

  /** @internal */
  get [SOURCE](): Source {
    return this.#source;
  }
}

/** Stored JSON as data, for `JSON.stringify`. */
export function parsed(json: string): unknown {
  return JSON.parse(json, (_, value: unknown) => {
    if (typeof value !== "number" || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
    throw tooLarge("this", "`JSON.stringify` would round one of its numbers; use `toJson`");
  });
}

/** The same value, of which no part can be changed. */
export function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

const MOST_DEPTH = 16;
const MOST_ENTRIES = 4_000_000;

export function text(value: unknown, path: string): string {
  if (typeof value !== "string") {
    throw wrongType(
      path,
      `${value === null ? "null" : typeof value} cannot stand here; give a string`,
    );
  }
  if (/\p{Surrogate}/u.test(value)) {
    const message = "it holds half of a character; cut the string between whole ones";
    throw new LogigridError({ kind: "encoding", message, path });
  }
  return value;
}

function tooLarge(path: string, message: string): LogigridError {
  return new LogigridError({ kind: "too_large", message, path });
}

/** The members of an iterable, which may have no end. */
export function listed<T>(values: Iterable<T>, path: string): T[] {
  if (typeof values !== "object" || values === null || !(Symbol.iterator in values)) {
    throw wrongType(path, "this is no list; give an array");
  }
  const all: T[] = [];
  for (const value of values) {
    if (all.push(value) > MOST_ENTRIES) throw tooLarge(path, "the list is too long; give fewer");
  }
  return all;
}

/** The fields of an object or a Map. */
export function entries<K, V>(
  values: Map<K, V> | Record<string, V>,
  path: string,
): [K | string, V][] {
  if (values instanceof Map) return [...values];
  if (Object.prototype.toString.call(values) === "[object Object]") return Object.entries(values);
  throw wrongType(path, "this is no plain object; give one, or a Map");
}

/** A copy that JSON holds whole. `JSON.stringify` alone would drop or alter what it cannot write. */
export function plain(value: unknown, path: string, depth = 0): unknown {
  if (value === undefined || value === null || typeof value === "boolean") return value;
  if (typeof value === "string") return text(value, path);
  if (Number.isFinite(value)) return value;
  if (value === Infinity && path === "timeout") return null;
  if (typeof value === "bigint") {
    return Number.isSafeInteger(Number(value)) ? Number(value) : { number: `${value}` };
  }
  if (typeof value !== "object") {
    const shown = typeof value === "number" ? value : `a ${typeof value}`;
    throw wrongType(path, `${shown} cannot stand here; give plain data`);
  }
  if (value instanceof Held) return value[SOURCE].stored;
  if (depth > MOST_DEPTH) throw tooLarge(path, "this is nested too deep, or holds itself");
  if (Symbol.iterator in value && !(value instanceof Map)) {
    return listed(value as Iterable<unknown>, path).map((it, at) =>
      plain(it, `${path}[${at}]`, depth + 1),
    );
  }
  const fields = entries(value as Record<string, unknown>, path || "options");
  const field = (name: unknown, it: unknown) =>
    plain(it, path ? `${path}.${name}` : `${name}`, depth + 1);
  return Object.fromEntries(
    fields.map(([name, it]) => [text(String(name), path), field(name, it)]),
  );
}

/** A copy of an object of options, for a call that reads some of them here. */
export function copied<T extends object>(
  options: T | undefined,
  known?: (keyof T & string)[],
): Partial<T> {
  const fields = entries((options ?? {}) as Record<string, unknown>, "options") as [
    string,
    unknown,
  ][];
  const unknown = known && fields.find(([name]) => !(known as string[]).includes(name));
  if (unknown) throw wrongType(unknown[0], `there is no such option; use ${known.join(", ")}`);
  return Object.fromEntries(fields) as Partial<T>;
}
