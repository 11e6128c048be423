// What a click, a drag or a key comes to, as a move.

import { cellsOf } from "./board.js";
import { cellOf, markOf } from "./marks.js";

/** @import { Spot } from "./board.js" */
/** @import { Picture } from "./marks.js" */
/** @import { Request, View } from "./protocol.js" */

/** @typedef {Extract<Request, {action: "mark"}>} Marking */

/**
 * The cell of a spot, if a player may tick or cross it.
 * @param {Spot} spot
 * @param {Picture} picture
 */
export const flagOf = ({ cell, values }, picture) =>
  cell === undefined || values || picture.is(cell, "locked") ? [] : [cell];

/**
 * @param {number[]} cells
 * @param {boolean | undefined} ticked Undefined clears them.
 * @returns {Marking}
 */
export const marking = (cells, ticked) => ({
  action: "mark",
  clear: ticked === undefined ? cells : [],
  set: ticked === undefined ? [] : cells.map((cell) => markOf(cell, ticked)),
});

/**
 * Takes the first cell from blank to one mark, to the other and back. Those like it go with it.
 * @param {number[]} cells
 * @param {Picture} picture
 * @param {boolean} first The mark that follows a blank.
 */
export function cycling(cells, picture, first) {
  const from = picture.marks.get(cells[0]);
  const alike = cells.filter((cell) => picture.marks.get(cell) === from);
  // An automatic mark can be overruled, but not cleared.
  const last = picture.is(cells[0], "automatic") ? first : undefined;
  return marking(alike, from === undefined ? first : from === first ? !first : last);
}

/**
 * Writes a value into a square or rules it out, or else takes just that mark back.
 * @param {Spot} spot
 * @param {Picture} picture
 * @param {number | undefined} index That of the value. Undefined clears the square.
 * @param {boolean} ticked
 * @returns {Marking}
 */
export function entering(spot, picture, index, ticked) {
  const cells = cellsOf(spot);
  const isLocked = (/** @type {number} */ cell) => picture.is(cell, "locked");
  if (cells.length === 1 || cells.some((it) => isLocked(it) && picture.marks.get(it))) {
    return marking([], undefined);
  }
  const own = cells.filter((it) => picture.marks.has(it) && !isLocked(it));
  const made = own.filter((it) => !picture.is(it, "automatic"));
  const ticks = made.filter((it) => picture.marks.get(it));
  if (index === undefined) return marking(ticks.length ? ticks : made, undefined);
  const cell = cells[index];
  if (made.includes(cell) && picture.marks.get(cell) === ticked) return marking([cell], undefined);
  return { ...marking([cell], ticked), clear: ticked ? ticks : [] };
}

/**
 * The view as it will be when the host has made these moves, but for its assistance.
 * @param {View} view
 * @param {Request[]} requests
 * @returns {View}
 */
export const foreseen = (view, requests) =>
  requests.reduce((before, request) => {
    if (request.action !== "mark" && request.action !== "suppose") return before;
    const { clear, set } = request.action === "mark" ? request : { clear: [], set: [request.mark] };
    const changed = new Set([...clear, ...set.map(cellOf)]);
    const kept = (/** @type {number[]} */ marks) => marks.filter((it) => !changed.has(cellOf(it)));
    const isSupposed = before.depth > 0 || request.action === "suppose";
    return {
      ...before,
      marks: [...kept(before.marks), ...set],
      automatic: kept(before.automatic),
      supposed: [...kept(before.supposed), ...(isSupposed ? set : [])],
    };
  }, view);
