"""Runs Logigrid beside its peers on the same puzzles, checks that they agree, and prints ratios."""

import argparse
import json
import os
import random
import re
import statistics
from pathlib import Path

import gecode
import hard
import pencil
import sat
from common import ROOT, Record, Result, engine, names

GRIDS = ["zebralogic", *(f"minimal-{n}x{n}" for n in (5, 8, 10, 15)), "knights"]
GENERAL = ["rich", "magazine"]
SETS = [*GRIDS, *GENERAL, *hard.FAMILIES, *pencil.KINDS, "dominosa", "counts"]


def corpus(name: str) -> list[Record]:
    folder = Path(os.environ.get("LOGIGRID_CORPUS", ROOT.parent / "shared" / "corpus"))
    return [json.loads(line) for line in (folder / f"{name}.jsonl").read_text().splitlines()]


def shuffled(record: Record, dice: random.Random) -> Record:
    """The same puzzle with its clues, its later categories and their items in another order."""
    first, *lines = record["puzzle"].splitlines()
    clues = [line for line in lines if re.match(r"\w+\. |\w+ says:", line)]
    others = []
    for line in (line for line in lines if line not in clues):
        if category := re.fullmatch(r"(\w+): (.*,.*)", line):
            items = category[2].split(", ")
            line = f"{category[1]}: {', '.join(dice.sample(items, len(items)))}"
        others.append(line)
    lines = [first, *dice.sample(others, len(others)), *dice.sample(clues, len(clues))]
    return {"puzzle": "\n".join(lines)}


def duration(seconds: float) -> str:
    unit, scale = next(
        step
        for step in [("s", 1), ("ms", 1e-3), ("µs", 1e-6)]
        if seconds >= step[1] or step[0] == "µs"
    )
    return f"{seconds / scale:.3g} {unit}"


def report(
    name: str, ours: list[Record], peers: dict[str, list[Result] | None], *, geometric: bool = False
) -> None:
    mean = statistics.geometric_mean if geometric else statistics.fmean
    times = {"Logigrid": [puzzle["seconds"] for puzzle in ours]}
    for peer, results in peers.items():
        for puzzle, result in zip(ours, results, strict=True) if results else ():
            theirs, own = result.answer, puzzle["answer"]
            # Of several solutions, two solvers need not find the same one first.
            if theirs and theirs != own and not theirs[0] == own[0] == "multiple":
                raise SystemExit(f"{name}: {peer} answers {theirs}, and Logigrid {own}")
        if results:
            times[peer] = [result.seconds for result in results]
    cells = [
        f"{solver} {duration(mean(each))} (worst {duration(max(each))})"
        for solver, each in times.items()
    ]
    for peer, results in peers.items():
        if stopped := sum(result.answer is None for result in results or ()):
            cells.append(f"{peer} was stopped on {stopped}")
    cells += [f"{peer} ran out of time" for peer in peers if peer not in times]
    ratio = min(mean(times[peer]) for peer in peers if peer in times) / mean(times["Logigrid"])
    rows = zip(ours, *times.values(), strict=True)
    least, closest = min((min(others) / own, it.get("id", "")) for it, own, *others in rows)
    verdict = f"{ratio:,.1f} times as fast, and {least:,.1f} on the closest puzzle {closest}"
    print(f"{name} ({len(ours)}): {verdict.strip()}. " + "; ".join(cells), flush=True)


def run_pencil(kind: str, every: int) -> None:
    """Logigrid solves all of a kind, and CP-SAT a sample."""
    ours = engine("model", [pencil.ours(it) for it in corpus("pencil") if it["kind"] == kind])
    for puzzle in ours:
        status, filled = puzzle["answer"]
        if status != "unique":
            print(f"{kind} {puzzle['id']} has the status `{status}`.")
        elif filled != pencil.published(puzzle):
            raise SystemExit(f"{kind} {puzzle['id']}: the answer is not the published one")
    worst, sample = max(ours, key=lambda puzzle: puzzle["seconds"]), ours[::every]
    print(f"{kind}, our worst of {len(ours)}: {worst['id']}, {duration(worst['seconds'])}.")
    report(kind, sample, {"CP-SAT": [pencil.solve(puzzle) for puzzle in sample]}, geometric=True)


def run(name: str, shuffles: int) -> None:
    if name in hard.FAMILIES:
        twins = [hard.FAMILIES[name](random.Random(seed)) for seed in range(10)]
        ours = engine("solve", [{"puzzle": "\n".join(twin.lines)} for twin in twins])
        report(name, ours, {"CP-SAT": [hard.solve(twin) for twin in twins]})
    elif name in GENERAL:
        ours = engine("dimacs", corpus(name))
        peers = {solver: sat.solve(solver, ours) for solver in sat.SOLVERS}
        report(name, ours, {**peers}, geometric=True)
    elif name == "counts":
        ours = [puzzle for puzzle in engine("count", corpus(name)) if len(names(puzzle)[0]) <= 6]
        report("counts, 5x5 and 6x6", ours, {"Ganak": sat.count(ours)}, geometric=True)
    elif name == "dominosa":
        ours = sorted(engine("tile", corpus(name)), key=lambda puzzle: len(puzzle["grid"]))
        small = [puzzle for puzzle in ours if len(puzzle["grid"]) <= 10]
        for part, grids in [("up to 10x11", small), ("largest", ours[-1:])]:
            report(f"{name}, {part}", grids, {"CaDiCaL": sat.solve("CaDiCaL", grids)})
    else:
        records, dice = corpus(name), random.Random(0)
        copies = [shuffled(record, dice) for record in records for _ in range(shuffles)]
        for title, chosen in [(name, records), (f"{name}, shuffled", copies)][: 1 + bool(copies)]:
            ours = engine("solve", chosen)
            solvers = {solver: sat.solve(solver, ours) for solver in sat.SOLVERS}
            report(title, ours, {"Gecode": gecode.solve(ours), **solvers})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"any of {', '.join(SETS)}")
    parser.add_argument("--shuffles", type=int, default=1, help="shuffled copies of each grid")
    parser.add_argument("--every", type=int, default=4, help="CP-SAT's step through a pencil kind")
    arguments = parser.parse_args()
    for name in arguments.sets or SETS:
        if name not in SETS:
            parser.error(f"no set `{name}`; use any of {', '.join(SETS)}")
        if name in pencil.KINDS:
            run_pencil(name, arguments.every)
        else:
            run(name, arguments.shuffles)


if __name__ == "__main__":
    main()
