// One puzzle in play: it puts the parts together, and turns what the player does into requests.

import { cellsOf } from "./board.js";
import { Controls } from "./controls.js";
import { keepKey, make } from "./dom.js";
import { boardOf } from "./layout.js";
import { Link } from "./link.js";
import { Picture, cellOf } from "./marks.js";
import { cycling, entering, flagOf, foreseen, marking } from "./moves.js";
import { watchPointer } from "./pointer.js";
import { Texts } from "./texts.js";

/** @import { Spot } from "./board.js" */
/** @import { Marking } from "./moves.js" */
/** @import { Stroke } from "./pointer.js" */
/** @import { Host, Request, View } from "./protocol.js" */

/** @type {Record<string, [down: number, across: number]>} */
const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};
/** @type {Record<string, string>} */
const SHORTCUTS = {
  ...{ u: "undo", r: "redo", c: "check", h: "hint", s: "suppose", t: "take_back", a: "accept" },
  ...{ o: "tick", x: "cross", Delete: "clear", Backspace: "clear" },
};
/** In milliseconds: keys that follow closer than this spell one value, such as 12. */
const SPELLING = 900;

export class Play {
  node = make("div", { class: "app", tabindex: -1 });
  /** The marks that the next move starts from. */
  #picture = new Picture({});
  /** A drag that is under way. @type {Marking | undefined} */
  #dragged;
  #isSupposing = false;
  #isRulingOut = false;
  #typed = { text: "", time: 0 };
  #spoken = make("div", { class: "spoken", "aria-live": "polite" });
  #words;
  #board;
  #texts;
  #controls;

  /**
   * @param {Host} host
   * @param {(view: View) => void} onView
   */
  constructor(host, onView) {
    const { scene } = host;
    const board = (this.#board = boardOf(scene));
    const texts = (this.#texts = new Texts(scene));
    const hasValues = board.spots.some((it) => it.values);
    const controls = (this.#controls = new Controls(scene.words, hasValues));
    this.#words = scene.words;
    this.link = new Link(host, (view) => {
      this.#paint();
      if (!view) return;
      board.reveal();
      onView(view);
    });
    texts.node.append(controls.footer);
    this.node.lang = scene.language;
    if (scene.title) this.node.append(make("h2", { dir: "auto" }, scene.title));
    const side = [controls.tools, controls.supposition, controls.news, texts.node];
    const main = make("div", { class: "main" }, board.node, controls.pad);
    this.node.append(
      make("div", { class: "parts" }, main, make("div", { class: "side" }, ...side)),
    );
    this.node.append(this.#spoken);
    for (const clue of texts.clues.values()) {
      clue.tabIndex = 0;
      clue.setAttribute("role", "checkbox");
    }
    const isOpen = (/** @type {Spot} */ it) => it.cell !== undefined && it.values?.length !== 1;
    board.moveTo(board.spots.find(isOpen) ?? board.spots[0]);
    board.paint(this.#picture);
    this.#listen();
  }

  #listen() {
    const [board, menu] = [this.#board, this.#controls.menu];
    const preview = (/** @type {Stroke | undefined} */ stroke) => {
      this.#dragged = stroke && this.#moveOf(stroke);
      this.#paint();
    };
    watchPointer(board, preview, (stroke) => {
      this.#dragged = undefined;
      board.moveTo([...stroke.spots][stroke.spots.size - 1]);
      board.focus();
      this.#mark(this.#moveOf(stroke));
    });
    board.node.addEventListener("focusin", ({ target }) => {
      const spot = board.byNode.get(/** @type {Element} */ (target));
      if (spot && spot !== board.cursor) board.moveTo(spot);
      board.light(spot);
      if (spot) this.#controls.offer(spot, this.#picture);
    });
    this.node.onkeydown = (event) => {
      keepKey(event);
      if (!event.altKey && this.#press(event)) event.preventDefault();
    };
    this.node.onclick = (event) => {
      const target = /** @type {HTMLElement} */ (event.target);
      const part = /** @type {HTMLElement | null} */ (target.closest("[data-action], [data-clue]"));
      // A screen reader clicks with no pointer.
      const spot = event.detail === 0 && board.byNode.get(target);
      if (spot) {
        board.moveTo(spot);
        return spot.values ? board.focus() : this.#cycle(false);
      }
      // After a click with the mouse, which has a count, the next Space is meant for the board.
      if (event.detail > 0 && !target.closest("label")) board.focus();
      if (part?.dataset.clue) {
        const clue = Number(part.dataset.clue);
        this.link.send({ action: "strike", clue, struck: part.ariaChecked !== "true" });
      } else if (part) this.#act(part.dataset.action ?? "", Number(part.dataset.index));
    };
    menu.onchange = () => {
      this.link.send({ action: "assist", assistance: menu.value });
      board.focus();
    };
  }

  /** @param {Stroke} stroke */
  #moveOf({ spots, isOther }) {
    const cells = [...spots].flatMap((it) => flagOf(it, this.#picture));
    if (this.#isSupposing) return marking(cells.slice(0, 1), !isOther);
    return cycling(cells, this.#picture, this.#board.ticksFirst !== isOther);
  }

  /**
   * The keys work from every part, but for Space and Enter, which press that part.
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was used.
   */
  #press(event) {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return false;
      this.#act(key === "y" || event.shiftKey ? "redo" : "undo");
    } else if (key === " " || key === "Enter") {
      if (target.matches("button, select, summary")) return false;
      if (target.matches("[data-clue]")) target.click();
      else this.#cycle(event.shiftKey);
    } else if (Object.hasOwn(ARROWS, key)) {
      this.#board.step(...ARROWS[key]);
      this.#typed.text = "";
    } else if (key === "Escape" && this.#isSupposing) this.#act("suppose");
    else if (key.length === 1 && this.#spell(key, event.timeStamp)) return true;
    else if (Object.hasOwn(SHORTCUTS, key)) this.#act(SHORTCUTS[key]);
    // On the closed menu, a letter or a jump would pick an option.
    else return target.matches("select") && (key.length === 1 || key.startsWith("Page"));
    return true;
  }

  /**
   * Enters the value that the keys so far spell, if there is one.
   * @param {string} key
   * @param {number} time
   */
  #spell(key, time) {
    const values = this.#board.cursor?.values?.map((it) => it.toLowerCase()) ?? [];
    const before = time - this.#typed.time < SPELLING ? this.#typed.text : "";
    const text = [before + key, key].find((own) => values.some((it) => it.startsWith(own)));
    if (!text) return false;
    this.#typed = { text, time };
    const started = values.filter((it) => it.startsWith(text));
    const index = values.indexOf(started.length === 1 ? started[0] : text);
    const isAgain = text !== key && values.filter((it) => it.startsWith(before)).length === 1;
    if (index >= 0 && !isAgain) this.#act("value", index);
    return true;
  }

  /** @param {boolean} isOther */
  #cycle(isOther) {
    const spot = this.#board.cursor;
    if (!spot?.values) return this.#mark(this.#moveOf({ spots: new Set(spot && [spot]), isOther }));
    const next = cellsOf(spot).findIndex((cell) => this.#picture.marks.get(cell)) + 1;
    this.#mark(entering(spot, this.#picture, next < spot.values.length ? next : undefined, true));
  }

  /**
   * @param {string} action
   * @param {number} [index] That of a value.
   */
  #act(action, index) {
    const [spot, picture] = [this.#board.cursor, this.#picture];
    if (!spot) return;
    if (action === "suppose") this.#isSupposing = !this.#isSupposing;
    else if (action === "rule_out" || (action === "cross" && spot.values)) {
      this.#isRulingOut = !this.#isRulingOut;
    } else if (["value", "clear"].includes(action) && spot.values) {
      const value = action === "value" ? index : undefined;
      return this.#mark(entering(spot, picture, value, !this.#isRulingOut));
    } else if (["tick", "cross", "clear"].includes(action)) {
      const ticked = action === "clear" ? undefined : action === "tick";
      return this.#mark(marking(flagOf(spot, picture), ticked));
    } else if (action !== "value") {
      this.#isSupposing = false;
      return this.link.send(/** @type {Request} */ ({ action }));
    }
    this.#paint();
  }

  /** @param {Marking} move */
  #mark(move) {
    const [mark] = move.set;
    this.#board.focus();
    if (!this.#isSupposing) {
      if (move.set.length + move.clear.length) this.link.send(move);
    } else if (mark !== undefined && !move.clear.length && !this.#picture.marks.has(cellOf(mark))) {
      this.#isSupposing = false;
      this.link.send({ action: "suppose", mark });
    }
    this.#paint();
    this.#spoken.textContent = this.#board.cursor?.node.ariaLabel ?? "";
  }

  #paint() {
    const { expected: view, view: latest, trouble, isClosed } = this.link;
    const [board, texts, controls] = [this.#board, this.#texts, this.#controls];
    const focused = this.node.querySelector(":focus");
    const notice = trouble || (this.#isSupposing ? this.#words.supposing : "");
    if (notice) controls.tell(notice);
    else if (latest) controls.tell(latest, texts.quote(latest.clues));
    this.node.classList.toggle("closed", isClosed);
    if (!view) return;
    this.#picture = new Picture(view);
    const dragged = trouble ? undefined : this.#dragged;
    board.paint(dragged ? new Picture(foreseen(view, [dragged])) : this.#picture);
    texts.paint(this.#picture);
    for (const [id, clue] of texts.clues) clue.ariaChecked = String(view.struck.includes(id));
    controls.paint(view, { suppose: this.#isSupposing, rule_out: this.#isRulingOut });
    if (board.cursor) controls.offer(board.cursor, this.#picture);
    // The focus must not go with a button that is put away, or a notebook would get the keys.
    if (focused && (!focused.isConnected || focused.closest("[hidden]"))) board.focus();
  }
}
