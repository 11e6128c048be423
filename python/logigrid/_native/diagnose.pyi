from collections.abc import Sequence
from typing import Any

from . import Call, Puzzle

def diagnose(
    puzzle: Puzzle,
    intended: Sequence[Sequence[tuple[object, Sequence[object]]]] | None,
    level: str | None,
    max_repairs: int,
    call: Call,
) -> dict[str, Any]: ...
