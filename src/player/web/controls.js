// The buttons, the status and the pad of values. Each button names its action in `data-action`.

import { cellsOf } from "./board.js";
import { drawing, filled, make } from "./dom.js";
import { legend } from "./texts.js";

/** @import { Spot } from "./board.js" */
/** @import { Picture } from "./marks.js" */
/** @import { View, Words } from "./protocol.js" */

const ICONS = {
  undo: "M8 5 3 10l5 5M3 10h11a5.5 5.5 0 0 1 0 11h-3",
  redo: "m16 5 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3",
  suppose: "M12 21v-8L5 6m7 7 7-7M5 11V6h5m9 5V6h-5",
  check: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m-4 9 3 3 5-6",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  restart: "M4 4v5h5M4 9a8.5 8.5 0 1 1 0 6",
};

/** What follows each piece of news, if the player wants more: an action and its word. */
const SEQUELS = new Map([
  ["nudge", ["hint", "more"]],
  ["step", ["hint", "apply"]],
  ["wrong_count", ["check", "show"]],
]);

/** @param {string} name */
const wordFor = (name) => name.replaceAll("_", "-");

/**
 * @param {string} action
 * @param {(Node | string)[]} content
 */
const button = (action, ...content) =>
  make("button", { type: "button", "data-action": action }, ...content);

export class Controls {
  tools = make("div", { class: "tools" });
  pad = make("div", { class: "pad", role: "group" });
  menu = make("select");
  #status = make("div", { role: "status" });
  #sequel = button("hint");
  #depth = make("span");
  /** What the status last said, so that a screen reader is not told twice. @type {unknown} */
  #told;
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  #values = make("div", { class: "values" });
  #words;

  /**
   * @param {Words} words
   * @param {boolean} hasValues
   */
  constructor(words, hasValues) {
    this.#words = words;
    for (const [action, icon] of Object.entries(ICONS)) {
      const label = make("span", {}, words[action]);
      const node = button(action, drawing("0 0 24 24", { icon }), label);
      this.#buttons.set(action, this.tools.appendChild(node));
    }
    const ruleOut = button("rule_out", words["rule-out"]);
    this.#buttons.set("rule_out", ruleOut);
    this.pad.append(this.#values, ruleOut, button("clear", words.clear));
    this.pad.setAttribute("aria-label", words.values);
    this.pad.hidden = !hasValues;
    const ways = ["take_back", "accept"].map((it) => button(it, words[wordFor(it)]));
    this.supposition = make("div", { class: "supposition" }, this.#depth, ...ways);
    const sequel = make("div", { class: "sequel" }, legend(words, ["used", "made"]), this.#sequel);
    this.news = make("div", { class: "news" }, this.#status, sequel);
    const help = [words[hasValues ? "help-values" : "help-marks"], words["help-keys"]];
    this.footer = make(
      "div",
      { class: "footer" },
      make("label", {}, `${words.assist}: `, this.menu),
      make("details", {}, make("summary", {}, words.help), ...help.map((it) => make("p", {}, it))),
    );
  }

  /**
   * @param {View} view
   * @param {Record<string, boolean>} pressed The state of each button that stays down.
   */
  paint(view, pressed) {
    // Not `disabled`, which would drop the focus out of the player.
    this.#buttons.get("undo")?.setAttribute("aria-disabled", String(!view.undo));
    this.#buttons.get("redo")?.setAttribute("aria-disabled", String(!view.redo));
    for (const [action, isDown] of Object.entries(pressed)) {
      this.#buttons.get(action)?.setAttribute("aria-pressed", String(isDown));
    }
    this.supposition.hidden = view.depth === 0;
    this.#depth.textContent = filled(this.#words.suppositions, { count: view.depth });
    if (!this.menu.length) {
      const name = (/** @type {string} */ it) => this.#words[`assist-${wordFor(it)}`];
      this.menu.append(...view.assistances.map((it) => new Option(name(it), it)));
    }
    this.menu.value = view.progress.assistance;
  }

  /**
   * Shows the news of a view, or else a notice.
   * @param {View | string} told
   * @param {Node | string} quotes The clues that it cites.
   */
  tell(told, quotes = "") {
    if (told === this.#told) return;
    this.#told = told;
    const news = typeof told === "string" ? "notice" : (told.news ?? "");
    const own = (/** @type {View} */ { text, count }) =>
      text || filled(this.#words[wordFor(news)] ?? "", { count });
    const text = typeof told === "string" ? told : own(told);
    this.#status.replaceChildren(...(text ? [make("p", {}, text), quotes] : []));
    this.news.dataset.news = news;
    const [action, word] = SEQUELS.get(news) ?? [];
    this.#sequel.hidden = !action;
    if (action)
      [this.#sequel.dataset.action, this.#sequel.textContent] = [action, this.#words[word]];
  }

  /**
   * Offers the values of a square. A given one leaves the pad as it was, but out of use.
   * @param {Spot} spot
   * @param {Picture} picture
   */
  offer(spot, picture) {
    const values = spot.values ?? [];
    const isOpen = values.length > 1;
    const buttons = this.#values.children;
    if (isOpen && this.#values.dataset.values !== JSON.stringify(values)) {
      this.#values.dataset.values = JSON.stringify(values);
      this.#values.replaceChildren(...values.map((it) => button("value", it)));
    }
    [...buttons].forEach((node, index) => {
      const shown = isOpen ? picture.marks.get(cellsOf(spot)[index]) : undefined;
      node.setAttribute("data-index", String(index));
      node.setAttribute("aria-disabled", String(!isOpen));
      node.setAttribute("aria-pressed", String(shown === true));
      node.classList.toggle("out", shown === false);
    });
  }
}
