"""The words that generated puzzles are drawn from."""

from __future__ import annotations

import os
from typing import Any

from .._base.values import Immutable
from .._native import generate as native


class Theme(Immutable):
    """Titles, stories, categories and phrases, from which each generated puzzle draws its own.

    `Theme(text)` and `Theme.load(path)` report every fault, each with its line.
    """

    __slots__ = ("_native",)

    def __init__(self, text: str | bytes) -> None:
        self._native = native.Theme(text)

    @staticmethod
    def load(path: str | os.PathLike[str]) -> Theme:
        """Reads a theme from a file."""
        theme = object.__new__(Theme)
        theme._native = native.Theme.load(path)
        return theme

    @property
    def text(self) -> str:
        """The text that it was read from."""
        return self._native.text()

    @property
    def kind(self) -> str:
        """The kind of puzzle that it has words for."""
        return self._native.kind()

    @property
    def languages(self) -> tuple[str, ...]:
        """The codes of its languages."""
        return tuple(self._native.languages())

    def __eq__(self, other: object) -> bool:
        return self.text == other.text if isinstance(other, Theme) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[Any, ...]:
        return Theme, (self.text,)

    def __repr__(self) -> str:
        return f"<Theme: {self.kind}, in {', '.join(self.languages)}>"
