import "./logigrid/player.js";

import { Background } from "./background.js";
import { Editor } from "./editor.js";
import * as views from "./views.js";

/** @import { Failure } from "./background.js" */

/** Milliseconds without an edit, after which the puzzle is looked at. */
const PAUSE = 200;
/** Milliseconds for which a result stays up after an edit, so that the page does not flicker. */
const GRACE = 700;
const RESULTS = ["count", "diagnosis", "reading", "walkthrough"];

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const box = /** @type {HTMLTextAreaElement} */ (part("text"));
const form = /** @type {HTMLFormElement} */ (part("generate"));
const player = /** @type {HTMLElementTagNameMap["logigrid-player"]} */ (
  document.querySelector("logigrid-player")
);
const editor = new Editor(box, part("lines"), part("faults"));
const [analyst, maker, dealer] = [new Background(), new Background(), new Background()];

/**
 * @param {string} id
 * @param {Node[]} content
 */
function show(id, ...content) {
  part(id).replaceChildren(...content);
  part(id).classList.remove("stale");
}

/**
 * @template T
 * @param {string} id
 * @param {Promise<T>} result
 * @param {(value: T) => Node} view
 */
async function fill(id, result, view) {
  show(id, await result.then(view, views.failed));
}

async function analyse() {
  try {
    const reading = await analyst.run("open", box.value);
    if (reading) show("reading", views.readBack(reading));
    else await fill("reading", analyst.run("prose"), views.paragraphs);
    await fill("count", analyst.run("count"), views.count);
    await fill("diagnosis", analyst.run("diagnose"), views.paragraphs);
    await fill("walkthrough", analyst.run("explain"), views.walkthrough);
  } catch (error) {
    const { faults, message } = /** @type {Failure} */ (error);
    editor.show(faults.length > 0 ? faults : [{ line: null, column: null, message }]);
    for (const id of RESULTS) show(id);
    show("count", views.element("strong", "bad", "The puzzle cannot be read"));
  }
  part("results").ariaBusy = "false";
}

/** Takes down what is still told of an earlier text. */
function withdraw() {
  for (const id of RESULTS) {
    if (part(id).classList.contains("stale")) part(id).replaceChildren("Working…");
  }
}

let [pause, grace] = [0, 0];

function edited() {
  editor.number();
  analyst.abandon();
  part("results").ariaBusy = "true";
  editor.show([]);
  for (const id of RESULTS) part(id).classList.add("stale");
  [pause, grace].forEach(clearTimeout);
  [pause, grace] = [setTimeout(analyse, PAUSE), setTimeout(withdraw, GRACE)];
}

/** A puzzle that came later would replace the one being written or played. */
function stopGenerating() {
  maker.abandon();
  part("generated").replaceChildren();
}

/** @param {SubmitEvent} event */
async function generate(event) {
  event.preventDefault();
  const request = Object.fromEntries(new FormData(form));
  request.seed ||= Math.random().toString(36).slice(2, 8);
  maker.abandon();
  part("generated").replaceChildren("Generating…");
  try {
    const text = await maker.run("generate", request);
    // Unlike setting the value, this lets the user undo it and get their own puzzle back.
    box.select();
    box.focus({ preventScroll: true });
    if (!document.execCommand("insertText", false, text)) box.value = text;
    box.blur();
    edited();
    part("generated").replaceChildren(`Made from the seed ${request.seed}.`);
  } catch (failure) {
    part("generated").replaceChildren(views.failed(/** @type {Failure} */ (failure)));
  }
}

/** @param {boolean} isPlaying */
async function switchView(isPlaying) {
  [part("write").hidden, part("play").hidden] = [isPlaying, !isPlaying];
  [part("show-write").ariaPressed, part("show-play").ariaPressed] = [
    `${!isPlaying}`,
    `${isPlaying}`,
  ];
  player.host = null;
  dealer.abandon();
  if (!isPlaying) return;
  stopGenerating();
  part("unplayable").replaceChildren("Setting up…");
  try {
    await dealer.run("open", box.value);
    player.host = {
      scene: await dealer.run("play"),
      send: (request) => dealer.run("move", request),
    };
    part("unplayable").replaceChildren();
  } catch (failure) {
    part("unplayable").replaceChildren(/** @type {Failure} */ (failure).message);
  }
}

box.oninput = () => {
  stopGenerating();
  edited();
};
form.onsubmit = generate;
part("show-write").onclick = () => switchView(false);
part("show-play").onclick = () => switchView(true);
// On coming back to the page, the browser puts the user's text back, and fires no input event.
addEventListener("pageshow", edited);
edited();
