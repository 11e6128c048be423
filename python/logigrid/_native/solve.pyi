from typing import TypeAlias, final

from typing_extensions import Self

from . import Call, Puzzle, Solution

_Outcome: TypeAlias = tuple[str, Solution | None, Solution | None, str | None]

def solve(puzzle: Puzzle, call: Call) -> _Outcome: ...
def solve_all(puzzles: list[Puzzle], threads: int, call: Call) -> list[_Outcome]: ...

@final
class Solutions:
    def __new__(cls, puzzle: Puzzle, call: Call) -> Self: ...
    def pull(self) -> Solution | None: ...
