"""Explanations, grades and hints."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from typing import Any

from ._base import PuzzleBase, counted
from ._display import frame
from ._grade import Ending, Grade, Level, Technique, wrap_grade
from ._limits import StopSignal
from ._marks import Labels, Mark, Marks
from ._native import Call
from ._native import explain as native
from ._sizes import ENTRIES
from ._steps import CluePart, Fact, HintStrength, Lazy, Step, wrap_parts
from ._word import Word
from ._wording import Sentence, sentence

__all__ = [
    "Board",
    "CluePart",
    "Ending",
    "Explanation",
    "Fact",
    "Grade",
    "HintStrength",
    "Level",
    "Step",
    "Steps",
    "Technique",
]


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
    """The puzzle, model or Dominosa that it explains."""

    def __init__(
        self, explanation: native.Explanation, puzzle: Any, again: Callable[[], Explanation]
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
        return [Step(step) for step in self._native.steps()]

    @cached_property
    def walkthrough(self) -> list[Step]:
        """The steps that the answer needs, with routine folded into the step that caused it."""
        return [Step(step) for step in self._native.walkthrough()]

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

    def why(self, *cell: object) -> list[Step]:
        """Only the steps behind the tick or cross between two items, as in `why("Amy", "April")`.

        There are none if that mark was given, or if the explanation does not make it.
        """
        return [Step(step) for step in self._native.why(cell)]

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

    def __init__(self, steps: native.Steps) -> None:
        self._native = steps

    def __next__(self) -> Step:
        step, ending = self._native.pull()
        self.ending = None if ending is None else Ending(ending)
        if step is None:
            raise StopIteration
        return Step(step)

    def __repr__(self) -> str:
        return "<iterator of steps>"


def kept(values: Any) -> Any:
    """An argument as it is now, in a form that can be read again."""
    is_fleeting = isinstance(values, Iterable) and not isinstance(values, (str, bytes, tuple))
    return ENTRIES.read(values) if is_fleeting and not hasattr(values, "keys") else values


class ExplainMethods(PuzzleBase):
    __slots__ = ()

    def explain(
        self,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        level: str | None = None,
        techniques: Iterable[str] | None = None,
        without: Iterable[str] | None = None,
        board: str = "pairs",
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Explanation:
        """Solves it as a person would, always by the easiest technique that makes progress.

        It starts from the marks in `given`, and keeps only the clues labelled in `clues`. It uses
        only `techniques`, none of `without`, and none above `level`. It makes and cites only
        marks on the `board`: "pairs" for every two categories, or "rows" for each against the rows.
        """
        given, clues, techniques, without = map(kept, (given, clues, techniques, without))
        method = native.Method(level, techniques, without, board)
        call = Call(timeout, work, stop, self._native, given, clues)
        again = partial(self.explain, given=given, clues=clues, level=level, board=board)
        again = partial(again, techniques=techniques, without=without)
        return Explanation(native.explain(self._native, method, call), self, again)

    def grade(
        self,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        level: str | None = None,
        techniques: Iterable[str] | None = None,
        without: Iterable[str] | None = None,
        board: str = "pairs",
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Grade:
        """The grade of `explain`, with less work."""
        method = native.Method(level, techniques, without, board)
        call = Call(timeout, work, stop, self._native, given, clues)
        return wrap_grade(native.grade(self._native, method, call))

    def steps(
        self,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        level: str | None = None,
        techniques: Iterable[str] | None = None,
        without: Iterable[str] | None = None,
        board: str = "pairs",
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Steps:
        """The steps of `explain`, each made when it is asked for.

        `timeout` counts from this call, and `work` is for each pull.
        """
        method = native.Method(level, techniques, without, board)
        call = Call(timeout, work, stop, self._native, given, clues)
        return Steps(native.steps(self._native, method, call))

    def hint(
        self,
        marks: Marks | None = None,
        *,
        clues: Labels | None = None,
        level: str | None = None,
        techniques: Iterable[str] | None = None,
        without: Iterable[str] | None = None,
        board: str = "pairs",
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Step | None:
        """The next step from a player's own marks; `None` when nothing more follows.

        `Step.hint` words it in three strengths. It raises `WrongMarks` if no solution agrees with
        the marks, and `NoSolution` if there is none even without them.
        """
        method = native.Method(level, techniques, without, board)
        call = Call(timeout, work, stop, self._native, marks, clues)
        step = native.hint(self._native, method, call)
        return None if step is None else Step(step)

    def clue_parts(
        self,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> list[CluePart]:
        """The separate facts of each clue, judged by the marks in `given` and by no solution."""
        call = Call(timeout, work, stop, self._native, given, clues)
        return wrap_parts(native.clue_parts(self._native, call))
