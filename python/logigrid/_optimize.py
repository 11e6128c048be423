"""The best solution by a puzzle's `maximize` or `minimize` line."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal

from ._base import PuzzleBase
from ._display import Tabular
from ._limits import StopReason, StopSignal
from ._marks import Labels, Marks
from ._native import Call
from ._native import optimize as native
from ._solution import Solution, wrap_solution

__all__ = ["Optimum"]


@dataclass(frozen=True, repr=False)
class Optimum(Tabular):
    """The best solution found. Solutions in which the objective has no value do not compete."""

    value: int | Decimal | None
    """The objective's value in the solution."""
    solution: Solution | None
    proved: bool
    """Whether nothing is better; with no solution, whether there is none at all."""
    bound: int | Decimal | None
    """No solution is better than this. It is the value, once that is proved best."""
    stopped: StopReason | None
    """The limit that ended the search before the proof."""

    def __repr__(self) -> str:
        if self.solution is None:
            return "no solution" if self.proved else f"none found: stopped by {self.stopped}"
        bound = "" if self.bound is None else f", with a bound of {self.bound}"
        verdict = (
            "proved best" if self.proved else f"the best until stopped by {self.stopped}{bound}"
        )
        return f"{self.value}: {verdict}\n\n{self.solution!r}"


class OptimizeMethods(PuzzleBase):
    __slots__ = ()

    def optimize(
        self,
        *,
        improved: Callable[[int | Decimal, Solution], object] | None = None,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Optimum:
        """Finds the best solution. A limit gives the best so far and a bound.

        `improved(value, solution)` is called for each solution that beats the last.
        """
        report = None if improved is None else lambda value, it: improved(value, Solution(it))
        call = Call(timeout, work, stop, self._native, given, clues)
        value, found, proved, bound, stopped = native.optimize(self._native, report, call)
        reason = None if stopped is None else StopReason(stopped)
        return Optimum(value, wrap_solution(found), proved, bound, reason)
