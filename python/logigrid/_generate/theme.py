"""The words that generated puzzles are drawn from."""

from __future__ import annotations

import os
from typing import Any

from .._base.errors import WrongType
from .._base.values import Immutable
from .._native import generate as native


class Theme(Immutable):
    """Titles, stories, categories and phrases, from which each generated puzzle draws its own.

    `Theme.parse(text)` and `Theme.load(path)` report every fault, each with its line.
    """

    __slots__ = ("_native",)

    def __init__(self, theme: native.Theme) -> None:
        if not isinstance(theme, native.Theme):
            raise WrongType("a Theme is not made directly; use `Theme.parse` or `Theme.load`")
        self._native = theme

    @staticmethod
    def parse(text: str | bytes) -> Theme:
        """Reads a theme from the text of its file."""
        return Theme(native.Theme(text))

    @staticmethod
    def load(path: str | os.PathLike[str]) -> Theme:
        """Reads a theme from a file."""
        return Theme(native.Theme.load(path))

    @property
    def kind(self) -> str:
        """The kind of puzzle that it has words for."""
        return self._native.kind()

    @property
    def languages(self) -> tuple[str, ...]:
        """The codes of its languages."""
        return tuple(self._native.languages())

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Theme):
            return NotImplemented
        return self._native.text() == other._native.text()

    def __hash__(self) -> int:
        return hash(self._native.text())

    def __reduce__(self) -> tuple[Any, ...]:
        return Theme.parse, (self._native.text(),)

    def __repr__(self) -> str:
        return f"<Theme: {self.kind}, in {', '.join(self.languages)}>"
