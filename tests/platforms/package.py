"""Puts the Python package through its jobs, and writes what it gave to the file `transcript`.

    package.py CHECKOUT

It runs in an empty folder. `scripts/test-platforms` compares what it writes on each platform.
"""

import _thread
import itertools
import json
import re
import signal
import sys
import threading
from pathlib import Path

import logigrid as lg

ROOT = Path(sys.argv[1])
SMALL = {"categories": 3, "items": 4, "level": "easy", "seed": "june"}
ENDLESS = {"categories": 8, "items": 8, "level": "hard", "best_of": 100}
lines = []


def show(*values):
    # A record holds how long its check took, under its checksum.
    lines.extend(re.sub(r'("(microseconds|checksum)": ?)"?\w+"?', r"\1", str(it)) for it in values)


def raises(kind, call, *arguments, **options):
    try:
        call(*arguments, **options)
    except kind as error:
        return error
    raise AssertionError(f"{call} did not raise {kind}")


def results():
    names = ["zebra", "agents", "race", "thieves", "keys", "round-table"]
    puzzles = [lg.load(ROOT / f"examples/puzzles/{name}.lg") for name in names]
    show(*lg.solve_all(puzzles, threads=3))
    for puzzle in puzzles:
        show(*(puzzle.explain(language=it) for it in ["en", "de", "es"]))
        proof = puzzle.certify()
        show(proof.to_json(), lg.check(puzzle, proof), lg.fingerprint(puzzle), puzzle.to_json())
    loose = puzzles[0].without("3", "4", "5")
    show(loose.count(), loose.odds(), *itertools.islice(loose.samples(seed=2**63), 3))
    show(puzzles[2].without("1").diagnose(), puzzles[0].count(clues=[]))
    show([puzzles[0].solve(work=it).status for it in range(0, 3000, 100)])
    for puzzle in [puzzles[1], lg.dominosa("13012/32013/33001/22120")]:
        game = lg.Game(puzzle)
        while hint := game.hint():
            game.apply(hint)
        show(lg.Game.from_json(game.to_json()).to_json())
    texts = (ROOT / "tests/english/samples/texts.jsonl").read_bytes().splitlines()
    for line in texts[:: len(texts) // 40]:
        try:
            show(lg.read(json.loads(line)["text"]).to_text())
        except lg.InputError as error:
            show(error)


def callbacks():
    builder = lg.ModelBuilder()
    x, y = (builder.variable(name, range(1, 9)) for name in "xy")
    builder.callback(lambda x, y: x * y == 12, [x, y])
    show(builder.build().count())
    builder.callback(lambda x: x / 0, [x])
    raises(ZeroDivisionError, builder.build().solve)


def generating():
    for kind in ["grid", "houses", "knights", "whodunit", "dominosa"]:
        show(lg.generate(kind=kind, seed="été").to_json())
    show(lg.generate(categories=3, items=4, level="hard", seed=2**64 - 1, index=2**40).to_json())
    records = lg.generate_batch(3, threads=2, certificate=True, **SMALL).records
    show(lg.book(records, title="Frühling", hints=True, walkthroughs=True))
    for record in lg.load_records(ROOT / "tests/generate/samples/records-1.jsonl"):
        assert record.verify()


def files():
    path = Path("größe 日本.lg")
    path.write_bytes("Name: Zoë, Bo\r\nPet: cat, dog\r\n1. Zoë is cat\r\n".encode("utf-16"))
    for _ in range(2):
        lg.load(path).explain().save_html("résumé.html")
    show(Path("résumé.html").read_bytes().decode())

    stored = {"output": Path("première.jsonl"), "archive": "seen.txt"}
    show(lg.generate_batch(3, **stored, **SMALL))
    stored["output"].write_bytes(stored["output"].read_bytes()[:-100])

    def read_meanwhile(done, _):
        assert len(lg.load_records(stored["output"])) == done

    report = lg.generate_batch(5, progress=read_meanwhile, **stored, **SMALL)
    first, second = lg.Archive("seen.txt"), lg.Archive("seen.txt")
    show(report, first.add("0" * 32), second.add("0" * 32), list(second))
    show(lg.generate_batch(2, archive=first, **SMALL))
    lg.save_records(stored["output"], lg.load_records(stored["output"])[::-1])
    show(stored["output"].read_bytes().decode())
    show(raises(lg.InputError, lg.save_records, "seen.txt", []))


def stopping():
    raises(lg.Timeout, lg.generate, timeout=0.2, **ENDLESS)
    raises(lg.Timeout, lg.generate_batch, 4, threads=2, timeout=0.2, **ENDLESS)
    if sys.platform == "emscripten":
        from js import interruptSoon

        interruptSoon()
    else:
        # A run in the background is handed an ignored Ctrl-C.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.5, _thread.interrupt_main).start()
    raises(KeyboardInterrupt, lg.generate, timeout=300, **ENDLESS)


results()
callbacks()
generating()
files()
stopping()
Path("transcript").write_bytes("\n".join(lines).encode())
