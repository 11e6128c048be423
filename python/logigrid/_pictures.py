"""Pictures, books for paper, data frames, progress and the playable grid."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ._base import PuzzleBase, native_puzzle
from ._errors import invalid
from ._frames import categories_from_frame, to_frame
from ._game import Game
from ._limits import StopSignal
from ._native import Call
from ._native import pictures as native
from ._progress import progress
from ._tiling import Dominosa
from ._views import Picture, picture

if TYPE_CHECKING:
    from ._puzzle import Puzzle

__all__ = ["Picture", "book", "categories_from_frame", "picture", "play", "progress", "to_frame"]


def book(
    puzzles: Any,
    *,
    title: str | None = None,
    solutions: bool = True,
    timeout: float | None = None,
    work: int | None = None,
    stop: StopSignal | None = None,
) -> str:
    """HTML for paper, of one puzzle, Dominosa or record, or of many. Each starts a page.

    A sheet has the story, the clues, an empty grid and the level. It says "exactly one solution,
    checked" only if a certificate of that was checked. The limits are for each puzzle.
    """
    sheets = []
    for each in progress(puzzles if isinstance(puzzles, Iterable) else [puzzles], unit="puzzle"):
        puzzle, call = getattr(each, "puzzle", each), Call(timeout, work, stop)
        if isinstance(puzzle, Dominosa):
            sheets.append(native.Sheet.of_dominosa(puzzle._native, call))
        else:
            sheets.append(native.Sheet.of_puzzle(native_puzzle(puzzle), call))
    return native.book(sheets, title, bool(solutions))


def play(game: Game | Puzzle) -> Any:
    """A grid to play in a notebook, on a game or on a new game of a puzzle. It needs anywidget.

    The widget's `game` is the one played. After a move made in Python, call its `refresh()`.
    """
    try:
        from ._widget import PlayableGrid
    except ModuleNotFoundError as error:
        cure = "run `pip install logigrid[widget]`"
        raise invalid("unsupported", f"the playable grid needs {error.name}; {cure}") from error
    return PlayableGrid(game if isinstance(game, Game) else Game(game, assistance="cross_outs"))


class PicturesMethods(PuzzleBase):
    __slots__ = ()
