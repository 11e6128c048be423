"""Python code that the library calls: what it raises, and a thread that is in it at exit."""

import subprocess
import sys

import pytest

import logigrid as lg
from logigrid import build

AT_EXIT = """
import itertools, threading, time
import logigrid as lg

entered = threading.Semaphore(0)

def dawdle(*_):
    entered.release()
    while True:
        time.sleep(0.0001)

def walk():
    puzzle = lg.parse("Name: Amy, Bo, Cy\\nPet: cat, dog, eel\\n1. Amy is cat\\n2. Bo is dog")
    entered.release()
    while True:
        [step.marks for step in puzzle.steps()]

grid = lg.Builder()
row, value = grid.category("Row", range(20)), grid.category("Value", range(20))
free = grid.build()
ruled = free.with_clue(lg.build.rule([value(row[0])], dawdle))
grid.maximize(+value(row[0]))
calls = [
    lambda: lg.generate_batch(10**6, progress=dawdle, categories=2, items=3, threads=1),
    ruled.solve,
    lambda: lg.solve_all([ruled] * 2, threads=2),
    lambda: grid.build().optimize(improved=dawdle),
    lambda: free.solve(given=map(dawdle, itertools.count())),
    lambda: (entered.release(), lg.generate(categories=8, items=9, best_of=1000)),
    walk,
]
for call in calls:
    entered = threading.Semaphore(0)
    threading.Thread(target=call, daemon=True).start()
    assert entered.acquire(timeout=60)
"""


def test_python_exits_cleanly_with_daemon_threads_in_calls():
    done = subprocess.run([sys.executable, "-c", AT_EXIT], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def exhausted(*_):
    raise StopIteration("mine")


def test_stop_iteration_is_an_error_and_never_the_end_of_an_iterator(pets):
    grid, model = lg.Builder.from_puzzle(pets), lg.ModelBuilder()
    grid.maximize(build.count(build.same("Amy", "cat")))
    model.maximize([model.variable("x", range(3))])
    free_grid, free_model = grid.build(), model.build()
    grid.clue(build.rule([grid["Pet"]("Amy")], exhausted))
    model.callback(exhausted, ["x"])
    for call in (
        lambda: list(grid.build().solutions()),
        lambda: list(model.build().solutions()),
        lambda: list(grid.build().steps()),
        lambda: list(model.build().steps()),
        lambda: list(map(lg.Puzzle.solve, [grid.build()])),
        lambda: lg.solve_all([grid.build()] * 2, threads=2),
        lambda: free_grid.optimize(improved=exhausted),
        lambda: free_model.optimize(improved=exhausted),
        lambda: lg.generate_batch(1, categories=2, items=3, progress=exhausted),
    ):
        with pytest.raises(RuntimeError, match="a callback raised StopIteration") as raised:
            call()
        assert raised.value.__cause__.args == ("mine",)
