// What all boards share: painting their spots, naming them, and a cursor.

import { filled, make } from "./dom.js";
import { TRAITS } from "./marks.js";

/** @import { Picture } from "./marks.js" */
/** @import { Words } from "./protocol.js" */

/**
 * A place on a board that the cursor can rest on.
 * @typedef {object} Spot
 * @property {HTMLElement} node
 * @property {string} name
 * @property {number} x
 * @property {number} y
 * @property {number} [cell] That of its flag or its first value.
 * @property {string[]} [values]
 * @property {HTMLElement} [writing] Where its values show.
 * @property {HTMLElement[]} [heads] The headers of its row and column.
 * @property {string} [painted] What it last showed.
 */

/** @param {Spot} spot */
export const cellsOf = ({ cell, values }) =>
  cell === undefined ? [] : (values ?? [""]).map((_, index) => cell + index);

export class Board {
  /** The box that scrolls. */
  node = make("div", { class: "board" });
  /** In reading order. @type {Spot[]} */
  spots = [];
  /** @type {Map<Element, Spot>} */
  byNode = new Map();
  /** What stays at the top left while the rest scrolls. @type {HTMLElement | undefined} */
  corner;
  /** For each rule, a cell of each variable that it reads. @type {number[][]} */
  scopes = [];
  /** Whether a first click ticks, and does not cross. */
  ticksFirst = true;
  /** Whether a square notes the values that are left, and not those that are ruled out. */
  notesWhatIsLeft = true;
  /** Whether its spots lie between squares, so that a drag passes close to many. */
  isFine = false;
  /** @type {Spot | undefined} */
  cursor;
  /** The column that the cursor keeps to while it goes up or down. */
  #column = 0;
  /** @type {HTMLElement[]} */
  #lit = [];

  /** @param {Words} words */
  constructor(words) {
    this.words = words;
  }

  /** @param {Spot} spot */
  add(spot) {
    this.spots.push(spot);
    this.byNode.set(spot.node, spot);
    spot.node.setAttribute("role", "gridcell");
    spot.node.tabIndex = -1;
    if (spot.cell !== undefined) spot.node.dataset.cell = String(spot.cell);
    return spot.node;
  }

  /** @param {Picture} picture */
  paint(picture) {
    const scope = new Set(picture.clues.flatMap((clue) => this.scopes[clue] ?? []));
    for (const spot of this.spots) {
      const classes = cellsOf(spot).map((cell) => picture.classes(cell));
      const isCited = scope.has(spot.cell ?? -1);
      const state = `${classes.join(";")}${isCited}`;
      if (state === spot.painted) continue;
      spot.painted = state;
      const [own, said] = spot.values ? this.#write(spot, classes) : this.#flag(classes[0]);
      const traits = TRAITS.filter((it) => own.includes(it)).map((it) => this.words[it]);
      const name = [spot.name, [...said, ...traits].join(", ")].filter(Boolean).join(": ");
      spot.node.className = [...own, ...(isCited ? ["cited"] : [])].join(" ");
      spot.node.setAttribute("aria-label", name);
    }
  }

  /**
   * The classes of a spot that has one cell or none, and what is said of it.
   * @param {string[] | undefined} classes
   */
  #flag(classes) {
    if (!classes) return [[], []];
    const word = classes.includes("tick") ? "ticked" : classes.includes("cross") && "crossed";
    return [classes, [this.words[word || "blank"]]];
  }

  /**
   * The same for a spot with values, which are written into it.
   * @param {Spot} spot
   * @param {string[][]} classes Those of each value.
   */
  #write({ values = [], writing }, classes) {
    const all = values.map((text, index) => ({ text, index, own: classes[index] }));
    const ticked = all.filter((it) => it.own.includes("tick") || values.length === 1);
    const isPicked = (/** @type {string} */ it) => ["used", "made", "wrong"].includes(it);
    const crosses = all.filter((it) => it.own.includes("cross"));
    // The crosses that a value brings with it would fill every square with notes.
    const isWorthNoting = (/** @type {string[]} */ own) =>
      ticked.length ? own.includes("wrong") : own.some(isPicked) || !own.includes("automatic");
    const crossed = crosses.filter((it) => isWorthNoting(it.own));
    const isLeft = (/** @type {string[]} */ own) => !ticked.length && !own.includes("cross");
    const slashed = crossed.filter((it) => !this.notesWhatIsLeft || it.own.some(isPicked));
    const left = all.filter((it) => this.notesWhatIsLeft && crossed.length && isLeft(it.own));
    const across = Math.ceil(Math.sqrt(values.length));
    const notes = [...left, ...slashed].map(({ text, index, own }) => {
      const style = `grid-area: ${Math.floor(index / across) + 1} / ${(index % across) + 1}`;
      return make(isLeft(own) ? "i" : "s", { class: own.join(" "), style }, text);
    });
    writing?.style.setProperty("--across-by", String(across));
    const value = ticked.map((it) => it.text).join(" ");
    const style = `--letters: ${value.length}`;
    writing?.replaceChildren(...(value ? [make("b", { style }, value)] : []), ...notes);
    const not = filled(this.words.excluded, { values: crossed.map((it) => it.text).join(", ") });
    const own = ticked.flatMap((it) => it.own).concat(values.length === 1 ? ["locked"] : []);
    const picked = crosses.flatMap((it) => it.own.filter(isPicked));
    if (crossed.some((it) => it.own.includes("supposed"))) picked.push("supposed");
    const said = [value || this.words.blank, ...(crossed.length ? [not] : [])];
    return [[...new Set([...own, ...picked])], said];
  }

  /**
   * The spot under a point of the window.
   * @param {number} x
   * @param {number} y
   * @returns {Spot | undefined}
   */
  spotAt(x, y) {
    const root = /** @type {ShadowRoot} */ (this.node.getRootNode());
    const node = root.elementFromPoint(x, y)?.closest("[role=gridcell]");
    return node ? this.byNode.get(node) : undefined;
  }

  /**
   * Picks out the headers of a spot.
   * @param {Spot | undefined} spot
   */
  light(spot) {
    for (const head of this.#lit) head.classList.remove("lit");
    this.#lit = spot?.heads ?? [];
    for (const head of this.#lit) head.classList.add("lit");
  }

  /** @param {Spot} spot */
  moveTo(spot) {
    if (this.cursor) this.cursor.node.tabIndex = -1;
    [this.cursor, this.#column] = [spot, spot.x];
    spot.node.tabIndex = 0;
  }

  /** The cursor takes the keys. */
  focus() {
    this.cursor?.node.focus({ preventScroll: true });
  }

  /**
   * Moves the cursor to the next spot that way, or with an infinite step to the last.
   * @param {number} down
   * @param {number} across
   */
  step(down, across) {
    const [from, column] = [this.cursor ?? this.spots[0], this.#column];
    /** @param {Spot} it */
    const cost = (it) =>
      down
        ? Math.abs(it.y - from.y) * 1e4 + Math.abs(it.x - column)
        : Math.abs(it.x - from.x) * (Number.isFinite(across) ? 1 : -1);
    const onward = this.spots.filter((it) =>
      down ? (it.y - from.y) * down > 0 : it.y === from.y && (it.x - from.x) * across > 0,
    );
    const to = onward.reduce((a, b) => (cost(b) < cost(a) ? b : a), onward[0] ?? from);
    this.moveTo(to);
    if (down) this.#column = column;
    this.focus();
    this.#scrollTo(to.node);
  }

  /** Scrolls so that what is picked out is in view, the most telling of it for certain. */
  reveal() {
    for (const picked of [".cited", ".used", ".made, .wrong"]) {
      const nodes = [...this.node.querySelectorAll(picked)];
      for (const node of nodes.reverse()) this.#scrollTo(node);
    }
  }

  /**
   * Only the board scrolls, and never the page around it.
   * @param {Element} node
   */
  #scrollTo(node) {
    const [own, box] = [node.getBoundingClientRect(), this.node.getBoundingClientRect()];
    const corner = this.corner?.getBoundingClientRect() ?? { right: box.left, bottom: box.top };
    const beyond = (/** @type {number} */ before, /** @type {number} */ after) =>
      before < 0 ? before - 4 : after > 0 ? after + 4 : 0;
    const [x, y] = [
      beyond(own.left - corner.right, own.right - box.left - this.node.clientWidth),
      beyond(own.top - corner.bottom, own.bottom - box.top - this.node.clientHeight),
    ];
    if (!x && !y) return;
    this.node.scrollBy(x, y);
    // Headers that a script keeps in view must have moved before the next node is measured.
    this.node.dispatchEvent(new Event("scroll"));
  }
}
