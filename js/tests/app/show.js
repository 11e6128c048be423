import * as lg from "logigrid";
import { play } from "logigrid/player";

const puzzle = lg.read("Names: Amy, Bo\nPets: cat, dog\n1. Amy has the cat.");
const found = [
  puzzle.solve().status,
  puzzle.count(),
  lg.generate({ categories: 2, items: 3 }).verify(),
];

export function show(worker) {
  worker.onmessage = ({ data }) => {
    const output = document.createElement("output");
    output.append(`${found.join(" ")}, and in a worker ${data}`);
    document.body.append(output, play(puzzle));
  };
}
