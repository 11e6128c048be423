"""Books for paper, and the playable grid."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from .._base.errors import WrongType, invalid, kind_of
from .._base.limits import StopSignal
from .._base.progress import progress
from .._face.calls import any_puzzle
from .._game.game import Game
from .._generate.batch import BatchReport
from .._generate.record import Record
from .._grid.base import PuzzleBase
from .._native import Call
from .._native import pictures as native

if TYPE_CHECKING:
    from .._grid.puzzle import Puzzle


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
    """HTML for paper, of one puzzle of any kind or one record, or of many, such as a batch.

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
        puzzle = any_puzzle(getattr(each, "puzzle", each))
        sheets.append(native.BookEntry(puzzle._native, Call(timeout, work, stop)))
        for text in sheets[-1].warnings():
            warnings.warn(f"puzzle {len(sheets)}: {text}", BookWarning, stacklevel=2)
    if not sheets:
        raise invalid("argument", "the book has no puzzles; give at least one")
    return native.book(sheets, title, bool(solutions))


def play(game: Game | Puzzle | Record) -> Any:
    """A grid to play in a notebook, on a game or on a new game of a puzzle. It needs anywidget.

    The widget's `game` is the one played. After a move made in Python, call its `refresh()`.
    """
    puzzle = any_puzzle(game.puzzle if isinstance(game, (Game, Record)) else game)
    if not isinstance(puzzle, PuzzleBase):
        cause = f"`play` draws only grids of categories, and not {kind_of(puzzle)}"
        raise invalid("unsupported", f"{cause}; make the moves on a `Game`, which shows itself")
    try:
        from .widget import PlayableGrid
    except ModuleNotFoundError as error:
        cure = "run `pip install anywidget`"
        raise invalid("unsupported", f"the playable grid needs {error.name}; {cure}") from error
    return PlayableGrid(game if isinstance(game, Game) else Game(puzzle, assistance="cross_outs"))
