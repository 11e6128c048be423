"""Builds and runs the Gecode models. Their time includes posting the constraints."""

import functools
import subprocess
from pathlib import Path
from typing import Any

from common import ROOT, STATUSES, Record, Result, is_island, island_answer, names, testimony

KINDS = ["same", "different", "before", "offset", "gap", "either_or"]
OPERATORS = ["knight", "not", "and", "or", "iff", "if"]
SECONDS_FOR_A_SET = 10


@functools.cache
def program() -> Path:
    built = ROOT / "target" / "gecode-peer"
    libraries = [f"-lgecode{part}" for part in ("minimodel", "search", "int", "kernel", "support")]
    source = Path(__file__).with_name("gecode.cpp")
    subprocess.run(
        ["g++", "-O2", "-DNDEBUG", "-std=c++17", source, "-o", built, *libraries], check=True
    )
    return built


def prefix(statement: Any) -> list[int]:
    operator, *operands = statement
    rest = operands if operator == "knight" else [n for part in operands for n in prefix(part)]
    return [OPERATORS.index(operator), *rest]


def numbers(puzzle: Record) -> list[int]:
    categories = names(puzzle)
    if is_island(puzzle):
        said = [n for row, statement in testimony(puzzle) for n in [row, *prefix(statement)]]
        return [len(categories[0]), *said]
    line = [len(categories[0]), len(categories)]
    for kind, items, amount in puzzle["shapes"]:
        code = KINDS.index("gap" if kind == "next_to" else kind)
        line += [code, *items, amount or 1][:4]
    return line


def run(puzzles: list[Record], strength: str) -> list[Result] | None:
    """The results with all-different at this strength, or None if the set took too long."""
    island = is_island(puzzles[0])
    text = "".join(" ".join(map(str, numbers(puzzle))) + "\n" for puzzle in puzzles)
    command = [str(program()), "island" if island else "grid", strength, str(SECONDS_FOR_A_SET)]
    output = subprocess.run(command, input=text, text=True, check=True, stdout=subprocess.PIPE)
    results = []
    for seconds, found, *values in map(str.split, output.stdout.splitlines()):
        if island:
            answer = island_answer(int(found), [value == "1" for value in values])
        else:
            answer = [STATUSES[int(found)], [[int(value)] for value in values]]
        results.append(Result(float(seconds), answer))
    return results or None


def solve(puzzles: list[Record]) -> list[Result] | None:
    """The better of Gecode's two strengths of all-different on this set."""
    runs = filter(None, (run(puzzles, strength) for strength in ("value", "domain")))
    return min(runs, key=lambda results: sum(result.seconds for result in results), default=None)
