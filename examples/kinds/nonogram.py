"""Nonograms: read, solved, explained, drawn and generated.

    python nonogram.py [FILE]

A file has the size, then a line of lengths for each column, and then one for each row. A line with
no runs is `0`.
"""

import random
import sys
from itertools import groupby
from pathlib import Path

import logigrid as lg

SAMPLE = """\
5 5
1
1 1
5
1 3
2
2
1
3
3
5
"""

RULES = "Shade cells. The numbers of each row and column are its runs of shaded cells, in order."


def read(text: str) -> lg.Model:
    (high, wide), *lines = ([*map(int, line.split())] for line in text.strip().splitlines())
    if len(lines) != high + wide:
        raise ValueError(f"it needs {wide} lines for the columns and {high} for the rows")
    columns, rows, builder = lines[:wide], lines[wide:], lg.ModelBuilder()
    top, left = max(map(len, columns)), max(map(len, rows))
    flags = [
        [builder.flag(f"r{r + 1}c{c + 1}", words=("blank", "shaded")) for c in range(wide)]
        for r in range(high)
    ]
    texts: dict[tuple[int, int], int] = {}
    for r, lengths in enumerate(rows):
        builder.runs(flags[r], lengths, label=f"row {r + 1}")
        texts |= {(top + r, c): it for c, it in enumerate(lengths, left - len(lengths))}
    for c, lengths in enumerate(columns):
        builder.runs([row[c] for row in flags], lengths, label=f"column {c + 1}")
        texts |= {(r, left + c): it for r, it in enumerate(lengths, top - len(lengths))}
    cells = {it: (top + r, left + c) for r, row in enumerate(flags) for c, it in enumerate(row)}
    builder.layout(cells=cells, texts=texts, title="Nonogram", instructions=RULES)
    return builder.build()


def generate(size: int = 8, level: str = "medium", seed: int = 0) -> str:
    """Draws random pictures, until the lengths of one give it back at this level."""
    dice = random.Random(seed)
    while True:
        rows = [[dice.random() < 0.55 for _ in range(size)] for _ in range(size)]
        lines = [*zip(*rows, strict=True), *rows]
        runs = ([len([*run]) for is_shaded, run in groupby(line) if is_shaded] for line in lines)
        text = "\n".join([f"{size} {size}", *(" ".join(map(str, it or [0])) for it in runs)])
        model = read(text)
        if model.solve().status == "unique" and model.grade().level == level:
            return text


if __name__ == "__main__":
    puzzle = read(Path(sys.argv[1]).read_text("utf-8-sig") if sys.argv[1:] else SAMPLE)
    print(lg.picture(puzzle), puzzle.explain(level="hard"), sep="\n\n")
    if solution := puzzle.solve().solution:
        lg.picture(solution).save("nonogram.svg")
