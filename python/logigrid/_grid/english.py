"""Reading English: whole puzzles, and the wordings of clues."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from .. import _native
from .._base.display import Shown
from .._base.errors import Fault, WrongType, invalid, kind_of
from .._base.limits import StopSignal
from .._base.sizes import CATEGORIES, CLUES, ITEMS, Cap
from .._base.word import Word
from .._native import Call
from .._native import english as native
from .base import PuzzleBase, native_puzzle, wrap_puzzle
from .solution import Solution, wrap_solution

if TYPE_CHECKING:
    from .puzzle import Puzzle


_EitherOr = Literal["exclusive", "inclusive"]
_SideBySide = Literal["different", "free"]
_LeftOf = Literal["directly", "somewhere"]
_Highest = Literal["first", "last"]


class ReadWarning(UserWarning):
    """`read` left out a clue or chose a reading, as it was allowed to."""


class NoteKind(Word):
    """The sorts of `Note`."""

    MENDED = "mended"
    ASSUMED = "assumed"
    CHOSEN = "chosen"


class WordingVerdict(Word):
    """How a wording compares with its statement."""

    SAME = "same"
    DIFFERS = "differs"
    NOT_UNDERSTOOD = "not understood"


@dataclass(frozen=True)
class Note:
    """One thing that the reader did beyond what the text says."""

    kind: NoteKind
    text: str


@dataclass(frozen=True)
class ClueReading:
    """How one clue was read."""

    label: str
    text: str
    """The clue as printed."""
    statement: str
    """Its statement, in `.lg`."""
    meaning: str
    """Its statement, in English that has one reading."""
    notes: list[Note]


@dataclass(frozen=True)
class Reading(Shown):
    """A puzzle and how it was read. Printed, it is the read-back."""

    puzzle: Puzzle
    clues: list[ClueReading]
    notes: list[Note]
    """What was assumed of the puzzle as a whole."""
    unread: list[Fault]
    """The clues that were left out. There are none without `partial=True`."""
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text


@dataclass(frozen=True)
class Proofreading(Shown):
    """What proofreading found for one clue."""

    label: str
    wording: str
    verdict: WordingVerdict
    read_as: str | None
    """What the wording was read as, in `.lg`, if it was understood."""
    reason: str
    """Which of the two the filling makes true, or what was not understood."""
    filling: Solution | None
    """A filling that tells the two apart. It need not fit the other clues."""
    notes: list[Note]
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text


def _notes(notes: Iterable[tuple[str, str]]) -> list[Note]:
    return [Note(NoteKind(kind), text) for kind, text in notes]


def _conventions(**values: object) -> list[tuple[str, object]]:
    return [(name, value) for name, value in values.items() if value is not None]


def _listed(values: object, what: str, cap: Cap) -> list[object]:
    if isinstance(values, (str, bytes, set, frozenset)) or not isinstance(values, Iterable):
        raise WrongType(f"{what} are {kind_of(values)}; give a list")
    return cap.read(values)


def _categories(categories: object) -> _native.Puzzle | list[tuple[object, list[object]]] | None:
    if isinstance(categories, Mapping):
        named = CATEGORIES.read(categories.items())
        return [(name, _listed(it, f"the items of {name!r}", ITEMS)) for name, it in named]
    if categories is not None and not isinstance(categories, PuzzleBase):
        kind = kind_of(categories)
        raise WrongType(f"the categories are {kind}; give a dict of {{name: [items]}}")
    return None if categories is None else native_puzzle(categories)


def read_back(
    text: str | bytes | None = None,
    *,
    clues: Iterable[str] | None = None,
    categories: Mapping[str, Iterable[Any]] | Puzzle | None = None,
    partial: bool = False,
    guess: bool = False,
    either_or: _EitherOr | None = None,
    side_by_side: _SideBySide | None = None,
    left_of: _LeftOf | None = None,
    highest: _Highest | None = None,
    timeout: float | None = None,
    work: int | None = None,
    stop: StopSignal | None = None,
) -> Reading:
    """Reads as `read` does, and gives each clue's `.lg`, meaning and notes with the puzzle."""
    if (text is None) == (clues is None):
        raise invalid("argument", "give either the whole text or `clues=`, and not both")
    conventions = _conventions(
        either_or=either_or, side_by_side=side_by_side, left_of=left_of, highest=highest
    )
    puzzle, found, notes, unread, shown = native.read(
        text,
        [] if clues is None else _listed(clues, "the clues", CLUES),
        _categories(categories),
        (bool(partial), bool(guess), conventions),
        Call(timeout, work, stop),
    )
    readings = [ClueReading(*it[:4], _notes(it[4])) for it in found]
    faults = [Fault(*it) for it in unread]
    return Reading(wrap_puzzle(puzzle), readings, _notes(notes), faults, shown)


def read(
    text: str | bytes | None = None,
    *,
    clues: Iterable[str] | None = None,
    categories: Mapping[str, Iterable[Any]] | Puzzle | None = None,
    partial: bool = False,
    guess: bool = False,
    either_or: _EitherOr | None = None,
    side_by_side: _SideBySide | None = None,
    left_of: _LeftOf | None = None,
    highest: _Highest | None = None,
    timeout: float | None = None,
    work: int | None = None,
    stop: StopSignal | None = None,
) -> Puzzle:
    """Reads a puzzle as it is printed, or from `clues` and `categories`.

    A `ParseError` lists each clue that is not understood whole or has two readings. With
    `partial`, such clues are left out; with `guess`, the reading that gives one solution is taken.
    Either is reported in a `ReadWarning`. `read_back` shows all that was mended and assumed.
    """
    reading = read_back(
        text,
        clues=clues,
        categories=categories,
        partial=partial,
        guess=guess,
        either_or=either_or,
        side_by_side=side_by_side,
        left_of=left_of,
        highest=highest,
        timeout=timeout,
        work=work,
        stop=stop,
    )
    reports = [f"left out: {fault.message}" for fault in reading.unread]
    for clue in reading.clues:
        reports += [f"clue {clue.label}: {it.text}" for it in clue.notes if it.kind == "chosen"]
    if reports:
        warnings.warn("\n".join(reports), ReadWarning, stacklevel=2)
    return reading.puzzle


def is_english(text: str | bytes) -> bool:
    """Whether a text is for `read` rather than `parse`. Text in `.lg` with a slip in it is not."""
    return native.is_english(text)


def proofread(
    puzzle: Puzzle,
    *,
    either_or: _EitherOr | None = None,
    side_by_side: _SideBySide | None = None,
    left_of: _LeftOf | None = None,
    highest: _Highest | None = None,
    timeout: float | None = None,
    work: int | None = None,
    stop: StopSignal | None = None,
) -> list[Proofreading]:
    """Says of each clue that has a wording whether it means the same as its statement."""
    conventions = _conventions(
        either_or=either_or, side_by_side=side_by_side, left_of=left_of, highest=highest
    )
    found = native.proofread(native_puzzle(puzzle), conventions, Call(timeout, work, stop))
    return [
        Proofreading(
            *it[:2], WordingVerdict(it[2]), *it[3:5], wrap_solution(it[5]), _notes(it[6]), it[7]
        )
        for it in found
    ]
