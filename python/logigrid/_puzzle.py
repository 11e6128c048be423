"""The puzzle, with the methods of every feature, and the ways to read one."""

from __future__ import annotations

import os
import re

from . import _native
from ._base import wrap_puzzle
from ._builder import BuilderMethods
from ._count import CountMethods
from ._diagnose import DiagnoseMethods
from ._errors import invalid
from ._explain import ExplainMethods
from ._optimize import OptimizeMethods
from ._proof import ProofMethods
from ._score import ScoreMethods
from ._solve import SolveMethods
from ._wording import WordingMethods

__all__ = ["Puzzle", "load", "parse"]

# Every puzzle has a colon.
_FILE_NAME = re.compile(r"[^:\n]{1,260}\.lg")


class Puzzle(
    SolveMethods,
    ScoreMethods,
    OptimizeMethods,
    BuilderMethods,
    ExplainMethods,
    WordingMethods,
    CountMethods,
    DiagnoseMethods,
    ProofMethods,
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
    if isinstance(text, str) and _FILE_NAME.fullmatch(text):
        raise invalid("argument", f"{text!r} is a file's name, and not its text; use `load`")
    return wrap_puzzle(_native.Puzzle.parse(text))


def load(path: str | os.PathLike[str]) -> Puzzle:
    """Reads a puzzle from a `.lg` file, in any encoding that people save text in."""
    if isinstance(path, str) and "\n" in path.strip() and not os.path.exists(path):
        raise invalid("argument", "this is a puzzle's text, and not a file's name; use `parse`")
    return wrap_puzzle(_native.Puzzle.load(path))
