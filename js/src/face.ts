import type { Check, Claim, Grade, Optimum, Outcome } from "./data.js";
import { engine, reader } from "./modules.js";
import type * as take from "./options.js";
import { Certificate, Explanation, type Hint, hint, Odds, Pictured } from "./results.js";
import { frozen, Held, newId, plain, SOURCE } from "./source.js";

/** The calls that every kind of puzzle has, with its own marks and solutions. It never changes. */
export abstract class AnyPuzzle<M = unknown, S = unknown> extends Held {
  #description?: object;

  /** @internal */
  protected described<T>(): T {
    return (this.#description ??= frozen(engine.call<object>("describe", this[SOURCE]))) as T;
  }

  /** @internal Gives the solutions in a result their methods. */
  protected withSolutions<T>(result: { solution?: object | null; other?: object | null }): T {
    result.solution &&= new Pictured(this[SOURCE], result.solution);
    result.other &&= new Pictured(this[SOURCE], result.other);
    return result as T;
  }

  /** Finds a solution, and a second or the proof that there is none. Cut short, it says "unknown". */
  solve(options?: take.Scope): Outcome<S> {
    return this.withSolutions(engine.call("solve", this[SOURCE], options));
  }

  /** All solutions, each found when it is asked for. `timeout` counts from this call. */
  solutions(options?: take.Scope): IterableIterator<S> {
    const [id, puzzle, started] = [newId(), this[SOURCE], performance.now()];
    const kept = plain(options, "") as take.Scope | undefined;
    engine.call("solutions", puzzle, kept, { id });
    let taken = 0;
    return {
      next() {
        const spent = (performance.now() - started) / 1000;
        const timeout = kept?.timeout && Math.max(0, kept.timeout - spent);
        const found = engine.call<object | null>(
          "solutions",
          puzzle,
          { ...kept, timeout },
          { id, taken },
        );
        if (found === null) return { done: true, value: undefined };
        taken += 1;
        return { done: false, value: new Pictured(puzzle, found) as S };
      },
      [Symbol.iterator]() {
        return this;
      },
    };
  }

  /** The best solution by its objective. A limit gives the best so far and a bound. */
  optimize(options?: take.Scope): Optimum<S> {
    return this.withSolutions(engine.call("optimize", this[SOURCE], options));
  }

  /** The exact number of solutions. With `on`, of the ways to fill just those categories. */
  count(options?: take.CountOptions & { on?: string | Iterable<string> }): bigint {
    return BigInt(engine.call<string>("count", this[SOURCE], options));
  }

  odds(options?: take.CountOptions): Odds {
    return new Odds(this[SOURCE], options);
  }

  /** One solution, each as likely as any other. The same seed gives the same one. */
  sample(seed: number | bigint | string = 0, options?: take.CountOptions): S {
    return new Pictured(this[SOURCE], engine.call("sample", this[SOURCE], options, { seed })) as S;
  }

  /** Solves it as a person would, always by the easiest technique that makes progress. */
  explain(options?: take.ExplainOptions): Explanation<M> {
    return new Explanation(this[SOURCE], options);
  }

  /** The grade of `explain`, with less work. */
  grade(options?: take.GradeOptions): Grade {
    return engine.call("grade", this[SOURCE], options);
  }

  /** The next step from a player's marks; `null` when nothing more follows. */
  hint(
    marks: Iterable<take.MarkLike> = [],
    options?: Omit<take.ExplainOptions, "given">,
  ): Hint<M> | null {
    return hint(this[SOURCE], engine.call("hint", this[SOURCE], options, { marks }));
  }

  /** Proves a claim, or throws if it is not true. By default it proves the strongest that is. */
  certify(options?: take.CertifyOptions): Certificate;
  certify(claim: Claim | undefined, options?: take.CertifyOptions): Certificate;
  certify(first?: Claim | take.CertifyOptions, second?: take.CertifyOptions): Certificate {
    const [claim, options] = typeof first === "object" && !second ? [null, first] : [first, second];
    return Certificate.of(engine.call("certify", this[SOURCE], options, { claim }));
  }

  /** Replays a certificate, under the marks and clues that it was made with. */
  check(certificate: Certificate, options?: take.Scope): Check {
    return engine.call("check", this[SOURCE], options, { certificate });
  }

  /** Whether the other is the same puzzle, with the same names and words. */
  equals(other: AnyPuzzle): boolean {
    return engine.call("equals", this[SOURCE], null, { other });
  }

  /** Its picture. A model needs a layout for this. */
  toSvg(options?: take.PictureOptions): string {
    return engine.call("picture", this[SOURCE], options);
  }

  /** The whole puzzle as it is printed. It needs the English reader, which proofreads it. */
  toProse(options?: take.LanguageOptions): string {
    return reader.call("toProse", this[SOURCE], options);
  }
}
