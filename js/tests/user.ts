// A user's program, which only has to pass the type checker.

import * as lg from "logigrid";
import { parse } from "logigrid/core";
import { play } from "logigrid/player";

const puzzle: lg.Puzzle = parse("");
const count: bigint = puzzle.count({ timeout: 1, given: [["Amy", ["Age", 8], false]] });
const rows = puzzle.solve().solution?.rows;
const tiles: lg.Tile[] = lg.generate({ kind: "dominosa" }).solution.tiles;
const game = new lg.Game(lg.generate({ level: "hard" }).puzzle);
const marks: lg.Mark[] = game.mistakes();
document.body.append(play(game), String([count, rows, tiles, puzzle.hint(marks)?.hint("look")]));
document.createElement("logigrid-player").host = game.host();
const steps = puzzle.steps({ level: "easy" });
for (const step of steps) console.log(step.pieces[0].item, steps.ending);
puzzle.certifySolution({ rows: lg.readAnswer(puzzle, "").rows, falseClues: [] });
new lg.Filling(puzzle.sample()).evaluate({ given: puzzle.explain().why("Amy", 8)[0].marks });

// @ts-expect-error There is no such level.
lg.generate({ level: "tricky" });
// @ts-expect-error There is no such option.
puzzle.solve({ timeuot: 1 });
// @ts-expect-error A Dominosa has no rows.
console.log(lg.dominosa("").solve().solution?.rows);
