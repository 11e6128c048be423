"""The printed puzzle in its parts."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from .sentence import Sentence, sentence


@dataclass(frozen=True)
class PrintedClue:
    """One clue, as it is printed."""

    label: str | None
    """What it is numbered by. Testimony goes by its speaker instead."""
    text: Sentence
    gloss: Sentence | None
    """Its plain meaning, where its author's wording may leave that in doubt."""


@dataclass(frozen=True)
class PrintedPuzzle:
    """The parts of `to_prose`, for an app that lays out its own page."""

    title: str | None
    story: list[str] = field(hash=False)
    figure: str | None
    """Lines that stand for its picture where there is only text, such as a grid of numbers."""
    categories: list[Sentence] = field(hash=False)
    rules: list[Sentence] = field(hash=False)
    """The conventions that its solution needs."""
    clues: list[PrintedClue] = field(hash=False)
    questions: list[Sentence] = field(hash=False)


def wrap_printed(parts: tuple[Any, ...]) -> PrintedPuzzle:
    (title, story, figure), lists, listed = parts
    categories, rules, questions = ([sentence(it) for it in each] for each in lists)
    clues = [
        PrintedClue(label, sentence(text), None if gloss is None else sentence(gloss))
        for label, text, gloss in listed
    ]
    return PrintedPuzzle(title, story, figure, categories, rules, clues, questions)
