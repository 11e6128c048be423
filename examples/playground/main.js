import "./logigrid/player.js";

import { Background } from "./background.js";
import { Editor } from "./editor.js";
import * as views from "./views.js";

/** @import { Failure } from "./background.js" */

/** Milliseconds without an edit, after which the puzzle is looked at. */
const PAUSE = 200;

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
 * @template T
 * @param {string} id
 * @param {Promise<T>} result
 * @param {(value: T) => Node} view
 */
async function fill(id, result, view) {
  part(id).replaceChildren(await result.then(view, views.failed));
  part(id).classList.remove("stale");
}

async function analyse() {
  try {
    const reading = await analyst.run("open", box.value);
    editor.show([]);
    if (reading) await fill("reading", Promise.resolve(reading), views.readBack);
    else await fill("reading", analyst.run("prose"), views.paragraphs);
    await fill("count", analyst.run("count"), views.count);
    await fill("diagnosis", analyst.run("diagnose"), views.paragraphs);
    await fill("walkthrough", analyst.run("explain"), views.walkthrough);
  } catch (error) {
    const { faults, message } = /** @type {Failure} */ (error);
    editor.show(faults.length > 0 ? faults : [{ line: null, column: null, message }]);
    for (const id of ["diagnosis", "reading", "walkthrough"]) part(id).replaceChildren();
    part("count").replaceChildren(views.element("strong", "bad", "The puzzle cannot be read"));
    part("count").classList.remove("stale");
  }
  part("results").ariaBusy = "false";
}

let pause = 0;

function edited() {
  editor.number();
  analyst.abandon();
  part("results").ariaBusy = "true";
  for (const id of ["count", "diagnosis", "reading", "walkthrough"])
    part(id).classList.add("stale");
  clearTimeout(pause);
  pause = setTimeout(analyse, PAUSE);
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
async function show(isPlaying) {
  [part("write").hidden, part("play").hidden] = [isPlaying, !isPlaying];
  [part("show-write").ariaPressed, part("show-play").ariaPressed] = [
    `${!isPlaying}`,
    `${isPlaying}`,
  ];
  player.host = null;
  dealer.abandon();
  if (!isPlaying) return;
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
  maker.abandon();
  part("generated").replaceChildren();
  edited();
};
form.onsubmit = generate;
part("show-write").onclick = () => show(false);
part("show-play").onclick = () => show(true);
edited();
