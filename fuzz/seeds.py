"""Writes the first inputs of a fuzz target, from the project's own samples.

seeds.py TARGET FOLDER
"""

import json
import runpy
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import logigrid as lg

ROOT = Path(__file__).parents[1]
TILES = "0 0 1\n0 1 1"


def files(pattern: str) -> list[str]:
    return [path.read_text("utf-8") for path in sorted(ROOT.glob(pattern))]


def lines(pattern: str) -> list[str]:
    return [line for text in files(pattern) for line in text.splitlines()]


def texts() -> list[str]:
    return files("examples/puzzles/*.lg") + files("tests/*/samples/*.lg")


def puzzles() -> list[lg.Puzzle]:
    return [lg.parse(text) for text in texts()]


def models() -> list[lg.Model]:
    kinds = [runpy.run_path(str(path)) for path in sorted(ROOT.glob("examples/kinds/*.py"))]
    own = [kind["read"](kind["SAMPLE"]) for kind in kinds]
    return own + [lg.Model.from_json(text) for text in files("tests/variables/samples/*.json")]


def games() -> Iterator[str]:
    yield from files("tests/game/samples/*.json")
    kinds: list[lg.Puzzle | lg.Model | lg.Dominosa] = [*puzzles(), *models(), lg.dominosa(TILES)]
    for puzzle in kinds:
        game = lg.Game(puzzle)
        if puzzle.solve() and (hint := game.hint()):
            game.apply(hint)
        yield game.to_json()


def certificates() -> list[str]:
    # These are the puzzles of `targets/certificate.rs`.
    paths = [
        "tests/proof/samples/pets",
        *(f"examples/puzzles/{it}" for it in ("birthdays", "two-islanders")),
    ]
    return [lg.load(ROOT / f"{path}.lg").certify().to_json() for path in paths]


def fields(pattern: str, field: str) -> list[str]:
    return [json.loads(line)[field] for line in lines(pattern)]


SEEDS: dict[str, Callable[[], list[str]]] = {
    "c_calls": list,
    "certificate": certificates,
    "english": lambda: (
        [it.to_english() for it in puzzles()] + fields("tests/english/samples/texts.jsonl", "text")
    ),
    "json": lambda: [it.to_json() for it in puzzles()] + files("tests/count/samples/*.json"),
    "language": lambda: files("src/languages/*.ftl"),
    "lg": lambda: [*texts(), TILES],
    "model": lambda: [it.to_json() for it in models()],
    "record": lambda: lines("tests/generate/samples/*.jsonl"),
    "reply": lambda: (
        fields("tests/english/samples/replies.jsonl", "reply") + files("docs/replies.md")
    ),
    "saved_game": lambda: list(games()),
    "theme": lambda: files("core/themes/*.theme"),
}

if __name__ == "__main__":
    for number, seed in enumerate(SEEDS[sys.argv[1]]()):
        Path(sys.argv[2], str(number)).write_text(seed, "utf-8")
