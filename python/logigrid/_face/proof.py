"""Certificates, the verdicts on them, and formulas for SAT solvers."""

from __future__ import annotations

from dataclasses import dataclass, field
from decimal import Decimal

from .._base.errors import WrongType
from .._base.values import Immutable, counted
from .._base.word import Word
from .._native import proof as native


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
