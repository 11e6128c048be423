// What some moves come to in a saved page, by the rules of a game.

import { cellOf, isTick } from "./marks.js";

/** @import { Mark, Move } from "./protocol.js" */

/** @typedef {{mark: Mark, depth: number, time: number}} Entry */
/** @typedef {{marks: Mark[], most: number}} Line At most so many of its marks hold. */

const MOST_SUPPOSITIONS = 100;

export class Position {
  /** By their cells. @type {Map<number, Entry>} */
  entries = new Map();
  /** The entries as they were before each open supposition. @type {Map<number, Entry>[]} */
  before = [];
  /** @type {Set<number>} */
  struck = new Set();
  #time = 0;

  /** The entries, earliest first. */
  inOrder() {
    return [...this.entries.values()].sort((a, b) => a.time - b.time);
  }

  /**
   * Whether a game would refuse a move whose cells and clue are the puzzle's.
   * @param {Move} move
   */
  refuses(move) {
    if (move.action !== "suppose") return false;
    return this.entries.has(cellOf(move.mark)) || this.before.length === MOST_SUPPOSITIONS;
  }

  /**
   * @param {Move} move
   * @returns {boolean} Whether it changed anything.
   */
  play(move) {
    const { entries, before, struck } = this;
    switch (move.action) {
      case "mark": {
        const cleared = move.clear.map((cell) => entries.delete(cell));
        return [...cleared, ...move.set.map((mark) => this.#enter(mark))].includes(true);
      }
      case "suppose":
        before.push(new Map(entries));
        return this.#enter(move.mark);
      case "take_back":
        this.entries = before.at(-1) ?? entries;
        return before.pop() !== undefined;
      case "accept":
        if (!before.pop()) return false;
        for (const [cell, it] of entries) {
          entries.set(cell, { ...it, depth: Math.min(it.depth, before.length) });
        }
        return true;
      case "strike":
        if (!move.struck) return struck.delete(move.clue);
        return struck.size < struck.add(move.clue).size;
      case "restart":
        [this.entries, this.before, this.struck] = [new Map(), [], new Set()];
        return entries.size + before.length + struck.size > 0;
    }
  }

  /** @param {Mark} mark */
  #enter(mark) {
    if (this.entries.get(cellOf(mark))?.mark === mark) return false;
    this.entries.set(cellOf(mark), { mark, depth: this.before.length, time: this.#time++ });
    return true;
  }

  /**
   * The entries, with the cross-outs that follow from them. Those have no time.
   * @param {{lines: Line[], fixed: Mark[], isGrid: boolean}} rules The fixed marks always hold.
   */
  crossedOut({ lines, fixed, isGrid }) {
    const all = new Map(this.entries);
    const known = new Map(all);
    for (const mark of fixed) known.set(cellOf(mark), { mark, depth: 0, time: NaN });
    const heldIn = (/** @type {Line} */ { marks }) =>
      marks.flatMap((mark) => {
        const entry = known.get(cellOf(mark));
        return entry?.mark === mark ? [entry] : [];
      });
    // A grid goes by its ticks in the order made, and crosses out a line that has too many as well.
    const start = (/** @type {Line} */ line) =>
      isGrid ? heldIn(line).reduce((least, it) => Math.min(least, it.time), this.#time) : 0;
    const inTurn = lines
      .map((line) => ({ line, time: start(line) }))
      .sort((a, b) => a.time - b.time);
    // A line may have a cross among its marks, whose opposite can fill another line.
    for (let isDone = false; !isDone;) {
      isDone = true;
      for (const { line } of inTurn) {
        const held = heldIn(line);
        if (isGrid ? held.length < line.most : held.length !== line.most) continue;
        const depth = Math.max(0, ...held.map((it) => it.depth));
        for (const mark of line.marks.filter((it) => !known.has(cellOf(it)))) {
          const entry = { mark: mark ^ 1, depth, time: NaN };
          known.set(cellOf(mark), entry);
          all.set(cellOf(mark), entry);
          isDone &&= isTick(mark);
        }
      }
    }
    return all;
  }
}
