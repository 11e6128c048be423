"""Puzzles that are not grids: named finite variables, and rules on them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

import logigrid

from .._base.errors import WrongType, invalid
from .._base.values import counted
from .base import ModelKind

ModelValue: TypeAlias = bool | int | float | Decimal | str
Line: TypeAlias = tuple[str, tuple[Any, ...]]


class ValueMark(NamedTuple):
    """A variable has a value, or does not. A plain tuple will do wherever one is taken."""

    variable: str
    value: ModelValue
    holds: bool = True


class ModelSolution(Mapping[str, ModelValue]):
    """A value for each variable, by name."""

    def __init__(self, values: Mapping[str, ModelValue]) -> None:
        self._values = dict(values)

    @property
    def chosen(self) -> list[str]:
        """The variables that are true, such as the options of an exact cover."""
        return [name for name, value in self._values.items() if value is True]

    def __getitem__(self, name: str) -> ModelValue:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)


class Model(ModelKind[ModelSolution, tuple[str, ModelValue]]):
    """Variables and rules, checked and immutable. Make one with a `ModelBuilder`.

    Every long call takes the keywords `given` (marks, or a dict of values), `clues` (the labels of
    the rules to keep), `timeout`, `work` and `stop`.
    """

    _lines: list[Line]

    def __init__(self, *_arguments: object) -> None:
        raise WrongType("a Model is not made directly; use a `ModelBuilder` or `exact_cover`")

    @cached_property
    def _names(self) -> list[str]:
        return self._native.names()

    def _solution(self, parts: list[Any]) -> ModelSolution:
        return ModelSolution(dict(zip(self._names, parts, strict=True)))

    @property
    def variables(self) -> dict[str, list[ModelValue]]:
        """The values of each variable, by name."""
        return dict(zip(self._names, map(list, self._native.values()), strict=True))

    def _ticks(self) -> Iterable[tuple[str, ModelValue]]:
        return ((name, value) for name, values in self.variables.items() for value in values)

    def _native_solution(self, solution: object) -> list[ModelValue]:
        if not isinstance(solution, Mapping) or set(solution) != set(self._names):
            raise invalid("argument", "that is not a solution; give a value for each variable")
        return [solution[name] for name in self._names]

    def _has_callback(self) -> bool:
        return any(call.startswith("callback") for call, _ in self._lines)

    def __eq__(self, other: object) -> bool:
        return self._lines == other._lines if isinstance(other, Model) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self._names))

    def __getstate__(self) -> list[Line]:
        if self._has_callback():
            message = "a model that holds a callback cannot be pickled; build it where it is used"
            raise invalid("unsupported", message)
        return self._lines

    def __setstate__(self, lines: list[Line]) -> None:
        # The builder imports this module.
        builder = logigrid.ModelBuilder()
        for call, arguments in lines:
            builder._add(call, *arguments)
        self.__dict__.update(builder.build().__dict__)

    def __repr__(self) -> str:
        sizes = counted(len(self._names), "variable"), counted(len(self.clues), "rule")
        return f"<Model: {', '.join(sizes)}>"
