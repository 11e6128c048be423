from collections.abc import Callable
from decimal import Decimal
from typing import Any, TypeAlias, final

from typing_extensions import Self

from . import Call, Puzzle, StopSignal, _AnyPuzzle

_Outcome: TypeAlias = tuple[str, Any, Any, str | None]

def solve(
    timeout: float | None,
    work: int | None,
    stop: StopSignal | None,
    puzzle: _AnyPuzzle,
    given: object,
    clues: object,
) -> _Outcome: ...
def solve_all(puzzles: list[Puzzle], threads: int, call: Call) -> list[_Outcome]: ...
def optimize(
    puzzle: _AnyPuzzle, improved: Callable[[int | Decimal, Any], object] | None, call: Call
) -> tuple[int | Decimal | None, Any, bool, int | Decimal | None, str | None]: ...

@final
class Solutions:
    def __new__(cls, puzzle: _AnyPuzzle, call: Call) -> Self: ...
    def pull(self) -> Any: ...
