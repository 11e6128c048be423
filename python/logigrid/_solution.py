"""One solution of a puzzle."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

from . import _native
from ._base import Immutable, wrap_puzzle
from ._display import Tabular
from ._marks import ItemLike

if TYPE_CHECKING:
    from ._puzzle import Puzzle

__all__ = ["Solution"]

Row: TypeAlias = dict[str, str | list[str] | None]


class Solution(Immutable, Tabular):
    """A full set of ticks, with the truth of each clue that may be false."""

    __slots__ = ("_native",)

    def __init__(self, native: _native.Solution) -> None:
        self._native = native

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle that it solves."""
        return wrap_puzzle(self._native.puzzle())

    def rows(self) -> list[Row]:
        """Each row as `{category: item}`. An item is a str, None, or a list for `several`."""
        return self._native.rows()

    @property
    def false_clues(self) -> list[str]:
        """The labels of the testimony and doubtful clues that are false."""
        return self._native.false_clues()

    def together(self, a: ItemLike, b: ItemLike) -> bool:
        """Whether some row has both items."""
        return self._native.together(a, b)

    def __eq__(self, other: object) -> bool:
        return self._native == other._native if isinstance(other, Solution) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._native)

    def __getstate__(self) -> tuple[Puzzle, list[tuple[int, int]], list[str]]:
        return self.puzzle, self._native.ticks(), self.false_clues

    def __setstate__(self, state: tuple[Puzzle, list[tuple[int, int]], list[str]]) -> None:
        puzzle, ticks, false_clues = state
        self._native = _native.Solution(puzzle._native, ticks, false_clues)

    def __repr__(self) -> str:
        rows = self.rows()
        chart = aligned([list(rows[0]), *([_cell(it) for it in row.values()] for row in rows)])
        false = ", ".join(self.false_clues)
        return chart + (f"\nFalse: {_printable(false)}" if false else "")


def wrap_solution(native: _native.Solution | None) -> Solution | None:
    return None if native is None else Solution(native)


def _cell(items: str | list[str] | None) -> str:
    return (", ".join(items) if isinstance(items, list) else items) or "-"


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)


def _width(text: str) -> int:
    spacing = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in spacing)


def aligned(lines: Sequence[Sequence[str]]) -> str:
    """A plain-text table, with nothing in it that would steer a terminal."""
    cells = [[_printable(cell) for cell in line] for line in lines]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    padded = (
        (cell + " " * (width - _width(cell)) for cell, width in zip(line, widths, strict=True))
        for line in cells
    )
    return "\n".join("  ".join(line).rstrip() for line in padded)
