// What stands beside a board: the story, the rules, the clues and the chart of rows.

import { make } from "./dom.js";

/** @import { Picture } from "./marks.js" */
/** @import { Clue, Notes, Scene, Staircase, Words } from "./protocol.js" */

/** @param {Clue} clue */
const clueParts = ({ label, text, gloss, authored }) => [
  label && make("b", {}, `${label}.`),
  make(
    "span",
    {},
    make(authored ? "bdi" : "span", {}, text),
    gloss && make("small", {}, ` ${gloss}`),
  ),
];

/** @param {Notes} notes */
function listed({ heading, lines }) {
  const list = make("ul", { class: "notes" }, ...lines.map((line) => make("li", {}, line)));
  return lines.length ? [make("h3", {}, heading), list] : [];
}

/**
 * A key to some of the ways in which marks are picked out.
 * @param {Words} words
 * @param {string[]} traits
 */
export const legend = (words, traits) =>
  make("div", { class: "key" }, ...traits.map((it) => make("span", { "data-for": it }, words[it])));

export class Texts {
  node = make("div", { class: "texts" });
  /** By the id of the clue. @type {Map<number, HTMLElement>} */
  clues = new Map();
  #chart = make("tbody");
  #scene;

  /** @param {Scene} scene */
  constructor(scene) {
    const { story, notes, clues, questions, board, words } = (this.#scene = scene);
    this.node.append(
      ...story.map((it) => make("p", { dir: "auto" }, it)),
      ...notes.flatMap(listed),
    );
    const kind = clues.some((it) => it.piece) ? "pieces" : "clues";
    const list = make("div", { class: kind, role: "group", "aria-label": words[kind] });
    for (const clue of clues) {
      const node = make("div", { class: "clue", "data-clue": clue.id }, ...clueParts(clue));
      this.clues.set(clue.id, list.appendChild(node));
    }
    if (clues.length) this.node.append(make("h3", {}, words[kind]), list);
    this.node.append(...listed(questions));
    if (board?.kind !== "staircase") return;
    const heads = board.categories.map((it) => make("th", { dir: "auto" }, it.name));
    const chart = make("table", {}, make("thead", {}, make("tr", {}, ...heads)), this.#chart);
    this.node.append(make("h3", {}, words.chart), make("div", { class: "chart" }, chart));
  }

  /**
   * Copies of these clues, to stand with the words that cite them.
   * @param {number[]} ids
   */
  quote(ids) {
    const cited = this.#scene.clues.filter((it) => !it.piece && ids.includes(it.id));
    const copies = cited.map((it) => make("div", { class: "clue cited" }, ...clueParts(it)));
    return make("div", { class: "quotes" }, ...copies);
  }

  /** @param {Picture} picture */
  paint(picture) {
    const { board } = this.#scene;
    for (const [id, node] of this.clues) {
      const places = node.closest(".pieces") && board.kind === "layout" ? board.scopes[id] : [];
      const laid = places.filter((cell) => picture.marks.get(cell));
      node.classList.toggle("cited", picture.clues.includes(id));
      node.classList.toggle("laid", laid.length > 0);
    }
    if (board?.kind === "staircase") this.#fillChart(board, picture);
  }

  /**
   * @param {Staircase} staircase
   * @param {Picture} picture
   */
  #fillChart({ categories: [rows, ...others] }, picture) {
    let cell = 0;
    const lines = rows.items.map((row) => {
      const known = others.map(({ items }) => items.filter(() => picture.marks.get(cell++)));
      const entries = known.map((items) => make("td", { dir: "auto" }, items.join(", ")));
      return make("tr", {}, make("th", { dir: "auto" }, row), ...entries);
    });
    this.#chart.replaceChildren(...lines);
  }
}
