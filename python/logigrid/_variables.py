"""Puzzles that are not grids: named finite variables, and rules on them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import islice
from math import prod
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from ._base import counted
from ._errors import WrongType, invalid, kind_of
from ._limits import StopReason
from ._native import variables as native
from ._proof import Certificate
from ._sizes import ALL_VALUES, RULE_ENTRIES, VALUES, Cap
from ._variables_calls import Calls, ModelOutcome, Options

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Model",
    "ModelBuilder",
    "ModelOptimum",
    "ModelOutcome",
    "ModelSolution",
    "ValueMark",
    "exact_cover",
]

Value: TypeAlias = bool | int | float | Decimal | str
Number: TypeAlias = int | float | Decimal
MarkLike: TypeAlias = str | tuple[str, Value] | tuple[str, Value, bool]
Terms: TypeAlias = Iterable[MarkLike] | Mapping[Any, Number]
Line: TypeAlias = tuple[str, tuple[Any, ...]]


class ValueMark(NamedTuple):
    """A variable has a value, or does not. A plain tuple will do wherever one is taken."""

    variable: str
    value: Value
    holds: bool = True


class ModelSolution(Mapping[str, Value]):
    """A value for each variable, by name."""

    def __init__(self, values: Mapping[str, Value]) -> None:
        self._values = dict(values)

    @property
    def chosen(self) -> list[str]:
        """The variables that are true, such as the options of an exact cover."""
        return [name for name, value in self._values.items() if value is True]

    def __getitem__(self, name: str) -> Value:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)


@dataclass(frozen=True)
class ModelOptimum:
    """The best solution of a model that was found. The fields are those of `Optimum`."""

    value: int | Decimal | None
    solution: ModelSolution | None
    proved: bool
    bound: int | Decimal | None
    stopped: StopReason | None


class Model(Calls[ModelSolution, ValueMark]):
    """Variables and rules, checked and immutable. Make one with a `ModelBuilder`.

    Every long call takes the keywords `given` (marks, or a dict of values), `clues` (the labels of
    the rules to keep), `timeout`, `work` and `stop`.
    """

    _mark = ValueMark
    _lines: list[Line]

    def __init__(self, *_arguments: object) -> None:
        raise WrongType("a Model is not made directly; use a `ModelBuilder` or `exact_cover`")

    @cached_property
    def _names(self) -> list[str]:
        return self._model.names()

    def _solution(self, parts: list[Any]) -> ModelSolution:
        return ModelSolution(dict(zip(self._names, parts, strict=True)))

    @property
    def variables(self) -> dict[str, list[Value]]:
        """The values of each variable, by name."""
        return dict(zip(self._names, map(list, self._model.values()), strict=True))

    def odds(self, **options: Unpack[Options]) -> dict[tuple[str, Value], Fraction]:
        """For each `(variable, value)`, its share of the solutions. It raises `NoSolution`."""
        total, counts = native.odds(self._request(**options))
        return {
            (name, value): Fraction(count, total)
            for (name, values), own in zip(self.variables.items(), counts, strict=True)
            for value, count in zip(values, own, strict=True)
        }

    def optimize(
        self,
        *,
        improved: Callable[[int | Decimal, ModelSolution], object] | None = None,
        **options: Unpack[Options],
    ) -> ModelOptimum:
        """Finds the best solution. A limit gives the best so far and a bound.

        `improved(value, solution)` is called for each solution that beats the last.
        """
        report = None if improved is None else lambda value, it: improved(value, self._solution(it))
        value, found, proved, bound, stopped = native.optimize(self._request(**options), report)
        solution = None if found is None else self._solution(found)
        return ModelOptimum(
            value, solution, proved, bound, StopReason(stopped) if stopped else None
        )

    def certify_solution(
        self, solution: Mapping[str, Value], **options: Unpack[Options]
    ) -> Certificate:
        """Certifies that these values are a solution."""
        if not isinstance(solution, Mapping) or set(solution) != set(self._names):
            raise invalid("argument", "that is not a solution; give a value for each variable")
        values = [solution[name] for name in self._names]
        return Certificate(native.certify_solution(self._request(**options), values))

    def __eq__(self, other: object) -> bool:
        return self._lines == other._lines if isinstance(other, Model) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self._names))

    def __getstate__(self) -> list[Line]:
        if any(call.startswith("callback") for call, _ in self._lines):
            message = "a model that holds a callback cannot be pickled; build it where it is used"
            raise invalid("unsupported", message)
        return self._lines

    def __setstate__(self, lines: list[Line]) -> None:
        builder = ModelBuilder()
        for call, arguments in lines:
            builder._add(call, *arguments)
        self.__dict__.update(builder.build().__dict__)

    def __repr__(self) -> str:
        sizes = counted(len(self._names), "variable"), counted(len(self.clues), "rule")
        return f"<Model: {', '.join(sizes)}>"


def _is_listing(entries: object) -> bool:
    return isinstance(entries, Iterable) and not isinstance(entries, (str, bytes))


def _kept(entries: Any, cap: Cap = RULE_ENTRIES) -> Any:
    """A copy of any iterable but text, so that a model can be built again from its lines."""
    return cap.read(entries) if _is_listing(entries) else entries


def _kept_rows(rows: Any) -> Any:
    return RULE_ENTRIES.read_nested(rows, _kept, _length) if _is_listing(rows) else rows


def _kept_marks(marks: Any) -> Any:
    if not _is_listing(marks):
        return marks
    # A fourth part is enough to show that something is no mark.
    return [list(islice(it, 4)) if _is_listing(it) else it for it in RULE_ENTRIES.read(marks)]


def _length(kept: object) -> int:
    return len(kept) if isinstance(kept, list) else 1


def _size(call: str, arguments: tuple[Any, ...]) -> int:
    """How many values, marks, cells or weights a line holds."""
    if call == "table":
        return sum(map(_length, arguments[-1])) if isinstance(arguments[-1], list) else 0
    if call == "exact_cover":
        return sum(_length(own) for _, own in arguments[-1])
    return prod(map(_length, arguments))


def _weighted(terms: Terms) -> list[tuple[Any, Any]]:
    if isinstance(terms, Mapping):
        return RULE_ENTRIES.read(terms.items())
    if not isinstance(listed := _kept(terms), list):
        raise WrongType(f"{kind_of(terms)} is no sum; give a list, or a dict of weights")
    return [(term, 1) for term in listed]


class ModelBuilder:
    """Declares variables and rules. `build` checks them, and lists every fault.

    A variable goes by its name. A mark is `(variable, value)`, `(variable, value, False)` or a
    flag's name. A rule's `label` is what steps and certificates cite; by default it is its number.
    """

    def __init__(self) -> None:
        self._draft = native.Draft()
        self._lines: list[Line] = []
        self._held = {ALL_VALUES: 0, RULE_ENTRIES: 0}

    def _add(self, call: str, *arguments: object) -> Any:
        # The draft would refuse only at `build`, and until then the lines would keep it all.
        cap = ALL_VALUES if call in ("variable", "flag") else RULE_ENTRIES
        held = self._held[cap] + _size(call, arguments)
        cap.check(held)
        result = getattr(self._draft, call)(*arguments)
        self._held[cap] = held
        self._lines.append((call, arguments))
        return result

    @classmethod
    def exact_cover(
        cls,
        options: Mapping[Any, Iterable[Any]],
        *,
        items: Iterable[Any] | None = None,
        optional: Iterable[Any] = (),
    ) -> ModelBuilder:
        """A builder that starts as the `exact_cover` of these, and can take more rules."""
        if not isinstance(options, Mapping):
            raise WrongType("the options are no dict; map each option's name to its items")
        covers = list(zip(options, _kept_rows(options.values()), strict=True))
        spare = _kept(optional)
        if items is None:
            named = (item for _, own in covers if isinstance(own, list) for item in own)
            left_out = set(spare) if isinstance(spare, list) else set()
            items = [item for item in dict.fromkeys(named) if item not in left_out]
        builder = cls()
        builder._add("exact_cover", _kept(items), spare, covers)
        return builder

    def variable(self, name: str, values: Iterable[Value]) -> str:
        """Declares a variable that takes one of these numbers or names, and returns its name."""
        return str(self._add("variable", name, _kept(values, VALUES)))

    def flag(self, name: str) -> str:
        """Declares a variable that is true or false, and returns its name."""
        return str(self._add("flag", name))

    def exactly_one(self, marks: Iterable[MarkLike], *, label: str | None = None) -> None:
        """Exactly one of these marks holds. With a single mark, this states a fact."""
        self._add("one_of", label, _kept_marks(marks), True)

    def at_most_one(self, marks: Iterable[MarkLike], *, label: str | None = None) -> None:
        """At most one of these marks holds."""
        self._add("one_of", label, _kept_marks(marks), False)

    def all_different(self, variables: Iterable[str], *, label: str | None = None) -> None:
        """No two of these variables have the same value."""
        self._add("all_different", label, _kept(variables))

    def table(
        self, variables: Iterable[str], rows: Iterable[Iterable[Value]], *, label: str | None = None
    ) -> None:
        """The variables have the values of one of these rows."""
        self._add("table", label, _kept(variables), _kept_rows(rows))

    def sum(
        self, terms: Terms, comparator: str, total: Number, *, label: str | None = None
    ) -> None:
        """The sum of the terms is `=`, `!=`, `<`, `<=`, `>` or `>=` the total.

        A term is a variable's number, or 1 for a mark that holds. A dict gives each its weight.
        """
        self._add("sum", label, _weighted(terms), comparator, total)

    def callback(
        self,
        function: Callable[..., object],
        reads: Iterable[str],
        *,
        early: bool = False,
        label: str | None = None,
    ) -> None:
        """A rule of your own: a pure function with one argument for each variable that it reads.

        It is asked once they are all settled. With `early` it is also asked while some are `OPEN`,
        and then returns False only if no way of settling them can satisfy it.
        """
        self._add("callback", label, function, _kept(reads), bool(early))

    def interchangeable(
        self, variables: Iterable[str], values: Iterable[Value], *, label: str | None = None
    ) -> None:
        """Declares that swapping these values in all of these variables changes nothing.

        Of each class, only the solution that first uses the values in their listed order is kept.
        """
        self._add("interchangeable", label, _kept(variables), _kept(values))

    def cycle_types(self, variables: Iterable[str], *, label: str | None = None) -> None:
        """Declares a permutation of which only the lengths of its cycles matter.

        The k-th value stands for the k-th variable. One permutation of each cycle type is kept.
        """
        self._add("cycle_types", label, _kept(variables))

    def maximize(
        self,
        measure: Terms | Callable[..., Number],
        reads: Iterable[str] | None = None,
        *,
        early: bool = False,
    ) -> None:
        """Seeks the most of a sum of terms, or of a function of the variables that it `reads`."""
        self._aim(True, measure, reads, early)

    def minimize(
        self,
        measure: Terms | Callable[..., Number],
        reads: Iterable[str] | None = None,
        *,
        early: bool = False,
    ) -> None:
        """Seeks the least of a sum of terms, or of a function of the variables that it `reads`."""
        self._aim(False, measure, reads, early)

    def _aim(
        self,
        maximize: bool,
        measure: Terms | Callable[..., Number],
        reads: Iterable[str] | None,
        early: bool,
    ) -> None:
        if callable(measure):
            self._add("callback_objective", maximize, measure, _kept(reads), bool(early))
        elif reads is not None or early:
            raise invalid("argument", "`reads` and `early` are for a function; leave them out")
        else:
            self._add("sum_objective", maximize, _weighted(measure))

    def build(self) -> Model:
        """The model. The builder can go on, and build another."""
        model = object.__new__(Model)
        model._model, model._lines = self._draft.build(), list(self._lines)
        return model


def exact_cover(
    options: Mapping[Any, Iterable[Any]],
    *,
    items: Iterable[Any] | None = None,
    optional: Iterable[Any] = (),
) -> Model:
    """Chooses options, each a name with its items, so that every item is covered exactly once.

    `items` are by default all that the options name; list them if one may be in no option. Those in
    `optional` are covered at most once. A solution's `chosen` lists its options.
    """
    return ModelBuilder.exact_cover(options, items=items, optional=optional).build()
