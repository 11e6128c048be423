"""Declaring the variables and rules of a model."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from itertools import islice
from math import prod
from typing import Any, TypeAlias

from .._base.errors import WrongType, invalid, kind_of
from .._base.sizes import ALL_VALUES, RULE_ENTRIES, VALUES, Cap
from .._native import model as native
from .model import Line, Model, ModelValue

Number: TypeAlias = int | float | Decimal
ValueMarkLike: TypeAlias = str | tuple[str, ModelValue] | tuple[str, ModelValue, bool]
Terms: TypeAlias = Iterable[ValueMarkLike] | Mapping[Any, Number]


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
        self._draft = native.ModelDraft()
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

    def variable(self, name: str, values: Iterable[ModelValue]) -> str:
        """Declares a variable that takes one of these numbers or names, and returns its name."""
        return str(self._add("variable", name, _kept(values, VALUES)))

    def flag(self, name: str) -> str:
        """Declares a variable that is true or false, and returns its name."""
        return str(self._add("flag", name))

    def exactly_one(self, marks: Iterable[ValueMarkLike], *, label: str | None = None) -> None:
        """Exactly one of these marks holds. With a single mark, this states a fact."""
        self._add("one_of", label, _kept_marks(marks), True)

    def at_most_one(self, marks: Iterable[ValueMarkLike], *, label: str | None = None) -> None:
        """At most one of these marks holds."""
        self._add("one_of", label, _kept_marks(marks), False)

    def all_different(self, variables: Iterable[str], *, label: str | None = None) -> None:
        """No two of these variables have the same value."""
        self._add("all_different", label, _kept(variables))

    def table(
        self,
        variables: Iterable[str],
        rows: Iterable[Iterable[ModelValue]],
        *,
        label: str | None = None,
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
        self, variables: Iterable[str], values: Iterable[ModelValue], *, label: str | None = None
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
        model = Model._wrap(self._draft.build())
        model._lines = list(self._lines)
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
