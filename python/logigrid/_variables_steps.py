"""The steps of a model or a Dominosa."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

from ._base import Immutable
from ._display import Shown
from ._errors import invalid
from ._grade import Ending, Grade, Technique, wrap_grade
from ._native import variables as native
from ._wording import Sentence, sentence

M = TypeVar("M")


@dataclass(frozen=True)
class ModelStep(Generic[M]):
    """One deduction. Its marks follow from just what it cites. `str` gives its sentence."""

    technique: Technique
    text: Sentence
    clues: list[str] = field(repr=False)
    """The labels of the rules that it uses."""
    premises: list[M] = field(repr=False)
    marks: list[M] = field(repr=False)
    """What it concludes: nothing, if its clues and premises contradict each other."""
    supposed: M | None = field(repr=False)
    """The mark that its substeps start from."""
    substeps: list[ModelStep[M]] = field(repr=False)

    def __str__(self) -> str:
        return str(self.text)


def wrap_step(parts: tuple[Any, ...], mark: Callable[..., M]) -> ModelStep[M]:
    technique, pieces, clues, premises, marks, supposed, substeps = parts
    return ModelStep(
        Technique(technique),
        sentence(pieces),
        clues,
        [mark(*it) for it in premises],
        [mark(*it) for it in marks],
        None if supposed is None else mark(*supposed),
        [wrap_step(it, mark) for it in substeps],
    )


class ModelExplanation(Immutable, Shown, Generic[M]):
    """How a person would solve a model or a Dominosa. `str` gives the walk-through."""

    def __init__(self, made: native.Explanation, mark: Callable[..., M]) -> None:
        self._native: native.Explanation | None = made
        self._mark = mark
        self._text = made.text()
        self.grade: Grade = wrap_grade(made.grade())
        self.ending = Ending(made.ending())
        self.open: list[M] = [mark(*it) for it in made.open()]
        """The marks that are neither made nor ruled out."""
        self.conflict: list[str] = made.conflict()
        """The labels of the rules behind a contradiction."""

    @cached_property
    def steps(self) -> list[ModelStep[M]]:
        """The full log: every mark in order, with its reason."""
        return [wrap_step(it, self._mark) for it in self._made().steps()]

    @cached_property
    def walkthrough(self) -> list[ModelStep[M]]:
        """The steps that the answer needs, with cross-outs folded into their cause."""
        return [wrap_step(it, self._mark) for it in self._made().walkthrough()]

    def why(self, mark: object) -> list[ModelStep[M]]:
        """Only the steps behind this mark or its opposite; none if it was given or stays open."""
        return [wrap_step(it, self._mark) for it in self._made().why(mark)]

    def _made(self) -> native.Explanation:
        if self._native is None:
            raise invalid("unsupported", "an unpickled explanation has no `why`; explain again")
        return self._native

    def __getstate__(self) -> dict[str, Any]:
        return {
            **self.__dict__,
            "steps": self.steps,
            "walkthrough": self.walkthrough,
            "_native": None,
        }

    def __repr__(self) -> str:
        return self._text
