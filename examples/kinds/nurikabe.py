"""Nurikabe: read, solved, explained and drawn.

    python nurikabe.py [FILE]

A file has the size, and then the rows, with `-` for a blank.
"""

import sys
from pathlib import Path

import logigrid as lg

SAMPLE = """\
5 5
- - - - 4
- - 2 - -
3 - - - -
- 2 - - -
- - - - -
"""

RULES = (
    "Shade cells, so that each number lies in an island of that many blank cells, and each island "
    "has one number. The shaded sea is in one piece, and has no square of two by two."
)
SEA = "sea"

Cell = tuple[int, int]


def name(cell: Cell) -> str:
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def beside(cell: Cell) -> list[Cell]:
    r, c = cell
    return [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]


def reach(start: Cell, sizes: dict[Cell, int], cells: set[Cell]) -> list[Cell]:
    """The cells that an island is large enough to get to, without touching another number."""
    free = cells - {it for other in sizes if other != start for it in [other, *beside(other)]}
    found = {start}
    for _ in range(min(sizes[start], len(cells)) - 1):
        found |= {it for cell in found for it in beside(cell)} & free
    return sorted(found)


def read(text: str) -> lg.Model:
    _, *rows = (line.split() for line in text.strip().splitlines())
    grid = {(r, c): entry for r, row in enumerate(rows) for c, entry in enumerate(row)}
    sizes = {cell: int(entry) for cell, entry in grid.items() if entry != "-"}
    islands = {name(start): reach(start, sizes, set(grid)) for start in sizes}
    options = {cell: [] if cell in sizes else [SEA] for cell in grid}
    for island, cells in islands.items():
        for cell in cells:
            options[cell].append(island)
    builder = lg.ModelBuilder()
    shade = {cell: builder.flag(name(cell), words=("land", "shaded")) for cell in grid}
    owner = {cell: builder.variable(f"the owner of {name(cell)}", options[cell]) for cell in grid}
    for cell, own in options.items():
        rows_of_cell = [(it == SEA, it) for it in own]
        builder.table([shade[cell], owner[cell]], rows_of_cell, label=f"shade at {name(cell)}")
        for other in filter(grid.__contains__, beside(cell)[2:]):
            pairs = [(a, b) for a in own for b in options[other] if a == b or SEA in (a, b)]
            label = f"shore at {name(cell)}-{name(other)}"
            builder.table([owner[cell], owner[other]], pairs, label=label)
        square = [cell, *beside(cell)[2:], (cell[0] + 1, cell[1] + 1)]
        if square[-1] in grid:
            builder.sum([shade[it] for it in square], "<", 4, label=f"no pool at {name(cell)}")
    for size, (island, cells) in zip(sizes.values(), islands.items(), strict=True):
        marks = {cell: (owner[cell], island) for cell in cells}
        builder.sum(marks.values(), "=", size, label=f"size of {island}")
        near = {marks[cell]: [marks[it] for it in beside(cell) if it in marks] for cell in cells}
        builder.connected(near, label=f"island {island}")
    sea = {shade[cell]: [shade[it] for it in beside(cell) if it in grid] for cell in grid}
    builder.connected(sea, label="the sea")
    builder.sum(shade.values(), "=", len(grid) - sum(sizes.values()), label="size of the sea")
    places = {flag: cell for cell, flag in shade.items()}
    builder.layout(cells=places, texts=sizes, title="Nurikabe", instructions=RULES)
    return builder.build()


if __name__ == "__main__":
    puzzle = read(Path(sys.argv[1]).read_text("utf-8-sig") if sys.argv[1:] else SAMPLE)
    print(lg.picture(puzzle), puzzle.explain(level="hard"), sep="\n\n")
    if solution := puzzle.solve().solution:
        lg.picture(solution).save("nurikabe.svg")
