"""Ticks and crosses, and the ways to name items and clues in a call."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import TypeAlias

from .data import Clue

Name: TypeAlias = str | int | float | Decimal
ItemLike: TypeAlias = Name | tuple[str, Name]


def _spelled(item: ItemLike) -> ItemLike:
    if isinstance(item, (tuple, list)) and len(item) == 2:
        return item[0], str(item[1]) if type(item[1]) is int else item[1]
    return str(item) if type(item) is int else item


@dataclass(frozen=True, eq=False)
class Mark:
    """A tick (`together`: some row has both items) or a cross (none has).

    An item is `(category, item)`, or a bare name that only one category has. Marks that Logigrid
    gives always have the first form. A mark is equal whichever way round its items stand.
    """

    a: ItemLike
    b: ItemLike
    together: bool = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "a", _spelled(self.a))
        object.__setattr__(self, "b", _spelled(self.b))

    def negated(self) -> Mark:
        """The opposite mark in the same cell."""
        return Mark(self.a, self.b, not self.together)

    def _key(self) -> tuple[frozenset[ItemLike], bool]:
        return frozenset((self.a, self.b)), self.together

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Mark) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())


MarkLike: TypeAlias = Mark | tuple[ItemLike, ItemLike] | tuple[ItemLike, ItemLike, bool]
Marks: TypeAlias = Mark | Iterable[MarkLike]
Label: TypeAlias = str | int | Clue
Labels: TypeAlias = Label | Iterable[Label]
