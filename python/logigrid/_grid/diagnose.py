"""What is wrong with a puzzle, and what to change."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from .._base.display import Shown
from .._base.errors import invalid
from .._base.limits import StopSignal
from .._face.outcome import Status
from .._native import Call
from .._native import diagnose as native
from .base import PuzzleBase, wrap_puzzle
from .marks import Labels, Mark, Marks
from .score import answer_rows
from .solution import Solution, wrap_solution

if TYPE_CHECKING:
    from .._face.explanation import Explanation
    from .puzzle import Puzzle


@dataclass(frozen=True)
class Repair:
    """A smallest set of clues whose removal leaves a solution."""

    clues: list[str]
    solution: Solution
    """A solution of the other clues."""
    unique: bool
    """Whether it is their only one."""


@dataclass(frozen=True)
class Suggestion:
    """A clue that could be added."""

    text: str
    """Its statement, as `with_clue` takes it."""
    english: str


@dataclass(frozen=True)
class Sticking:
    """Where a solver of some level comes to a stand, although more follows from the clues."""

    level: str
    marks: list[Mark]
    """The marks that it has made by then, in order."""
    open: list[Mark]
    """The ticks against the rows that it has neither made nor ruled out."""
    suggestions: list[Suggestion]
    """Each gets it going again, in turn, and with all of them it sticks no more."""


@dataclass(frozen=True, repr=False)
class Diagnosis(Shown):
    """What is wrong with a puzzle. Clues are labels; a list that does not apply is empty."""

    puzzle: Puzzle
    given: list[Mark]
    text: str
    """The whole diagnosis, as a report in English."""
    status: Status
    solution: Solution | None
    """A solution: the one intended, if the clues allow it."""
    other: Solution | None
    conflict: list[str]
    """No solution: clues that conflict, and do not without any one of them."""
    repairs: list[Repair]
    """No solution: the smallest sets of clues whose removal leaves one."""
    more_repairs: bool
    """Whether there are further repairs, past `max_repairs`."""
    settled: list[Mark]
    """Several solutions: every tick and cross that they all share."""
    differences: list[Mark]
    """Several solutions: the marks against the rows that hold in `solution` and not in `other`."""
    suggestions: list[Suggestion]
    """Several solutions: clues that together make `solution` the only one."""
    redundant: list[str]
    """One solution: the clues that are each not needed. They may not all go together."""
    sufficient: list[str]
    """One solution: clues that suffice, and do not without any one of them."""
    allows_intended: bool | None
    """Whether some solution agrees with the intended answer, if there is one."""
    broken: list[str]
    """The clues that the intended answer breaks."""
    sticking: Sticking | None
    """Where a solver of the level asked for sticks, if it does."""

    def explain_conflict(
        self,
        *,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Explanation:
        """The steps from the conflict's clues to a contradiction."""
        if self.status != Status.NONE:
            raise invalid("argument", "the puzzle has a solution, so no conflict; call `explain`")
        return self.puzzle.explain(
            given=self.given, clues=self.conflict, timeout=timeout, work=work, stop=stop
        )

    def __repr__(self) -> str:
        return self.text


def _suggestions(texts: list[tuple[str, str]]) -> list[Suggestion]:
    return [Suggestion(*each) for each in texts]


def _diagnosis(puzzle: Puzzle, fields: dict[str, Any]) -> Diagnosis:
    fields["status"] = Status(fields["status"])
    fields["solution"] = wrap_solution(fields["solution"])
    fields["other"] = wrap_solution(fields["other"])
    fields["repairs"] = [Repair(it[0], Solution(it[1]), it[2]) for it in fields["repairs"]]
    fields["suggestions"] = _suggestions(fields["suggestions"])
    if fields["sticking"] is not None:
        level, made, left, suggestions = fields["sticking"]
        fields["sticking"] = Sticking(level, made, left, _suggestions(suggestions))
    return Diagnosis(puzzle, **fields)


class DiagnoseMethods(PuzzleBase):
    __slots__ = ()

    def diagnose(
        self,
        *,
        intended: Iterable[Mapping[str, Any]] | Solution | None = None,
        level: str | None = None,
        max_repairs: int = 100,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Diagnosis:
        """Says what is wrong with the puzzle, and what to change.

        `intended` is the answer that the author means, as `score` takes it. `level` is that of a
        solver who should be able to finish, such as "easy".
        """
        call = Call(timeout, work, stop, self._native, given, clues)
        rows = None if intended is None else answer_rows(intended)
        fields = native.diagnose(self._native, rows, level, max_repairs, call)
        return _diagnosis(wrap_puzzle(self._native), fields)
