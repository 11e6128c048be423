"""Pictures and data frames."""

from ._base import PuzzleBase

__all__: list[str] = []


class PicturesMethods(PuzzleBase):
    __slots__ = ()
