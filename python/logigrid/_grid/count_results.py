"""What odds and questions give."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from .._base.display import Shown, Tabular
from .._base.errors import WrongType, invalid
from .._base.values import Immutable
from .._base.word import Word
from .._face.steps import Step
from .._native import count as native
from .marks import ItemLike
from .solution import Solution, aligned

if TYPE_CHECKING:
    from .puzzle import Puzzle

Value = bool | int | Decimal | str | tuple[str, ...] | None
_Item = tuple[str, str]
_SHOWN_CELLS = 600


class Frequency(Word):
    """In how many of the solutions a statement holds."""

    ALWAYS = "always"
    NEVER = "never"
    SOMETIMES = "sometimes"


class Standing(Word):
    """Whether a question has one answer, and if not, why not."""

    SETTLED = "settled"
    OPEN = "open"
    NO_CHOICE_RIGHT = "no_choice_right"
    SEVERAL_RIGHT = "several_right"
    IMPOSSIBLE = "impossible"


class Odds(Immutable, Tabular):
    """`odds[a, b]` is the exact share of the solutions in which some row has both items."""

    __slots__ = ("_puzzle", "_table", "_total")

    def __init__(self, puzzle: Puzzle, table: native.Odds) -> None:
        self._puzzle = puzzle
        self._total = table.total()
        # A copy from a pickle holds the counts that are not zero.
        self._table: native.Odds | dict[frozenset[_Item], int] = table

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle that they are for."""
        return self._puzzle

    @property
    def total(self) -> int:
        """The number of solutions."""
        return self._total

    def __getitem__(self, items: tuple[ItemLike, ItemLike]) -> Fraction:
        if not isinstance(items, tuple) or len(items) != 2:
            raise WrongType('odds are of two items; write `odds["Amy", "April"]`')
        return Fraction(self._favourable(*items), self._total)

    def _favourable(self, a: ItemLike, b: ItemLike) -> int:
        if isinstance(self._table, dict):
            return self._table.get(frozenset(map(self._puzzle.find_item, (a, b))), 0)
        return self._table.favourable((a, b))

    def _items(self) -> list[_Item]:
        return [(it.name, item) for it in self._puzzle.categories for item in it.items]

    def __getstate__(self) -> tuple[Puzzle, int, dict[frozenset[_Item], int]]:
        items = self._items()
        cells = ((a, b) for index, a in enumerate(items) for b in items[index:])
        counts = {frozenset(cell): count for cell in cells if (count := self._favourable(*cell))}
        return self._puzzle, self._total, counts

    def __setstate__(self, state: tuple[Puzzle, int, dict[frozenset[_Item], int]]) -> None:
        self._puzzle, self._total, self._table = state

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Odds):
            return NotImplemented
        return self.__getstate__() == other.__getstate__()

    def __hash__(self) -> int:
        return hash((self._puzzle, self._total))

    def __repr__(self) -> str:
        items, row_count = self._items(), len(self._puzzle.categories[0].items)
        rows, others = items[:row_count], items[row_count:]
        if len(rows) * len(others) > _SHOWN_CELLS:
            return f"<Odds of {len(items)} items>"
        lines = [[item[1], *(str(self[row, item]) for row in rows)] for item in others]
        return aligned([["", *(name for _, name in rows)], *lines])


@dataclass(frozen=True, repr=False)
class Reply(Shown):
    """All that a question can come to."""

    question: str
    """In `.lg`, as `answer` and `explain_answer` take it."""
    frequency: Frequency | None
    """How often it holds, if the question is a statement."""
    witnesses: dict[Value, Solution]
    """For each value, a solution in which the question has it."""
    standing: Standing
    wording: str | None
    has_more: bool
    """Whether there are more values than these. Only `which(…)` stops, at 64 sets of items."""
    text: str
    """The answer in words, or why there is none."""

    @property
    def values(self) -> list[Value]:
        """True before False, items in listed order, numbers rising, and None for "no value".

        Of choices, the labels of the right ones. A value of `which(…)` is a tuple of items.
        """
        return list(self.witnesses)

    @property
    def settled(self) -> bool:
        """Whether it has one answer."""
        return len(self.witnesses) == 1

    @property
    def value(self) -> Value:
        """The answer. It raises if the question is not settled."""
        if not self.settled:
            raise invalid("ambiguous", f"no one answer; see `.values`. {self.text}")
        return self.values[0]

    def __repr__(self) -> str:
        values = " or ".join("no value" if it is None else str(it) for it in self.values)
        is_listed = self.standing in (Standing.SETTLED, Standing.OPEN) and not self.has_more
        is_worded = self.wording and (
            self.frequency or any(type(it) is tuple for it in self.values)
        )
        told = (self.frequency or values) if is_listed and not is_worded else self.text
        return f"{self.wording} {told}" if self.wording else f"{self.question}: {told}"


def wrap_reply(parts: tuple[Any, ...]) -> Reply:
    question, wording, frequency, standing, found, has_more, text = parts
    witnesses = {value: Solution(witness) for value, witness in found}
    often = None if frequency is None else Frequency(frequency)
    return Reply(question, often, witnesses, Standing(standing), wording, has_more, text)


@dataclass(frozen=True, repr=False)
class Reasoning(Shown):
    """Why a question has the answer that it has."""

    value: Value
    steps: list[Step]
    text: str
    """The steps, as numbered lines of English; for choices, why each is right or wrong."""
    puzzle: Puzzle
    """The puzzle that they speak of: the one asked, with the supposition if there is one."""
    supposition: str | None
    """The label of a last clue that supposes the opposite, where the answer is not one mark."""

    def __repr__(self) -> str:
        return self.text
