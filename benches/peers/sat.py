"""The SAT solvers and the model counter. Their time is search alone, less the cost of the calls."""

import time
from typing import Any

import pyganak
from cnf import Encoding, encode
from common import Record, Result
from pysat.solvers import Cadical195, Minisat22

SOLVERS = {"MiniSat": Minisat22, "CaDiCaL": Cadical195}


def timed(solver: Any) -> tuple[float, bool]:
    """Processor time leaves out what others ran meanwhile, but costs more to read."""
    before, start = time.process_time(), time.perf_counter()
    satisfiable = solver.solve()
    return min(time.perf_counter() - start, time.process_time() - before), satisfiable


def call_cost(kind: Any) -> float:
    """What a call from Python takes when the solver already knows that there is no solution."""
    with kind(bootstrap_with=[[1], [-1]]) as solver:
        return min(timed(solver)[0] for _ in range(1000))


def once(kind: Any, encoding: Encoding, overhead: float) -> Result:
    with kind(bootstrap_with=encoding.clauses) as solver:
        first, satisfiable = timed(solver)
        if not satisfiable:
            return Result(first - overhead, ["none", None])
        true = {literal for literal in solver.get_model() if literal > 0}
        solver.add_clause(encoding.exclusion(true))
        second, another = timed(solver)
    return Result(first + second - 2 * overhead, encoding.answer(1 + another, true))


def solve(name: str, puzzles: list[Record]) -> list[Result]:
    """Each puzzle's best time, over passes through the set: at least two, and three seconds."""
    kind, encodings = SOLVERS[name], [encode(puzzle) for puzzle in puzzles]
    overhead, started = call_cost(kind), time.monotonic()
    passes: list[list[Result]] = []
    while len(passes) < 2 or time.monotonic() - started < 3:
        passes.append([once(kind, encoding, overhead) for encoding in encodings])
    return [min(runs, key=lambda run: run.seconds) for runs in zip(*passes, strict=True)]


def count(puzzles: list[Record]) -> list[Result]:
    results = []
    for puzzle in puzzles:
        counter = pyganak.Counter()
        counter.add_clauses(encode(puzzle).clauses)
        start = time.perf_counter()
        total = counter.count()
        results.append(Result(time.perf_counter() - start, str(total)))
    return results
