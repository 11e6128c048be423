import type * as give from "./data.js";
import { engine, reader } from "./modules.js";
import type * as take from "./options.js";
import { Certificate, Explanation, type Hint, hint, Odds, Pictured } from "./results.js";
import { printing, printSteps } from "./results.js";
import { run } from "./runs.js";
import { frozen, Held, SOURCE } from "./source.js";

/** The calls that every kind of puzzle has, with its own marks and solutions. It never changes. */
export abstract class AnyPuzzle<M = unknown, S = unknown> extends Held {
  #description?: object;

  /** @internal */
  protected described<T>(): T {
    return (this.#description ??= frozen(engine.call<object>("describe", this[SOURCE]))) as T;
  }

  /** @internal */
  protected solutionOf(fields: object): S {
    return new Pictured(this[SOURCE], fields) as S;
  }

  /** @internal Gives the solutions in a result their methods. */
  protected withSolutions<T>(result: { solution?: object | null; other?: object | null }): T {
    result.solution &&= new Pictured(this[SOURCE], result.solution);
    result.other &&= new Pictured(this[SOURCE], result.other);
    return result as T;
  }

  /** Finds a solution, and a second or the proof that there is none. Cut short, it says "unknown". */
  solve(options?: take.Scope): give.Outcome<S> {
    return this.withSolutions(engine.call("solve", this[SOURCE], options));
  }

  /** All solutions, each found when it is asked for. `timeout` counts from this call. */
  solutions(options?: take.Scope): IterableIterator<S> {
    return run("solutions", this[SOURCE], options, ({ next }) => next && this.solutionOf(next));
  }

  /** The best solution by its objective. A limit gives the best so far and a bound. */
  optimize(options?: take.Scope): give.Optimum<S> {
    return this.withSolutions(engine.call("optimize", this[SOURCE], options));
  }

  /** The exact number of solutions. With `on`, of the ways to fill just those categories. */
  count(options?: take.CountOnOptions): bigint {
    return BigInt(engine.call<string>("count", this[SOURCE], options));
  }

  odds(options?: take.CountOptions): Odds {
    return new Odds(this[SOURCE], options);
  }

  /** One solution, each as likely as any other. The same seed gives the same one. */
  sample(seed: take.Seed = 0, options?: take.CountOptions): S {
    return this.solutionOf(engine.call("sample", this[SOURCE], options, { seed }));
  }

  /** Solves it as a person would, always by the easiest technique that makes progress. */
  explain(options?: take.ExplainOptions): Explanation<M> {
    return new Explanation(this[SOURCE], options);
  }

  /** The grade of `explain`, with less work. */
  grade(options?: take.GradeOptions): give.Grade {
    return engine.call("grade", this[SOURCE], options);
  }

  /** The steps of `explain`, each made when it is asked for. `timeout` counts from this call. */
  steps(options?: take.GradeOptions): give.Steps<M> {
    const steps = run("steps", this[SOURCE], options, ({ next, ending = null }) => {
      told.ending = ending;
      return next && printSteps(next as give.MainStep<M>);
    });
    const told: give.Steps<M> = Object.assign(steps, { ending: null });
    return told;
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
  certify(claim: give.Claim | undefined, options?: take.CertifyOptions): Certificate;
  certify(first?: give.Claim | take.CertifyOptions, second?: take.CertifyOptions): Certificate {
    const [claim, options] = typeof first === "object" && !second ? [null, first] : [first, second];
    return Certificate.of(engine.call("certify", this[SOURCE], options, { claim }));
  }

  /** Certifies that this is a solution. */
  certifySolution(solution: Omit<S, keyof Pictured>, options?: take.Scope): Certificate {
    return Certificate.of(engine.call("certifySolution", this[SOURCE], options, { solution }));
  }

  /** Replays a certificate, under the marks and clues that it was made with. */
  check(certificate: Certificate, options?: take.Scope): give.Check {
    return engine.call("check", this[SOURCE], options, { certificate });
  }

  /** Up to so many solutions, by a second search that shares nothing with the engine. */
  solveIndependently(atMost = 2, options?: take.Scope): S[] {
    const found = engine.call<object[]>("solveIndependently", this[SOURCE], options, { atMost });
    return found.map((it) => this.solutionOf(it));
  }

  /** The puzzle as clauses for a SAT solver. Questions and the objective are no part of it. */
  toDimacs(options?: take.Scope): give.Cnf {
    return printing(engine.call<give.Cnf>("toDimacs", this[SOURCE], options));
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

  /** The parts of `toProse`, for an app that lays out its own page. */
  printed(options?: take.LanguageOptions): give.PrintedPuzzle {
    const it = reader.call<give.PrintedPuzzle>("printed", this[SOURCE], options);
    const clues = it.clues.flatMap(({ text, gloss }) => (gloss ? [text, gloss] : [text]));
    [...it.categories, ...it.rules, ...clues, ...it.questions].forEach(printing);
    return it;
  }
}
