"""Counting, odds, samples and questions."""

from ._base import PuzzleBase

__all__: list[str] = []


class CountMethods(PuzzleBase):
    __slots__ = ()
