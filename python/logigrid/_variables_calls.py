"""The calls that a model and a Dominosa share."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypedDict, TypeVar

from ._base import Immutable
from ._display import Shown
from ._explain import Explanation, Steps, kept
from ._grade import Grade, wrap_grade
from ._limits import StopReason, StopSignal
from ._native import Call
from ._native import variables as native
from ._native.explain import Method as NativeMethod
from ._proof import Certificate, Check, Cnf, native_certificate, wrap_check, wrap_cnf
from ._solve import Status, has_solution, outcome_text
from ._steps import Step

if TYPE_CHECKING:
    from typing_extensions import Unpack

S = TypeVar("S")
M = TypeVar("M")
T = TypeVar("T")


class Limits(TypedDict, total=False):
    timeout: float | None
    work: int | None
    stop: StopSignal | None


class Scope(Limits, total=False):
    clues: str | Iterable[str | int] | None


class Options(Scope, total=False):
    given: Iterable[Any] | Mapping[Any, Any] | None


class Method(TypedDict, total=False):
    level: str | None
    techniques: Iterable[str] | None
    without: Iterable[str] | None


class HintOptions(Scope, Method, total=False):
    pass


class StepOptions(Options, Method, total=False):
    pass


@dataclass(frozen=True, repr=False)
class ModelOutcome(Shown, Generic[S]):
    """What solving a model or a Dominosa found."""

    status: Status
    solution: S | None
    other: S | None
    """A second solution, where there is one."""
    stopped: StopReason | None
    """The limit that ended the search, if one did."""

    def __bool__(self) -> bool:
        return has_solution(self.solution, self.stopped)

    def __repr__(self) -> str:
        return outcome_text(self.status, self.stopped, self.solution, self.other)


class _Pulled(Iterator[T]):
    """Unlike a generator, it can go on after a pull has raised."""

    def __init__(self, pull: Callable[[], Any], wrap: Callable[[Any], T]) -> None:
        self._pull, self._wrap = pull, wrap

    def __next__(self) -> T:
        found = self._pull()
        if found is None:
            raise StopIteration
        return self._wrap(found)


class Calls(Immutable, Generic[S, M]):
    """`S` is a solution and `M` a mark.

    Every long call takes the keywords `given` (marks), `clues` (the labels of the rules to keep),
    `timeout` (seconds), `work` and `stop`. Those that make steps also take `level` (the hardest
    allowed), `techniques` (only these) and `without`.
    """

    _model: native.Model
    _mark: type[M]

    @abstractmethod
    def _solution(self, parts: list[Any]) -> S:
        """Wraps the native form of a solution."""

    def _request(
        self,
        *,
        given: Iterable[Any] | Mapping[Any, Any] | None = None,
        clues: str | Iterable[str | int] | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> native.Request:
        if isinstance(given, self._mark):
            given = [given]
        marks = given.items() if isinstance(given, Mapping) else given
        return native.Request(self._model, Call(timeout, work, stop), marks, clues)

    def _with_method(
        self,
        *,
        level: str | None = None,
        techniques: object = None,
        without: object = None,
        **rest: Any,
    ) -> tuple[native.Request, NativeMethod]:
        return self._request(**rest), NativeMethod(level, techniques, without)

    @property
    def clues(self) -> list[str]:
        """The labels of the rules."""
        return self._model.labels()

    def solve(self, **options: Unpack[Options]) -> ModelOutcome[S]:
        """Finds a solution, and goes on to a second or to the proof that there is none.

        It starts from the marks in `given`, and keeps only the rules labelled in `clues`. After
        `timeout` seconds, `work` units or the signal `stop`, the status is "unknown".
        """
        status, found, stopped = native.solve(self._request(**options))
        first, other, *_ = [*map(self._solution, found), None, None]
        return ModelOutcome(Status(status), first, other, StopReason(stopped) if stopped else None)

    def solutions(self, **options: Unpack[Options]) -> Iterator[S]:
        """All solutions, each found when it is asked for. The limits apply to each pull."""
        return _Pulled(native.Solutions(self._request(**options)).pull, self._solution)

    def solve_independently(self, at_most: int = 2, **options: Unpack[Options]) -> list[S]:
        """Up to `at_most` solutions, by a second search that shares nothing with the engine."""
        found = native.solve_independently(self._request(**options), at_most)
        return [self._solution(it) for it in found]

    def count(self, **options: Unpack[Options]) -> int:
        """The exact number of solutions. It raises `Timeout` rather than return a part."""
        return native.count(self._request(**options))

    def sample(self, seed: int | str = 0, **options: Unpack[Options]) -> S:
        """One solution, each as likely as any other. The same seed gives the same one."""
        return self._solution(native.sample(self._request(**options), seed))

    def explain(self, **options: Unpack[StepOptions]) -> Explanation:
        """Solves it as a person would, always by the easiest technique that makes progress.

        `level` caps the techniques, `techniques` lists the only ones allowed, and `without` those
        to leave out.
        """
        held: dict[str, Any] = {name: kept(value) for name, value in options.items()}
        lasting = {name: held[name] for name in held if name not in Limits.__annotations__}
        again = partial(self.explain, **lasting)
        return Explanation(native.explain(*self._with_method(**held)), self, again)

    def grade(self, **options: Unpack[StepOptions]) -> Grade:
        """The grade of `explain`, with less work."""
        return wrap_grade(native.grade(*self._with_method(**options)))

    def steps(self, **options: Unpack[StepOptions]) -> Steps:
        """The steps of the full log, each made when it is asked for."""
        return Steps(native.steps(*self._with_method(**options)))

    def hint(
        self, marks: Iterable[Any] | Mapping[Any, Any] = (), **options: Unpack[HintOptions]
    ) -> Step | None:
        """The next step from a player's own marks; `None` when done. It raises `WrongMarks`."""
        parts = native.hint(*self._with_method(given=marks, **options))
        return None if parts is None else Step(parts)

    def certify(
        self,
        claim: str | None = None,
        *,
        question: str | None = None,
        at_most: int | None = None,
        **options: Unpack[Options],
    ) -> Certificate:
        """Proves a claim, as `Puzzle.certify` does. A question is a variable's name."""
        return Certificate(native.certify(self._request(**options), claim, question, at_most))

    def check(self, certificate: Certificate, **options: Unpack[Options]) -> Check:
        """Replays a certificate, under the marks and rules that it was made with."""
        return wrap_check(native.check(self._request(**options), native_certificate(certificate)))

    def to_dimacs(self, **options: Unpack[Options]) -> Cnf:
        """The rules as clauses for a SAT solver. A callback or a symmetry must be left out."""
        return wrap_cnf(native.to_dimacs(self._request(**options)))
