"""Killer sudoku: read, solved, explained and drawn.

    python killer_sudoku.py [FILE]

A file has the size, then a grid with each total in a cell of its cage, and then a grid that names
the cage of each cell.
"""

import sys
from math import isqrt
from pathlib import Path

import logigrid as lg

SAMPLE = """\
4 4
3 - 7 -
9 - 3 -
- 5 - 9
4 - - -
1 1 2 2
3 3 4 4
3 5 5 6
7 7 6 6
"""

RULES = (
    "Fill in the digits, so that none repeats in a row, a column, a box or a cage. "
    "The digits of a cage add up to its total."
)


def read(text: str) -> lg.Model:
    _, *rows = (line.split() for line in text.strip().splitlines())
    size, builder = len(rows) // 2, lg.ModelBuilder()
    if len(rows) % 2 or any(len(row) != size for row in rows):
        raise ValueError(f"it needs two grids of {size} by {size} cells")
    totals, owners, lines = rows[:size], rows[size:], range(size)
    digits = range(1, size + 1)
    cells = {(r, c): builder.variable(f"r{r + 1}c{c + 1}", digits) for r in lines for c in lines}
    high = max(side for side in range(1, isqrt(size) + 1) if size % side == 0)
    wide = size // high
    boxes = [[(r, c) for r, c in cells if r // high * high + c // wide == k] for k in lines]
    for k, box in enumerate(boxes):
        builder.all_different([cells[k, c] for c in lines], label=f"row {k + 1}")
        builder.all_different([cells[r, k] for r in lines], label=f"column {k + 1}")
        builder.all_different([cells[cell] for cell in box], label=f"box {k + 1}")
    cages: dict[tuple[tuple[int, int], ...], str | int] = {}
    for (r, c), name in cells.items():
        if totals[r][c] != "-":
            cage = tuple((y, x) for y, x in cells if owners[y][x] == owners[r][c])
            names, total = [cells[cell] for cell in cage], int(totals[r][c])
            builder.sum(names, "=", total, label=f"total at {name}")
            builder.all_different(names, label=f"cage at {name}")
            cages[cage] = total
    places = {name: cell for cell, name in cells.items()}
    builder.layout(
        cells=places, regions=boxes, cages=cages, title="Killer sudoku", instructions=RULES
    )
    return builder.build()


if __name__ == "__main__":
    puzzle = read(Path(sys.argv[1]).read_text("utf-8-sig") if sys.argv[1:] else SAMPLE)
    print(lg.picture(puzzle), puzzle.explain(level="hard"), sep="\n\n")
    if solution := puzzle.solve().solution:
        lg.picture(solution).save("killer_sudoku.svg")
