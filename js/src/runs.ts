// Iterators whose members are each made when they are asked for.

import type { Ending } from "./data.js";
import { engine } from "./modules.js";
import type { Limits } from "./options.js";
import { newId, plain, type Source } from "./source.js";

interface Pulled {
  next: object | null;
  ending?: Ending | null;
}

/** `timeout` counts from this call, and `work` is for each member. */
export function run<T>(
  name: string,
  puzzle: Source,
  options: unknown,
  member: (pulled: Pulled) => T | null,
  placed?: object,
): IterableIterator<T> {
  const [id, started] = [newId(), performance.now()];
  const kept = plain(options, "") as Limits | undefined;
  const fixed = { ...(plain(placed, "") as object), id };
  engine.call(name, puzzle, kept, fixed);
  let taken = 0;
  return {
    next() {
      const spent = (performance.now() - started) / 1000;
      const timeout = kept?.timeout && Math.max(0, kept.timeout - spent);
      const value = member(engine.call(name, puzzle, { ...kept, timeout }, { ...fixed, taken }));
      if (value === null) return { done: true, value: undefined };
      taken += 1;
      return { done: false, value };
    },
    [Symbol.iterator]() {
      return this;
    },
  };
}
