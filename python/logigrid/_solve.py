"""Solving: whether a puzzle has no solution, one or several, and what they are."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from ._base import Immutable, PuzzleBase, native_puzzle
from ._display import Tabular
from ._errors import WrongType, from_stop, kind_of
from ._limits import StopReason, StopSignal
from ._marks import Labels, Marks
from ._native import Call
from ._native import solve as native
from ._solution import Solution, wrap_solution
from ._word import Word

if TYPE_CHECKING:
    from ._native.solve import _Outcome
    from ._puzzle import Puzzle

__all__ = ["Outcome", "Status", "solve_all"]


class Status(Word):
    """How many solutions a puzzle has. It is unknown where a limit ended the search first."""

    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    UNKNOWN = "unknown"


class Outcome(Immutable, Tabular):
    """What `Puzzle.solve` found. It is true if there is a solution, and false if there is none."""

    __slots__ = ("_parts",)

    def __init__(self, parts: _Outcome) -> None:
        self._parts = parts

    @property
    def status(self) -> Status:
        """One of "unique", "multiple", "none" and "unknown"."""
        return Status(self._parts[0])

    @property
    def solution(self) -> Solution | None:
        """The first solution found."""
        return wrap_solution(self._parts[1])

    @property
    def other(self) -> Solution | None:
        """A second solution, where there is one."""
        return wrap_solution(self._parts[2])

    @property
    def stopped(self) -> StopReason | None:
        """The limit that ended the search, if one did."""
        return None if self._parts[3] is None else StopReason(self._parts[3])

    def __bool__(self) -> bool:
        return has_solution(self.solution, self.stopped)

    def __eq__(self, other: object) -> bool:
        return self._parts == other._parts if isinstance(other, Outcome) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._parts)

    def __getstate__(self) -> tuple[str, Solution | None, Solution | None, str | None]:
        return self._parts[0], self.solution, self.other, self._parts[3]

    def __setstate__(self, state: tuple[str, Solution | None, Solution | None, str | None]) -> None:
        status, first, other, stopped = state
        self._parts = (
            status,
            first._native if first else None,
            other._native if other else None,
            stopped,
        )

    def __repr__(self) -> str:
        return outcome_text(self.status, self.stopped, self.solution, self.other)


def has_solution(found: object, stopped: StopReason | None) -> bool:
    """A stop must not pass for "no solution", so it raises."""
    if found is None and stopped is not None:
        raise from_stop(f"stopped by {stopped} before any solution; test `.status`", stopped)
    return found is not None


def outcome_text(status: Status, stopped: StopReason | None, *found: object) -> str:
    heading = {
        Status.UNIQUE: "unique: exactly one solution",
        Status.MULTIPLE: "multiple: here are two of the solutions",
        Status.NONE: "none: no solution",
        Status.UNKNOWN: f"unknown: stopped by {stopped}",
    }[status]
    return "\n\n".join([heading, *(repr(it) for it in found if it is not None)])


class _Solutions(Iterator[Solution]):
    """Unlike a generator, it can go on after a pull has raised."""

    def __init__(self, search: native.Solutions) -> None:
        self._search = search

    def __next__(self) -> Solution:
        found = self._search.pull()
        if found is None:
            raise StopIteration
        return Solution(found)

    def __repr__(self) -> str:
        return "<iterator of solutions>"


class SolveMethods(PuzzleBase):
    __slots__ = ()

    def solve(
        self,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Outcome:
        """Finds a solution, and goes on to a second or to the proof that there is none.

        It starts from the marks in `given`, and keeps only the clues labelled in `clues`. After
        `timeout` seconds, `work` units or the signal `stop`, the status is "unknown".
        """
        puzzle = self._native
        return Outcome(native.solve(puzzle, Call(timeout, work, stop, puzzle, given, clues)))

    def solutions(
        self,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Iterator[Solution]:
        """All solutions, each found when it is asked for.

        `timeout` counts from this call, and `work` is for each pull. One that is cut short raises
        `Timeout` or `Stopped`, and loses nothing: the next goes on from there if it may.
        """
        call = Call(timeout, work, stop, self._native, given, clues)
        return _Solutions(native.Solutions(self._native, call))


def solve_all(
    puzzles: Iterable[Puzzle],
    *,
    threads: int = 0,
    timeout: float | None = None,
    work: int | None = None,
    stop: StopSignal | None = None,
) -> list[Outcome]:
    """Solves each puzzle, on this many threads; 0 is one for each core.

    The outcomes are in the puzzles' order. `timeout` is for the whole batch, and `work` for each.
    """
    if not isinstance(puzzles, Iterable):
        raise WrongType(f"{kind_of(puzzles)} is no list of puzzles; for one, call its `solve`")
    natives = [native_puzzle(puzzle) for puzzle in puzzles]
    return [Outcome(it) for it in native.solve_all(natives, threads, Call(timeout, work, stop))]
