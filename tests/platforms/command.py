"""Puts the command through its jobs, and prints all that it said and wrote.

    command.py [--windows] PROGRAM...

It runs in an empty folder. `scripts/test-platforms` compares what it prints on each platform.
"""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
IS_WINDOWS = sys.argv[1] == "--windows"
PROGRAM = sys.argv[1 + IS_WINDOWS :]
# A record holds how long its check took, under its checksum.
TIMED = re.compile(rb'("(?:microseconds|checksum)": ?)"?\w+"?')
SMALL = "generate --categories 3 --items 4 --level easy --seed june"
PETS = "Name: Zoë, Bo, Çy\nAge: 7..9\nPet: cat, dog, eel\n1. Age(cat) = Age(Bo) + 1\n"
PETS += "2. Age(Çy) > Age(Zoë) > Age(eel)\n"


def show(heading, text):
    sys.stdout.buffer.write(f"== {heading}\n".encode() + TIMED.sub(rb"\1", text) + b"\n")


def start(line):
    """A shell expands wildcards, but not on Windows."""
    words = []
    for word in line.split():
        is_pattern = not IS_WINDOWS and ("*" in word or "?" in word)
        words += sorted(map(str, Path().glob(word.replace("[", "[[]")))) if is_pattern else [word]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    # A run in the background would hand down an ignored Ctrl-C.
    heed = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    return subprocess.Popen([*PROGRAM, *words], preexec_fn=heed, **pipes)


def run(line, code=0, given=b"", is_shown=True):
    process = start(line)
    output, errors = process.communicate(given, timeout=900)
    assert process.returncode == code, (line, process.returncode, errors.decode()[-2000:])
    show(line, output + errors if is_shown else b"")
    return output


def written(line, name, code=0):
    run(f"{line} -o {name}", code)
    show(name, Path(name).read_bytes())


def fingerprints(name):
    return [json.loads(line)["fingerprint"] for line in Path(name).read_bytes().splitlines()]


def results():
    for name in ["zebra", "agents", "race", "thieves", "keys", "round-table"]:
        shutil.copy(ROOT / f"examples/puzzles/{name}.lg", ".")
    run("solve --grid *.lg")
    run("count --clues 1,2 --json zebra.lg race.lg")
    run("diagnose --json race.lg")
    run("diagnose --clues 1,2 race.lg", 3)
    run("hint ?????.lg")
    for language in ["en", "de", "es"]:
        run(f"explain --language {language} *.lg")
        run(f"convert --to prose --language {language} *.lg")
    written("explain agents.lg", "steps.html")
    written("play agents.lg", "play.html")
    written("convert zebra.lg", "grid.svg")
    written("convert race.lg", "race.cnf")
    written("certify zebra.lg", "proof.json")
    run("check zebra.lg proof.json")
    run("check race.lg proof.json", 1)
    run("explain --full", given=b"13012/32013/33001/22120")
    run("count --timeout 0 zebra.lg", 5)
    texts = (ROOT / "tests/english/samples/texts.jsonl").read_bytes().splitlines(keepends=True)
    run("convert --to lg --json", 2, b"".join(texts[:: len(texts) // 40]))


def generating():
    for kind in ["grid", "houses", "knights", "whodunit", "dominosa"]:
        run(f"generate --kind {kind} --seed été --json")
    run("generate --level hard --categories 3 --items 4 --seed 18446744073709551615")
    run(f"{SMALL} --language de --to prose")
    run("solve", given=run(f"{SMALL} --to english"))
    written(f"{SMALL} --count 3 --threads 2 --certificate", "set.jsonl")
    written("print set.jsonl --title Frühling --hints --walkthroughs", "book.html")


def saved_files():
    Path("[a] 日本.lg").write_bytes(PETS.encode())
    Path("[b] crlf.lg").write_bytes(PETS.replace("\n", "\r\n").encode("utf-8-sig"))
    Path("[c] größe.lg").write_bytes(PETS.replace("\n", "\r\n").encode("utf-16"))
    assert run("solve [*.lg").count("Zoë".encode()) == 3
    run("solve", 2, PETS.replace("eel)", "él)").replace("\n", "\r\n").encode())
    # Each system has its own words for a missing file.
    run("solve missing.lg", 2, is_shown=False)
    written("convert agents.lg", "résumé🧩.json")
    written("convert race.lg", "résumé🧩.json")
    run("convert race.lg -o ./race.lg", 2)
    run("convert race.lg -o set.jsonl", 2)
    nowhere = start(f"convert race.lg --to lg -o {'NUL' if IS_WINDOWS else os.devnull}")
    assert (nowhere.communicate(), nowhere.returncode) == ((b"", b""), 0)


def archives():
    written(f"{SMALL} --count 3 --archive seen.txt", "première.jsonl")
    torn = Path("première.jsonl")
    torn.write_bytes(torn.read_bytes()[:-100])
    Path("seen.txt").write_bytes(Path("seen.txt").read_bytes().replace(b"\n", b"\r\n"))
    written(f"{SMALL} --count 5 --archive seen.txt", torn.name)
    written(f"{SMALL} --count 2 --archive seen.txt", "second.jsonl")
    # The name of a claim comes from the output's whole path.
    show("seen.txt", re.sub(rb"by \w+", b"by", Path("seen.txt").read_bytes()))

    writers = [start(f"{SMALL} --count 6 --archive shared.txt -o {it}.jsonl") for it in "ab"]
    assert [(it.communicate(), it.returncode)[1] for it in writers] == [0, 0]
    both = fingerprints("a.jsonl") + fingerprints("b.jsonl")
    assert len(set(both)) == 12
    show("two writers", " ".join(sorted(both)).encode())


def a_running_batch():
    long, endless = Path("long.jsonl"), f"{SMALL} --count 100000 --threads 1 -o long.jsonl"
    batch = start(endless)
    try:
        while not (long.exists() and long.read_bytes().count(b"\n") >= 2):
            assert batch.poll() is None, batch.communicate()
            time.sleep(0.05)
        run(endless, 2)
        run("convert race.lg -o long.jsonl", 2)
        batch.send_signal(signal.SIGINT)
        assert batch.communicate(timeout=60) == (b"", b"")
    finally:
        batch.kill()
    count = long.read_bytes().count(b"\n") + 1
    resumed = start(f"{SMALL} --count {count} -o long.jsonl")
    assert (resumed.communicate(), resumed.returncode)[1] == 0
    assert len(set(fingerprints(long))) == count
    show("resumed after Ctrl-C", " ".join(fingerprints(long)[:3]).encode())


results()
generating()
saved_files()
archives()
a_running_batch()
show("files", "\n".join(sorted(os.listdir())).encode())
