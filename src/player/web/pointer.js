// Clicks, taps and drags on a board. Nothing is a move until the pointer is lifted.

/** @import { Board, Spot } from "./board.js" */

/** In pixels: less than half a cell. */
const STRIDE = 5;
/** In milliseconds: how long a finger rests before it drags, on a board that it could scroll. */
const HOLD = 300;

/**
 * @typedef {object} Stroke
 * @property {Set<Spot>} spots In the order in which they were reached.
 * @property {boolean} isOther Whether it makes the mark that a plain click makes second.
 */

/**
 * @param {Board} board
 * @param {(stroke: Stroke | undefined) => void} onChange It is undefined once it is given up.
 * @param {(stroke: Stroke) => void} onEnd
 */
export function watchPointer(board, onChange, onEnd) {
  const { node } = board;
  /** @type {Stroke & {id: number, x: number, y: number, tapped: Spot, holds: boolean} | undefined} */
  let stroke;
  let timer = 0;
  const scrolls = () =>
    node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 1;
  const finish = () => {
    const finished = stroke;
    clearTimeout(timer);
    stroke = undefined;
    return finished;
  };
  /** Between squares, a drag takes only the spots whose middle it passes. */
  const reach = (/** @type {number} */ x, /** @type {number} */ y) => {
    const spot = board.spotAt(x, y);
    if (!spot) return;
    const box = spot.node.getBoundingClientRect();
    const off = Math.hypot(x - box.left - box.width / 2, y - box.top - box.height / 2);
    if (!board.isFine || off < box.width * 0.55) stroke?.spots.add(spot);
  };

  node.onpointerdown = (event) => {
    // A second finger is there to zoom.
    if (finish()) return onChange(undefined);
    const { pointerId: id, clientX: x, clientY: y, button } = event;
    const { left, top } = node.getBoundingClientRect();
    const isOnBar = x - left > node.clientWidth || y - top > node.clientHeight;
    const tapped = board.spotAt(x, y);
    if (!tapped || isOnBar || !event.isPrimary || (button !== 0 && button !== 2)) return;
    const holds = event.pointerType === "mouse" || !(scrolls() || tapped.values);
    const isOther = button === 2 || event.shiftKey;
    const own = (stroke = { id, x, y, tapped, holds, isOther, spots: new Set() });
    node.setPointerCapture(id);
    board.light(tapped);
    reach(x, y);
    if (holds) return onChange(own);
    timer = setTimeout(() => {
      own.holds = true;
      onChange(own);
    }, HOLD);
  };
  node.onpointermove = (event) => {
    const { clientX: x, clientY: y } = event;
    if (!board.isFine && event.pointerType === "mouse") board.light(board.spotAt(x, y));
    if (stroke?.id !== event.pointerId || !stroke.holds) return;
    // A quick hand crosses several cells between two events.
    const [dx, dy, before] = [x - stroke.x, y - stroke.y, stroke.spots.size];
    const steps = Math.ceil(Math.hypot(dx, dy) / STRIDE);
    for (let step = 1; step <= steps; step++) {
      reach(stroke.x + (dx * step) / steps, stroke.y + (dy * step) / steps);
    }
    [stroke.x, stroke.y] = [x, y];
    if (stroke.spots.size > before) onChange(stroke);
  };
  node.onpointerup = () => {
    const ended = finish();
    if (ended) onEnd(ended.spots.size ? ended : { ...ended, spots: new Set([ended.tapped]) });
  };
  node.onpointercancel = () => finish() && onChange(undefined);
  node.onpointerleave = () => board.light(node.matches(":focus-within") ? board.cursor : undefined);
  node.addEventListener("touchmove", (event) => stroke?.holds && event.preventDefault(), {
    passive: false,
  });
  node.oncontextmenu = (event) => {
    event.preventDefault();
    // A notebook has a menu of its own.
    event.stopPropagation();
  };
  // The browser would put the focus on whatever lies under the pointer, and not on the cursor.
  node.onmousedown = (event) => void (event.target !== node && event.preventDefault());
}
