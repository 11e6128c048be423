"""The counts, samples and questions that only a grid has."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction

from .._base.limits import StopSignal
from .._face.calls import category_names
from .._face.outcome import Pulled
from .._face.steps import Step
from .._native import Call
from .._native import count as native
from .._native.explain import Method
from .base import PuzzleBase, wrap_puzzle
from .count_results import Frequency, Reasoning, Reply, wrap_reply
from .expr import Expr
from .marks import Labels, Marks
from .solution import Solution


class CountMethods(PuzzleBase):
    __slots__ = ()

    def has_at_least(
        self,
        count: int,
        *,
        on: str | Iterable[str] | None = None,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        memory: int | None = None,
        stop: StopSignal | None = None,
    ) -> bool:
        """Whether `count()` would give at least so many. It stops as soon as it knows."""
        call = Call(timeout, work, stop, self._native, given, clues, memory)
        return native.has_at_least(self._native, count, category_names(on), call)

    def counts_without(
        self,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        memory: int | None = None,
        stop: StopSignal | None = None,
    ) -> dict[str, int]:
        """For each clue's label, the number of solutions when it alone is left out."""
        call = Call(timeout, work, stop, self._native, given, clues, memory)
        return dict(native.counts_without(self._native, call))

    def counts_in_order(
        self,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        memory: int | None = None,
        stop: StopSignal | None = None,
    ) -> dict[str, int]:
        """For each clue's label, the number of solutions under it and those before it."""
        call = Call(timeout, work, stop, self._native, given, clues, memory)
        return dict(native.counts_in_order(self._native, call))

    def odds_of(
        self,
        statement: str | Expr,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        memory: int | None = None,
        stop: StopSignal | None = None,
    ) -> Fraction:
        """The exact share of the solutions in which a statement is true."""
        call = Call(timeout, work, stop, self._native, given, clues, memory)
        return Fraction(*native.odds_of(self._native, statement, call))

    def samples(
        self,
        seed: int | str = 0,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        memory: int | None = None,
        stop: StopSignal | None = None,
    ) -> Iterator[Solution]:
        """An endless run of independent, uniform solutions, which share one count.

        Take some with `itertools.islice`. The limits apply to the count, and to each draw.
        """
        call = Call(timeout, work, stop, self._native, given, clues, memory)
        return Pulled(native.Samples(self._native, seed, call).pull, Solution)

    def ask(
        self,
        statement: str | Expr,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Frequency:
        """Whether a statement holds "always", "never" or "sometimes". `answer` gives witnesses.

        With `clues` and `given`, "always" means that it follows from just those. If they
        contradict each other, it raises `NoSolution`.
        """
        call = Call(timeout, work, stop, self._native, given, clues)
        return Frequency(native.ask(self._native, statement, call))

    def answer(
        self,
        question: str | Expr,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Reply:
        """The values that an expression or an `ask` line can have, each with a witness."""
        call = Call(timeout, work, stop, self._native, given, clues)
        return wrap_reply(native.answer(self._native, question, call))

    def answers(
        self,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> list[Reply]:
        """The reply to each of the puzzle's `ask:` lines, in order."""
        call = Call(timeout, work, stop, self._native, given, clues)
        return [wrap_reply(reply) for reply in native.answers(self._native, call)]

    def explain_answer(
        self,
        question: str | Expr,
        *,
        given: Marks | None = None,
        clues: Labels | None = None,
        level: str | None = None,
        techniques: Iterable[str] | None = None,
        without: Iterable[str] | None = None,
        board: str = "pairs",
        style: str = "full",
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Reasoning:
        """Why a question has the answer that every solution gives. Any other question raises.

        The options are those of `explain`.
        """
        method = Method(level, techniques, without, board, style)
        call = Call(timeout, work, stop, self._native, given, clues)
        value, steps, text, puzzle, supposition = native.explain_answer(
            self._native, question, method, call
        )
        asked = wrap_puzzle(puzzle)
        return Reasoning(value, [Step(it, asked) for it in steps], text, asked, supposition)
