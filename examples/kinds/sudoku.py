"""Sudoku: read, solved, explained, drawn and generated.

    python sudoku.py [FILE]

A file has the size, and then a row of digits on each line, with `-` for a blank.
"""

import random
import sys
from math import isqrt
from pathlib import Path

import logigrid as lg

SAMPLE = """\
9 9
3 - - 1 4 - 8 - -
1 - 5 - - - - - -
- 7 - - - - - 4 -
- 3 - - - - 7 - 8
8 5 - - - 6 - - -
- - - - - - - - 2
- 1 - 5 9 7 6 - -
- - - 8 - - 9 - -
- - 3 4 - - - - -
"""

RULES = "Fill in the digits, so that none repeats in a row, a column or a box."


def read(text: str) -> lg.Model:
    _, *rows = (line.split() for line in text.strip().splitlines())
    size, builder = len(rows), lg.ModelBuilder()
    if any(len(row) != size for row in rows):
        raise ValueError(f"each of the {size} rows needs {size} cells")
    cells = {}
    for r, row in enumerate(rows):
        for c, digit in enumerate(row):
            values = range(1, size + 1) if digit == "-" else [int(digit)]
            cells[r, c] = builder.variable(f"r{r + 1}c{c + 1}", values)
    high = max(side for side in range(1, isqrt(size) + 1) if size % side == 0)
    wide = size // high
    boxes = [[(r, c) for r, c in cells if r // high * high + c // wide == k] for k in range(size)]
    for k, box in enumerate(boxes):
        builder.all_different([cells[k, c] for c in range(size)], label=f"row {k + 1}")
        builder.all_different([cells[r, k] for r in range(size)], label=f"column {k + 1}")
        builder.all_different([cells[cell] for cell in box], label=f"box {k + 1}")
    places = {name: cell for cell, name in cells.items()}
    builder.layout(cells=places, regions=boxes, title="Sudoku", instructions=RULES)
    return builder.build()


def written(size: int, digits: dict[str, object]) -> str:
    lines = range(1, size + 1)
    rows = (" ".join(str(digits.get(f"r{r}c{c}", "-")) for c in lines) for r in lines)
    return "\n".join([f"{size} {size}", *rows])


def generate(size: int = 9, level: str = "easy", seed: int = 0) -> str:
    """Completes a random first row, and gives just enough of that solution."""
    blank, dice = read(written(size, {})), random.Random(seed)
    first = {f"r1c{c + 1}": digit for c, digit in enumerate(dice.sample(range(1, size + 1), size))}
    solution = blank.solve(given=first).solution
    assert solution is not None
    given = blank.select(marks=solution, level=level, seed=seed).given
    return written(size, {mark.variable: mark.value for mark in given})


if __name__ == "__main__":
    puzzle = read(Path(sys.argv[1]).read_text("utf-8-sig") if sys.argv[1:] else SAMPLE)
    print(lg.picture(puzzle), puzzle.explain(level="hard"), sep="\n\n")
    if solution := puzzle.solve().solution:
        lg.picture(solution).save("sudoku.svg")
