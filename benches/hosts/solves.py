"""Reads and solves one puzzle many times, and fails if the memory in use grows.

solves.py COUNT
"""

import resource
import sys
from pathlib import Path

import logigrid as lg

ZEBRA = Path(__file__).parents[2] / "examples" / "puzzles" / "zebra.lg"


def peak_kilobytes() -> int:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak // 1024 if sys.platform == "darwin" else peak


def main(solves: int) -> bool:
    text, early = ZEBRA.read_text(encoding="utf-8"), 0
    for done in range(solves):
        outcome = lg.parse(text).solve()
        assert outcome.status == "unique" and outcome.solution and outcome.solution.rows()
        if done == solves // 10:
            early = peak_kilobytes()
    last = peak_kilobytes()
    print(f"Python, {solves} solves: peak {early} KB after a tenth, {last} KB at the end")
    return last > early + 1024


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
