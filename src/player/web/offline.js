// The host of a saved page. It has no engine: it goes by what `page.rs` worked out beforehand.

import { cellOf, isTick, markOf } from "./marks.js";
import { Position } from "./position.js";

/** @import { Line } from "./position.js" */
/** @import { Mark, Move, Progress, Remark, Request, Scene, View } from "./protocol.js" */

/**
 * @typedef {object} Hint
 * @property {number} level
 * @property {string[]} texts Where to look, what to use, and the step.
 * @property {number[]} clues
 * @property {Mark[]} used
 * @property {Mark[]} made
 */

/**
 * @typedef {object} Answers
 * @property {number[]} drawn For each cell, 1 if it is on the board.
 * @property {number} clues How many there are.
 * @property {number[][]} solutions The ticked cells of every one.
 * @property {number[]} beaten The places of those that are not the best, by an objective.
 * @property {Hint[]} hints The full log, in order.
 * @property {Line[]} lines
 * @property {Mark[]} fixed
 * @property {number} answer The cells below this number hold the answer.
 * @property {boolean} isGrid Its answer needs its crosses too, if cross-outs do not give them.
 */

const ASSISTANCES = ["none", "cross_outs"];
/** @type {Remark} */
const SILENCE = { news: null, text: "", count: 0, clues: [], used: [], made: [], wrong: [] };

/** @param {Iterable<number>} numbers */
const rising = (numbers) => [...numbers].sort((a, b) => a - b);

export class OfflineHost {
  /** @type {Progress} */
  #progress = { assistance: "cross_outs", moves: [], undone: [] };
  #position = new Position();
  /** What the last request asked for. @type {"check" | {hint: Hint, told: number} | undefined} */
  #asked;
  #answers;
  #solutions;

  /**
   * @param {Scene} scene
   * @param {Answers} answers
   */
  constructor(scene, answers) {
    this.scene = scene;
    this.#answers = answers;
    this.#solutions = answers.solutions.map((ticks) => new Set(ticks));
  }

  /**
   * @param {Request} request
   * @returns {View}
   */
  send(request) {
    const remark = this.#act(request);
    const { assistance, moves, undone } = this.#progress;
    const entries = [...this.#shown().values()].filter((it) => this.#isDrawn(cellOf(it.mark)));
    const marks = (/** @type {typeof entries} */ some) => rising(some.map((it) => it.mark));
    return {
      marks: marks(entries),
      locked: [],
      automatic: marks(entries.filter((it) => Number.isNaN(it.time))),
      supposed: marks(entries.filter((it) => it.depth > 0)),
      struck: rising(this.#position.struck),
      depth: this.#position.before.length,
      undo: moves.length > 0,
      redo: undone.length > 0,
      assistances: ASSISTANCES,
      progress: { assistance, moves: [...moves], undone: [...undone] },
      ...SILENCE,
      ...remark,
    };
  }

  /**
   * @param {Request} request
   * @returns {Partial<Remark> | void}
   */
  #act(request) {
    const [asked, { moves, undone }] = [this.#asked, this.#progress];
    this.#asked = undefined;
    switch (request.action) {
      case "view":
        return;
      case "check":
        return this.#check(asked === "check");
      case "hint":
        return typeof asked === "object" ? this.#tell(asked.hint, asked.told + 1) : this.#hint();
      case "undo":
        undone.push(...moves.splice(-1));
        return this.#replay();
      case "redo":
        moves.push(...undone.splice(-1));
        return this.#replay();
      case "assist":
        if (!ASSISTANCES.includes(request.assistance)) return { news: "refused" };
        this.#progress.assistance = request.assistance;
        return;
      case "resume":
        if (moves.length + undone.length === 0) this.#resume(request.progress);
        return;
      case "follow":
        return this.#resume(request.progress);
      default:
        if (!this.#allows(request, this.#position)) return { news: "refused" };
        this.#play(request);
    }
  }

  /** @param {Move} move */
  #play(move) {
    if (!this.#position.play(move)) return;
    this.#progress.moves.push(move);
    this.#progress.undone = [];
  }

  #replay() {
    this.#position = new Position();
    for (const move of this.#progress.moves) this.#position.play(move);
  }

  /** @param {unknown} cell */
  #isDrawn(cell) {
    return Number.isInteger(cell) && this.#answers.drawn[Number(cell)] === 1;
  }

  /**
   * @param {Move} move It may come from storage, and so be anything.
   * @param {Position} position
   */
  #allows(move, position) {
    const isMark = (/** @type {Mark} */ it) =>
      Number.isInteger(it) && this.#isDrawn(Math.floor(it / 2));
    switch (move?.action) {
      case "mark":
        if (!Array.isArray(move.clear) || !Array.isArray(move.set)) return false;
        return move.clear.every((it) => this.#isDrawn(it)) && move.set.every(isMark);
      case "suppose":
        return isMark(move.mark) && !position.refuses(move);
      case "strike":
        return Number.isInteger(move.clue) && move.clue >= 0 && move.clue < this.#answers.clues;
      default:
        return ["take_back", "accept", "restart"].includes(move?.action);
    }
  }

  /** @param {unknown} stored */
  #resume(stored) {
    const { assistance, moves, undone } = /** @type {Progress} */ (stored ?? {});
    if (!Array.isArray(moves) || !Array.isArray(undone)) return;
    const trial = new Position();
    for (const move of [...moves, ...[...undone].reverse()]) {
      if (!this.#allows(move, trial)) return;
      trial.play(move);
    }
    // A host with an engine may have stored a stronger assistance.
    const own = assistance === "none" ? assistance : "cross_outs";
    this.#progress = { assistance: own, moves: [...moves], undone: [...undone] };
    this.#replay();
  }

  #shown(assistance = this.#progress.assistance) {
    return assistance === "none"
      ? this.#position.entries
      : this.#position.crossedOut(this.#answers);
  }

  /** A mark is wrong if no solution agrees with it and with the right marks before it. */
  #judge() {
    let fitting = this.#solutions;
    const wrong = [];
    for (const { mark } of this.#position.inOrder()) {
      const agreeing = fitting.filter((it) => it.has(cellOf(mark)) === isTick(mark));
      if (agreeing.length) fitting = agreeing;
      else wrong.push(mark);
    }
    return { wrong, fitting };
  }

  /**
   * What is said of the board, if it is full.
   * @param {Set<number>[]} fitting The solutions that agree with all the marks.
   */
  #verdict(fitting) {
    const { answer, isGrid, fixed, beaten } = this.#answers;
    const shown = this.#shown(isGrid ? "cross_outs" : undefined);
    const marked = new Set([...shown.keys(), ...fixed.map(cellOf)]);
    if (isGrid && [...marked].filter((cell) => cell < answer).length < answer) return null;
    const own = fitting.find((ticks) => isGrid || [...ticks].every((it) => marked.has(it)));
    if (!own) return null;
    return beaten.includes(this.#solutions.indexOf(own)) ? "not_best" : "solved";
  }

  /**
   * @param {boolean} isAgain
   * @returns {Partial<Remark>}
   */
  #check(isAgain) {
    const { wrong, fitting } = this.#judge();
    const count = wrong.length;
    this.#asked = "check";
    if (count === 0) return { news: this.#verdict(fitting) ?? "right" };
    return isAgain
      ? { news: "wrong_shown", count, wrong: rising(wrong) }
      : { news: "wrong_count", count };
  }

  /** @returns {Partial<Remark>} */
  #hint() {
    const { wrong, fitting } = this.#judge();
    if (wrong.length) return { news: "mistaken" };
    const news = this.#verdict(fitting);
    if (news) return { news };
    const { hints, fixed, drawn } = this.#answers;
    const known = new Set([...fixed.map(cellOf), ...this.#shown().keys()]);
    const isKnown = (/** @type {Mark} */ mark) => known.has(cellOf(mark));
    // Every step holds in every solution, so a right mark in a cell that it uses is the one it needs.
    const ready = hints.filter((it) => it.used.every(isKnown) && !it.made.every(isKnown));
    if (ready.length) {
      const easiest = ready.reduce((a, b) => (b.level < a.level ? b : a));
      return this.#tell({ ...easiest, made: easiest.made.filter((it) => !isKnown(it)) }, 0);
    }
    // The log has nothing on what follows from a choice between solutions, or beyond its level.
    const open = [...drawn.keys()].filter((cell) => drawn[cell] && !known.has(cell));
    const shared = (/** @type {boolean} */ ticked) =>
      open
        .filter((it) => fitting.every((own) => own.has(it) === ticked))
        .map((it) => markOf(it, ticked));
    const made = [...shared(true), ...shared(false)].slice(0, 1);
    if (!made.length) return { news: "nothing" };
    const { forced } = this.scene.words;
    return this.#tell({ level: 0, texts: ["", forced, forced], clues: [], used: [], made }, 1);
  }

  /**
   * @param {Hint} hint
   * @param {number} told The strength, from 0. Past the last, its marks are made.
   * @returns {Partial<Remark>}
   */
  #tell(hint, told) {
    const { texts, clues, used, made } = hint;
    if (told === texts.length) {
      this.#play({ action: "mark", clear: [], set: made });
      return { news: this.#verdict(this.#judge().fitting), made };
    }
    this.#asked = { hint, told };
    if (told === 2) return { news: "step", text: texts[2], clues, used, made };
    return { news: "nudge", text: texts[told], clues: told ? clues : [] };
  }
}
