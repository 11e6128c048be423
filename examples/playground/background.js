// The page's side of `worker.js`.

/** @import { Jobs } from "./worker.js" */
/** @typedef {{kind?: string, message: string, faults: import("./logigrid/index.js").Fault[]}} Failure */

/** Runs jobs in a worker, in order. */
export class Background {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{resolve(value: never): void, reject(failure: Failure): void}[]} */
  #waiting = [];

  /**
   * @template {keyof Jobs} Name
   * @param {Name} name
   * @param {Parameters<Jobs[Name]>} input
   * @returns {Promise<Awaited<ReturnType<Jobs[Name]>>>}
   */
  run(name, ...input) {
    (this.#worker ??= this.#start()).postMessage({ name, input: input[0] });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Ends the jobs under way, whose promises then never settle. Only replacing a worker can. */
  abandon() {
    if (this.#waiting.length === 0) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#waiting = [];
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => {
      const job = worker === this.#worker ? this.#waiting.shift() : undefined;
      if (data.failure) job?.reject(data.failure);
      else job?.resolve(/** @type {never} */ (data.value));
    };
    worker.onerror = () => {
      const failure = { message: "The worker could not start. Reload the page.", faults: [] };
      this.#waiting.forEach((job) => job.reject(failure));
      this.abandon();
    };
    return worker;
  }
}
