"""An explanation, whole or a step at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

from .._base.display import frame
from .._base.limits import StopSignal
from .._base.values import counted
from .._base.word import Word
from .._native import Call
from .._native import explain as native
from .grade import Ending, Grade, wrap_grade
from .sentence import Sentence, sentence
from .steps import Fact, Lazy, Step

if TYPE_CHECKING:
    from .._grid.marks import Mark


class Board(Word):
    """The cells that a player has: every pair of categories, or each against the rows only."""

    PAIRS = "pairs"
    ROWS = "rows"


class Explanation(Lazy):
    """How a person would solve a puzzle. It prints as its walk-through."""

    _FIELDS = (
        *("puzzle", "text", "conclusion", "ending", "grade", "given", "open", "conflict"),
        *("walkthrough", "steps"),
    )

    puzzle: Any
    """The puzzle that it explains."""

    def __init__(
        self, explanation: native.Explanation, puzzle: Any, again: Callable[..., Explanation]
    ) -> None:
        self._native = explanation
        self._again = again
        self.puzzle = puzzle

    @cached_property
    def _native(self) -> native.Explanation:
        """A pickle lacks it, and `why` alone needs it back."""
        return self._again()._native

    def __getstate__(self) -> dict[str, Any]:
        return {**self._fields(), "_again": self._again}

    @cached_property
    def steps(self) -> list[Step]:
        """The full log: every mark in order, with its reason."""
        return [Step(step, self.puzzle) for step in self._native.steps()]

    @cached_property
    def walkthrough(self) -> list[Step]:
        """The steps that a reader is told, each resting on plain clues and on earlier steps."""
        return [Step(step, self.puzzle) for step in self._native.walkthrough()]

    @cached_property
    def grade(self) -> Grade:
        """How hard it was."""
        return wrap_grade(self._native.grade())

    @cached_property
    def ending(self) -> Ending:
        """One of "solved", "open", "contradiction" and "stuck"."""
        return Ending(self._native.ending())

    @cached_property
    def given(self) -> list[Mark]:
        """The marks that it started from."""
        return self._native.given()

    @cached_property
    def open(self) -> list[Mark | Fact]:
        """Each tick against the rows, and each clue's truth, that is neither made nor ruled out."""
        return self._native.open()

    @cached_property
    def conflict(self) -> list[str]:
        """The labels of the clues behind the contradiction, if there is one."""
        return self._native.conflict()

    @cached_property
    def text(self) -> Sentence:
        """The walk-through in words, with its conclusion."""
        return sentence(self._native.text())

    @cached_property
    def conclusion(self) -> Sentence:
        """Its last words: the answer, what stays open, or the clues that conflict."""
        return sentence(self._native.conclusion())

    def why(
        self,
        *cell: object,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> list[Step]:
        """Only the steps behind the tick or cross between two items, as in `why("Amy", "April")`.

        It takes any mark of its puzzle, whole or in parts. There are no steps if that mark was
        given, or if the explanation does not make it.
        """
        call = Call(timeout, work, stop).started()
        if "_native" not in vars(self):
            self._native = self._again(timeout=timeout, work=work, stop=stop)._native
        steps = self._native.why(cell[0] if len(cell) == 1 else cell, call)
        return [Step(step, self.puzzle) for step in steps]

    def to_frame(self) -> Any:
        """The full log as a pandas data frame, with a row for each step."""
        return frame(self)

    def __str__(self) -> str:
        return str(self.text)

    def __repr__(self) -> str:
        size = counted(len(self.walkthrough), "step")
        return f"<Explanation: {self.ending}, {self.grade.level}, {size}>"


class Steps(Iterator[Step]):
    """The steps of a full log, each made when it is asked for. It can go on after an error."""

    ending: Ending | None = None
    """How it ended, once no step is left."""

    def __init__(self, steps: native.Steps, puzzle: object) -> None:
        self._native, self._puzzle = steps, puzzle

    def __next__(self) -> Step:
        step, ending = self._native.pull()
        self.ending = None if ending is None else Ending(ending)
        if step is None:
            raise StopIteration
        return Step(step, self._puzzle)

    def __repr__(self) -> str:
        return "<iterator of steps>"
