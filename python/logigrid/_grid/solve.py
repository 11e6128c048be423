"""What solving and optimising a grid give, and solving many at once."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from .._base.display import Tabular
from .._base.errors import WrongType, kind_of
from .._base.limits import StopSignal
from .._face.outcome import BaseOptimum, BaseOutcome, OutcomeParts
from .._native import Call
from .._native import solve as native
from .base import native_puzzle
from .solution import Solution, wrap_solution

if TYPE_CHECKING:
    from .puzzle import Puzzle


class Outcome(BaseOutcome[Solution], Tabular):
    """What `Puzzle.solve` found. It is true if there is a solution, and false if there is none."""

    # It holds native solutions, since wrapping them would show in a tiny puzzle's time.
    __slots__ = ()

    @property
    def solution(self) -> Solution | None:
        """The first solution found."""
        return wrap_solution(self._parts[1])

    @property
    def other(self) -> Solution | None:
        """A second solution, where there is one."""
        return wrap_solution(self._parts[2])

    def __setstate__(self, state: OutcomeParts) -> None:
        status, first, other, stopped = state
        self._parts = (status, first and first._native, other and other._native, stopped)


class Optimum(BaseOptimum[Solution], Tabular):
    """The best solution found. Solutions in which the objective has no value do not compete."""

    def _heading(self) -> str:
        if self.solution is None:
            return "no solution" if self.proved else f"none found: stopped by {self.stopped}"
        if self.proved:
            return f"{self.value}: proved best"
        bound = "" if self.bound is None else f", with a bound of {self.bound}"
        return f"{self.value}: the best until stopped by {self.stopped}{bound}"

    def __repr__(self) -> str:
        return self._heading() + ("" if self.solution is None else f"\n\n{self.solution!r}")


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
