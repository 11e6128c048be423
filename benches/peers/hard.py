"""Hard puzzles with arithmetic, quantifiers and many liars, each as text and as a CP-SAT model.

Every clue is drawn at random and is true of a hidden solution.
"""

import itertools
import random
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from common import STATUSES, Result
from ortools.sat.python import cp_model


@dataclass
class Twin:
    """One puzzle in both forms."""

    lines: list[str]
    model: Any = field(default_factory=cp_model.CpModel)
    variables: list[Any] = field(default_factory=list)
    #: From the values of `variables` to the rows of each item.
    rows: Callable[[list[int]], list[list[int]]] = lambda values: [[value] for value in values]

    def clue(self, statement: str) -> None:
        self.lines.append(f"{len(self.lines)}. {statement}")

    def permutation(self, size: int) -> list[Any]:
        variables = [self.model.new_int_var(0, size - 1, "") for _ in range(size)]
        self.model.add_all_different(variables)
        self.variables += variables
        return variables


def listed(rows: Any) -> str:
    return ", ".join(f"p{row}" for row in rows)


def islanders(dice: random.Random) -> Twin:
    """100 islanders, who each say how many knights there are among five others."""
    rows = range(100)
    twin = Twin(
        [
            f"Name: {listed(rows)}",
            "Kind (repeats): knight, knave",
            "truthful: knight",
            "lying: knave",
        ]
    )
    knights = twin.variables = [twin.model.new_bool_var("") for _ in rows]
    twin.rows = lambda values: [[row for row in rows if values[row] == kind] for kind in (1, 0)]
    hidden = [dice.random() < 0.5 for _ in rows]
    for speaker in [*rows, *dice.sample(rows, 60)]:
        while True:
            group, amount, exact = dice.sample(rows, 5), dice.randint(2, 3), dice.random() < 0.6
            actual = sum(hidden[row] for row in group)
            if (actual == amount if exact else actual >= amount) == hidden[speaker]:
                break
        claim = f"count(x in ({listed(group)}): x is knight) {'=' if exact else '>='} {amount}"
        twin.lines.append(f"p{speaker} says: {claim}")
        total = sum(knights[row] for row in group)
        twin.model.add(total == amount if exact else total >= amount).only_enforce_if(
            knights[speaker]
        )
        twin.model.add(total != amount if exact else total < amount).only_enforce_if(
            ~knights[speaker]
        )
    return twin


def sums(dice: random.Random) -> Twin:
    """12 rows with two numbers each, and totals over small groups of them."""
    rows = range(12)
    twin = Twin([f"Name: {listed(rows)}", "A: 0..11", "B: 0..11"])
    numbers = {name: twin.permutation(12) for name in "AB"}
    twin.rows = lambda values: [[values[at : at + 12].index(n)] for at in (0, 12) for n in rows]
    hidden = {name: dice.sample(rows, 12) for name in "AB"}
    for _ in range(17):
        groups = {name: dice.sample(rows, dice.randint(2, 3)) for name in "AB"}
        total = sum(hidden[name][row] for name in "AB" for row in groups[name])
        twin.clue(
            " + ".join(f"sum(x in ({listed(groups[n])}): {n}(x))" for n in "AB") + f" = {total}"
        )
        twin.model.add(sum(numbers[name][row] for name in "AB" for row in groups[name]) == total)
    return twin


def seating(dice: random.Random) -> Twin:
    """20 guests at a round table, who must sit near to or far from each other."""
    rows = range(20)
    twin = Twin(["Seat (circular): 1..20", f"Name: {listed(rows)}"])
    seats, hidden = twin.permutation(20), [0, *dice.sample(range(1, 20), 19)]
    twin.clue("p0 is Seat[1]")
    twin.model.add(seats[0] == 0)
    twin.clue(f"Seat(p1) {'<=' if hidden[1] <= 10 else '>'} 11")
    twin.model.add(seats[1] <= 10 if hidden[1] <= 10 else seats[1] > 10)
    for a, b in dice.sample(list(itertools.combinations(rows, 2)), 70):
        gap = min((hidden[a] - hidden[b]) % 20, (hidden[b] - hidden[a]) % 20)
        low, high = next(band for band in [(1, 3), (4, 6), (7, 10)] if gap <= band[1])
        twin.clue(f"{low} <= gap(Seat, p{a}, p{b}) <= {high}")
        steps = [step for step in range(-19, 20) if low <= min(step % 20, -step % 20) <= high]
        twin.model.add_linear_expression_in_domain(
            seats[a] - seats[b], cp_model.Domain.from_values(steps)
        )
    return twin


FAMILIES = {"islanders-100": islanders, "sums-12": sums, "seating-20": seating}


class FirstTwo(cp_model.CpSolverSolutionCallback):
    def __init__(self, variables: list[Any]) -> None:
        super().__init__()
        self.variables = variables
        self.found: list[list[int]] = []

    def on_solution_callback(self) -> None:
        self.found.append([self.value(variable) for variable in self.variables])
        if len(self.found) == 2:
            self.stop_search()


def solve(twin: Twin) -> Result:
    """CP-SAT on one worker, with or without its linear relaxation, whichever is faster."""
    results = []
    for linearization in (0, 1):
        solver, solutions = cp_model.CpSolver(), FirstTwo(twin.variables)
        solver.parameters.num_workers = 1
        solver.parameters.enumerate_all_solutions = True
        solver.parameters.linearization_level = linearization
        start = time.process_time()
        solver.solve(twin.model, solutions)
        answer = [STATUSES[len(solutions.found)], twin.rows(solutions.found[0])]
        results.append(Result(time.process_time() - start, answer))
    return min(results, key=lambda result: result.seconds)
