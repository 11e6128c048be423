"""Puzzles as clauses: a variable for each cell, pairwise exclusions, and support clauses."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from common import STATUSES, Record, is_island, island_answer, names, testimony

Clauses = list[list[int]]


@dataclass(frozen=True)
class Encoding:
    clauses: Clauses
    #: From the number of solutions found and the true variables of the first, to an answer.
    answer: Callable[[int, set[int]], Any]
    #: The clause that rules out the solution with these true variables.
    exclusion: Callable[[set[int]], list[int]] = lambda true: [
        -variable for variable in sorted(true)
    ]


def exactly_one(variables: list[int]) -> Clauses:
    return [variables, *([-a, -b] for a, b in itertools.combinations(variables, 2))]


def grid(puzzle: Record) -> Encoding:
    size, count = len(names(puzzle)[0]), sum(map(len, names(puzzle)))
    rows = range(size)

    def cell(item: int, row: int) -> int:
        return item * size + row + 1

    clauses = [[cell(item, row) * (1 if item == row else -1)] for item in rows for row in rows]
    for first in range(size, count, size):
        for line in rows:
            clauses += exactly_one([cell(first + line, row) for row in rows])
            clauses += exactly_one([cell(first + index, line) for index in rows])
    for kind, (a, b, *rest), amount in puzzle["shapes"]:
        if kind == "either_or":
            clauses += [[-cell(a, row), cell(b, row), cell(rest[0], row)] for row in rows]
            clauses += [[-cell(b, row), -cell(rest[0], row)] for row in rows]
        elif kind == "different":
            clauses += [[-cell(a, row), -cell(b, row)] for row in rows]
        else:
            by = amount or 1
            steps = {"same": [0], "before": range(1, size), "offset": [by]}.get(kind, [-by, by])
            for (one, other, sign), row in itertools.product([(a, b, 1), (b, a, -1)], rows):
                partners = [row + sign * step for step in steps if row + sign * step in rows]
                clauses.append([-cell(one, row), *(cell(other, to) for to in partners)])

    def answer(found: int, true: set[int]) -> Any:
        items = range(size, count)
        return [
            STATUSES[found],
            [[row for row in rows if cell(item, row) in true] for item in items],
        ]

    return Encoding(clauses, answer)


def atoms(statement: Any) -> set[int]:
    operator, *operands = statement
    return set(operands) if operator == "knight" else set().union(*map(atoms, operands))


def truth(statement: Any, knights: dict[int, bool]) -> bool:
    operator, *operands = statement
    if operator == "knight":
        return knights[operands[0]]
    values = [truth(operand, knights) for operand in operands]
    a, b = values[0], values[-1]
    return {"not": not a, "and": a and b, "or": a or b, "iff": a == b, "if": b or not a}[operator]


def island(puzzle: Record) -> Encoding:
    """No extra variables: each statement is so short that its false cases can be listed."""
    clauses = []
    for speaker, statement in testimony(puzzle):
        named = sorted(atoms(statement) | {speaker})
        for values in itertools.product([False, True], repeat=len(named)):
            knights = dict(zip(named, values, strict=True))
            if truth(statement, knights) != knights[speaker]:
                clauses.append([-(row + 1) if knights[row] else row + 1 for row in named])
    variables = range(1, len(names(puzzle)[0]) + 1)
    return Encoding(
        clauses,
        lambda found, true: island_answer(found, [variable in true for variable in variables]),
        lambda true: [-variable if variable in true else variable for variable in variables],
    )


def placements(numbers: list[list[int]]) -> Iterable[list[list[int]]]:
    for row, column in itertools.product(range(len(numbers)), range(len(numbers[0]))):
        if column + 1 < len(numbers[0]):
            yield [[row, column], [row, column + 1]]
        if row + 1 < len(numbers):
            yield [[row, column], [row + 1, column]]


def dominosa(puzzle: Record) -> Encoding:
    numbers, tiles = puzzle["grid"], list(placements(puzzle["grid"]))
    users: dict[Any, list[int]] = defaultdict(list)
    for variable, cells in enumerate(tiles, 1):
        for key in [*map(tuple, cells), frozenset(numbers[row][column] for row, column in cells)]:
            users[key].append(variable)
    clauses = [clause for variables in users.values() for clause in exactly_one(variables)]
    return Encoding(
        clauses, lambda found, true: [STATUSES[found], [tiles[v - 1] for v in sorted(true)]]
    )


def exported(puzzle: Record) -> Encoding:
    """Logigrid's own DIMACS, for puzzles with clues that the encodings above cannot say."""
    return Encoding(
        puzzle["clauses"],
        lambda found, true: [STATUSES[found], sorted(true.intersection(puzzle["cells"]))],
        lambda true: [-variable if variable in true else variable for variable in puzzle["shown"]],
    )


def encode(puzzle: Record) -> Encoding:
    if "clauses" in puzzle:
        return exported(puzzle)
    if "grid" in puzzle:
        return dominosa(puzzle)
    return island(puzzle) if is_island(puzzle) else grid(puzzle)
