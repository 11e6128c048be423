"""Pictures, books for paper, data frames, progress and the playable grid."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ._base import native_puzzle
from ._errors import WrongType, invalid, kind_of
from ._frames import categories_from_frame, to_frame
from ._game import Game
from ._generate import BatchReport, Record
from ._limits import StopSignal
from ._native import Call
from ._native import pictures as native
from ._progress import progress
from ._tiling import Dominosa
from ._views import Picture, picture

if TYPE_CHECKING:
    from ._puzzle import Puzzle

__all__ = [
    "BookWarning",
    "Picture",
    "book",
    "categories_from_frame",
    "picture",
    "play",
    "progress",
    "to_frame",
]


class BookWarning(UserWarning):
    """A puzzle of a `book` has no solution, or several, or a wording that differs from its clue."""


def book(
    puzzles: Any,
    *,
    title: str | None = None,
    solutions: bool = True,
    timeout: float | None = None,
    work: int | None = None,
    stop: StopSignal | None = None,
) -> str:
    """HTML for paper, of one puzzle, Dominosa or record, or of many, such as a batch.

    Each starts a page, with its story, clues, empty grid and level. It says "exactly one solution,
    checked" only if a certificate of that was checked. A level or a certificate that would take
    many seconds is left out. What should be mended before printing is told in a `BookWarning`.
    The limits are for each puzzle.
    """
    if title is not None and not isinstance(title, str):
        raise WrongType(f"{kind_of(title)} is no title; give a str")
    if isinstance(puzzles, BatchReport):
        puzzles = puzzles.records
    sheets = []
    for each in progress(puzzles if isinstance(puzzles, Iterable) else [puzzles], unit="puzzle"):
        puzzle, call = getattr(each, "puzzle", each), Call(timeout, work, stop)
        if isinstance(puzzle, Dominosa):
            sheets.append(native.Sheet.of_dominosa(puzzle._native, call))
        else:
            sheets.append(native.Sheet.of_puzzle(native_puzzle(puzzle), call))
        for text in sheets[-1].warnings():
            warnings.warn(f"puzzle {len(sheets)}: {text}", BookWarning, stacklevel=2)
    if not sheets:
        raise invalid("argument", "the book has no puzzles; give at least one")
    return native.book(sheets, title, bool(solutions))


def play(game: Game | Puzzle | Record) -> Any:
    """A grid to play in a notebook, on a game or on a new game of a puzzle. It needs anywidget.

    The widget's `game` is the one played. After a move made in Python, call its `refresh()`.
    """
    try:
        from ._widget import PlayableGrid
    except ModuleNotFoundError as error:
        cure = "run `pip install anywidget`"
        raise invalid("unsupported", f"the playable grid needs {error.name}; {cure}") from error
    if isinstance(game, Game):
        return PlayableGrid(game)
    puzzle: Any = game.puzzle if isinstance(game, Record) else game
    return PlayableGrid(Game(puzzle, assistance="cross_outs"))
