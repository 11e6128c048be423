"""What a host process has to give: memory that stays flat, and little of it for a refusal."""

import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("resource")

CAPPED = """
import resource
import logigrid as lg

resource.setrlimit(resource.RLIMIT_AS, (250 << 20, 250 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
grid = "Row: 1..1000\\nB: 1..1000\\n"
doubling = "".join(f"define f{n + 1}(x): f{n}(x) and f{n}(x)\\n" for n in range(40))
for text in [
    " " * (33 << 20),
    "Row: 1..999999999999999999",
    "Row: 1..1000\\nB (spare): 1..10000",
    "".join(f"C{n}: a{n}\\n" for n in range(100_000)),
    grid + "1. " + "(" * 1_000_000,
    grid + "1. all(a, b, c, d: B(a) + B(b) < B(c) + B(d))",
    grid + "define f0(x): all(y, z: y is z)\\n" + doubling + "1. all(x: f40(x))",
    grid + "1. B(Row[1]) < 99999999999 * 99999999999",
]:
    try:
        lg.parse(text)
    except lg.ParseError as error:
        print(error.kind)
"""

HUGE = """
import resource
from itertools import count, product, repeat
import logigrid as lg

resource.setrlimit(resource.RLIMIT_AS, (1_500_000 << 10, 1_500_000 << 10))
resource.setrlimit(resource.RLIMIT_CPU, (200, 200))
pets = lg.parse("Name: Amy, Bo\\nPet: cat, dog")
huge, long = range(10**9), range(10_000)
hundred = lg.build.sum(range(100))

def grid():
    builder = lg.Builder()
    builder.category("Row", range(100))
    return builder

def model():
    builder = lg.ModelBuilder()
    builder.variable("x", range(10))
    return builder

def repeatedly(builder, line, *arguments):
    for number in range(3_000):
        getattr(builder, line)(f"n{number}", *arguments)

for call in [
    lambda: lg.Builder().category("A", huge),
    lambda: grid().category("A", range(10**30)),
    lambda: grid().category("A", count()),
    lambda: repeatedly(lg.Builder(), "category", long),
    lambda: repeatedly(grid(), "category", long),
    lambda: repeatedly(grid(), "category", ["a"]),
    lambda: grid().category("A", ["a"], rows=huge),
    lambda: grid().list("L", huge),
    lambda: grid().clue(lg.build.sum(*[hundred] * 40_000) > 0),
    lambda: lg.build.any(lambda x: x > 0, over=huge),
    lambda: lg.build.all(repeat(hundred > 0)),
    lambda: model().variable("y", count()),
    lambda: repeatedly(model(), "variable", long),
    lambda: model().table(["x"] * 9, product(range(10), repeat=9)),
    lambda: model().table(["x"], repeat(long)),
    lambda: model().table(["x"], [huge]),
    lambda: model().exactly_one(repeat(("x", 1))),
    lambda: model().sum(repeat("x"), "=", 1),
    lambda: model().build().solve(given=repeat(("x", 1))),
    lambda: lg.exact_cover(dict.fromkeys(long, long)),
    lambda: lg.dominosa([huge]),
    lambda: pets.solve(given=repeat(("Amy", "cat"))),
    lambda: pets.solve(clues=huge),
    lambda: pets.explain(given=huge),
    lambda: pets.count(on=huge),
    lambda: pets.score(repeat({"Name": "Amy"})),
    lambda: pets.score([{"Name": "Amy", "Pet": long}] * 10_000),
    lambda: lg.read(clues=repeat("Amy has the cat.")),
    lambda: lg.read(clues=[], categories={"A": huge}),
    lambda: lg.generate(categories={"A": huge, "B": huge}),
    lambda: lg.generate(categories=dict.fromkeys(range(3_000), long)),
    lambda: lg.generate(base=pets, solution=[long] * 10_000),
    lambda: lg.generate(clue_types=repeat("same")),
]:
    try:
        call()
    except lg.InputError as error:
        assert error.kind == "too_large", error
    else:
        raise AssertionError(f"line {call.__code__.co_firstlineno} was accepted")
print("refused")
"""

LONG_GAME = """
import json, resource
import logigrid as lg

resource.setrlimit(resource.RLIMIT_AS, (1_500_000 << 10, 1_500_000 << 10))
saved = json.loads(lg.Game(lg.parse("Row: 1..300\\nB: 1..300")).to_json())
cells = [{"a": ["Row", str(a)], "b": ["B", str(b)]} for a in range(1, 301) for b in range(1, 301)]
for at, cell in enumerate(cells[:80_100]):
    saved["moves"].append({"set" if at < 80_000 else "suppose": cell | {"together": False}})
text = json.dumps(saved)
game = lg.Game.from_json(text)
print(len(text) > 5_000_000, game.depth, game.progress.crosses)
"""


def run(*arguments):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_input_past_a_limit_is_refused_under_caps_on_memory_and_time():
    assert run("-c", CAPPED).split() == ["too_large"] * 8


def test_huge_and_endless_iterables_are_refused_under_a_cap_on_memory():
    assert run("-c", HUGE) == "refused\n"


def test_a_long_game_with_many_suppositions_opens_under_a_cap_on_memory():
    assert run("-c", LONG_GAME) == "True 100 80100\n"


def test_memory_stays_flat_over_many_solves():
    assert "1000 solves" in run(Path(__file__).parents[2] / "benches/hosts/solves.py", "1000")
