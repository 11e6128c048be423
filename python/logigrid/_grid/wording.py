"""Puzzles and clues in words."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from .._base.limits import StopSignal
from .._face.sentence import Sentence, sentence
from .._face.steps import CluePart, wrap_parts
from .._native import Call, explain, reply
from .._native import wording as native
from .base import PuzzleBase, native_puzzle
from .expr import Expr
from .marks import ItemLike, Label, Labels, MarkLike, Marks

if TYPE_CHECKING:
    from .puzzle import Puzzle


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
    def language(self) -> str:
        """The code of the language that it is worded in."""
        return self._native.language()

    def to_prompt(self) -> str:
        """The printed puzzle, with an instruction on the answer's form that `judge` reads."""
        return reply.to_prompt(self._native)

    @property
    def phrases(self) -> list[Phrase]:
        """How its categories are put into words."""
        return [Phrase(*phrase) for phrase in native.phrases(self._native)]

    def clue_parts(
        self,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> list[CluePart]:
        """The separate facts of each clue, judged by the marks in `given` and by no solution."""
        call = Call(timeout, work, stop, self._native, given, clues)
        return wrap_parts(explain.clue_parts(self._native, call))
