"""One step of an explanation, and the facts that it uses and makes."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from .._base.display import Shown
from .._base.errors import invalid
from .._base.values import Immutable
from .._base.word import Word
from .._native import explain as native
from .grade import Level, Technique
from .sentence import NativePieces, Sentence, sentence

if TYPE_CHECKING:
    from .._grid.marks import Mark
    from .._native.explain import _Part


class HintStrength(Word):
    """How much a hint gives away: where to look, which clue and technique, or the full step."""

    LOOK = "look"
    CLUE = "clue"
    STEP = "step"


@dataclass(frozen=True)
class Fact:
    """Something known that is no cell, such as "clue 5 is false" or "there are three thieves"."""

    text: Sentence
    kind: Literal["truth", "count", "tie"]
    statement: str
    """The fact as `.lg` text, for `ask` or `with_clue`."""
    clue: str | None = None
    """A truth: the label of the testimony or doubtful clue."""
    holds: bool | None = None
    """A truth: whether that clue is true."""
    marks: tuple[Mark, ...] = ()
    """A count: the marks of which the right ones are counted. A tie: its two ticks."""
    min: int | None = None
    """A count: the least that it can be."""
    max: int | None = None
    """A count: the most that it can be."""
    alike: bool | None = None
    """A tie: whether the ticks stand or fall together, rather than exactly one being right."""

    def __str__(self) -> str:
        return str(self.text)


def wrap_fact(words: NativePieces, **fields: Any) -> Fact:
    return Fact(sentence(words), **fields)


@dataclass(frozen=True)
class CluePart:
    """One of the separate facts that a clue holds, and what some marks make of it."""

    clue: str
    index: int
    text: Sentence
    used_up: bool
    """Whether the marks make it true, so that it has no more to tell."""
    broken: bool
    """Whether the marks make it false."""


def wrap_parts(parts: list[_Part]) -> list[CluePart]:
    return [CluePart(clue, at, sentence(words), *rest) for clue, at, words, *rest in parts]


class Lazy(Immutable, Shown):
    """A value whose fields are converted when first read. A pickle holds them all."""

    _FIELDS: ClassVar[tuple[str, ...]]

    def _fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._FIELDS}

    def __getstate__(self) -> dict[str, Any]:
        return self._fields()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Lazy) or type(other) is not type(self):
            return NotImplemented
        return all(getattr(self, name) == getattr(other, name) for name in self._FIELDS)

    def __hash__(self) -> int:
        return hash(str(self))


class Step(Lazy):
    """One deduction.

    What it makes follows from just its `clues`, `premises` and `given`, with the shape of the
    categories and the `truthful`, `lying` and `false clues` lines.
    """

    _FIELDS = (
        *("technique", "text", "clues", "parts", "is_routine", "_used", "_made", "_hints"),
        *("supposed", "clash", "substeps", "folded", "uses"),
    )

    def __init__(self, step: native.Step, puzzle: Any) -> None:
        self._native, self._puzzle = step, puzzle

    def __getstate__(self) -> dict[str, Any]:
        # A callback cannot be pickled, and the step does well enough without its puzzle.
        is_lost = self._puzzle is None or self._puzzle._has_callback()
        return {**self._fields(), "_puzzle": None if is_lost else self._puzzle}

    def _is_for(self, puzzle: Any) -> bool:
        if self._puzzle is None:
            return bool(puzzle._has_callback())
        return self._puzzle is puzzle or self._puzzle == puzzle

    @cached_property
    def technique(self) -> Technique:
        """The kind of argument."""
        return Technique(self._native.technique())

    @property
    def level(self) -> Level:
        """The level of its technique."""
        return self.technique.level

    @cached_property
    def text(self) -> Sentence:
        """Its sentence, without the detail of its substeps."""
        return sentence(self._native.text())

    @cached_property
    def clues(self) -> list[str]:
        """The labels of the clues that it uses."""
        return self._native.clues()

    @cached_property
    def parts(self) -> list[tuple[str, int]]:
        """The parts of those that it uses, as `(label, index)`. A clue with none is used whole."""
        return self._native.parts()

    @cached_property
    def _used(self) -> list[Any]:
        return self._native.premises()

    @cached_property
    def _made(self) -> list[Any]:
        return self._native.conclusions()

    @property
    def premises(self) -> list[Mark]:
        """The earlier marks that it uses."""
        return [fact for fact in self._used if not isinstance(fact, Fact)]

    @property
    def marks(self) -> list[Mark]:
        """The marks that it makes."""
        return [fact for fact in self._made if not isinstance(fact, Fact)]

    @property
    def given(self) -> list[Fact]:
        """The earlier facts that it uses and that are not marks."""
        return [fact for fact in self._used if isinstance(fact, Fact)]

    @property
    def found(self) -> list[Fact]:
        """The facts that it makes and that are not marks."""
        return [fact for fact in self._made if isinstance(fact, Fact)]

    @cached_property
    def supposed(self) -> Mark | Fact | None:
        """What its substeps start from, if it refutes a supposition or is one of several cases."""
        supposed: Mark | Fact | None = self._native.supposed()
        return supposed

    @cached_property
    def clash(self) -> Mark | Fact | None:
        """In a contradiction, the fact that the argument leads to and that a premise denies."""
        clash: Mark | Fact | None = self._native.clash()
        return clash

    @cached_property
    def substeps(self) -> list[Step]:
        """The steps inside a supposition, or inside a hint that needs several."""
        return [Step(step, self._puzzle) for step in self._native.substeps()]

    @cached_property
    def folded(self) -> list[Step]:
        """In a walk-through, the inferences that it tells and the plain clues that they cite."""
        return [Step(step, self._puzzle) for step in self._native.folded()]

    @cached_property
    def uses(self) -> list[int]:
        """In a walk-through, the numbers, from 1, of the earlier steps that it leans on."""
        return self._native.uses()

    @property
    def is_contradiction(self) -> bool:
        """Whether it shows that what it cites cannot all hold. It then makes nothing."""
        return not self._made

    @cached_property
    def is_routine(self) -> bool:
        """Whether it is a cross-out or a transposition that needs no clue."""
        return self._native.is_routine()

    @cached_property
    def _hints(self) -> dict[str, Sentence]:
        return {strength: sentence(self._native.hint(strength)) for strength in HintStrength}

    def hint(self, strength: str = "step") -> Sentence:
        """Words that lead to it: "look" says where, "clue" with what, and "step" tells all."""
        if strength not in list(HintStrength):
            message = f"there is no hint strength {strength!r}; give 'look', 'clue' or 'step'"
            raise invalid("unknown_name", message)
        return self._hints[strength]

    def __str__(self) -> str:
        return str(self.text)

    def __repr__(self) -> str:
        return f"<Step {self.technique}: {self.text}>"
