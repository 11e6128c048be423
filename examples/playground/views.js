// Results as elements. Whatever comes from a puzzle is put in as text.

/** @import { Failure } from "./background.js" */
/** @import { Jobs } from "./worker.js" */

const MOST_CLUES = 300;
const MOST_CHARACTERS = 30_000;

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @param {string} text */
export function paragraphs(text) {
  const shown = text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
  return element("p", "lines", shown.trimEnd());
}

/** @param {Failure} failure */
export function failed({ kind, message }) {
  return element(
    "p",
    "aside",
    kind === "timeout" ? "This took too long, and was stopped." : message,
  );
}

/** @param {bigint} total */
export function count(total) {
  if (total === 0n) return element("strong", "bad", "No solution");
  if (total === 1n) return element("strong", "good", "Exactly one solution");
  const digits = String(total);
  const about = `About ${digits[0]}.${digits.slice(1, 3)} × 10`;
  const number =
    digits.length > 18
      ? [about, element("sup", "", `${digits.length - 1}`)]
      : [total.toLocaleString("en")];
  return element("strong", "doubtful", ...number, " solutions");
}

/** @param {NonNullable<ReturnType<Jobs["open"]>>} reading */
export function readBack({ categories, notes, clues }) {
  /** @param {typeof notes} all */
  const noted = (all) => all.map(({ kind, text }) => element("p", "aside", `${kind}: ${text}`));
  const lists = categories.map(({ name, items }) => `${name}: ${items.join(", ")}`);
  const told = clues.slice(0, MOST_CLUES).map((clue) => {
    const meaning = element(
      "div",
      "",
      clue.meaning,
      element("code", "", clue.statement),
      ...noted(clue.notes),
    );
    return element("div", "clue", element("b", "", `${clue.label}.`), meaning);
  });
  const more =
    clues.length > MOST_CLUES
      ? [element("p", "aside", `${clues.length - MOST_CLUES} more clues`)]
      : [];
  return element("div", "", paragraphs(lists.join("\n")), ...noted(notes), ...told, ...more);
}

/** @param {ReturnType<Jobs["explain"]>} explanation */
export function walkthrough({ steps, more, conclusion, level }) {
  return element(
    "div",
    "",
    element("ol", "", ...steps.map((text) => element("li", "", paragraphs(text)))),
    more ? element("p", "aside", `${more} more steps`) : "",
    paragraphs(conclusion),
    level ? element("p", "aside", `Level: ${level}`) : "",
  );
}
