/** Solve, count, explain, prove and generate logic puzzles. Every call is ready on import. */

import { loadAll } from "./modules.js";

export * from "./english.js";
export * from "./names.js";

await loadAll(new URL("./wasm/reader.wasm", import.meta.url));
