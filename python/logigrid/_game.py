"""Games."""

from ._base import PuzzleBase

__all__: list[str] = []


class GameMethods(PuzzleBase):
    __slots__ = ()
