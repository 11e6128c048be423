"""The puzzle, with the methods of every feature, and the ways to read one."""

from __future__ import annotations

import os

from . import _native
from ._base import wrap_puzzle
from ._builder import BuilderMethods
from ._count import CountMethods
from ._diagnose import DiagnoseMethods
from ._explain import ExplainMethods
from ._game import GameMethods
from ._optimize import OptimizeMethods
from ._pictures import PicturesMethods
from ._proof import ProofMethods
from ._score import ScoreMethods
from ._solve import SolveMethods
from ._wording import WordingMethods

__all__ = ["Puzzle", "load", "parse"]


class Puzzle(
    SolveMethods,
    ScoreMethods,
    OptimizeMethods,
    BuilderMethods,
    ExplainMethods,
    WordingMethods,
    GameMethods,
    CountMethods,
    DiagnoseMethods,
    ProofMethods,
    PicturesMethods,
):
    """A checked logic puzzle, from `parse`, `load`, `Puzzle.from_json` or a `Builder`.

    It never changes, and can be shared between threads. Two puzzles are equal when their lines
    are, labels and wording included.
    """

    __slots__ = ()

    @staticmethod
    def from_json(json: str | bytes) -> Puzzle:
        """Reads a puzzle that `to_json` wrote."""
        return wrap_puzzle(_native.Puzzle.from_json(json))


def parse(text: str | bytes) -> Puzzle:
    """Reads a puzzle from `.lg` text. A `ParseError` lists every fault in it."""
    return wrap_puzzle(_native.Puzzle.parse(text))


def load(path: str | os.PathLike[str]) -> Puzzle:
    """Reads a puzzle from a `.lg` file, in any encoding that people save text in."""
    return wrap_puzzle(_native.Puzzle.load(path))
