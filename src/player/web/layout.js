// A board of squares, with values or flags in them, edges along them, or tiles across them.

import { Board } from "./board.js";
import { drawing, filled, make } from "./dom.js";
import { StaircaseBoard } from "./staircase.js";

/** @import { Spot } from "./board.js" */
/** @import { Layout, Point, Scene, Span, Square, Words } from "./protocol.js" */

/** Headers stand closer than squares do, by this share. */
const CLOSER = 0.36;

/** @param {Record<string, number>} numbers */
const variables = (numbers) =>
  Object.entries(numbers)
    .map(([name, number]) => `--${name}: ${number}`)
    .join(";");

/**
 * What is printed in a square. In a block, `16\7` is the totals down and across.
 * @param {Square} square
 */
function printedIn({ text, block }) {
  const totals = block ? text?.split("\\") : undefined;
  if (totals?.length === 2) {
    return make("span", { class: "totals" }, ...totals.map((it) => make("span", {}, it)));
  }
  return text && make("bdi", { class: "text", style: `--letters: ${text.length}` }, text);
}

class LayoutBoard extends Board {
  /**
   * @param {Layout} layout
   * @param {Words} words
   */
  constructor(layout, words) {
    super(words);
    const { squares, edges, tiles } = layout;
    const { thin, dashed, bold } = layout.lines;
    const [rows, columns] = layout.size;
    this.scopes = layout.scopes;
    this.isFine = edges.length + tiles.length > 0;
    const spots = [
      ...squares.map((it) => this.#square(it, layout.symbol)),
      ...edges.map((it) => this.#span(it, "edge")),
      ...tiles.map((it) => this.#span(it, "tile")),
    ].sort((a, b) => a.y - b.y || a.x - b.x);
    this.field = make("div", { class: "field", role: "grid", "aria-label": words.board });
    let row = this.field;
    for (const spot of spots) {
      if (spot.y !== this.spots.at(-1)?.y) {
        row = this.field.appendChild(make("div", { role: "row" }));
      }
      row.append(this.add(spot));
    }
    const dots = edges.flatMap((it) => it.ends).map(([y, x]) => `M${x} ${y}h0`);
    const paths = { thin, dashed, bold, dots: dots.join("") };
    this.field.append(drawing(`0 0 ${columns} ${rows}`, paths));
    const margin = layout.numbered ? 0.6 : this.isFine ? 0.3 : 0.06;
    this.node.style.cssText = variables({ rows, columns, margin });
    if (layout.numbered) this.#number(layout.size);
    else if (!this.isFine && !bold) this.#pinHeaders(squares);
    this.node.classList.add("layout");
    this.node.classList.toggle("fine", this.isFine);
    this.node.classList.toggle(
      "valued",
      squares.some((it) => it.values),
    );
    this.node.append(this.field);
  }

  /**
   * @param {Square} square
   * @param {string | null} [symbol]
   * @returns {Spot}
   */
  #square(square, symbol) {
    const { at, cell, values, text, total, block } = square;
    const [y, x] = [at[0] + 0.5, at[1] + 0.5];
    const isFlag = cell !== undefined && !values;
    const kind = block ? "block" : values ? "values" : !isFlag ? "text" : symbol ? "sign" : "shade";
    const writing = values && make("span", { class: "writing" });
    const node = make(
      "div",
      { "data-kind": kind, "data-sign": symbol ?? undefined, style: variables({ x, y }) },
      writing,
      printedIn(square),
      total && make("small", {}, total),
    );
    if (text || total) node.dataset.printed = "";
    if (cell === undefined || values?.length === 1) node.setAttribute("aria-readonly", "true");
    const extras = [
      block && this.words.blocked,
      text,
      total && filled(this.words.total, { total }),
    ];
    const name = [square.name, ...extras].filter(Boolean).join(", ");
    return { node, name, x, y, cell, values, writing };
  }

  /**
   * @param {Span} span
   * @param {"edge" | "tile"} kind
   * @returns {Spot}
   */
  #span({ ends: [first, last], name, cell }, kind) {
    const [high, wide] = [last[0] - first[0], last[1] - first[1]];
    const [y, x] = [0, 1].map((it) => (first[it] + last[it] + Number(kind === "tile")) / 2);
    const shape =
      kind === "tile"
        ? variables({ "high-by": high + 1, "wide-by": wide + 1, turn: wide > high ? 0.25 : 0 })
        : variables({ length: Math.hypot(high, wide), turn: Math.atan2(high, wide) / 2 / Math.PI });
    const node = make("div", { "data-kind": kind, style: `${variables({ x, y })};${shape}` });
    return { node, name, x, y, cell };
  }

  /**
   * Adds the numbers that steps call squares by.
   * @param {Point} size
   */
  #number([rows, columns]) {
    /** @type {(text: string, x: number, y: number) => Node} */
    const label = (text, x, y) =>
      make("span", { class: "number", "aria-hidden": true, style: variables({ x, y }) }, text);
    for (let it = 1; it <= rows; it++) this.field.append(label(`r${it}`, -0.32, it - 0.5));
    for (let it = 1; it <= columns; it++) this.field.append(label(`c${it}`, it - 0.5, -0.28));
  }

  /**
   * Keeps in view what is printed above and to the left of all the squares that are played.
   * @param {Square[]} squares
   */
  #pinHeaders(squares) {
    const inner = squares.filter((it) => it.cell !== undefined || it.block);
    const [top, left] = [0, 1].map((way) =>
      inner.reduce((least, it) => Math.min(least, it.at[way]), Infinity),
    );
    const isInside = (/** @type {Square} */ it) => it.text && it.at[0] >= top && it.at[1] >= left;
    if (top + left === 0 || squares.some(isInside)) return;
    for (const { node, x, y } of this.spots) {
      if (y < top) node.dataset.above = "";
      if (x < left) node.dataset.beside = "";
      node.style.setProperty("--x", String(x + Math.max(0, left - x) * CLOSER));
      node.style.setProperty("--y", String(y + Math.max(0, top - y) * CLOSER));
    }
    this.node.style.cssText += variables({ "spare-x": left * CLOSER, "spare-y": top * CLOSER });
    const backing = (/** @type {string[]} */ ...sides) => {
      const node = make("div", { class: "backing", style: variables({ top, left }) });
      for (const side of sides) node.dataset[side] = "";
      return this.field.appendChild(node);
    };
    backing("above");
    backing("beside");
    this.corner = backing("above", "beside");
    this.node.onscroll = () => {
      this.field.style.setProperty("--across", `${this.node.scrollLeft}px`);
      this.field.style.setProperty("--down", `${this.node.scrollTop}px`);
    };
  }

  /**
   * An edge or a tile is too thin to hit, so the nearest one is meant.
   * @param {number} x
   * @param {number} y
   */
  spotAt(x, y) {
    const hit = super.spotAt(x, y);
    if (!this.isFine) return hit;
    const box = this.field.getBoundingClientRect();
    const side = box.width / Number(this.node.style.getPropertyValue("--columns"));
    let [nearest, least] = [hit, 0.7];
    for (const spot of this.spots) {
      const distance = Math.hypot((x - box.left) / side - spot.x, (y - box.top) / side - spot.y);
      if (spot.cell !== undefined && distance < least) [nearest, least] = [spot, distance];
    }
    return nearest;
  }
}

/**
 * @param {Scene} scene
 * @returns {Board}
 */
export const boardOf = ({ board, words }) =>
  board.kind === "staircase" ? new StaircaseBoard(board, words) : new LayoutBoard(board, words);
