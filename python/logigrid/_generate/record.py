"""A generated puzzle, with all that is known of it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from .._base.display import Pictured, html, svg
from .._base.errors import WrongType
from .._base.limits import StopSignal
from .._base.values import Immutable
from .._face.grade import Grade, wrap_grade
from .._face.language import Language
from .._face.proof import Certificate
from .._models.base import wrap_any
from .._native import Call
from .._native import generate as native
from .request import PuzzleKind, Request, wrap_request


@dataclass(frozen=True)
class Verified:
    """What the two checks found. Equality ignores how long they took."""

    unique: bool
    """The independent search found exactly one solution."""
    solved_without_guessing: bool
    """The reasoner finished with the techniques of the puzzle's level."""
    time: float = field(compare=False)
    """The seconds that the checks took."""
    certificate: Certificate | None = field(hash=False)


class Record(Immutable, Pictured):
    """A generated puzzle with its solution, its grade, how it was made and how it was checked."""

    __slots__ = ("_native",)

    def __init__(self, record: native.Record) -> None:
        if not isinstance(record, native.Record):
            raise WrongType("a Record is not made directly; use `generate` or `from_json`")
        self._native = record

    @staticmethod
    def from_json(json: str | bytes) -> Record:
        """Reads what `to_json` wrote, or a line of a batch. `verify` checks what it claims."""
        return Record(native.Record.from_json(json))

    def to_json(self) -> str:
        """Versioned JSON, in the format that the manual gives."""
        return self._native.to_json()

    def to_prose(self, language: Language | str | None = None) -> str:
        """The puzzle as it would be printed, in its own language or in this one."""
        return self._native.to_prose() if language is None else self.puzzle.to_prose(language)

    def to_english(self) -> str:
        """The puzzle as it would be printed in English."""
        return self._native.to_english()

    @property
    def puzzle(self) -> Any:
        """The puzzle, of the kind that was asked for."""
        return self.solution.puzzle

    @property
    def solution(self) -> Any:
        """Its one solution."""
        puzzle, solution = self._native.solved()
        return wrap_any(puzzle)._solution(solution)

    @property
    def grade(self) -> Grade:
        """How hard it is."""
        return wrap_grade(self._native.grade())

    @property
    def fingerprint(self) -> str:
        """What it shares with the puzzles that differ from it only in names and order."""
        return self._native.fingerprint()

    @property
    def request(self) -> Request:
        """The request that gave it."""
        return wrap_request(self._native.request())

    @property
    def kind(self) -> PuzzleKind:
        """The kind of puzzle."""
        return PuzzleKind(self._native.made()[0])

    @property
    def index(self) -> int:
        """Its place in the request's series."""
        return self._native.made()[1]

    @property
    def version(self) -> int:
        """The version of the generator that made it."""
        return self._native.made()[2]

    @property
    def spare_clues(self) -> list[str]:
        """The labels of the true clues that were added though they are not needed."""
        return self._native.made()[3]

    @property
    def irrelevant_clues(self) -> list[str]:
        """The labels of the clues that were added though they say nothing of the grid."""
        return self._native.made()[4]

    @property
    def verified(self) -> Verified:
        """What the checks found when it was made."""
        unique, solved, time, proof = self._native.verified()
        return Verified(unique, solved, time, None if proof is None else Certificate(proof))

    def verify(
        self,
        *,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> bool:
        """Checks the record again, from its puzzle alone.

        Returns True, or raises an `InputError` with a fault for each thing that is not so.
        """
        self._native.verify(Call(timeout, work, stop))
        return True

    def __eq__(self, other: object) -> bool:
        return self._native == other._native if isinstance(other, Record) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def __reduce__(self) -> tuple[Any, ...]:
        return Record.from_json, (self.to_json(),)

    def __str__(self) -> str:
        return self.to_prose()

    def __repr__(self) -> str:
        return f"<Record {self.index}: {self.grade.level} {self.kind}, {self.fingerprint}>"


html.register(Record, lambda record: html(record.puzzle))
svg.register(Record, lambda record: svg(record.puzzle))
