"""Slitherlink: read, solved, explained, drawn and generated.

    python slitherlink.py [FILE]

A file has the size, and then the rows, with `-` for a blank.
"""

import random
import sys
from pathlib import Path

import logigrid as lg

SAMPLE = """\
5 5
- - 3 - 3
2 3 - 3 -
2 2 - 2 1
- - 2 - -
- 2 - - 2
"""

RULES = "Join dots into one closed loop. A number counts the sides of its cell that the loop takes."
RING = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]

Cell = tuple[int, int]


def name(cell: Cell) -> str:
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def build(high: int, wide: int, numbers: dict[Cell, int]) -> lg.Model:
    builder, edges = lg.ModelBuilder(), {}

    def edge(start: Cell, end: Cell) -> str:
        return f"{name(start)}-{name(end)}"

    for r in range(high + 1):
        for c in range(wide + 1):
            for end in [(r, c + 1)] * (c < wide) + [(r + 1, c)] * (r < high):
                edges[builder.flag(edge((r, c), end), words=("blank", "drawn"))] = ((r, c), end)
    ends = {flag: (f"dot {name(a)}", f"dot {name(b)}") for flag, (a, b) in edges.items()}
    builder.one_loop(ends, label="the loop")
    for (r, c), number in numbers.items():
        first, last = (r, c), (r + 1, c + 1)
        sides = [
            it for via in [(r, c + 1), (r + 1, c)] for it in (edge(first, via), edge(via, last))
        ]
        builder.sum(sides, "=", number, label=f"cell {name(first)}")
    builder.layout(edges=edges, texts=numbers, title="Slitherlink", instructions=RULES)
    return builder.build()


def read(text: str) -> lg.Model:
    _, *rows = (line.split() for line in text.strip().splitlines())
    grid = {(r, c): entry for r, row in enumerate(rows) for c, entry in enumerate(row)}
    return build(len(rows), len(rows[0]), {it: int(own) for it, own in grid.items() if own != "-"})


def generate(size: int = 6, level: str = "hard", seed: int = 0) -> str:
    """Grows the inside of a loop, and shows just enough of the numbers."""
    dice, cells = random.Random(seed), [(r, c) for r in range(size) for c in range(size)]
    while True:
        inside = {dice.choice(cells)}
        for r, c in dice.choices(cells, k=20 * len(cells)):
            ring = [(r + down, c + across) in inside for down, across in RING]
            # A cell that meets the inside along one side, and in one stretch, keeps it one loop.
            if sum(ring[::2]) == 1 and sum(ring[k - 1] != ring[k] for k in range(8)) == 2:
                inside.add((r, c))
        numbers = {
            (r, c): sum(((r + y, c + x) in inside) != ((r, c) in inside) for y, x in RING[::2])
            for r, c in cells
        }
        model = build(size, size, numbers)
        if model.explain(level=level).ending == "solved":
            kept = model.select(rules=model.clues[1:], level=level, seed=seed).clues
            shown = [str(numbers[it]) if f"cell {name(it)}" in kept else "-" for it in cells]
            rows = (" ".join(shown[at : at + size]) for at in range(0, len(shown), size))
            return "\n".join([f"{size} {size}", *rows])


if __name__ == "__main__":
    puzzle = read(Path(sys.argv[1]).read_text("utf-8-sig") if sys.argv[1:] else SAMPLE)
    print(lg.picture(puzzle), puzzle.explain(level="hard"), sep="\n\n")
    if solution := puzzle.solve().solution:
        lg.picture(solution).save("slitherlink.svg")
