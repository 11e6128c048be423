"""Certificates, their checker, the second search, and export to SAT solvers."""

from __future__ import annotations

from dataclasses import dataclass, field
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from ._base import Immutable, PuzzleBase, counted
from ._errors import WrongType, kind_of
from ._expr import Expr
from ._limits import StopSignal
from ._marks import Labels, Marks
from ._native import Call
from ._native import proof as native
from ._solution import Solution
from ._word import Word

if TYPE_CHECKING:
    from ._native.proof import _Check, _Cnf

__all__ = ["Certificate", "Check", "Claim", "Cnf", "Verdict", "check"]


class Claim(Word):
    """What a certificate says of the solutions that it lists."""

    SOLUTION = "solution"
    UNIQUE = "unique"
    NONE = "none"
    ALL = "all"
    FORCED = "forced"
    BEST = "best"


class Verdict(Word):
    """What the checker makes of a certificate."""

    CHECKED = "checked"
    CHECKED_WITH_OBLIGATIONS = "checked with obligations"
    REJECTED = "rejected"


class Certificate(Immutable):
    """A claim about a puzzle, with a proof. It is worth nothing until `check` has replayed it."""

    __slots__ = ("_native",)

    def __init__(self, certificate: native.Certificate) -> None:
        if not isinstance(certificate, native.Certificate):
            raise WrongType("a Certificate is not made directly; use `certify` or `from_json`")
        self._native = certificate

    @staticmethod
    def from_json(json: str | bytes) -> Certificate:
        """Reads what `to_json` wrote."""
        return Certificate(native.Certificate.from_json(json))

    def to_json(self) -> str:
        """Versioned JSON, in the format that the manual gives."""
        return self._native.to_json()

    @property
    def claim(self) -> Claim:
        """One of "solution", "unique", "none", "all", "forced" and "best"."""
        return Claim(self._native.claim())

    @property
    def question(self) -> str | None:
        """The question of a forced answer."""
        return self._native.question()

    @property
    def value(self) -> bool | int | Decimal | str | None:
        """The forced answer or the best value."""
        return self._native.value()

    @property
    def solutions(self) -> list[list[tuple[str, ...]]]:
        """The solutions that it lists, each as the names of its true choices.

        A name is `(row, category, item)`, `(clue label,)` or `(variable, value)`.
        """
        names = dict(enumerate(self._native.choices(), 1))
        solutions = self._native.solutions()
        return [[names.get(tick, (f"choice {tick}",)) for tick in ticks] for ticks in solutions]

    @property
    def step_count(self) -> int:
        """How many steps its proof has."""
        return self._native.step_count()

    def __eq__(self, other: object) -> bool:
        return self._native == other._native if isinstance(other, Certificate) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.claim, self.step_count))

    def __getstate__(self) -> str:
        return self.to_json()

    def __setstate__(self, json: str) -> None:
        self._native = native.Certificate.from_json(json)

    def __repr__(self) -> str:
        value = f" {self.value!r}" if self.claim in (Claim.FORCED, Claim.BEST) else ""
        listed = counted(len(self._native.solutions()), "solution")
        return f"<Certificate: {self.claim}{value}, {listed}, {counted(self.step_count, 'step')}>"


@dataclass(frozen=True, repr=False)
class Check:
    """The result of replaying a certificate. It is false where the certificate is rejected."""

    verdict: Verdict
    reason: str | None
    """Why it was rejected, with the failing step."""
    obligations: list[str]
    """What was taken on trust: each is "callback: …" or "symmetry: …"."""
    flaw: str | None
    """The stable name of the way in which it is wrong, such as "does_not_follow"."""
    step: int | None
    """The failing step, from 0, if the fault lies in one."""

    def __bool__(self) -> bool:
        return self.verdict != Verdict.REJECTED

    def __repr__(self) -> str:
        heading = str(self.verdict) if self.reason is None else f"{self.verdict}: {self.reason}"
        return "\n- ".join([heading, *self.obligations])


@dataclass(frozen=True)
class Cnf:
    """A formula whose models are a puzzle's solutions. `str` gives its DIMACS text."""

    text: str = field(repr=False)
    clauses: list[list[int]] = field(repr=False)
    choices: dict[int, tuple[str, ...]] = field(repr=False)
    """What the first variables stand for, named as in a certificate. They settle all the others."""
    shown: list[int] = field(repr=False)
    """The variables that tell solutions apart: all choices but the truth of a clue left out."""
    variable_count: int

    def __str__(self) -> str:
        return self.text


def wrap_check(parts: _Check) -> Check:
    return Check(Verdict(parts[0]), *parts[1:])


def wrap_cnf(parts: _Cnf) -> Cnf:
    text, clauses, names, shown, variable_count = parts
    return Cnf(text, clauses, dict(enumerate(names, 1)), shown, variable_count)


def native_certificate(certificate: object) -> native.Certificate:
    """The native half of an argument that must be a certificate."""
    if not isinstance(certificate, Certificate):
        found = kind_of(certificate)
        raise WrongType(f"{found} is no Certificate; use `certify` or `Certificate.from_json`")
    return certificate._native


@runtime_checkable
class _Checkable(Protocol):
    def check(self, certificate: Certificate) -> Check: ...


def check(puzzle: _Checkable, certificate: Certificate, **options: Any) -> Check:
    """Replays a certificate against a puzzle of any kind, with the options of `Puzzle.check`."""
    if not isinstance(puzzle, _Checkable):
        raise WrongType(f"{kind_of(puzzle)} is no puzzle; use `parse` or `load` first")
    return puzzle.check(certificate, **options)


class ProofMethods(PuzzleBase):
    __slots__ = ()

    def certify(
        self,
        claim: str | None = None,
        *,
        question: Expr | str | None = None,
        at_most: int | None = None,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Certificate:
        """Proves a claim, or raises if it is not true.

        `claim` is "solution", "unique", "none", "all" (of `at_most` solutions, 100 by default),
        "forced" (for `question`, or the first `ask:` line) or "best". Without one, it proves the
        best value if there is an objective, and otherwise the strongest claim that is true.
        """
        call = Call(timeout, work, stop, self._native, given, clues)
        return Certificate(native.certify(self._native, claim, question, at_most, call))

    def certify_solution(
        self,
        solution: Solution,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Certificate:
        """Certifies that this is a solution."""
        if not isinstance(solution, Solution):
            raise WrongType(f"{kind_of(solution)} is no Solution; take one from `solve`")
        call = Call(timeout, work, stop, self._native, given, clues)
        return Certificate(native.certify_solution(self._native, solution._native, call))

    def check(
        self,
        certificate: Certificate,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Check:
        """Replays a certificate, under the marks and clues that it was made with."""
        call = Call(timeout, work, stop, self._native, given, clues)
        return wrap_check(native.check(self._native, native_certificate(certificate), call))

    def solve_independently(
        self,
        at_most: int = 2,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> list[Solution]:
        """Up to `at_most` solutions, by a second search that shares nothing with the engine.

        With fewer there are no more, so a list of one confirms that the solution is unique.
        """
        call = Call(timeout, work, stop, self._native, given, clues)
        return [Solution(it) for it in native.solve_independently(self._native, at_most, call)]

    def to_dimacs(
        self,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Cnf:
        """The puzzle as clauses for a SAT solver. Questions and the objective are no part of it."""
        call = Call(timeout, work, stop, self._native, given, clues)
        return wrap_cnf(native.to_dimacs(self._native, call))
