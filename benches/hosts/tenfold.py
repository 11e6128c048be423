"""Calls at a usual size and at ten times that: their time, their memory, and how soon they stop.

    tenfold.py [CALL...]

Each runs in a process of its own, and is interrupted after five seconds. A timer's signals are
handled wherever Ctrl-C would be, so the longest wait for one is the longest that a stop can take.
"""

import math
import multiprocessing
import random
import resource
import runpy
import signal
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import groupby
from pathlib import Path

import logigrid as lg

ROOT = Path(__file__).parents[2]
SECONDS = 5

Call = Callable[[], object]


def grid(scale: int) -> lg.Puzzle:
    """A row of houses that easy steps solve. It has `scale` times the clues and items of a 4×5."""
    size = 5 * scale
    lines = [f"House: 1..{size}"]
    for name in ("Guest", "Pet", "Drink"):
        lines.append(f"{name}: " + ", ".join(f"{name[0]}{at}" for at in range(size)))
    clues = [f"House(G{at}) < House(G{at + 1})" for at in range(size - 1)]
    clues += [f"G{at} is {other}{at}" for at in range(size - 1) for other in "PD"]
    lines += [f"{label}. {clue}" for label, clue in enumerate(clues, 1)]
    return lg.parse("\n".join([*lines, "ask: which(x in Guest: could(x is P1))"]))


def example(kind: str, rows: list[list[object]], size: int) -> lg.Model:
    text = "\n".join([f"{size} {size}", *(" ".join(map(str, row)) for row in rows)])
    model: lg.Model = runpy.run_path(str(ROOT / "examples" / "kinds" / f"{kind}.py"))["read"](text)
    return model


def side(scale: int) -> int:
    return math.isqrt(100 * scale)


def nonogram(scale: int) -> lg.Model:
    dice, size = random.Random(1), side(scale)
    rows = [[dice.random() < 0.7 for _ in range(size)] for _ in range(size)]
    lines = [*zip(*rows, strict=True), *rows]
    return example(
        "nonogram", [[len([*run]) for on, run in groupby(it) if on] for it in lines], size
    )


def slitherlink(scale: int) -> lg.Model:
    """The loop goes round a comb."""
    size = side(scale)
    inside = {(r, c) for r in range(size) for c in range(size) if r == 0 or c % 3 == 0}

    def sides(r: int, c: int) -> int:
        around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        return sum((it in inside) != ((r, c) in inside) for it in around)

    return example("slitherlink", [[sides(r, c) for c in range(size)] for r in range(size)], size)


def nurikabe(scale: int) -> lg.Model:
    """Islands of one cell, and a sea that runs between them."""
    size = side(scale) | 1
    return example("nurikabe", [[r * c % 2 or "-" for c in range(size)] for r in range(size)], size)


def reply(scale: int) -> str:
    steps = "From clue 5, G0 has P0. So G1 is not in house 1. Suppose G2 has D3.\n" * 100 * scale
    return f"<think>{steps}</think>{steps}Answer: G1"


def records(scale: int) -> list[lg.Record]:
    return lg.generate_batch(20 * scale, level=["easy", "hard"], progress=False).records


def stored(scale: int) -> Call:
    made = records(scale) * 50

    def save_and_load() -> object:
        with tempfile.TemporaryDirectory() as folder:
            lg.save_records(Path(folder, "set.jsonl"), made)
            return lg.load_records(Path(folder, "set.jsonl"))

    return save_and_load


def theme(scale: int) -> str:
    stories = (f"title: Day {at}\nstory: It was day {at}.\n" for at in range(20 * scale))
    return (
        (ROOT / "core" / "themes" / "bakery.theme")
        .read_text("utf-8")
        .replace("title:", "".join(stories) + "title:", 1)
    )


def played(puzzle: lg.Model) -> None:
    game = lg.Game(puzzle, assistance="cross_outs")
    for _ in range(20):
        if hint := game.hint():
            game.apply(hint)
    lg.Game.from_json(game.to_json()).check()


GRID_CALLS: dict[str, Callable[[lg.Puzzle], object]] = {
    "walk-through": lambda it: str(it.explain()),
    "walk-through in German": lambda it: str(it.explain(language="de", style="brief")),
    "step page": lambda it: it.explain().to_html(),
    "explain_answer": lambda it: str(it.explain_answer(it.answers()[0].question)),
    "to_prompt": lambda it: it.to_prompt(),
    "to_prose": lambda it: it.to_prose(language="es"),
    "playable_page": lg.playable_page,
}
MODEL_CALLS: dict[str, Callable[[lg.Model], object]] = {
    "JSON": lambda it: lg.Model.from_json(it.to_json()),
    "solve": lambda it: it.solve(),
    "count": lambda it: it.count(),
    "explain": lambda it: str(it.explain()),
    "diagnose": lambda it: it.diagnose(),
    "select": lambda it: it.select(marks=it.solve().solution or []),
    "certify and check": lambda it: lg.check(it, it.certify()),
    "game": played,
    "playable_page": lg.playable_page,
}


def on(make: Callable[[int], object], call: Callable[..., object]) -> Callable[[int], Call]:
    return lambda scale: partial(call, make(scale))


CASES: dict[str, Callable[[int], Call]] = {
    "read": on(lambda scale: grid(scale).to_english(), partial(lg.read_back, partial=True)),
    "proofread": on(
        lambda it: lg.read_back(grid(it).to_english(), partial=True).puzzle, lg.proofread
    ),
    "judge": on(reply, partial(lg.judge, grid(1))),
    "read_answer": on(reply, partial(lg.read_answer, grid(1))),
    "Theme": on(theme, lg.Theme.parse),
    "generate_batch": lambda scale: partial(records, scale),
    "save and load records": stored,
    "book": on(records, partial(lg.book, title="Book", hints=True, walkthroughs=True)),
    **{name: on(grid, call) for name, call in GRID_CALLS.items()},
    **{
        f"{make.__name__}, {name}": on(make, call)
        for make in (nonogram, slitherlink, nurikabe)
        for name, call in MODEL_CALLS.items()
    },
}


def measure(name: str, scale: int) -> None:
    call = CASES[name](scale)
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    started = last = time.process_time()
    longest, note = 0.0, ", interrupted"

    def look(*_: object) -> None:
        nonlocal last, longest
        now = time.process_time()
        last, longest = now, max(longest, now - last)
        if now > started + SECONDS and signal.setitimer(signal.ITIMER_REAL, 0)[1]:
            raise KeyboardInterrupt

    signal.signal(signal.SIGALRM, look)
    signal.setitimer(signal.ITIMER_REAL, 0.002, 0.002)
    with suppress(KeyboardInterrupt):
        try:
            # To free the result is no part of the call.
            _result = call()
            note = ""
        except lg.InputError as error:
            note = f", refused as {error.kind}"
    signal.setitimer(signal.ITIMER_REAL, 0)
    look()
    megabytes = (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) // 1024
    figures = f"{(last - started) * 1e3:7.1f} ms {megabytes:4} MB, stops in {longest * 1e3:3.0f} ms"
    print(f"{name:32} ×{scale:<3}{figures}{note}", flush=True)


if __name__ == "__main__":
    for name in CASES:
        for scale in (1, 10) if any(word in name for word in sys.argv[1:] or [""]) else ():
            process = multiprocessing.Process(target=measure, args=(name, scale))
            process.start()
            process.join()
