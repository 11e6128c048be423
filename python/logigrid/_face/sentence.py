"""Text in pieces."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

NativePieces: TypeAlias = Iterable[tuple[str, tuple[str, str] | None, str | None]]


@dataclass(frozen=True)
class SentencePiece:
    """A run of a sentence: plain words, or the mention of an item or of a clue."""

    text: str
    item: tuple[str, str] | None = None
    """The `(category, item)` that it mentions."""
    clue: str | None = None
    """The label of the clue that it mentions."""

    @property
    def kind(self) -> Literal["text", "item", "clue"]:
        """Which of the three it is."""
        if self.item is not None:
            return "item"
        return "text" if self.clue is None else "clue"


class Sentence(str):
    """A `str` that also comes in `pieces`, so that an app can put icons in it."""

    pieces: tuple[SentencePiece, ...]

    def __new__(cls, pieces: Iterable[SentencePiece | str] | str = ()) -> Sentence:
        runs = [pieces] if isinstance(pieces, str) else pieces
        kept = tuple(SentencePiece(str(run)) if isinstance(run, str) else run for run in runs)
        made = super().__new__(cls, "".join(piece.text for piece in kept))
        made.pieces = kept
        return made


def sentence(pieces: NativePieces) -> Sentence:
    return Sentence(SentencePiece(*piece) for piece in pieces)
