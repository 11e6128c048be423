"""Diagnosis."""

from ._base import PuzzleBase

__all__: list[str] = []


class DiagnoseMethods(PuzzleBase):
    __slots__ = ()
