"""A puzzle's categories and clues, as plain data."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TypeVar, overload

from .._base.errors import InputError
from .._base.word import Word


class ClueType(Word):
    """What a clue says, however it was written. Each type gives the order of `Clue.items`.

    "Lower", "higher" and amounts are in the numbers of `Clue.category`.
    """

    SAME = "same"
    """a, b: a is b."""
    DIFFERENT = "different"
    """a, b: a is not b."""
    BEFORE = "before"
    """a, b: a is somewhere lower than b."""
    OFFSET = "offset"
    """a, b: b is exactly the amount, which is positive, higher than a."""
    NEXT_TO = "next_to"
    """a, b: they are one place apart, in either order."""
    GAP = "gap"
    """a, b: they are exactly the amount apart, in either order."""
    BETWEEN = "between"
    """a, b, c: b is higher than a and lower than c."""
    EITHER_OR = "either_or"
    """a, b, c, …: a is one of the others. The amount is 1 where it is exactly one."""
    NEITHER_NOR = "neither_nor"
    """a, b, c, …: a is none of the others."""
    PAIRS = "pairs"
    """a, b, c, d: the first half are different rows, and the second half in some order."""
    ALL_DIFFERENT = "all_different"
    """a, b, c, …: all are different rows."""
    IF_THEN = "if_then"
    """a, b, c, d: if a is b, then c is d."""
    AT_LEAST = "at_least"
    """a, b, c, d, …: at least the amount of "a is b", "c is d", … are true."""
    AT_MOST = "at_most"
    """The same, but at most the amount."""
    EXACTLY = "exactly"
    """The same, but exactly the amount."""
    GENERAL = "general"
    """Anything else. The items are those that it mentions, each once, in order."""


class Role(Word):
    """Whether a clue may be false."""

    PLAIN = "plain"
    DOUBTFUL = "doubtful"
    TESTIMONY = "testimony"


@dataclass(frozen=True)
class Category:
    """One category of a puzzle, with the options that it was declared with."""

    name: str
    items: tuple[str, ...]
    numbers: tuple[int | Decimal, ...] | None = field(repr=False)
    """The number of each item, where they have numbers."""
    counts: tuple[tuple[int, int], ...] = field(repr=False)
    """For each item, the least and the most rows that it may have."""
    rows: tuple[str, ...] = field(repr=False)
    """The rows that take part."""
    of: str | None = field(repr=False)
    """The category whose items it takes."""
    spare: bool = field(repr=False)
    repeats: bool = field(repr=False)
    optional: bool = field(repr=False)
    several: bool = field(repr=False)
    ordered: bool = field(repr=False)
    circular: bool = field(repr=False)


@dataclass(frozen=True, repr=False)
class Clue:
    """One clue or testimony, such as a game needs to draw it."""

    label: str
    statement: str
    """What it says, as `.lg` text."""
    wording: str | None
    """The author's own words for it."""
    type: ClueType
    items: tuple[tuple[str, str], ...]
    """Each as `(category, item)`, in the order that the type gives."""
    category: str | None
    """The category along which it compares."""
    amount: int | Decimal | None
    """Its offset, gap or count."""
    role: Role
    speaker: tuple[str, str] | None

    @property
    def text(self) -> str:
        """The wording, or the statement where there is none."""
        return self.statement if self.wording is None else self.wording

    def __repr__(self) -> str:
        return f"Clue(label={self.label!r}, type={self.type!r}, text={self.text!r})"


T = TypeVar("T")


class _NoSuchName(InputError, KeyError):
    def __str__(self) -> str:
        return str(self.args[0])


class Named(Sequence[T]):
    """A sequence that can also be indexed by name or label, as a `str`."""

    def __init__(self, what: str, members: dict[str, T]) -> None:
        self._what = what
        self._by_name = members
        self._members = list(members.values())

    @overload
    def __getitem__(self, key: int | str) -> T: ...
    @overload
    def __getitem__(self, key: slice) -> list[T]: ...
    def __getitem__(self, key: int | str | slice) -> T | list[T]:
        if not isinstance(key, str):
            return self._members[key]
        if key not in self._by_name:
            raise _NoSuchName(f"no {self._what} {key!r}; use one of {list(self._by_name)[:12]}")
        return self._by_name[key]

    def __len__(self) -> int:
        return len(self._members)

    def __iter__(self) -> Iterator[T]:
        return iter(self._members)

    def __contains__(self, value: object) -> bool:
        return value in (self._by_name if isinstance(value, str) else self._members)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, (Named, list, tuple)):
            return self._members == list(other)
        return NotImplemented

    def __repr__(self) -> str:
        return "[" + ",\n ".join(map(repr, self._members)) + "]"
