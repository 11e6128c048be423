"""Puzzles and clues in words."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from ._base import PuzzleBase, native_puzzle
from ._expr import Expr
from ._marks import ItemLike, Label, MarkLike
from ._native import wording as native

if TYPE_CHECKING:
    from ._puzzle import Puzzle

__all__ = ["English", "Phrase", "Sentence", "SentencePiece"]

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


@dataclass(frozen=True)
class Phrase:
    """One `phrase Category role: text` line."""

    category: str
    role: str
    text: str


class English:
    """Puts the parts of a puzzle into plain English that has one reading, in its own phrases."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._native = native_puzzle(puzzle)

    def puzzle(self) -> Sentence:
        """The whole puzzle: the text of `to_english`, in pieces."""
        return sentence(native.whole(self._native))

    def clue(self, clue: Label) -> Sentence:
        """What a clue's statement says, whatever wording its author gave the clue."""
        return sentence(native.clue(self._native, clue))

    def part(self, clue: Label, index: int) -> Sentence:
        """One of the separate facts that a clue holds, counted from 0."""
        return sentence(native.part(self._native, clue, index))

    def item(self, item: ItemLike) -> Sentence:
        """The row that an item names, as a sentence would call it: "the tea drinker"."""
        return sentence(native.item(self._native, item))

    def mark(self, mark: MarkLike) -> Sentence:
        """What a tick or a cross says."""
        return sentence(native.mark(self._native, mark))

    def expr(self, expr: Expr | str) -> Sentence:
        """A statement as a sentence, or an item term or a number as a phrase."""
        return sentence(native.expr(self._native, expr))

    def question(self, expr: Expr | str) -> Sentence:
        """The question that asks for a statement's truth, an item or a number."""
        return sentence(native.question(self._native, expr))


class WordingMethods(PuzzleBase):
    __slots__ = ()

    def to_english(self) -> str:
        """The whole puzzle in English, with every convention that its solution needs."""
        return native.to_english(self._native)

    @property
    def phrases(self) -> list[Phrase]:
        """How its categories are put into words."""
        return [Phrase(*phrase) for phrase in native.phrases(self._native)]
