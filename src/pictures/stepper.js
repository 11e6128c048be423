
for (const root of document.querySelectorAll(".lg-stepper:not([data-ready])")) {
  const all = (selector) => [...root.querySelectorAll(selector)];
  const frames = all(".lg-frames > li");
  const slider = root.querySelector("input");
  if (!slider) continue;
  root.dataset.ready = "";
  const listed = (frame, name) => frame.dataset[name].split(" ").filter(Boolean);
  // A mark is its cell's name, then "+" for a tick or "x" for a cross.
  const marks = (frame, name) => listed(frame, name).map((it) => [it.slice(0, -1), it.at(-1)]);
  const show = (wanted) => {
    const at = Math.max(0, Math.min(frames.length - 1, wanted));
    const frame = frames[at];
    const [used, made] = [new Map(marks(frame, "used")), new Map(marks(frame, "made"))];
    const known = new Map();
    for (let before = frame; before; before = frames[before.dataset.after]) {
      for (const [cell, sign] of [...marks(before, "made"), ...marks(before, "rest")]) {
        if (!known.has(cell)) known.set(cell, [sign, before.dataset.depth !== "0"]);
      }
    }
    for (const element of all("[data-cell]")) {
      const cell = element.dataset.cell;
      const [sign, supposed] = known.get(cell) ?? [used.get(cell), false];
      element.classList.toggle("lg-tick", sign === "+");
      element.classList.toggle("lg-cross", sign === "x");
      element.classList.toggle("lg-supposed", supposed);
      element.classList.toggle("lg-used", used.has(cell));
      element.classList.toggle("lg-made", made.has(cell));
    }
    const clues = listed(frame, "clues");
    for (const clue of all("[data-clue]")) {
      clue.classList.toggle("lg-used", clues.includes(clue.dataset.clue));
    }
    frames.forEach((it) => (it.hidden = it !== frame));
    slider.value = at;
    root.querySelector("output").textContent = `${at} of ${frames.length - 1}`;
  };
  const move = (by) => show(Number(slider.value) + Number(by));
  for (const button of all("button")) button.onclick = () => move(button.dataset.by);
  slider.oninput = () => move(0);
  root.onkeydown = (event) => {
    const isCommand = event.ctrlKey || event.metaKey;
    // A notebook would take any other key as an order to cut, move or run its cells.
    if (!(isCommand && event.key === "s")) event.stopPropagation();
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
    if (!by || event.altKey || isCommand) return;
    event.preventDefault();
    move(by);
  };
  root.querySelector(".lg-bar").style.display = "";
  show(0);
}
