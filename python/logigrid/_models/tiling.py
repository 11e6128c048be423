"""Dominosa: cutting a grid of numbers into dominoes."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from .._base.display import Pictured, Tabular
from .._base.errors import WrongType, kind_of
from .._native import tiling as native
from .base import ModelKind

Tile: TypeAlias = tuple[tuple[int, int], tuple[int, int]]
NumberGrid: TypeAlias = str | bytes | Iterable[str] | Iterable[Iterable[int]]
Dominoes: TypeAlias = Iterable[tuple[int, int]]


class TileMark(NamedTuple):
    """A domino lies on two cells, or none does. A bare tile will do for one that is placed."""

    tile: Tile
    placed: bool = True


@dataclass(frozen=True, repr=False)
class Tiling(Tabular):
    """A solution. It prints as the grid, with a link between the halves of each domino."""

    puzzle: Dominosa
    tiles: list[Tile]
    """`((row, column), (row, column))` for each domino, from 0 and in reading order."""

    def __hash__(self) -> int:
        return hash(tuple(self.tiles))

    def __repr__(self) -> str:
        return native.text(self.puzzle._native, self.tiles)


class Dominosa(ModelKind[Tiling, Tile], Pictured):
    """A grid of numbers to be cut into dominoes, each unordered pair once. See `dominosa`.

    Every long call takes the keywords `given` (tiles, or `TileMark`s), `clues` (the cells and
    dominoes whose rules to keep), `timeout`, `work` and `stop`.
    """

    def __init__(self, grid: NumberGrid, *, dominoes: Dominoes | None = None) -> None:
        # A data frame iterates over the names of its columns.
        rows = grid.to_numpy() if hasattr(grid, "to_numpy") else grid
        self._native = native.puzzle(rows, dominoes)

    def _solution(self, parts: list[Any]) -> Tiling:
        return Tiling(self, parts)

    @property
    def grid(self) -> list[list[int]]:
        """The numbers, row by row."""
        return native.grid(self._native)

    @property
    def dominoes(self) -> list[tuple[int, int]]:
        """The set, in rising order, each domino with its lower number first."""
        return native.dominoes(self._native)

    @property
    def placements(self) -> list[Tile]:
        """Every two neighbouring cells that show a domino of the set, in reading order."""
        return native.placements(self._native)

    def _ticks(self) -> list[Tile]:
        return self.placements

    def _native_solution(self, solution: object) -> list[Tile]:
        if not isinstance(solution, Tiling):
            raise WrongType(f"{kind_of(solution)} is no Tiling; take one from `solve`")
        return solution.tiles

    def __eq__(self, other: object) -> bool:
        return self._native == other._native if isinstance(other, Dominosa) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __getstate__(self) -> tuple[NumberGrid, Dominoes]:
        return self.grid, self.dominoes

    def __setstate__(self, state: tuple[NumberGrid, Dominoes]) -> None:
        self._native = native.puzzle(*state)

    def __repr__(self) -> str:
        return native.text(self._native, None)


def dominosa(grid: NumberGrid, *, dominoes: Dominoes | None = None) -> Dominosa:
    """A Dominosa, from its rows of numbers or from text.

    In text, a row ends at a line end or a `/`, and spaces, commas, semicolons, tabs or nothing
    stand between its numbers. The set is the full one, unless `dominoes` lists another. A grid that
    cannot hold the set raises an error that says why.
    """
    return Dominosa(grid, dominoes=dominoes)
