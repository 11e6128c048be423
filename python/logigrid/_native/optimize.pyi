from collections.abc import Callable
from decimal import Decimal

from . import Call, Puzzle, Solution

def optimize(
    puzzle: Puzzle, improved: Callable[[int | Decimal, Solution], object] | None, call: Call
) -> tuple[int | Decimal | None, Solution | None, bool, int | Decimal | None, str | None]: ...
