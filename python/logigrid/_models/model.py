"""Puzzles that are not grids: named finite variables, and rules on them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from .. import _native as native
from .._base.display import Pictured
from .._base.errors import WrongType, invalid
from .._base.values import counted
from .._face.grade import Grade, wrap_grade
from .._face.outcome import Status
from .._grid.marks import Labels
from .._native import Call, StopSignal
from .base import ModelKind

ModelValue: TypeAlias = bool | int | float | Decimal | str


class ValueMark(NamedTuple):
    """A variable has a value, or does not. A plain tuple will do wherever one is taken."""

    variable: str
    value: ModelValue
    holds: bool = True


class ModelSolution(Mapping[str, ModelValue]):
    """A value for each variable, by name."""

    # The model that draws it.
    _model: Model | None = None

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

    def __getstate__(self) -> dict[str, object]:
        model = self._model
        is_kept = model is not None and model._native.has_layout() and not model._has_callback()
        return {"_values": self._values, "_model": model if is_kept else None}

    def __repr__(self) -> str:
        return repr(self._values)


@dataclass(frozen=True)
class ModelDiagnosis:
    """What is wrong with a model as a puzzle. A list that does not apply is empty."""

    text: str
    """The report in English, which is also how it prints."""
    status: Status
    solution: ModelSolution | None
    other: ModelSolution | None
    conflict: list[str] = field(hash=False)
    """No solution: rules that conflict, and do not without any one of them."""
    culprits: list[str] = field(hash=False)
    """No solution: each rule without which the others have one."""
    differences: list[str] = field(hash=False)
    """Several: the variables in which `solution` and `other` differ."""
    redundant: list[str] = field(hash=False)
    """One: the rules that are each not needed. They may not all be left out together."""

    def __str__(self) -> str:
        return self.text


class Selection(NamedTuple):
    """A puzzle picked from a model. Pass `clues` and `given` to its calls, or build it anew."""

    clues: list[str]
    given: list[ValueMark]
    grade: Grade


def _replayed(lines: list[tuple[str, tuple[Any, ...]]]) -> native.Model:
    """A model from the first form of its pickle, which was the calls that built it."""
    draft = native.model.ModelDraft()
    for call, (first, *rest) in lines:
        if call in ("variable", "flag"):
            draft.variable(first, rest[0] if rest else None, None, None)
        else:
            has_label = call not in ("exact_cover", "sum_objective")
            getattr(draft, call)((first, None, None) if has_label else first, *rest)
    return draft.build()


class Model(ModelKind[ModelSolution, tuple[str, ModelValue]], Pictured):
    """Variables and rules, checked and immutable. Make one with a `ModelBuilder`.

    Every long call takes the keywords `given` (marks, or a dict of values), `clues` (the labels of
    the rules to keep), `timeout`, `work` and `stop`.
    """

    def __init__(self, *_arguments: object) -> None:
        raise WrongType("a Model is not made directly; use a `ModelBuilder` or `exact_cover`")

    @cached_property
    def _names(self) -> list[str]:
        return self._native.names()

    def _solution(self, parts: list[Any]) -> ModelSolution:
        solution = ModelSolution(dict(zip(self._names, parts, strict=True)))
        solution._model = self
        return solution

    @classmethod
    def from_json(cls, json: str | bytes) -> Model:
        """Reads what `to_json` wrote."""
        return cls._wrap(native.Model.from_json(json))

    def to_json(self) -> str:
        """Versioned JSON. A model that holds a callback has none."""
        return self._native.to_json()

    def diagnose(
        self,
        *,
        given: Iterable[Any] | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> ModelDiagnosis:
        """Says which rules conflict, where two solutions differ, or which rules are not needed."""
        call = Call(timeout, work, stop, self._native, given, clues)
        fields = native.model.diagnose(self._native, call)
        for name in ("solution", "other"):
            fields[name] = None if fields[name] is None else self._solution(fields[name])
        return ModelDiagnosis(**{**fields, "status": Status(fields["status"])})

    def select(
        self,
        *,
        rules: Labels = (),
        marks: Iterable[Any] = (),
        level: str | None = None,
        seed: int | str = 0,
        given: Iterable[Any] | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Selection:
        """Picks, of these candidates, a set that leaves one solution and measures at `level`.

        `rules` are the labels that may be left out, and `marks` may be given, as a whole solution
        may. With all of them there must be one solution. None that is picked is to spare.
        """
        call = Call(timeout, work, stop, self._native, given, clues)
        kept, picked, grade = native.model.select(self._native, rules, marks, level, seed, call)
        return Selection(kept, picked, wrap_grade(grade))

    def _marked(self, marks: Iterable[Any]) -> str:
        heading = self._native.figure(None) or repr(self)
        return "\n".join([heading, *native.wording.marks(self._native, marks)])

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
        return self._native.has_callback()

    def __eq__(self, other: object) -> bool:
        return self._native == other._native if isinstance(other, Model) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self._names))

    def __getstate__(self) -> str:
        if self._has_callback():
            message = "a model that holds a callback cannot be pickled; build it where it is used"
            raise invalid("unsupported", message)
        return self.to_json()

    def __setstate__(self, state: str | list[tuple[str, tuple[Any, ...]]]) -> None:
        self._native = native.Model.from_json(state) if isinstance(state, str) else _replayed(state)

    def __repr__(self) -> str:
        sizes = counted(len(self._names), "variable"), counted(len(self.clues), "rule")
        return f"<Model: {', '.join(sizes)}>"
