"""The puzzle, with the methods of every feature, and the ways to read one."""

from __future__ import annotations

import os
import re

from .. import _native
from .._base.errors import WrongType, invalid, kind_of
from .._face.calls import Calls
from .base import wrap_puzzle
from .builder import BuilderMethods
from .count import CountMethods
from .count_results import Odds
from .diagnose import DiagnoseMethods
from .marks import Marks
from .score import ScoreMethods
from .solution import Solution
from .solve import Optimum, Outcome
from .wording import WordingMethods

# Every puzzle has a colon.
_FILE_NAME = re.compile(r"[^:\n]{1,260}\.lg")


class Puzzle(
    ScoreMethods,
    BuilderMethods,
    WordingMethods,
    CountMethods,
    DiagnoseMethods,
    Calls[Marks, Solution, Outcome, Odds, Optimum],
):
    """A checked logic puzzle, from `parse`, `load`, `Puzzle.from_json` or a `Builder`.

    It never changes, and can be shared between threads. Two puzzles are equal when their lines
    are, labels and wording included.
    """

    __slots__ = ()

    _solution = Solution
    _outcome = Outcome
    _optimum = Optimum

    def _odds(self, table: _native.count.Odds) -> Odds:
        return Odds(self, table)

    def _native_solution(self, solution: object) -> _native.Solution:
        if not isinstance(solution, Solution):
            raise WrongType(f"{kind_of(solution)} is no Solution; take one from `solve`")
        return solution._native

    def _has_callback(self) -> bool:
        return self._native.has_callback()

    @staticmethod
    def from_json(json: str | bytes) -> Puzzle:
        """Reads a puzzle that `to_json` wrote."""
        return wrap_puzzle(_native.Puzzle.from_json(json))


def parse(text: str | bytes) -> Puzzle:
    """Reads a puzzle from `.lg` text. A `ParseError` lists every fault in it."""
    if isinstance(text, str) and _FILE_NAME.fullmatch(text):
        raise invalid("argument", f"{text!r} is a file's name, and not its text; use `load`")
    return wrap_puzzle(_native.Puzzle.parse(text))


def load(path: str | os.PathLike[str]) -> Puzzle:
    """Reads a puzzle from a `.lg` file, in any encoding that people save text in."""
    if isinstance(path, str) and "\n" in path.strip() and not os.path.exists(path):
        raise invalid("argument", "this is a puzzle's text, and not a file's name; use `parse`")
    return wrap_puzzle(_native.Puzzle.load(path))
