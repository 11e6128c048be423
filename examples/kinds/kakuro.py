"""Kakuro: read, solved, explained and drawn.

    python kakuro.py [FILE]

A file has the size, and then the rows. `0` is a cell to fill, `-` a block, and `4,7` a block with
the totals down and across, of which either may be left out.
"""

import sys
from itertools import count, takewhile
from pathlib import Path

import logigrid as lg

SAMPLE = """\
5 5
- 16, 12, - -
,10 0 0 17, -
,23 0 0 0 9,
- ,18 0 0 0
- - ,3 0 0
"""

RULES = "Fill in digits from 1 to 9. Those of each run differ, and add up to the total at its head."
WAYS = [("down", 1, 0), ("across", 0, 1)]


def read(text: str) -> lg.Model:
    _, *rows = (line.split() for line in text.strip().splitlines())
    grid = {(r, c): entry for r, row in enumerate(rows) for c, entry in enumerate(row)}
    builder = lg.ModelBuilder()
    blanks = [cell for cell, entry in grid.items() if entry == "0"]
    cells = {(r, c): builder.variable(f"r{r + 1}c{c + 1}", range(1, 10)) for r, c in blanks}
    heads = {cell: entry.split(",") for cell, entry in grid.items() if "," in entry}
    for (r, c), totals in heads.items():
        for total, (way, down, across) in zip(totals, WAYS, strict=True):
            onwards = ((r + k * down, c + k * across) for k in count(1))
            run = [cells[cell] for cell in takewhile(cells.__contains__, onwards)]
            if total:
                builder.sum(run, "=", int(total), label=f"{way} from r{r + 1}c{c + 1}")
            if run:
                builder.all_different(run, label=f"digits {way} from r{r + 1}c{c + 1}")
    builder.layout(
        cells={name: cell for cell, name in cells.items()},
        blocks=[cell for cell in grid if cell not in cells],
        texts={cell: "\\".join(totals) for cell, totals in heads.items()},
        title="Kakuro",
        instructions=RULES,
    )
    return builder.build()


if __name__ == "__main__":
    puzzle = read(Path(sys.argv[1]).read_text("utf-8-sig") if sys.argv[1:] else SAMPLE)
    print(lg.picture(puzzle), puzzle.explain(level="hard"), sep="\n\n")
    if solution := puzzle.solve().solution:
        lg.picture(solution).save("kakuro.svg")
