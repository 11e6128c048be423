"""The words and records of a game."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from .._base.word import Word
from .._face.grade import Technique

if TYPE_CHECKING:
    from .._native.game import _Entry


class Assistance(Word):
    """How much is marked for the player. Each includes those before it.

    "routine" is all that needs no clue. From "easy" on, the clues are used up to that level.
    """

    NONE = "none"
    CROSS_OUTS = "cross_outs"
    TRANSPOSITIONS = "transpositions"
    ROUTINE = "routine"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    ALL = "all"


class Author(Word):
    """Who made a mark."""

    LOCKED = "locked"
    PLAYER = "player"
    SUPPOSITION = "supposition"
    HINT = "hint"
    AUTOMATIC = "automatic"
    REVEALED = "revealed"


@dataclass(frozen=True)
class Entry:
    """A mark on the board, who made it and, for a hint or the assistance, why."""

    mark: Any
    """A mark of the puzzle's own kind."""
    author: Author
    depth: int
    """How many suppositions it is made under: 0 for a firm mark."""
    technique: Technique | None = None
    clues: tuple[str, ...] = ()
    premises: tuple[Any, ...] = ()
    text: str | None = None


def wrap_entry(fields: _Entry) -> Entry:
    mark, author, depth, grounds = fields
    if grounds is None:
        return Entry(mark, Author(author), depth)
    technique, clues, premises, text = grounds
    return Entry(
        mark, Author(author), depth, Technique(technique), tuple(clues), tuple(premises), text
    )


@dataclass(frozen=True)
class Progress:
    """How far a player has got, rightly or not."""

    cells: int
    ticks: int
    crosses: int
    blanks: int
    answers: int
    """The places in the answer: one for each row in each other category, or for each variable."""
    answered: int
    """Those that the marks against the rows leave no choice in, without any deduction."""
