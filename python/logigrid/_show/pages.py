"""Books for paper, and puzzles to play."""

from __future__ import annotations

import json
import reprlib
import warnings
from collections.abc import Iterable
from typing import Any

from .._base.errors import WrongType, invalid, kind_of
from .._base.limits import StopSignal
from .._base.progress import progress
from .._face.calls import AnyPuzzle, any_puzzle
from .._face.language import Language
from .._game.game import Game
from .._generate.batch import BatchReport
from .._generate.record import Record
from .._native import Call
from .._native import pictures as native


class BookWarning(UserWarning):
    """A puzzle of a `book` has no solution, or several, or a wording that differs from its clue."""


def _flag(name: str, value: object) -> bool:
    if isinstance(value, Iterable) or value not in (True, False):
        raise WrongType(f"`{name}` cannot be {reprlib.repr(value)}; give True or False")
    return bool(value)


def book(
    puzzles: Any,
    *,
    title: str | None = None,
    page: str | None = None,
    hints: bool = False,
    solutions: bool = True,
    walkthroughs: bool = False,
    front_matter: bool | None = None,
    chapters: bool | None = None,
    language: Language | str | None = None,
    timeout: float | None = None,
    work: int | None = None,
    stop: StopSignal | None = None,
) -> str:
    """HTML for paper, of one puzzle of any kind or one record, or of many, such as a batch.

    `page` is "A4", "A5", "Letter", or a size such as "6x9in" or "170x240mm". With a `title`, or a
    `page` and several puzzles, the book has `front_matter` (a title page, contents and how to
    solve) and `chapters` by level. Otherwise it is loose sheets in the order given. It is in
    `language`, or else in that of its first puzzle.

    Each puzzle starts a page, with its story, clues, empty grid and level. It says "exactly one
    solution, checked" only if a certificate of that was checked. A level, a certificate or steps
    that would take many seconds are left out. What should be mended before printing is told in a
    `BookWarning`. The limits are for each puzzle.
    """
    for name, text in [("title", title), ("page size", page)]:
        if text is not None and not isinstance(text, str):
            raise WrongType(f"{kind_of(text)} is no {name}; give a str")
    pages = native.Book(
        title,
        page,
        None if front_matter is None else _flag("front_matter", front_matter),
        None if chapters is None else _flag("chapters", chapters),
        _flag("hints", hints),
        _flag("solutions", solutions),
        _flag("walkthroughs", walkthroughs),
    )
    if isinstance(puzzles, BatchReport):
        puzzles = puzzles.records
    count = 0
    for each in progress(puzzles if isinstance(puzzles, Iterable) else [puzzles], unit="puzzle"):
        puzzle, count = any_puzzle(getattr(each, "puzzle", each)), count + 1
        for text in pages.add(puzzle.in_language(language)._native, Call(timeout, work, stop)):
            warnings.warn(f"puzzle {count}: {text}", BookWarning, stacklevel=2)
    if not count:
        raise invalid("argument", "the book has no puzzles; give at least one")
    return pages.to_html(Call(None, None, stop))


def _board_of(puzzle: AnyPuzzle | Record) -> str:
    request = json.loads(puzzle.request.to_json()) if isinstance(puzzle, Record) else {}
    return str(request.get("board", "pairs"))


def play(game: Game | AnyPuzzle | Record) -> Any:
    """The player in a notebook, on a game or on a new game of a puzzle. It needs anywidget.

    It plays a grid, a Dominosa or a model with a layout, and a record on the board that it was
    generated for. The widget's `game` is the one played. After a move made in Python, call its
    `refresh()`.
    """
    if not isinstance(game, Game):
        puzzle = game.puzzle if isinstance(game, Record) else game
        game = Game(puzzle, board=_board_of(game), assistance="cross_outs")
    player = native.Player(game._native)
    try:
        from .widget import PlayerWidget
    except ModuleNotFoundError as error:
        cure = "run `pip install anywidget`"
        raise invalid("unsupported", f"the player needs {error.name}; {cure}") from error
    return PlayerWidget(game, player)


def playable_page(
    puzzle: AnyPuzzle | Record,
    *,
    board: str | None = None,
    level: str | None = None,
    language: Language | str | None = None,
    timeout: float | None = None,
    work: int | None = None,
    stop: StopSignal | None = None,
) -> str:
    """One HTML file that plays a puzzle of any kind, with checks and hints, and needs no server.

    `board` is "pairs" or "rows"; a record has the one that it was generated for. With a `level`,
    hints argue by techniques up to it. A puzzle with no solution, or more than 1,000, is refused.
    """
    own = any_puzzle(puzzle.puzzle if isinstance(puzzle, Record) else puzzle).in_language(language)
    board = _board_of(puzzle) if board is None else board
    return native.playable_page(own._native, board, level, Call(timeout, work, stop))
