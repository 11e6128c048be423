"""Minesweeper on paper: read, solved, explained, drawn and generated.

    python minesweeper.py [FILE]

A file has the size, with the number of mines if that is told, and then the rows, with `-` for a
blank.
"""

import random
import sys
from pathlib import Path

import logigrid as lg

SAMPLE = """\
6 6
- 2 2 2 - 1
- - - - 3 -
1 - - - - -
- - - 4 - -
- 3 2 - - 0
2 - - - - -
"""

RULES = "Find the mines. A number is safe, and counts the mines in the cells around it."

Cell = tuple[int, int]


def name(cell: Cell) -> str:
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def around(cell: Cell) -> list[Cell]:
    """The cell itself, and its eight neighbours."""
    return [(cell[0] + down, cell[1] + across) for down in (-1, 0, 1) for across in (-1, 0, 1)]


def read(text: str) -> lg.Model:
    head, *rows = (line.split() for line in text.strip().splitlines())
    grid = {(r, c): entry for r, row in enumerate(rows) for c, entry in enumerate(row)}
    numbers = {cell: int(entry) for cell, entry in grid.items() if entry != "-"}
    builder, blanks = lg.ModelBuilder(), [cell for cell in grid if cell not in numbers]
    cells = {cell: builder.flag(name(cell), words=("safe", "mined")) for cell in blanks}
    for cell, number in numbers.items():
        near = [cells[it] for it in around(cell) if it in cells]
        builder.sum(near, "=", number, label=f"the {number} at {name(cell)}")
    instructions = RULES
    if total := head[2:] and int(head[2]):
        instructions += f" There are {total} in all."
        builder.sum(cells.values(), "=", total, label="all the mines")
    builder.layout(
        cells={flag: cell for cell, flag in cells.items()},
        regions=[grid],
        texts=numbers,
        symbol="●",
        title="Minesweeper",
        instructions=instructions,
    )
    return builder.build()


def generate(size: int = 7, level: str = "hard", seed: int = 0) -> str:
    """Lays mines, and shows just enough of the numbers. Each is a rule that may be left out."""
    dice, cells = random.Random(seed), [(r, c) for r in range(size) for c in range(size)]
    while True:
        mines, builder = dice.sample(cells, len(cells) // 4), lg.ModelBuilder()
        flags = {cell: builder.flag(name(cell)) for cell in cells}
        numbers = {it: len({*around(it)} & {*mines}) for it in cells if it not in mines}
        for cell, number in numbers.items():
            # A mine in the cell itself would outweigh any number, so one sum also keeps it safe.
            weights = {flags[it]: 9 if it == cell else 1 for it in around(cell) if it in flags}
            builder.sum(weights, "=", number, label=name(cell))
        model = builder.build()
        if model.solve().status == "unique":
            kept = model.select(rules=model.clues, seed=seed).clues
            shown = [str(numbers[cell]) if name(cell) in kept else "-" for cell in cells]
            rows = (" ".join(shown[at : at + size]) for at in range(0, len(shown), size))
            text = "\n".join([f"{size} {size}", *rows])
            if read(text).grade().level == level:
                return text


if __name__ == "__main__":
    puzzle = read(Path(sys.argv[1]).read_text("utf-8-sig") if sys.argv[1:] else SAMPLE)
    print(lg.picture(puzzle), puzzle.explain(level="hard"), sep="\n\n")
    if solution := puzzle.solve().solution:
        lg.picture(solution).save("minesweeper.svg")
