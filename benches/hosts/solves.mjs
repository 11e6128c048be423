// Reads and solves one puzzle many times, and fails if the memory in use grows. Then it times
// `solve` on each set of the corpus, as `solve_times.py` does.
//
//   node solves.mjs PACKAGE/index.js COUNT SET.jsonl...

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";

const [entry, solves, ...sets] = process.argv.slice(2);
const lg = await import(pathToFileURL(entry));
const zebra = readFileSync(new URL("../../examples/puzzles/zebra.lg", import.meta.url), "utf8");

/** The modules' memory and JavaScript's, in KB. */
function memoryAfter(rounds) {
  for (let done = 0; done < rounds; done++) lg.parse(zebra).solve();
  const { external, rss } = process.memoryUsage();
  return { external: external >> 10, rss: rss >> 10 };
}

const [early, last] = [memoryAfter(solves / 10), memoryAfter(solves * 0.9)];
console.log(`Node, ${solves} solves, in KB: after a tenth`, early, "and at the end", last);
process.exitCode = Number(last.external > early.external + 1024);

for (const set of sets) {
  let [microseconds, count] = [0, 0];
  for (const line of readFileSync(set, "utf8").trim().split("\n").slice(0, 50)) {
    const puzzle = lg.parse(JSON.parse(line).puzzle);
    const round = (times) => {
      const started = process.cpuUsage();
      for (let done = 0; done < times; done++) puzzle.solve();
      const { user, system } = process.cpuUsage(started);
      return (user + system) / times;
    };
    const times = Math.ceil(2000 / Math.max(round(1), 10));
    microseconds += Math.min(round(times), round(times), round(times));
    count += 1;
  }
  console.log(`Node, ${basename(set)}: ${(microseconds / count).toFixed(1)} µs`);
}
