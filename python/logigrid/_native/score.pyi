from collections.abc import Sequence

from . import Call, Puzzle

def score(
    puzzle: Puzzle, rows: Sequence[Sequence[tuple[object, Sequence[object]]]], call: Call
) -> tuple[bool, int, int, int, list[str]]: ...
