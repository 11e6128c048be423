// The playable grid. Rules and history live in Python: this shows `view`, and sends what is done.
// `scenery` and the chart are drawn natively, with every name escaped.

const CONTROLS = `
<div class="lg-bar">
  <button data-action="undo">Undo</button><button data-action="redo">Redo</button>
  <button data-action="check">Check</button><button data-action="hint">Hint</button>
  <button data-action="restart">Restart</button>
  <label>Mark for me: <select>
    <option value="none">nothing</option><option value="cross_outs">cross-outs</option>
    <option value="transpositions">transpositions</option><option value="routine">all routine</option>
    <option value="easy">easy steps</option><option value="medium">medium steps</option>
    <option value="hard">hard steps</option><option value="all">everything</option>
  </select></label>
</div>
<p class="lg-status" role="status"></p>`;
const HELP = "Arrows move, Space cycles, O ticks, X crosses, Delete clears, U undoes, R redoes.";
const DEAD = "This grid is dead: its kernel has stopped or restarted. Run the cell again.";
const SILENT = "The kernel has not answered. It is busy, or has stopped.";
// In milliseconds: how long a mark is shown before Python has agreed to it.
const PATIENCE = 2000;
const PICKED = ["used", "made", "wrong", "supposed", "automatic"];
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
// On a closed menu these would pick an option, as would any letter.
const JUMPS = ["Home", "End", "PageUp", "PageDown"];
const VALUES = { o: true, x: false, Delete: null, Backspace: null };
const ACTIONS = { u: "undo", r: "redo", c: "check", h: "hint" };
// In pixels: less than a cell.
const STRIDE = 8;

// A tick is true, a cross false and a blank null.
const valueOf = ({ classList }) =>
  classList.contains("lg-tick") || (classList.contains("lg-cross") ? false : null);
const after = (value) => (value === null ? false : value ? null : true);

function paint(cell, value) {
  cell.classList.toggle("lg-tick", value === true);
  cell.classList.toggle("lg-cross", value === false);
}

function render({ model, el }) {
  el.innerHTML = model.get("scenery");
  const root = el.firstElementChild;
  const one = (selector) => root.querySelector(selector);
  const all = (selector) => [...root.querySelectorAll(selector)];
  root.classList.add("lg-play");
  one(".lg-row").insertAdjacentHTML("beforebegin", CONTROLS);
  const [board, cells, clues] = [one(".lg-board"), all(".lg-live"), all("[data-clue]")];
  const spoken = root.appendChild(document.createElement("small"));
  let cursor = cells[0];
  let stroke = null;
  // DEAD or SILENT, while moves do not reach Python.
  let trouble = null;
  let waiting = null;

  const report = (news) => {
    clearTimeout(waiting);
    waiting = null;
    trouble = news;
    show();
  };
  const send = (action, more) => {
    if (trouble === DEAD) return show();
    waiting ??= setTimeout(report, PATIENCE, SILENT);
    try {
      model.send({ action, ...more });
    } catch {
      // The notebook gives no other sign of a kernel that crashed or was shut down.
      report(DEAD);
    }
  };

  const describe = () => {
    if (!cursor || document.activeElement !== board) return;
    const shows = { true: "tick", false: "cross", null: "blank" }[valueOf(cursor)];
    spoken.firstChild.textContent = `${cursor.querySelector("title").textContent}: ${shows}. `;
  };
  const moveTo = (cell) => {
    cursor?.classList.remove("lg-cursor");
    cursor = cell;
    cursor?.classList.add("lg-cursor");
    describe();
  };
  const mark = (cell, value) => {
    if (!trouble) paint(cell, value);
    moveTo(cell);
    send("mark", { cell: cell.dataset.cell, value });
  };
  const show = () => {
    const view = model.get("view");
    const picked = PICKED.map((name) => [`lg-${name}`, new Set(view.picked[name])]);
    for (const cell of cells) {
      paint(cell, view.marks[cell.dataset.cell] ?? null);
      for (const [name, some] of picked) cell.classList.toggle(name, some.has(cell.dataset.cell));
    }
    clues.forEach((clue, index) => {
      clue.classList.toggle("lg-used", view.clues.includes(index));
      clue.classList.toggle("lg-struck", view.struck.includes(index));
      clue.setAttribute("aria-checked", view.struck.includes(index));
    });
    one(".lg-chart").innerHTML = view.chart;
    one(".lg-status").textContent = trouble ?? view.text;
    root.classList.toggle("lg-dead", trouble === DEAD);
    one("select").value = view.assistance;
    // Not `disabled`, which would drop the focus out of the widget.
    for (const action of ["undo", "redo"]) {
      one(`[data-action=${action}]`).setAttribute("aria-disabled", !view[action]);
    }
    describe();
  };

  spoken.append(document.createElement("span"), HELP);
  spoken.firstChild.setAttribute("aria-live", "polite");
  board.tabIndex = 0;
  board.setAttribute("role", "application");
  board.setAttribute("aria-label", `Grid. ${HELP}`);
  // A click between the parts must not hand the keys to the notebook.
  root.tabIndex = -1;
  const focusBoard = () => board.focus({ preventScroll: true });

  // A drag does to every cell like the first what a click does to that one.
  board.onpointerdown = (event) => {
    const cell = event.target.closest(".lg-live");
    if (!cell || event.button !== 0) return;
    board.setPointerCapture(event.pointerId);
    stroke = { from: valueOf(cell), done: new Set([cell]), x: event.clientX, y: event.clientY };
    mark(cell, after(stroke.from));
  };
  board.onpointermove = (event) => {
    if (!stroke) return;
    // A quick hand crosses several cells between two events.
    const [dx, dy] = [event.clientX - stroke.x, event.clientY - stroke.y];
    const steps = Math.ceil(Math.hypot(dx, dy) / STRIDE);
    for (let step = 1; step <= steps; step++) {
      const [x, y] = [stroke.x + (dx * step) / steps, stroke.y + (dy * step) / steps];
      const cell = board.getRootNode().elementFromPoint(x, y)?.closest(".lg-live");
      if (!board.contains(cell ?? null) || stroke.done.has(cell)) continue;
      stroke.done.add(cell);
      if (valueOf(cell) === stroke.from) mark(cell, after(stroke.from));
    }
    [stroke.x, stroke.y] = [event.clientX, event.clientY];
  };
  board.onlostpointercapture = () => (stroke = null);
  board.onfocus = describe;
  board.onblur = () => (spoken.firstChild.textContent = "");
  // The grid's keys work from every part, but for Space and Enter, which press that part.
  root.onkeydown = (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const isCommand = event.ctrlKey || event.metaKey;
    // The notebook would take any other key as an order to cut, move or run its cells.
    if (!(isCommand && key === "s")) event.stopPropagation();
    if (!cursor || event.altKey) return;
    if (isCommand) {
      if (key !== "z" && key !== "y") return;
      send(key === "y" || event.shiftKey ? "redo" : "undo");
    } else if (key === " " || key === "Enter") {
      if (event.target.matches("button, select")) return;
      if (clues.includes(event.target)) event.target.click();
      else mark(cursor, after(valueOf(cursor)));
    } else if (key in ARROWS) {
      const row = Number(cursor.dataset.row) + ARROWS[key][0];
      const column = Number(cursor.dataset.column) + ARROWS[key][1];
      focusBoard();
      moveTo(one(`[data-row="${row}"][data-column="${column}"]`) ?? cursor);
    } else if (key in VALUES) {
      focusBoard();
      mark(cursor, VALUES[key]);
    } else if (key in ACTIONS) send(ACTIONS[key]);
    else if (!event.target.matches("select") || !(key.length === 1 || JUMPS.includes(key))) return;
    event.preventDefault();
  };
  // After a click with the mouse, which has a count, the next Space is meant for the grid.
  root.onclick = (event) => {
    if (event.detail > 0 && !event.target.closest("label")) focusBoard();
  };
  for (const button of all("button")) button.onclick = () => send(button.dataset.action);
  one("select").onchange = (event) => {
    send("assist", { value: event.target.value });
    focusBoard();
  };
  clues.forEach((clue, index) => {
    clue.tabIndex = 0;
    clue.setAttribute("role", "checkbox");
    clue.onclick = () => send("strike", { clue: index });
  });

  // The link to the kernel is live when this is drawn, so its only change is its end.
  const listeners = Object.entries({
    "change:view": () => report(null),
    comm_live_update: () => report(DEAD),
  });
  for (const listener of listeners) model.on(...listener);
  moveTo(cursor);
  show();
  return () => {
    clearTimeout(waiting);
    for (const listener of listeners) model.off(...listener);
  };
}

export default { render };
