// A walk-through to step through, on the player's board. `stepper.rs` writes the list that it reads.

import { filled, keepKey, make } from "./dom.js";
import { boardOf } from "./layout.js";
import { Picture, cellOf } from "./marks.js";
import { styled } from "./style.js";
import { Texts, legend } from "./texts.js";

/** @import { Mark, Scene } from "./protocol.js" */

const JUMPS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
  ["Home", -Infinity],
  ["End", Infinity],
]);

/**
 * @param {HTMLElement} frame
 * @param {string} name
 */
const numbersOf = (frame, name) =>
  (frame.dataset[name] ?? "").split(" ").filter(Boolean).map(Number);

/**
 * A frame adds to the marks of an earlier one, so going on past a supposition takes its marks away.
 * @param {HTMLElement[]} frames
 * @param {HTMLElement} frame
 */
function pictureOf(frames, frame) {
  /** @type {Map<number, {mark: Mark, isSupposed: boolean}>} */
  const known = new Map();
  for (let own = frame; own; own = frames[Number(own.dataset.after)]) {
    for (const mark of [...numbersOf(own, "made"), ...numbersOf(own, "rest")]) {
      if (known.has(cellOf(mark))) continue;
      known.set(cellOf(mark), { mark, isSupposed: own.dataset.depth !== "0" });
    }
  }
  const [used, made, clues] = ["used", "made", "clues"].map((it) => numbersOf(frame, it));
  const entries = [...known.values()];
  const supposed = entries.filter((it) => it.isSupposed).map((it) => it.mark);
  return new Picture({
    marks: [...used, ...entries.map((it) => it.mark)],
    supposed,
    used,
    made,
    clues,
  });
}

/** @param {HTMLElement} list */
function stepThrough(list) {
  /** @type {Scene} */
  const scene = JSON.parse(list.querySelector("script")?.textContent ?? "");
  const frames = /** @type {HTMLElement[]} */ ([...list.querySelectorAll(".lg-frames > li")]);
  const count = Number.parseInt(frames.at(-2)?.dataset.step ?? "0");
  const [{ words }, texts] = [scene, new Texts(scene)];
  // A model with no layout has no board.
  const board = scene.board ? boardOf(scene) : undefined;
  // A walk-through leaves out the crosses that it does not need.
  if (board) board.notesWhatIsLeft = false;
  else if (scene.figure) texts.node.prepend(make("pre", {}, scene.figure));
  const [counter, status] = [make("output"), make("div", { role: "status" })];
  const slider = make("input", { type: "range", max: frames.length - 1, "aria-label": words.step });
  const show = (/** @type {number} */ wanted) => {
    const at = Math.max(0, Math.min(frames.length - 1, wanted));
    const [frame, picture] = [frames[at], pictureOf(frames, frames[at])];
    const [label, ...rest] = [...frame.childNodes].map((it) => it.cloneNode(true));
    const { step: number } = frame.dataset;
    counter.value = number ? filled(words.counter, { number, count }) : (label.textContent ?? "");
    [slider.value, slider.ariaValueText] = [String(at), counter.value];
    const text = make("p", {}, number ? label : "", ...rest.slice(number ? 0 : 1));
    status.replaceChildren(text, texts.quote(picture.clues));
    texts.paint(picture);
    board?.paint(picture);
    board?.reveal();
  };
  const move = (/** @type {number} */ by) => show(Number(slider.value) + by);
  const jumps = { first: -Infinity, back: -1, next: 1, last: Infinity };
  const buttons = Object.entries(jumps).map(([word, by]) => {
    const button = make("button", { type: "button" }, words[word]);
    button.onclick = () => move(by);
    return button;
  });
  const key = board && legend(words, ["used", "made", "supposed"]);
  const side = make(
    "div",
    { class: "side" },
    make("div", { class: "tools" }, ...buttons),
    make("div", { class: "slider" }, slider, counter),
    make("div", { class: "news", "data-news": "frame" }, status),
    texts.node,
  );
  const main = board && make("div", { class: "main" }, board.node, key);
  const title = make("h2", { dir: "auto" }, scene.title ?? words.title);
  const parts = make("div", { class: "parts" }, main, side);
  const app = make("div", { class: "app steps", tabindex: -1, lang: scene.language }, title, parts);
  board?.node.querySelector("[role=grid]")?.setAttribute("aria-readonly", "true");
  slider.oninput = () => move(0);
  const isPage = list.hasAttribute("fill");
  // A page has its keys from the start. In a notebook they are the walk-through's once it is clicked.
  (isPage ? document.documentElement : app).onkeydown = (event) => {
    keepKey(event);
    const by = JUMPS.get(event.key);
    if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    move(by);
  };
  styled(list).append(app);
  list.dataset.ready = "";
  show(0);
}

for (const list of document.querySelectorAll(".lg-stepper:not([data-ready])")) {
  // That of an untrusted output has lost its scene.
  if (list instanceof HTMLElement && list.querySelector("script")) stepThrough(list);
}
