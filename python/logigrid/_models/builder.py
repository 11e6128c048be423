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
from .model import Model, ModelValue

Number: TypeAlias = int | float | Decimal
ValueMarkLike: TypeAlias = str | tuple[str, ModelValue] | tuple[str, ModelValue, bool]
Place: TypeAlias = tuple[int, int]
Terms: TypeAlias = Iterable[ValueMarkLike] | Mapping[Any, Number]


def _is_listing(entries: object) -> bool:
    return isinstance(entries, Iterable) and not isinstance(entries, (str, bytes))


def _kept(entries: Any, cap: Cap = RULE_ENTRIES) -> Any:
    """A copy of any iterable but text, so that its size is known."""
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
    if call in ("exact_cover", "connected"):
        return sum(_length(own) for _, own in arguments[-1])
    if call in ("variable", "runs"):
        return _length(arguments[1])
    return prod(map(_length, arguments))


def _entries(mapping: Mapping[Any, Any] | None, wanted: str) -> list[tuple[Any, Any]]:
    if mapping is not None and not isinstance(mapping, Mapping):
        raise WrongType(f"{kind_of(mapping)} is no dict; map {wanted}")
    return RULE_ENTRIES.read((mapping or {}).items())


def _in_tuples(node: object) -> object:
    return tuple(map(_in_tuples, node)) if isinstance(node, (list, tuple)) else node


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
    With `when`, it holds only if that mark does. Its `wording` is the sentence that sheets print
    for it, and that steps open with.
    """

    def __init__(self) -> None:
        self._draft = native.ModelDraft()
        self._held = {ALL_VALUES: 0, RULE_ENTRIES: 0}

    def _add(self, call: str, *arguments: object) -> Any:
        # The draft would refuse only at `build`, and the caller would go on in vain.
        cap = ALL_VALUES if call == "variable" else RULE_ENTRIES
        held = self._held[cap] + _size(call, arguments)
        cap.check(held)
        result = getattr(self._draft, call)(*arguments)
        self._held[cap] = held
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

    def variable(
        self,
        name: str,
        values: Iterable[ModelValue],
        *,
        prose: str | None = None,
        words: Iterable[str] | None = None,
    ) -> str:
        """Declares a variable that takes one of these numbers or names, and returns its name.

        Sentences call it `prose`, and its values `words`, each of which follows "is" or "are".
        """
        if values is None:
            raise WrongType("None is no list of values; give one, or declare a `flag`")
        return str(self._add("variable", name, _kept(values, VALUES), prose, _kept(words, VALUES)))

    def flag(
        self, name: str, *, prose: str | None = None, words: Iterable[str] | None = None
    ) -> str:
        """Declares a variable that is true or false, and returns its name.

        Its `words` are for false and then true, such as `("safe", "mined")`.
        """
        return str(self._add("variable", name, None, prose, _kept(words, VALUES)))

    def exactly_one(
        self,
        marks: Iterable[ValueMarkLike],
        *,
        label: str | None = None,
        when: ValueMarkLike | None = None,
        wording: str | None = None,
    ) -> None:
        """Exactly one of these marks holds. With a single mark, this states a fact."""
        self._add("one_of", (label, when, wording), _kept_marks(marks), True)

    def at_most_one(
        self,
        marks: Iterable[ValueMarkLike],
        *,
        label: str | None = None,
        when: ValueMarkLike | None = None,
        wording: str | None = None,
    ) -> None:
        """At most one of these marks holds."""
        self._add("one_of", (label, when, wording), _kept_marks(marks), False)

    def all_different(
        self,
        variables: Iterable[str],
        *,
        label: str | None = None,
        when: ValueMarkLike | None = None,
        wording: str | None = None,
    ) -> None:
        """No two of these variables have the same value."""
        self._add("all_different", (label, when, wording), _kept(variables))

    def table(
        self,
        variables: Iterable[str],
        rows: Iterable[Iterable[ModelValue]],
        *,
        label: str | None = None,
        when: ValueMarkLike | None = None,
        wording: str | None = None,
    ) -> None:
        """The variables have the values of one of these rows."""
        self._add("table", (label, when, wording), _kept(variables), _kept_rows(rows))

    def sum(
        self,
        terms: Terms,
        comparator: str,
        total: Number,
        *,
        label: str | None = None,
        when: ValueMarkLike | None = None,
        wording: str | None = None,
    ) -> None:
        """The sum of the terms is `=`, `!=`, `<`, `<=`, `>` or `>=` the total.

        A term is a variable's number, or 1 for a mark that holds. A dict gives each its weight.
        """
        self._add("sum", (label, when, wording), _weighted(terms), comparator, total)

    def one_loop(
        self,
        edges: Mapping[Any, tuple[object, object]],
        *,
        label: str | None = None,
        when: ValueMarkLike | None = None,
        wording: str | None = None,
    ) -> None:
        """The edges that hold form one closed loop, which meets no node twice.

        Each mark is mapped to its two ends. A node is anything, and goes by how it prints, a list
        as the tuple of its parts.
        """
        entries = _entries(edges, "each edge's mark to its two ends")
        ends = [(mark, _in_tuples(own)) for mark, own in entries]
        self._add("one_loop", (label, when, wording), ends)

    def connected(
        self,
        marks: Mapping[Any, Iterable[ValueMarkLike]],
        *,
        label: str | None = None,
        when: ValueMarkLike | None = None,
        wording: str | None = None,
    ) -> None:
        """The marks that hold, if any do, form one piece. Each is mapped to its neighbours."""
        entries = _entries(marks, "each mark to its neighbours")
        lists = RULE_ENTRIES.read_nested((own for _, own in entries), _kept_marks, _length)
        self._add("connected", (label, when, wording), list(zip(marks or (), lists, strict=True)))

    def runs(
        self,
        marks: Iterable[ValueMarkLike],
        lengths: Iterable[int],
        *,
        label: str | None = None,
        when: ValueMarkLike | None = None,
        wording: str | None = None,
    ) -> None:
        """Along these marks, those that hold form runs of just these lengths, in this order."""
        self._add("runs", (label, when, wording), _kept_marks(marks), _kept(lengths))

    def callback(
        self,
        function: Callable[..., object],
        reads: Iterable[str],
        *,
        early: bool = False,
        label: str | None = None,
        when: ValueMarkLike | None = None,
        wording: str | None = None,
    ) -> None:
        """A rule of your own: a pure function with one argument for each variable that it reads.

        It is asked once they are all settled. With `early` it is also asked while some are `OPEN`,
        and then returns False only if no way of settling them can satisfy it.
        """
        self._add("callback", (label, when, wording), function, _kept(reads), bool(early))

    def interchangeable(
        self, variables: Iterable[str], values: Iterable[ModelValue], *, label: str | None = None
    ) -> None:
        """Declares that swapping these values in all of these variables changes nothing.

        Of each class, only the solution that first uses the values in their listed order is kept.
        """
        self._add("interchangeable", (label, None, None), _kept(variables), _kept(values))

    def cycle_types(self, variables: Iterable[str], *, label: str | None = None) -> None:
        """Declares a permutation of which only the lengths of its cycles matter.

        The k-th value stands for the k-th variable. One permutation of each cycle type is kept.
        """
        self._add("cycle_types", (label, None, None), _kept(variables))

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

    def layout(
        self,
        *,
        cells: Mapping[str, Place] | None = None,
        edges: Mapping[str, tuple[Place, Place]] | None = None,
        regions: Iterable[Iterable[Place]] = (),
        cages: Mapping[tuple[Place, ...], str | int] | None = None,
        blocks: Iterable[Place] = (),
        texts: Mapping[Place, str | int] | None = None,
        symbol: str | None = None,
        title: str | None = None,
        instructions: str | None = None,
    ) -> None:
        """Says where variables lie, so that the model is drawn. A place is (row, column), from 0.

        `cells` show their variables' values; a true flag shades its cell, or shows the `symbol`.
        `edges` are flags that draw a line between two corners. `regions` have a bold outline, and
        `cages` a dashed one with a small text. `blocks` are blocked out, and `texts` are printed.
        A sheet has the `instructions` in the place of the list of rules.
        """
        keyed = [
            _entries(cells, "each variable to its cell"),
            _entries(edges, "each flag to its two corners"),
            _entries(cages, "each tuple of cells to its text"),
            _entries(texts, "each cell to its text"),
        ]
        self._draft.layout((title, instructions, symbol), keyed, _kept_rows(regions), _kept(blocks))

    def build(self) -> Model:
        """The model. The builder can go on, and build another."""
        return Model._wrap(self._draft.build())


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
