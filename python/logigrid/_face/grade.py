"""Levels, techniques and grades: the same for every kind of puzzle."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .._base.word import Word
from .._native import explain as native

if TYPE_CHECKING:
    from .._native.explain import _Grade

_LEVELS = dict(native.techniques())


class Level(Word):
    """How hard a technique or a puzzle is. Levels compare by that, and not by their spelling."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    EXTREME = "extreme"

    def _above(self, other: str) -> int:
        levels = list(Level)
        return levels.index(self) - levels.index(Level(other))

    def __lt__(self, other: str) -> bool:
        return self._above(other) < 0

    def __le__(self, other: str) -> bool:
        return self._above(other) <= 0

    def __gt__(self, other: str) -> bool:
        return self._above(other) > 0

    def __ge__(self, other: str) -> bool:
        return self._above(other) >= 0


class Ending(Word):
    """Where an explanation ends. It is stuck if more follows, but not by the techniques allowed."""

    SOLVED = "solved"
    OPEN = "open"
    CONTRADICTION = "contradiction"
    STUCK = "stuck"


class Technique(Word):
    """A kind of argument that a person would make. They are listed easiest first."""

    DIRECT_ENTRY = "direct_entry"
    CROSS_OUT = "cross_out"
    LAST_ONE_STANDING = "last_one_standing"
    TRANSPOSITION = "transposition"
    IMPLIED_DIFFERENCE = "implied_difference"
    BOUNDS = "bounds"
    OFFSETS = "offsets"
    EITHER_OR = "either_or"
    PAIRS = "pairs"
    IF_THEN = "if_then"
    TESTIMONY = "testimony"
    CONTINUATION = "continuation"
    ONLY_PLACEMENT = "only_placement"
    CROSS_ELIMINATION = "cross_elimination"
    TRANSITIVE_EITHER_OR = "transitive_either_or"
    TRANSITIVE_PAIR = "transitive_pair"
    COMPARATIVE_CHAIN = "comparative_chain"
    QUOTA = "quota"
    SELF_REFERENCE = "self_reference"
    ARITHMETIC = "arithmetic"
    COUNTING = "counting"
    CLUE_CHECK = "clue_check"
    OVERLAP = "overlap"
    COMBINATIONS = "combinations"
    CUT_OFF = "cut_off"
    FORCED_DUPLICATE = "forced_duplicate"
    NAKED_SET = "naked_set"
    HIDDEN_SET = "hidden_set"
    PIGEONHOLE = "pigeonhole"
    ROLL_CALL = "roll_call"
    STAGGERED_PAIR = "staggered_pair"
    COUNTING_PREDECESSORS = "counting_predecessors"
    BLOCK_FITTING = "block_fitting"
    SPACING = "spacing"
    SIMULTANEOUS_EQUATIONS = "simultaneous_equations"
    SIDE_BY_SIDE = "side_by_side"
    PATTERNS = "patterns"
    SAME_OR_OPPOSITE = "same_or_opposite"
    CORROBORATION = "corroboration"
    LOOP = "loop"
    OVERLAPPING_COUNTS = "overlapping_counts"
    COUNT_SET = "count_set"
    ARRANGEMENTS = "arrangements"
    PARITY = "parity"
    DOMINO_SET = "domino_set"
    SUPPOSITION = "supposition"
    NESTED_SUPPOSITION = "nested_supposition"

    @property
    def level(self) -> Level:
        """The lowest level that may use it."""
        return Level(_LEVELS[self])


@dataclass(frozen=True)
class Grade:
    """The measure of one explanation."""

    level: Level
    """The level of the hardest technique that was needed."""
    techniques: dict[Technique, int] = field(hash=False)
    """How many steps of the full log use each technique, easiest first, substeps aside."""
    suppositions: int
    """How many suppositions there are, nested ones included."""
    depth: int
    """How deep they nest: 0 if there are none."""
    score: int
    """The effort of all steps. It ranks puzzles within a level."""


def wrap_grade(fields: _Grade) -> Grade:
    level, counts, suppositions, depth, score = fields
    techniques = {Technique(name): count for name, count in counts}
    return Grade(Level(level), techniques, suppositions, depth, score)
