"""Marking a language model's reply."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from .._base.limits import StopSignal
from .._base.word import Word
from .._native import Call
from .._native import reply as native
from .base import native_puzzle
from .count_results import Frequency

if TYPE_CHECKING:
    from .puzzle import Puzzle


class AnswerForm(Word):
    """The forms that an answer may take."""

    JSON = "json"
    TABLE = "table"
    SENTENCES = "sentences"


@dataclass(frozen=True)
class AnswerReading:
    """The answer found in a reply."""

    form: AnswerForm | None
    """`None` if the reply is unreadable."""
    rows: list[dict[str, Any]]
    """The rows, for `Puzzle.score`. Hedged and unknown cells are left out."""
    mended: list[str]
    hedged: list[str]
    unknown: list[str]
    """Each cell that names no item, and each row that could not be placed."""

    @property
    def readable(self) -> bool:
        """Whether the reply holds an answer at all, right or wrong."""
        return self.form is not None


@dataclass(frozen=True)
class ReplyClaim:
    """One statement of a reply's reasoning."""

    text: str
    """The sentence that makes it, without markup. As written, it is `reply[start:end]`."""
    start: int
    end: int
    statement: str
    """What it was read as, in `.lg`."""
    frequency: Frequency
    """In how many solutions it holds."""
    thinking: bool
    """Whether it stands in the reply's thinking."""

    @property
    def follows(self) -> bool:
        """Whether it holds in every solution."""
        return self.frequency == Frequency.ALWAYS


@dataclass(frozen=True)
class Judgement:
    """How a reply fares."""

    readable: bool
    """Whether it holds an answer at all, right, wrong or hedged."""
    right: bool
    """Whether it answers every question rightly or, where there are none, gives a solution."""
    credit: float
    """The share of the questions, or of the cells, that it has right. It is 1 only if `right`."""
    claims: list[ReplyClaim]


def judge(
    puzzle: Puzzle,
    reply: str | bytes,
    *,
    timeout: float | None = None,
    work: int | None = None,
    stop: StopSignal | None = None,
) -> Judgement:
    """Marks a reply: on the puzzle's questions if it has any, and else on its grid."""
    call = Call(timeout, work, stop)
    readable, right, credit, found = native.judge(native_puzzle(puzzle), reply, call)
    claims = [ReplyClaim(*it[:4], Frequency(it[4]), it[5]) for it in found]
    return Judgement(readable, right, credit, claims)


def read_answer(
    puzzle: Puzzle,
    reply: str | bytes,
    *,
    timeout: float | None = None,
    stop: StopSignal | None = None,
) -> AnswerReading:
    """Reads the grid that a reply stands by at its end, as rows for `score`."""
    call = Call(timeout, None, stop)
    form, rows, (mended, hedged, unknown) = native.read_answer(native_puzzle(puzzle), reply, call)

    def cell(category: str, items: list[str]) -> Any:
        return items if puzzle.categories[category].several else next(iter(items), None)

    named = [{category: cell(category, items) for category, items in row} for row in rows]
    return AnswerReading(None if form is None else AnswerForm(form), named, mended, hedged, unknown)
