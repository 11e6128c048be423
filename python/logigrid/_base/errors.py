"""The exceptions. Every one derives from `Error`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .limits import StopReason


@dataclass(frozen=True)
class Fault:
    """One thing that is wrong with the input."""

    kind: str
    """Its sort, such as "syntax", "unknown_name" or "ambiguous"."""
    message: str
    """The cause and the cure."""
    part: str | None = None
    """The part of the puzzle, such as "clue 7"."""
    line: int | None = None
    """The line, from 1, where the fault has a place in a text."""
    column: int | None = None
    """The column in characters, from 1."""


class Error(Exception):
    """The base of every error that Logigrid raises."""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.args, self.__dict__


class InputError(Error, ValueError):
    """The input is at fault. `faults` lists every fault found, and the rest describe the first."""

    faults: list[Fault]

    def __init__(self, message: str, faults: Sequence[Fault] = ()) -> None:
        super().__init__(message)
        self.faults = list(faults) or [Fault("argument", message)]

    @property
    def kind(self) -> str:
        """The sort of the first fault."""
        return self.faults[0].kind

    @property
    def line(self) -> int | None:
        """The line of the first fault, from 1."""
        return self.faults[0].line

    @property
    def column(self) -> int | None:
        """The column of the first fault, from 1."""
        return self.faults[0].column


class ParseError(InputError):
    """A text could not be read. Printed, it shows each faulty line with the place marked."""


class FileError(InputError, OSError):
    """A file could not be read or written."""


class WrongMarks(InputError):
    """The marks given agree with no solution."""


class NoSolution(InputError):
    """The call needs a solution, and the puzzle has none."""


class WrongType(Error, TypeError):
    """A Python value of one type stands where another is needed."""


class Stopped(Error):
    """A limit ended the call before it had an answer. `reason` says which."""

    reason: StopReason

    def __init__(self, message: str, reason: StopReason = StopReason.SIGNAL) -> None:
        super().__init__(message)
        self.reason = reason


class Timeout(Stopped, TimeoutError):
    """The time or the work allowed ran out before the call had an answer."""


_BY_KIND = {"io": FileError, "wrong_marks": WrongMarks, "no_solution": NoSolution}


def kind_of(value: object) -> str:
    """Its type, for a message: "a str", "an int"."""
    name = type(value).__name__
    return f"{'an' if name[0] in 'AEIOUaeiou' else 'a'} {name}"


def invalid(kind: str, message: str) -> InputError:
    """The error for one fault. The message gives the cause and the cure."""
    return from_faults(message, [(kind, message)], from_reader=False)


def from_faults(message: str, fields: Sequence[tuple[Any, ...]], from_reader: bool) -> InputError:
    faults = [Fault(*each) for each in fields]
    usual = ParseError if from_reader else InputError
    return _BY_KIND.get(faults[0].kind if faults else "", usual)(message, faults)


def from_stop(message: str, reason: str) -> Stopped:
    return (Stopped if reason == StopReason.SIGNAL else Timeout)(message, StopReason(reason))
