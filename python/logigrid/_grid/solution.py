"""One solution of a puzzle."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

from .. import _native
from .._base.display import Tabular
from .._base.values import Immutable
from .._native import pictures
from .base import wrap_puzzle
from .marks import ItemLike

if TYPE_CHECKING:
    from .puzzle import Puzzle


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
        return pictures.solved_chart_text(self._native).removesuffix("\n")


def wrap_solution(native: _native.Solution | None) -> Solution | None:
    return None if native is None else Solution(native)


def aligned(lines: Sequence[Sequence[str]]) -> str:
    """A plain-text table, with nothing in it that would steer a terminal."""
    return pictures.table(lines).removesuffix("\n")
