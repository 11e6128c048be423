// Every call of the library runs here, so that none can freeze the page.

// A static import would wait for the modules, and a message that came meanwhile would be lost.
const loading = import("./logigrid/index.js").then(jobsOf);

/** Seconds for each call. */
const timeout = 5;
const MOST_STEPS = 300;

/** @param {typeof import("./logigrid/index.js")} lg */
function jobsOf(lg) {
  /** @type {import("./logigrid/index.js").Puzzle} */
  let puzzle;
  /** @type {import("./logigrid/player.js").Host} */
  let host;

  return {
    /** @param {string} text */
    open(text) {
      const reading = lg.isEnglish(text) ? lg.readBack(text, { timeout }) : null;
      puzzle = reading?.puzzle ?? lg.parse(text);
      return (
        reading && { clues: reading.clues, notes: reading.notes, categories: puzzle.categories }
      );
    },
    prose: () => puzzle.toProse(),
    count: () => puzzle.count({ timeout }),
    diagnose: () => puzzle.diagnose({ timeout }).text,
    explain() {
      const { walkthrough, conclusion, ending, grade } = puzzle.explain({ timeout });
      const steps = walkthrough.slice(0, MOST_STEPS).map((step) => step.text);
      const level = ending === "solved" ? grade.level : null;
      return { steps, more: walkthrough.length - steps.length, conclusion, level };
    },
    /** @param {object} request */
    generate: (request) => lg.generate({ ...request, timeout: 6 * timeout }).puzzle.toText(),
    play() {
      host = new lg.Game(puzzle, { assistance: "cross_outs", timeout }).host();
      return host.scene;
    },
    /** @param {import("./logigrid/player.js").Request} request */
    move: (request) => host.send(request),
  };
}

/** @typedef {ReturnType<typeof jobsOf>} Jobs */

/** @param {MessageEvent<{name: keyof Jobs, input: never}>} event */
self.onmessage = async ({ data: { name, input } }) => {
  try {
    postMessage({ value: (await loading)[name](input) });
  } catch (error) {
    // Of an Error, a message carries only the words.
    const { kind, message, faults } = /** @type {import("./logigrid/index.js").Error} */ (error);
    postMessage({ failure: { kind, message, faults: faults ?? [] } });
  }
};
