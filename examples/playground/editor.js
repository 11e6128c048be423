// The text box, with numbered lines and its faults. A copy of the lines lies behind the box, and
// wraps as it does.

import { element } from "./views.js";

/** @import { Fault } from "./logigrid/index.js" */

/** Past this many characters or lines, the copy would slow typing down. */
const MOST = { characters: 100_000, lines: 2_000, faults: 20 };

export class Editor {
  /**
   * @param {HTMLTextAreaElement} box
   * @param {HTMLElement} lines
   * @param {HTMLElement} faults
   */
  constructor(box, lines, faults) {
    this.box = box;
    this.lines = lines;
    this.faults = faults;
  }

  number() {
    const text = this.box.value;
    const lines = text.length > MOST.characters ? [] : text.split("\n");
    const shown = lines.length > MOST.lines ? [] : lines;
    this.lines.replaceChildren(...shown.map((line) => element("div", "", line)));
  }

  /** @param {Pick<Fault, "line" | "column" | "message">[]} faults */
  show(faults) {
    const entries = faults.slice(0, MOST.faults).map(({ line, column, message }) => {
      if (line === null) return element("li", "", message);
      this.lines.children[line - 1]?.classList.add("faulty");
      const link = element("button", "", `Line ${line}:`);
      link.onclick = () => this.#goTo(line, column ?? 1);
      return element("li", "", link, " ", message);
    });
    const more = faults.length - entries.length;
    if (more > 0) entries.push(element("li", "", `${more} more`));
    this.faults.replaceChildren(...entries);
    this.box.ariaInvalid = String(faults.length > 0);
  }

  /**
   * @param {number} line
   * @param {number} column In characters, of which a string counts some twice.
   */
  #goTo(line, column) {
    const lines = this.box.value.split("\n", line);
    const start = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
    const at = [...lines, start].join("\n").length;
    this.box.focus();
    this.box.setSelectionRange(at, at);
    this.lines.children[line - 1]?.scrollIntoView({ block: "nearest" });
  }
}
