"""Certificates."""

from ._base import PuzzleBase

__all__: list[str] = []


class ProofMethods(PuzzleBase):
    __slots__ = ()
