"""The languages that puzzles are worded in."""

from __future__ import annotations

import os
from collections.abc import Callable

from .._base.values import Immutable
from .._native import wording as native


class Language(Immutable):
    """A language, by its code: "en", "de" or "es". `load` reads any other from its file.

    Wherever a language is asked for, the code alone will do.
    """

    __slots__ = ("_native",)

    def __init__(self, code: str) -> None:
        self._native = native.Language(code)

    @staticmethod
    def parse(text: str | bytes) -> Language:
        """Reads a language file's text. A `ParseError` lists each missing or wrong message."""
        return _wrap(native.Language.parse(text))

    @staticmethod
    def load(path: str | os.PathLike[str]) -> Language:
        """Reads a language file. A `ParseError` lists each missing or wrong message."""
        return _wrap(native.Language.load(path))

    @property
    def code(self) -> str:
        """Its code, such as "de"."""
        return self._native.code()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Language):
            return NotImplemented
        return (self.code, self._native.source()) == (other.code, other._native.source())

    def __hash__(self) -> int:
        return hash(self.code)

    def __reduce__(self) -> tuple[Callable[[str], Language], tuple[str]]:
        source = self._native.source()
        return (Language, (self.code,)) if source is None else (Language.parse, (source,))

    def __repr__(self) -> str:
        return f"<Language {self.code}>"


def _wrap(loaded: native.Language) -> Language:
    language = object.__new__(Language)
    language._native = loaded
    return language


def native_language(language: Language | str) -> native.Language:
    return language._native if isinstance(language, Language) else native.Language(language)
