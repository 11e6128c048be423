"""The calls that every kind of puzzle has."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import Decimal
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from .. import _native
from .._base.errors import WrongType, kind_of
from .._base.limits import StopReason, StopSignal
from .._base.sizes import ENTRIES
from .._base.values import Immutable
from .._native import Call, wording
from .._native.explain import Method
from .._native.solve import solve
from .explanation import Explanation, Steps
from .grade import Grade, wrap_grade
from .language import Language, native_language
from .outcome import OutcomeParts, Pulled
from .printed import PrintedPuzzle, wrap_printed
from .proof import Certificate, Check, Cnf, Verdict
from .steps import Step

if TYPE_CHECKING:
    from typing_extensions import Self

    from .._grid.expr import Expr
    from .._grid.marks import Labels

MarksT = TypeVar("MarksT")
SolutionT = TypeVar("SolutionT")
OutcomeT = TypeVar("OutcomeT")
OddsT = TypeVar("OddsT")
OptimumT = TypeVar("OptimumT")


def _kept(values: Any) -> Any:
    """An argument as it is now, in a form that can be read again."""
    is_fleeting = isinstance(values, Iterable) and not isinstance(values, (str, bytes, tuple))
    return ENTRIES.read(values) if is_fleeting and not hasattr(values, "keys") else values


def category_names(on: object) -> list[object] | None:
    if on is None:
        return None
    each = on if isinstance(on, Iterable) and not isinstance(on, str) else [on]
    return [getattr(category, "name", category) for category in ENTRIES.read(each)]


class Calls(Immutable, Generic[MarksT, SolutionT, OutcomeT, OddsT, OptimumT]):
    """A puzzle of any kind. A kind says only how its results are wrapped."""

    __slots__ = ()

    _native: Any
    _solution: Callable[[Any], SolutionT]
    _outcome: Callable[[OutcomeParts], OutcomeT]
    _optimum: Callable[..., OptimumT]

    @abstractmethod
    def _odds(self, table: _native.count.Odds) -> OddsT: ...

    @abstractmethod
    def _native_solution(self, solution: Any) -> object:
        """The inverse of `_solution`, for an argument."""

    def _has_callback(self) -> bool:
        return False

    def in_language(self, language: Language | str | None) -> Self:
        """The same puzzle, with its clues, hints and walk-throughs worded in this language.

        Its names, title and story stay as they are. Its phrases serve only the language that it
        is written in. `None` keeps that language. A model or a Dominosa has only English.
        """
        worded = None if language is None else native_language(language).word(self._native)
        if worded is None:
            return self
        copy = object.__new__(type(self))
        copy._native = worded
        return copy

    def to_prose(self, language: Language | str | None = None) -> str:
        """The whole puzzle as it is printed, in its own language or in this one."""
        return wording.to_prose(self.in_language(language)._native)

    def printed(self, language: Language | str | None = None) -> PrintedPuzzle:
        """The parts of `to_prose`, for an app that lays out its own page."""
        return wrap_printed(wording.printed(self.in_language(language)._native))

    def solve(
        self,
        *,
        given: MarksT | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> OutcomeT:
        """Finds a solution, and goes on to a second or to the proof that there is none.

        It starts from the marks in `given`, and keeps only the clues labelled in `clues`. After
        `timeout` seconds, `work` units or the signal `stop`, the status is "unknown".
        """
        return self._outcome(solve(timeout, work, stop, self._native, given, clues))

    def solutions(
        self,
        *,
        given: MarksT | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Iterator[SolutionT]:
        """All solutions, each found when it is asked for.

        `timeout` counts from this call, and `work` is for each pull. One that is cut short raises
        `Timeout` or `Stopped`, and loses nothing: the next goes on from there if it may.
        """
        call = Call(timeout, work, stop, self._native, given, clues)
        return Pulled(_native.solve.Solutions(self._native, call).pull, self._solution)

    def count(
        self,
        *,
        on: str | Iterable[str] | None = None,
        given: MarksT | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        memory: int | None = None,
        stop: StopSignal | None = None,
    ) -> int:
        """The exact number of solutions. It raises `Timeout` rather than return a part.

        With `on`, it counts the ways to fill just those categories of a grid. `memory` caps the
        cache, in bytes; 256 MB by default. At the cap, counting slows and stays right.
        """
        call = Call(timeout, work, stop, self._native, given, clues, memory)
        return _native.count.count(self._native, category_names(on), call)

    def odds(
        self,
        *,
        given: MarksT | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        memory: int | None = None,
        stop: StopSignal | None = None,
    ) -> OddsT:
        """The exact share of the solutions that each mark has. It raises `NoSolution`.

        A grid gives `Odds`, and other kinds a dict by tile or by `(variable, value)`.
        """
        call = Call(timeout, work, stop, self._native, given, clues, memory)
        return self._odds(_native.count.Odds(self._native, call))

    def sample(
        self,
        seed: int | str = 0,
        *,
        given: MarksT | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        memory: int | None = None,
        stop: StopSignal | None = None,
    ) -> SolutionT:
        """One solution, each as likely as any other. The same seed gives the same one."""
        call = Call(timeout, work, stop, self._native, given, clues, memory)
        return self._solution(_native.count.sample(self._native, seed, call))

    def optimize(
        self,
        *,
        improved: Callable[[int | Decimal, SolutionT], object] | None = None,
        given: MarksT | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> OptimumT:
        """Finds the best solution. A limit gives the best so far and a bound.

        `improved(value, solution)` is called for each solution that beats the last.
        """
        report = None if improved is None else lambda value, it: improved(value, self._solution(it))
        call = Call(timeout, work, stop, self._native, given, clues)
        value, found, proved, bound, stopped = _native.solve.optimize(self._native, report, call)
        reason = None if stopped is None else StopReason(stopped)
        solution = None if found is None else self._solution(found)
        return self._optimum(value, solution, proved, bound, reason)

    def explain(
        self,
        *,
        given: MarksT | None = None,
        clues: Labels | None = None,
        level: str | None = None,
        techniques: Iterable[str] | None = None,
        without: Iterable[str] | None = None,
        board: str = "pairs",
        style: str = "full",
        language: Language | str | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Explanation:
        """Solves it as a person would, always by the easiest technique that makes progress.

        It starts from the marks in `given`, and keeps only the clues labelled in `clues`. It uses
        only `techniques`, none of `without`, and none above `level`. It makes and cites only
        marks on the `board`: "pairs" for every two categories, or "rows" for each against the rows.
        The `style` "brief" cuts the walk-through's reasons down to the numbers of the clues.
        It is worded in `language`, or else in the puzzle's own.
        """
        given, clues, techniques, without = map(_kept, (given, clues, techniques, without))
        method = Method(level, techniques, without, board, style)
        call = Call(timeout, work, stop, self._native, given, clues)
        worded = self.in_language(language)
        again = partial(worded.explain, given=given, clues=clues, level=level, board=board)
        again = partial(again, techniques=techniques, without=without, style=style)
        return Explanation(_native.explain.explain(worded._native, method, call), worded, again)

    def grade(
        self,
        *,
        given: MarksT | None = None,
        clues: Labels | None = None,
        level: str | None = None,
        techniques: Iterable[str] | None = None,
        without: Iterable[str] | None = None,
        board: str = "pairs",
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Grade:
        """The grade of `explain`, with less work."""
        method = Method(level, techniques, without, board)
        call = Call(timeout, work, stop, self._native, given, clues)
        return wrap_grade(_native.explain.grade(self._native, method, call))

    def steps(
        self,
        *,
        given: MarksT | None = None,
        clues: Labels | None = None,
        level: str | None = None,
        techniques: Iterable[str] | None = None,
        without: Iterable[str] | None = None,
        board: str = "pairs",
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Steps:
        """The steps of `explain`, each made when it is asked for.

        `timeout` counts from this call, and `work` is for each pull.
        """
        method = Method(level, techniques, without, board)
        call = Call(timeout, work, stop, self._native, given, clues)
        return Steps(_native.explain.Steps(self._native, method, call), self)

    def hint(
        self,
        marks: MarksT | None = None,
        *,
        clues: Labels | None = None,
        level: str | None = None,
        techniques: Iterable[str] | None = None,
        without: Iterable[str] | None = None,
        board: str = "pairs",
        style: str = "full",
        language: Language | str | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Step | None:
        """The next step from a player's own marks; `None` when nothing more follows.

        `Step.hint` words it in three strengths. It raises `WrongMarks` if no solution agrees with
        the marks, and `NoSolution` if there is none even without them.
        """
        method = Method(level, techniques, without, board, style)
        call = Call(timeout, work, stop, self._native, marks, clues)
        worded = self.in_language(language)
        step = _native.explain.hint(worded._native, method, call)
        return None if step is None else Step(step, worded)

    def certify(
        self,
        claim: str | None = None,
        *,
        question: Expr | str | None = None,
        at_most: int | None = None,
        given: MarksT | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Certificate:
        """Proves a claim, or raises if it is not true.

        `claim` is "solution", "unique", "none", "all" (of `at_most` solutions, 100 by default),
        "forced" (for `question`, or the first `ask:` line) or "best". Without one, it proves the
        best value if there is an objective, and otherwise the strongest claim that is true.
        Of a model, a question is a variable's name.
        """
        call = Call(timeout, work, stop, self._native, given, clues)
        return Certificate(_native.proof.certify(self._native, claim, question, at_most, call))

    def certify_solution(
        self,
        solution: SolutionT | Mapping[str, Any],
        *,
        given: MarksT | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Certificate:
        """Certifies that this is a solution."""
        found = self._native_solution(solution)
        call = Call(timeout, work, stop, self._native, given, clues)
        return Certificate(_native.proof.certify_solution(self._native, found, call))

    def check(
        self,
        certificate: Certificate,
        *,
        given: MarksT | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Check:
        """Replays a certificate, under the marks and clues that it was made with."""
        if not isinstance(certificate, Certificate):
            found = kind_of(certificate)
            raise WrongType(f"{found} is no Certificate; use `certify` or `Certificate.from_json`")
        call = Call(timeout, work, stop, self._native, given, clues)
        parts = _native.proof.check(self._native, certificate._native, call)
        return Check(Verdict(parts[0]), *parts[1:])

    def solve_independently(
        self,
        at_most: int = 2,
        *,
        given: MarksT | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> list[SolutionT]:
        """Up to `at_most` solutions, by a second search that shares nothing with the engine.

        With fewer there are no more, so a list of one confirms that the solution is unique.
        """
        call = Call(timeout, work, stop, self._native, given, clues)
        found = _native.proof.solve_independently(self._native, at_most, call)
        return [self._solution(it) for it in found]

    def to_dimacs(
        self,
        *,
        given: MarksT | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Cnf:
        """The puzzle as clauses for a SAT solver. Questions and the objective are no part of it."""
        call = Call(timeout, work, stop, self._native, given, clues)
        text, clauses, names, shown, variable_count = _native.proof.to_dimacs(self._native, call)
        return Cnf(text, clauses, dict(enumerate(names, 1)), shown, variable_count)


AnyPuzzle: TypeAlias = Calls[Any, Any, Any, Any, Any]


def any_puzzle(puzzle: object) -> AnyPuzzle:
    """An argument that must be a puzzle, of any kind."""
    if not isinstance(puzzle, Calls):
        cure = "give its `.puzzle`" if hasattr(puzzle, "puzzle") else "use `parse` or `load` first"
        raise WrongType(f"{kind_of(puzzle)} is no Puzzle; {cure}")
    return puzzle


def check(puzzle: AnyPuzzle, certificate: Certificate, **options: Any) -> Check:
    """Replays a certificate against a puzzle of any kind, with the options of `Puzzle.check`."""
    return any_puzzle(puzzle).check(certificate, **options)
