/** One thing that is wrong with the input. Lines and columns count from 1. */
export interface Fault {
  kind: string;
  message: string;
  /** The part of the puzzle, such as "clue 7". */
  part: string | null;
  line: number | null;
  column: number | null;
}

export interface Failure {
  kind: string;
  message: string;
  faults?: Fault[];
  path?: string | null;
}

/** What every call throws. */
export class LogigridError extends Error {
  /**
   * The first fault's kind, such as "syntax" or "wrong_marks". Otherwise it is "timeout" or "work"
   * for a limit, "wrong_type" for an argument, "load" for a module that is missing, or "crash".
   */
  readonly kind: string;
  /** Every fault, in the order of the text. */
  readonly faults: Fault[];
  readonly line: number | null;
  readonly column: number | null;
  /** The argument at fault, such as `given[2]`. */
  readonly path: string | null;

  constructor({ kind, message, faults = [], path = null }: Failure, options?: { cause: unknown }) {
    super(path === null ? message : `\`${path}\`: ${message}`, options);
    this.name = "LogigridError";
    this.kind = kind;
    this.faults = faults;
    this.line = faults[0]?.line ?? null;
    this.column = faults[0]?.column ?? null;
    this.path = path;
  }
}

export function wrongType(path: string, message: string): LogigridError {
  return new LogigridError({ kind: "wrong_type", message, path });
}
