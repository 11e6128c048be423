"""The base of the enums whose members are plain words."""

from enum import Enum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing_extensions import Self


class Word(str, Enum):
    """A member equals its word, hashes like it, and prints as it."""

    if TYPE_CHECKING:

        def __new__(cls, value: object) -> Self: ...

    __str__ = str.__str__
    __repr__ = str.__repr__

    def __format__(self, format_spec: str) -> str:
        return str.__format__(self, format_spec)

    def __hash__(self) -> int:
        return str.__hash__(self)
