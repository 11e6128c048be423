from collections.abc import Sequence

from . import Call, Puzzle, Solution

_Notes = list[tuple[str, str]]
_Conventions = Sequence[tuple[str, object]]

def read(
    text: object,
    clues: Sequence[object],
    categories: Puzzle | Sequence[tuple[object, Sequence[object]]] | None,
    how: tuple[bool, bool, _Conventions],
    call: Call,
) -> tuple[
    Puzzle, list[tuple[str, str, str, str, _Notes]], _Notes, list[tuple[str, str, str | None]], str
]: ...
def is_english(text: object) -> bool: ...
def proofread(
    puzzle: Puzzle, conventions: _Conventions, call: Call
) -> list[tuple[str, str, str, str | None, str, Solution | None, _Notes, str]]: ...
