"""What the kinds that stand on a model share."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable
from fractions import Fraction
from typing import TYPE_CHECKING, Any, TypeVar

from .. import _native as native
from .._face.calls import AnyPuzzle, Calls
from .._face.outcome import BaseOptimum, BaseOutcome, OutcomeParts
from .._grid.base import wrap_puzzle

if TYPE_CHECKING:
    from typing_extensions import Self

S = TypeVar("S")
K = TypeVar("K")

_BY_NAME: dict[str, type[ModelKind[Any, Any]]] = {}


class ModelOutcome(BaseOutcome[S]):
    """What solving a model found, or a kind that stands on one."""

    __slots__ = ()


class ModelOptimum(BaseOptimum[S]):
    """The best solution of a model that was found. The fields are those of `Optimum`."""


class ModelKind(Calls[Iterable[Any], S, ModelOutcome[S], dict[K, Fraction], ModelOptimum[S]]):
    """`S` is a solution, and `K` a key of the odds. A subclass is named as its native kind is."""

    _native: native.Model
    _optimum = ModelOptimum

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        _BY_NAME.setdefault(cls.__name__, cls)

    @classmethod
    def _wrap(cls, inner: native.Model) -> Self:
        puzzle = object.__new__(cls)
        puzzle._native = inner
        return puzzle

    @abstractmethod
    def _ticks(self) -> Iterable[K]:
        """Every mark that has odds."""

    def _outcome(self, parts: OutcomeParts) -> ModelOutcome[S]:
        first, other = (None if it is None else self._solution(it) for it in parts[1:3])
        return ModelOutcome((parts[0], first, other, parts[3]))

    def _odds(self, table: native.count.Odds) -> dict[K, Fraction]:
        total = table.total()
        return {tick: Fraction(table.favourable(tick), total) for tick in self._ticks()}

    def _marked(self, marks: Iterable[Any]) -> str:
        """The puzzle and some marks, as plain text."""
        return "\n".join([repr(self), *native.wording.marks(self._native, marks)])

    @property
    def clues(self) -> list[str]:
        """The labels of the rules."""
        return self._native.labels()


def wrap_any(inner: native.Puzzle | native.Model) -> AnyPuzzle:
    """The puzzle of a record or a saved game."""
    if isinstance(inner, native.Puzzle):
        return wrap_puzzle(inner)
    return _BY_NAME[inner.kind_name()]._wrap(inner)
