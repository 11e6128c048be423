"""Prints cases as JSON lines, with what Python gives. `parity.test.js` makes the same calls."""

import itertools
import json
import os
import re
import runpy
from pathlib import Path

import logigrid as lg

ROOT = Path(os.environ["LOGIGRID_ROOT"])
SCALE = int(os.environ.get("LOGIGRID_PARITY", "1"))
CORPUS = Path(os.environ.get("LOGIGRID_CORPUS", ROOT / "../shared/corpus"))
OPEN = {
    "lg": lg.parse,
    "english": lg.read,
    "reading": lg.read_back,
    "model": lg.Model.from_json,
    "dominosa": lg.dominosa,
}


def played(puzzle, **options):
    game = lg.Game(puzzle, assistance="cross_outs", **options)
    for _ in range(3):
        if hint := game.hint():
            game.apply(hint)
    return game.to_json()


CALLS = {
    "toJson": lambda it: it.to_json(),
    "toProse": lambda it, **options: it.to_prose(**options),
    "toSvg": lambda it: lg.picture(it).svg,
    "status": lambda it, **options: it.solve(**options).status,
    "solved": lambda it: lg.picture(it.solve().solution).svg,
    "table": lambda it: it.solve().solution,
    "sample": lambda it, **options: it.sample(2**60 + 1, **options),
    "seeded": lambda it: it.sample("spring"),
    "count": lambda it, **options: it.count(**options),
    "explain": lambda it, **options: it.explain(**options).text,
    "certify": lambda it, **options: it.certify(**options).to_json(),
    "diagnose": lambda it, **options: it.diagnose(**options).text,
    "fingerprint": lg.fingerprint,
    "played": played,
    "readBack": str,
    "generate": lambda _, **options: lg.generate(**options).to_json(),
}


def case(call, form=None, text=None, **options):
    try:
        result = str(CALLS[call](form and OPEN[form](text), **options))
    except lg.InputError as error:
        result = f"{error.kind}: {error}"
    except lg.Stopped as error:
        result = f"{error.reason}: {error}"
    camel = {re.sub("_(.)", lambda it: it[1].upper(), name): it for name, it in options.items()}
    print(json.dumps([call, form, text, camel, result]))


def grids():
    for index, path in enumerate(sorted(ROOT.glob("examples/puzzles/*.lg"))):
        text = path.read_text(encoding="utf-8")
        for call in ["toJson", "toProse", "solved", "table", "count", "fingerprint"]:
            case(call, "lg", text)
        language, style = ["en", "de", "es"][index % 3], ["full", "brief"][index % 2]
        case("explain", "lg", text, language=language, style=style, work=100_000 * SCALE**2)
        for call in ["certify", "diagnose", "played"]:
            case(call, "lg", text, work=30_000 * SCALE**2)
        case("status", "lg", text, work=100 * index)
    for call in ["sample", "seeded"]:
        case(call, "lg", "A: 1..30\nB: 31..60\n1. A[1] is not B[31]")
    # These numbers pass 32 bits.
    large = "A: a, b, c\nN: 5000000000, 10000000000, 15000000000\n1. N(a) = N(b) + 10000000000"
    for clue in ["", "\n2. count(x: x is a) < 5000000000", "\n2. size(N, a) != 4294967297"]:
        for call in ["explain", "toProse", "certify"]:
            case(call, "lg", large + clue)
    case("count", "lg", "A: a, b\nB: c, d\n1. a is e")


def other_kinds():
    for name in ["nonogram", "slitherlink", "kakuro"][: 2 * SCALE]:
        example = runpy.run_path(str(ROOT / "examples" / "kinds" / f"{name}.py"))
        for call in ["toSvg", "solved", "explain", "certify"]:
            case(call, "model", example["read"](example["SAMPLE"]).to_json())
    for call in ["toProse", "solved", "explain", "certify", "played", "fingerprint"]:
        case(call, "dominosa", "13012 / 32013 / 33001 / 22120")


def generated():
    for seed in range(SCALE):
        for kind in ["grid", "houses", "knights", "whodunit", "dominosa"]:
            case("generate", kind=kind, seed=seed, index=2**40 + seed, certificate=True)
        for level, language in zip(
            ["easy", "medium", "hard"],
            itertools.islice(itertools.cycle(["en", "de", "es"]), seed, None),
            strict=False,
        ):
            size = {"categories": 3 + seed % 2, "items": 4 + seed % 3 // 2}
            case("generate", level=level, language=language, seed=f"é{seed}", **size)
        weights = {"same": 65_536, "different": 65_536, "either_or": 30_000}
        case("generate", categories=3, items=3, seed=seed, clue_types=weights)
        text = lg.generate(categories=3, items=4, seed=seed, question=True).to_english()
        case("readBack", "reading", text)
        case("explain", "english", text)
        if seed:
            case("generate", level=["expert", "extreme"][seed % 2], seed=seed, spare_clues=seed % 3)


def corpus():
    for path in sorted(CORPUS.glob("*.jsonl")):
        lines = path.read_text(encoding="utf-8").splitlines()
        for entry in map(json.loads, lines[:: len(lines) // SCALE + 1]):
            if "text" in entry:
                case("readBack", "reading", entry["text"])
            for form, field in [("english", "text"), ("lg", "puzzle"), ("dominosa", "grid")]:
                if text := entry.get(field):
                    for call in ["status", "count", "explain", "certify"]:
                        case(call, form, text, work=1_000_000)


grids()
other_kinds()
generated()
if SCALE > 1:
    corpus()
