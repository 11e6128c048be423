"""Evaluating a grid that is filled in by hand, with no search."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NoReturn

from .._base.errors import WrongType
from .._base.limits import StopSignal
from .._native import Call
from .._native import evaluate as native
from .base import native_puzzle
from .marks import ItemLike, Label, Labels, Mark, Marks
from .solution import Solution

if TYPE_CHECKING:
    from .puzzle import Puzzle


@dataclass(frozen=True)
class Evaluation:
    """What the plain evaluator makes of a `Filling`. Throughout, None is "not settled yet"."""

    is_solution: bool | None
    """True for a solution; False if no way of completing the filling is one."""
    broken: list[str]
    """The labels of the clues that no completion meets."""
    open: list[str]
    """The labels of the clues that are neither met nor broken yet."""
    broken_marks: list[Mark]
    """The given marks that no completion agrees with."""
    fits: bool | None
    """Whether the categories' bounds, `truthful`, `lying` and `false clues` are met."""


class Filling:
    """A grid filled in whole or in part. It starts blank from a puzzle, or full from a solution."""

    def __init__(self, start: Puzzle | Solution) -> None:
        solution = start._native if isinstance(start, Solution) else None
        self._puzzle = native_puzzle(start) if solution is None else solution.puzzle()
        self._native = native.Filling(self._puzzle, solution)

    def __reduce__(self) -> NoReturn:
        raise WrongType("a Filling is not copied; start another, or keep the marks in a `Game`")

    def set(self, row: ItemLike, item: ItemLike, mark: bool | None = True) -> None:
        """Ticks (True), crosses (False) or clears a cell. `row` is a first-category item."""
        self._native.set(row, item, mark)

    def set_truth(self, clue: Label, truth: bool | None) -> None:
        """Sets or clears the truth value of a testimony or doubtful clue."""
        self._native.set_truth(clue, truth)

    def cross_the_rest(self) -> None:
        """Crosses every cell that is still open, so that the ticks so far are all there are."""
        self._native.cross_the_rest()

    def evaluate(
        self,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Evaluation:
        """Reads every clue on the filling, and any marks that are `given`."""
        call = Call(timeout, work, stop, self._puzzle, given, clues)
        return Evaluation(*self._native.evaluate(call))
