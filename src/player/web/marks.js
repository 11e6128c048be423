// Marks, and what a board shows of them.

/** @import { Mark, View } from "./protocol.js" */

/** @param {Mark} mark */
export const cellOf = (mark) => mark >> 1;

/** @param {Mark} mark */
export const isTick = (mark) => mark % 2 === 1;

/**
 * @param {number} cell
 * @param {boolean} ticked
 */
export const markOf = (cell, ticked) => 2 * cell + Number(ticked);

/**
 * Whether each of their cells is ticked.
 * @param {Iterable<Mark>} marks
 */
export const byCell = (marks) => new Map([...marks].map((it) => [cellOf(it), isTick(it)]));

/** What a mark can be besides a tick or a cross. Each is a class, and a word of the scene. */
export const TRAITS = /** @type {const} */ ([
  "locked",
  "automatic",
  "supposed",
  "used",
  "made",
  "wrong",
]);

/** The marks of a view or of a step, by their cells. */
export class Picture {
  /** @param {Partial<View>} view */
  constructor(view) {
    this.marks = byCell(view.marks ?? []);
    this.traits = new Map(TRAITS.map((name) => [name, byCell(view[name] ?? [])]));
    this.clues = view.clues ?? [];
  }

  /**
   * @param {number} cell
   * @param {typeof TRAITS[number]} trait
   */
  is(cell, trait) {
    return this.traits.get(trait)?.has(cell) ?? false;
  }

  /**
   * Its mark, or the one that a hint would put there.
   * @param {number} cell
   */
  shown(cell) {
    return this.marks.get(cell) ?? this.traits.get("made")?.get(cell);
  }

  /** @param {number} cell */
  classes(cell) {
    const shown = this.shown(cell);
    const mark = shown === undefined ? [] : [shown ? "tick" : "cross"];
    const ghost = mark.length && !this.marks.has(cell) ? ["ghost"] : [];
    return [...mark, ...ghost, ...TRAITS.filter((trait) => this.is(cell, trait))];
  }
}
