"""What a search gives, for a puzzle of any kind."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Generic, TypeAlias, TypeVar, cast

from .._base.display import Shown
from .._base.errors import from_stop
from .._base.limits import StopReason
from .._base.values import Immutable
from .._base.word import Word

S = TypeVar("S")

OutcomeParts: TypeAlias = tuple[str, Any, Any, str | None]
"""The status, the two solutions, and the limit that ended the search."""


class Status(Word):
    """How many solutions a puzzle has. It is unknown where a limit ended the search first."""

    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    UNKNOWN = "unknown"


class BaseOutcome(Immutable, Shown, Generic[S]):
    __slots__ = ("_parts",)

    def __init__(self, parts: OutcomeParts) -> None:
        self._parts = parts

    @property
    def status(self) -> Status:
        """One of "unique", "multiple", "none" and "unknown"."""
        return Status(self._parts[0])

    @property
    def solution(self) -> S | None:
        """The first solution found."""
        return cast("S | None", self._parts[1])

    @property
    def other(self) -> S | None:
        """A second solution, where there is one."""
        return cast("S | None", self._parts[2])

    @property
    def stopped(self) -> StopReason | None:
        """The limit that ended the search, if one did."""
        return None if self._parts[3] is None else StopReason(self._parts[3])

    def __bool__(self) -> bool:
        """A stop must not pass for "no solution", so it raises."""
        _, found, _, stopped = self._parts
        if found is None and stopped is not None:
            raise from_stop(f"stopped by {stopped} before any solution; test `.status`", stopped)
        return found is not None

    def __eq__(self, other: object) -> bool:
        return self._parts == other._parts if isinstance(other, BaseOutcome) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._parts)

    def __getstate__(self) -> OutcomeParts:
        return self._parts[0], self.solution, self.other, self._parts[3]

    def __setstate__(self, state: OutcomeParts) -> None:
        self._parts = state

    def _heading(self) -> str:
        return {
            Status.UNIQUE: "unique: exactly one solution",
            Status.MULTIPLE: "multiple: here are two of the solutions",
            Status.NONE: "none: no solution",
            Status.UNKNOWN: f"unknown: stopped by {self.stopped}",
        }[self.status]

    def __repr__(self) -> str:
        found = (repr(it) for it in (self.solution, self.other) if it is not None)
        return "\n\n".join([self._heading(), *found])


@dataclass(frozen=True)
class BaseOptimum(Generic[S]):
    value: int | Decimal | None
    """The objective's value in the solution."""
    solution: S | None
    proved: bool
    """Whether nothing is better; with no solution, whether there is none at all."""
    bound: int | Decimal | None
    """No solution is better than this. It is the value, once that is proved best."""
    stopped: StopReason | None
    """The limit that ended the search before the proof."""


class Pulled(Iterator[S]):
    """Solutions one at a time. Unlike a generator, it can go on after a pull has raised."""

    def __init__(self, pull: Callable[[], Any], wrap: Callable[[Any], S]) -> None:
        self._pull, self._wrap = pull, wrap

    def __next__(self) -> S:
        found = self._pull()
        if found is None:
            raise StopIteration
        return self._wrap(found)

    def __repr__(self) -> str:
        return "<iterator of solutions>"
