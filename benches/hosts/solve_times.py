"""The mean CPU time of `solve` on the first 50 puzzles of each set, by the best of three rounds.

solve_times.py SET.jsonl...
"""

import json
import math
import sys
import time
from pathlib import Path
from statistics import mean

import logigrid as lg


def microseconds(puzzle: lg.Puzzle, times: int) -> float:
    started = time.process_time()
    for _ in range(times):
        puzzle.solve()
    return (time.process_time() - started) * 1e6 / times


def best(puzzle: lg.Puzzle) -> float:
    times = math.ceil(2000 / max(microseconds(puzzle, 1), 10))
    return min(microseconds(puzzle, times) for _ in range(3))


for path in map(Path, sys.argv[1:]):
    lines = path.read_text(encoding="utf-8").splitlines()[:50]
    each = (best(lg.parse(json.loads(line)["puzzle"])) for line in lines)
    print(f"Python, {path.name}: {mean(each):.1f} µs")
