"""Marking someone's answer."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from .._base.errors import WrongType, kind_of
from .._base.limits import StopSignal
from .._base.sizes import ENTRIES, ITEMS
from .._native import Call
from .._native import score as native
from .base import PuzzleBase
from .marks import Labels, Marks
from .solution import Solution


@dataclass(frozen=True)
class Score:
    """How an answer fares. A cell is one row in one category other than the first.

    Where the puzzle has several solutions, cells are marked against the one nearest the answer.
    """

    solved: bool
    """Whether the answer is whole, and is a solution."""
    right: int
    wrong: int
    blank: int
    broken: list[str]
    """The labels of the clues that the filled cells break, whatever the blank ones hold."""


def _rows(answer: Any) -> list[object]:
    if isinstance(answer, Solution):
        return list(answer.rows())
    if hasattr(answer, "to_dict"):
        return list(answer.to_dict("records"))
    if not isinstance(answer, Iterable):
        raise WrongType(f"{kind_of(answer)} is no answer; give a list of rows")
    return ENTRIES.read(answer)


def answer_rows(answer: object) -> list[list[tuple[object, list[object]]]]:
    """Each row's categories, with its items in them."""
    return ENTRIES.read_nested(_rows(answer), _cells, lambda row: sum(len(it) for _, it in row))


def _cells(row: object) -> list[tuple[object, list[object]]]:
    if not isinstance(row, Mapping):
        raise WrongType(f"{kind_of(row)} is no row; give a dict of {{category: item}}")
    return [(key, _items(it)) for key, it in row.items() if not isinstance(it, str) or it.strip()]


def _items(cell: object) -> list[object]:
    if isinstance(cell, Iterable) and not isinstance(cell, (str, bytes)):
        return ITEMS.read(cell)
    is_nan = isinstance(cell, float) and cell != cell
    return [] if cell is None or is_nan else [cell]


class ScoreMethods(PuzzleBase):
    __slots__ = ()

    def score(
        self,
        rows: Iterable[Mapping[str, Any]] | Solution,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Score:
        """Marks an answer, whole or partial: rows as `Solution.rows` gives them, in any order.

        A cell that is left out or is "" is blank, and so is None where the row must have an item.
        A data frame with a column for each category will do too.
        """
        call = Call(timeout, work, stop, self._native, given, clues)
        return Score(*native.score(self._native, answer_rows(rows), call))
