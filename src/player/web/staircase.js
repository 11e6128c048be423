// The staircase grid, as a table whose headers stay in view.

import { Board } from "./board.js";
import { filled, make } from "./dom.js";

/** @import { Staircase, Words } from "./protocol.js" */

/** A header has room for so many letters, in two lines. */
const MOST_LETTERS = 22;

/**
 * Both ends stay, since long names often differ only at one. If they do not, the part that differs
 * from the likest other name stays.
 * @param {string} name
 * @param {string[]} others
 */
function shortened(name, others) {
  const [letters, half] = [[...name], MOST_LETTERS / 2];
  if (letters.length <= MOST_LETTERS) return name;
  const [start, end] = [letters.slice(0, half - 1).join(""), letters.slice(1 - half).join("")];
  const alike = others.filter((it) => it !== name && it.startsWith(start) && it.endsWith(end));
  if (!alike.length) return `${start}…${end}`;
  const shared = (/** @type {string[]} */ other) =>
    [...letters, ""].findIndex((it, at) => it !== other[at]);
  const parting = Math.max(...alike.map((it) => shared([...it])));
  const from = Math.max(letters.lastIndexOf(" ", parting) + 1, parting - half);
  const rest = letters.slice(from);
  const kept = rest.length < MOST_LETTERS ? rest : [...rest.slice(0, MOST_LETTERS - 3), "…"];
  return (from ? "…" : "") + kept.join("");
}

/**
 * @param {string} name
 * @param {Record<string, string | number | undefined>} attributes
 * @param {string[]} [others] The names that it must be told from.
 */
function header(name, attributes, others = []) {
  const text = make("span", {}, make("bdi", {}, shortened(name, others)));
  const node = make("th", { ...attributes, title: name, "aria-label": name }, text);
  // Lines that break only between words would hold less.
  node.classList.toggle("long", name.length > MOST_LETTERS * 0.7);
  return node;
}

/**
 * The length, in pixels, that the headers of these items want.
 * @param {{items: string[]}[]} categories
 */
function roomFor(categories) {
  // Letters from this one on are mostly twice as wide.
  const width = (/** @type {string} */ letter) => (letter >= "\u2e80" ? 13 : 7);
  const length = (/** @type {string} */ name) => [...name].reduce((sum, it) => sum + width(it), 14);
  return categories.flatMap((it) => it.items).reduce((most, it) => Math.max(most, length(it)), 36);
}

/**
 * What each item is called in the name of a cell. A number or a namesake needs its category.
 * @param {Staircase["categories"]} categories
 */
function spokenNames(categories) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const item of categories.flatMap((it) => it.items))
    counts.set(item, (counts.get(item) ?? 0) + 1);
  const isClear = (/** @type {string} */ item) => counts.get(item) === 1 && /\p{L}/u.test(item);
  return categories.map(({ name, items }) =>
    items.map((it) => (isClear(it) ? it : `${name} ${it}`)),
  );
}

export class StaircaseBoard extends Board {
  /**
   * @param {Staircase} staircase
   * @param {Words} words
   */
  constructor({ categories, tiers }, words) {
    super(words);
    this.ticksFirst = false;
    this.corner = make("td", { class: "corner", colspan: 2, rowspan: 2, role: "presentation" });
    const [along, spoken] = [categories.slice(1), spokenNames(categories)];
    const columns = along.flatMap(({ items }, index) =>
      items.map((name, place) => {
        const closes = place === items.length - 1 ? "" : undefined;
        const attributes = { scope: "col", role: "columnheader", "data-right": closes };
        const head = header(name, attributes, items);
        return { name: spoken[index + 1][place], head, closes, category: index + 1 };
      }),
    );
    const bands = along.map(({ name, items }) =>
      header(name, { class: "band", colspan: items.length, scope: "colgroup" }),
    );
    const top = [[this.corner, ...bands], columns.map((it) => it.head)];
    const table = make("table", { role: "grid", "aria-label": words.board });
    table.append(make("thead", {}, ...top.map((cells) => make("tr", { role: "row" }, ...cells))));
    let y = 0;
    for (const { down, across } of tiers) {
      const { name: category, items } = categories[down];
      const body = table.appendChild(make("tbody"));
      const own = columns.filter((it) => it.category <= across);
      for (const [place, item] of items.entries()) {
        const row = body.appendChild(make("tr", { role: "row" }));
        if (body.rows.length === 1) {
          row.append(header(category, { class: "band", rowspan: items.length, scope: "rowgroup" }));
        }
        const side = row.appendChild(header(item, { scope: "row", role: "rowheader" }, items));
        for (const [x, { name: other, head, closes }] of own.entries()) {
          const node = make("td", { "data-right": closes });
          const name = filled(words.pair, { first: spoken[down][place], second: other });
          row.append(this.add({ node, name, x, y, cell: this.spots.length, heads: [side, head] }));
        }
        y += 1;
      }
    }
    const [beside, above] = [roomFor(tiers.map((it) => categories[it.down])), roomFor(along)];
    const sizes = { columns: columns.length, rows: y, beside, above };
    for (const [name, size] of Object.entries(sizes)) {
      this.node.style.setProperty(`--${name}`, String(size));
    }
    this.node.classList.add("staircase");
    this.node.append(table);
  }
}
