"""Star Battle: read, solved, explained and drawn.

    python star_battle.py [FILE]

A file has the size and the number of stars, and then a grid that names the region of each cell.
`#` is a block.
"""

import sys
from pathlib import Path

import logigrid as lg

SAMPLE = """\
6 6 1
2 2 2 1 1 1
2 2 2 1 1 1
2 2 2 1 1 3
4 2 2 2 1 3
4 5 2 6 1 3
4 5 5 6 6 6
"""

RULES = "Place {} in each row, column and region. No two stars touch, even at a corner."


def read(text: str) -> lg.Model:
    head, *rows = (line.split() for line in text.strip().splitlines())
    stars, builder = int(head[2]), lg.ModelBuilder()
    grid = {(r, c): entry for r, row in enumerate(rows) for c, entry in enumerate(row)}
    cells, regions = {}, dict[str, list[tuple[int, int]]]()
    for (r, c), region in grid.items():
        if region != "#":
            cells[r, c] = builder.flag(f"r{r + 1}c{c + 1}", words=("empty", "starred"))
            regions.setdefault(f"region {region}", []).append((r, c))
    groups = dict(regions)
    for k in range(len(rows)):
        groups[f"row {k + 1}"] = [(r, c) for r, c in cells if r == k]
        groups[f"column {k + 1}"] = [(r, c) for r, c in cells if c == k]
    for label, group in groups.items():
        builder.sum([cells[cell] for cell in group], "=", stars, label=label)
    for r, c in grid:
        if (r + 1, c + 1) in grid:
            square = [(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)]
            names = [cells[cell] for cell in square if cell in cells]
            builder.at_most_one(names, label=f"square at r{r + 1}c{c + 1}")
    builder.layout(
        cells={name: cell for cell, name in cells.items()},
        regions=regions.values(),
        blocks=[cell for cell in grid if cell not in cells],
        symbol="★",
        title="Star Battle",
        instructions=RULES.format("one star" if stars == 1 else f"{stars} stars"),
    )
    return builder.build()


if __name__ == "__main__":
    puzzle = read(Path(sys.argv[1]).read_text("utf-8-sig") if sys.argv[1:] else SAMPLE)
    print(lg.picture(puzzle), puzzle.explain(level="hard"), sep="\n\n")
    if solution := puzzle.solve().solution:
        lg.picture(solution).save("star_battle.svg")
