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


def run(*arguments):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_input_past_a_limit_is_refused_under_caps_on_memory_and_time():
    assert run("-c", CAPPED).split() == ["too_large"] * 8


def test_memory_stays_flat_over_many_solves():
    assert "1000 solves" in run(Path(__file__).parents[2] / "benches/hosts/solves.py", "1000")
