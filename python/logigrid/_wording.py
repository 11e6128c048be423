"""Puzzles and clues in words."""

from ._base import PuzzleBase

__all__: list[str] = []


class WordingMethods(PuzzleBase):
    __slots__ = ()
