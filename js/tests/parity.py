"""Prints cases as JSON lines, with what Python gives. `parity.test.js` makes the same calls."""

import dataclasses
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


def camel(name):
    return re.sub("_(.)", lambda it: it[1].upper(), name)


def data(value):
    """As JavaScript has it, with whole numbers as text, since a BigInt has no JSON."""
    if isinstance(value, lg.Solution):
        return value.rows()
    if isinstance(value, lg.Step):
        names = "technique level text clues parts premises marks is_routine is_contradiction"
        facts = [[it.text, it.statement] for it in value.given + value.found]
        supposed = [getattr(it, "statement", it) for it in (value.supposed, value.clash)]
        return data([[getattr(value, it) for it in names.split()], facts, supposed, value.substeps])
    if hasattr(value, "_asdict"):
        value = value._asdict()
    elif dataclasses.is_dataclass(value):
        value = {it.name: getattr(value, it.name) for it in dataclasses.fields(value)}
    if isinstance(value, dict):
        return {camel(str(name)): data(it) for name, it in value.items()}
    if isinstance(value, (list, tuple)):
        return [data(it) for it in value]
    return value if value is None or isinstance(value, (bool, str)) else str(value)


def pieces(sentence):
    return [[it.kind, it.text, it.item, it.clue] for it in sentence.pieces]


def sentences(puzzle):
    english, (a, b) = lg.English(puzzle), [(it.name, it.items[0]) for it in puzzle.categories[:2]]
    label = puzzle.clues[0].label
    said = [english.puzzle(), english.clue(label), english.part(label, 0), english.item(b)]
    return [pieces(it) for it in [*said, english.mark((a, b, False)), puzzle.hint().text]]


def printed(puzzle, **options):
    it = puzzle.printed(**options)
    clues = [[clue.label, pieces(clue.text), clue.gloss] for clue in it.clues]
    return [it.title, it.story, it.figure, it.categories, it.rules, it.questions, clues]


def questioned(puzzle, question):
    english, reasoning = lg.English(puzzle), puzzle.explain_answer(question)
    odds, words = puzzle.odds_of(question, clues=[]), [english.expr, english.question]
    return [
        [puzzle.ask(question), float(odds) == 1 / 3, [it(question) for it in words]],
        list(puzzle.answer(question, clues=[]).witnesses.values()),
        [reasoning.value, reasoning.text, reasoning.steps, reasoning.puzzle.to_text()],
    ]


def marked(puzzle, reply):
    found, filling = lg.read_answer(puzzle, reply), lg.Filling(puzzle)
    filling.set("Amy", "dog")
    filling.set("Bo", ("Age", 9))
    claims = [reply[it.start : it.end] for it in lg.judge(puzzle, reply).claims]
    return [found, puzzle.score(found.rows), filling.evaluate(given=[("Bo", "dog")]), claims]


def viewed(puzzle):
    game = lg.Game.from_json(played(puzzle))
    down, across = (it.name for it in puzzle.categories[:2])
    parts = [*game.clue_parts(), *puzzle.clue_parts(given=game.marks)]
    return [game.grid(down, across), game.chart(), game.chart(across), parts]


def conflict(puzzle):
    it = puzzle.diagnose()
    return [it.repairs, it.explain_conflict().text]


def why(puzzle):
    explanation = puzzle.explain()
    return explanation.why(explanation.steps[-1].marks[0])


def stepped(puzzle, **options):
    steps = puzzle.steps(**options)
    return [list(steps), steps.ending]


def dimacs(puzzle):
    it = puzzle.to_dimacs()
    return [it.text, it.choices, it.shown, it.variable_count]


# Their results are compared as data.
DATA = {
    "described": lambda it: [list(it.categories), list(it.clues), it.phrases],
    "counts": lambda it: [list(it.counts_without().items()), list(it.counts_in_order().items())],
    "atLeast": lambda it, **options: [it.has_at_least(n, **options) for n in (6, 7, 2**70)],
    "samples": lambda it, **options: list(itertools.islice(it.samples("spring", **options), 3)),
    "depth": lambda it: it.grade().depth,
    "select": lambda it, **options: it.select(marks=it.sample(), **options)[:2],
    "independent": lambda it: [it.certify_solution(s).to_json() for s in it.solve_independently()],
    "proofread": lambda it: [[p.verdict, p.read_as, p.filling, str(p)] for p in lg.proofread(it)],
    **{it.__name__: it for it in [sentences, printed, questioned, marked, viewed, conflict]},
    **{it.__name__: it for it in [why, stepped, dimacs]},
    "page": lg.playable_page,
}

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
        found = (DATA.get(call) or CALLS[call])(form and OPEN[form](text), **options)
        result = data(found) if call in DATA else str(found)
    except lg.InputError as error:
        result = f"{error.kind}: {error}"
    except lg.Stopped as error:
        result = f"{error.reason}: {error}"
    print(json.dumps([call, form, text, {camel(k): it for k, it in options.items()}, result]))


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


def details():
    pets = """Name: Amy, Bo, Cy\nAge: 7..9\nPet: cat, dog, eel
        2. Age(cat) = Age(Bo) + 1 | The cat's owner is one year younger than Bo.
        1. Age(Cy) > Age(Amy) > Age(eel)\n"""
    knights = lg.generate(kind="knights", seed=1).puzzle.to_text()
    for call in ["described", "counts", "sentences", "printed", "why", "stepped", "depth"]:
        for text in [pets, knights]:
            case(call, "lg", text)
    for call in ["viewed", "independent", "dimacs", "proofread"]:
        case(call, "lg", pets)
    for call in ["printed", "why", "stepped", "independent", "dimacs"]:
        case(call, "dominosa", "13012 / 32013 / 33001 / 22120")
    case("printed", "lg", pets, language="es")
    case("page", "lg", pets, board="rows", level="easy", language="de")
    case("atLeast", "lg", pets, clues=[], on="Pet")
    case("samples", "lg", pets, clues=[])
    case("conflict", "lg", pets + "3. Amy is dog")
    case("questioned", "lg", pets, question="Amy is cat")
    reply = '😀\n<think>Bo has the cat.</think> [{"Name": "Amy", "Age": 7, "Pet": "cat"}]'
    case("marked", "lg", pets, reply=reply)
    builder = lg.ModelBuilder()
    builder.all_different([builder.variable(name, [1, 2, 3, 4]) for name in "abcd"])
    case("select", "model", builder.build().to_json(), seed="spring")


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
details()
other_kinds()
generated()
if SCALE > 1:
    corpus()
