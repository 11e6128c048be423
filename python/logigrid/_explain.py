"""Explanations and hints."""

from ._base import PuzzleBase

__all__: list[str] = []


class ExplainMethods(PuzzleBase):
    __slots__ = ()
