"""Dominosa: cutting a grid of numbers into dominoes."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from ._display import Pictured, Tabular
from ._native import tiling as native
from ._native import variables as native_model
from ._variables_calls import Calls, Options

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Dominosa", "TileMark", "Tiling", "dominosa"]

Cell: TypeAlias = tuple[int, int]
Tile: TypeAlias = tuple[Cell, Cell]
Grid: TypeAlias = str | bytes | Iterable[str] | Iterable[Iterable[int]]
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
        return self.puzzle._native.tiling_text(self.tiles)


class Dominosa(Calls[Tiling, TileMark], Pictured):
    """A grid of numbers to be cut into dominoes, each unordered pair once. See `dominosa`.

    Every long call takes the keywords `given` (tiles, or `TileMark`s), `clues` (the cells and
    dominoes whose rules to keep), `timeout`, `work` and `stop`.
    """

    _mark = TileMark

    def __init__(self, grid: Grid, *, dominoes: Dominoes | None = None) -> None:
        # A data frame iterates over the names of its columns.
        rows = grid.to_numpy() if hasattr(grid, "to_numpy") else grid
        self._hold(native.Dominosa(rows, dominoes))

    def _hold(self, puzzle: native.Dominosa) -> None:
        self._native, self._model = puzzle, puzzle.model()

    def _solution(self, parts: list[Any]) -> Tiling:
        return Tiling(self, parts)

    @property
    def grid(self) -> list[list[int]]:
        """The numbers, row by row."""
        return self._native.grid()

    @property
    def dominoes(self) -> list[tuple[int, int]]:
        """The set, in rising order, each domino with its lower number first."""
        return self._native.dominoes()

    @property
    def placements(self) -> list[Tile]:
        """Every two neighbouring cells that show a domino of the set, in reading order."""
        return self._native.placements()

    def odds(self, **options: Unpack[Options]) -> dict[Tile, Fraction]:
        """Each placement's share of the tilings that agree with `given`. It raises `NoSolution`."""
        total, counts = native_model.odds(self._request(**options))
        shares = (Fraction(placed, total) for _, placed in counts)
        return dict(zip(self.placements, shares, strict=True))

    def __eq__(self, other: object) -> bool:
        return self._native == other._native if isinstance(other, Dominosa) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __getstate__(self) -> tuple[Grid, Dominoes]:
        return self.grid, self.dominoes

    def __setstate__(self, state: tuple[Grid, Dominoes]) -> None:
        self._hold(native.Dominosa(*state))

    def __repr__(self) -> str:
        return self._native.text()


def wrap_dominosa(puzzle: native.Dominosa) -> Dominosa:
    made = object.__new__(Dominosa)
    made._hold(puzzle)
    return made


def dominosa(grid: Grid, *, dominoes: Dominoes | None = None) -> Dominosa:
    """A Dominosa, from its rows of numbers or from text.

    In text, a row ends at a line end or a `/`, and spaces, commas, semicolons, tabs or nothing
    stand between its numbers. The set is the full one, unless `dominoes` lists another. A grid that
    cannot hold the set raises an error that says why.
    """
    return Dominosa(grid, dominoes=dominoes)
