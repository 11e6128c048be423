// The public names that do not need the English reader.

export { ModelBuilder, exactCover } from "./builder.js";
export type * from "./builder.js";
export type * from "./data.js";
export { LogigridError as Error, type Fault } from "./errors.js";
export { Filling } from "./filling.js";
export { Game, type GameOptions } from "./game.js";
export * from "./generate.js";
export { AnyPuzzle } from "./face.js";
export { Dominosa, Model, Puzzle, dominosa, parse } from "./kinds.js";
export type * from "./options.js";
export { Certificate, Language } from "./results.js";
export type { Explanation, Hint, Odds, Pictured } from "./results.js";
export { English } from "./wording.js";
