import copy
import json
import multiprocessing
import pickle
import signal
import subprocess
import sys
import threading
import time

import pytest

import logigrid as lg

SMALL = {"categories": 3, "items": 3, "level": "easy", "seed": "spring"}


def test_a_puzzle_is_unique_and_of_its_level():
    g = lg.generate(categories=4, items=5, level="hard", seed="spring", index=0)
    outcome = g.puzzle.solve()
    assert (outcome.status, outcome.solution) == ("unique", g.solution)
    assert g.grade == g.puzzle.grade() and g.grade.level == "hard"
    assert g.fingerprint == lg.fingerprint(g.puzzle)
    assert g.to_english() == g.puzzle.to_english()
    assert g.verified.unique and g.verified.solved_without_guessing and g.verify()


@pytest.mark.parametrize("kind", list(lg.PuzzleKind))
def test_a_record_of_each_kind_loads_back(kind):
    g = lg.generate(kind=kind, items=4, seed=7, index=2, certificate=True)
    assert g.puzzle.solve().solution == g.solution
    assert (g.kind, g.index, g.version) == (kind, 2, lg.GENERATOR_VERSION)
    assert lg.Record.from_json(g.to_json()) == pickle.loads(pickle.dumps(g)) == copy.copy(g) == g
    assert lg.generate(g.request, index=2) == g
    assert g.request == lg.Request(kind=kind, items=4, seed="7", certificate=True)
    assert g.verified.certificate.claim == "unique"


def test_a_changed_record_does_not_verify():
    stored = json.loads(lg.generate(**SMALL).to_json())
    stored["grade"]["score"] += 1
    with pytest.raises(lg.InputError, match="the grade"):
        lg.Record.from_json(json.dumps(stored)).verify()


def test_own_categories_solution_and_clue_types():
    rows = [{"Name": "Amy", "Age": "9"}, {"Name": "Bo", "Age": "7"}, {"Name": "Cy", "Age": "8"}]
    categories = {"Name": ["Amy", "Bo", "Cy"], "Age": range(7, 10)}
    g = lg.generate(categories=categories, solution=rows, clue_types=["before"], question=True)
    assert g.solution.rows() == rows
    assert {clue.type for clue in g.puzzle.clues} == {"before"}
    assert "ask:" in g.puzzle.to_text()


def test_a_theme_of_ones_own(tmp_path):
    text = "logigrid-theme 1\nkind: knights\nstory: You meet {count} elves.\nkinds Kind: elf, imp\n"
    path = tmp_path / "elves.theme"
    path.write_text(text, encoding="utf-16", newline="\r\n")
    theme = lg.Theme.load(path)
    assert theme == lg.Theme.parse(text) == pickle.loads(pickle.dumps(theme))
    assert (theme.kind, theme.languages) == ("knights", ("en",))
    g = lg.generate(theme=theme, language="en")
    assert g.to_english().startswith("You meet five elves.")
    assert lg.generate(pickle.loads(pickle.dumps(g.request))) == g
    assert repr(g.request) == "<Request: kind='knights', seed='', with its own theme>"
    with pytest.raises(lg.InputError, match="ask for `en`"):
        lg.generate(theme=theme, language="de")
    with pytest.raises(lg.ParseError, match=r"(?s)line 5.*`title`.*line 6.*`count`"):
        lg.Theme.parse(text + "titel: Elves\nstory: {cont} elves.")
    with pytest.raises(TypeError, match="Theme.load"):
        lg.generate(theme=path)


def test_extra_clues_themes_and_liars():
    assert len(lg.generate(**SMALL, spare_clues=2).spare_clues) == 2
    assert len({lg.generate(**SMALL, theme=theme).fingerprint for theme in lg.themes()}) == 1
    rows = lg.generate(kind="whodunit", theme="manor", liars=3, items=6).solution.rows()
    assert sum(row["Role"] == "guilty" for row in rows) == 3


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"categories": 2, "items": 2, "level": "expert"}, lg.InputError, "there is no expert"),
        ({"level": "hrad"}, lg.InputError, "did you mean `hard`"),
        ({"version": 99}, lg.InputError, "not version 99"),
        ({"items": "five"}, lg.WrongType, "whole number"),
        ({"index": -1}, lg.InputError, "index"),
        ({"size": 5}, lg.WrongType, "no option `size`"),
        ({"clue_types": "same"}, lg.WrongType, "give a list"),
        ({"timeout": 0}, lg.Timeout, "time limit"),
    ],
)
def test_bad_requests_say_why(options, error, words):
    with pytest.raises(error, match=words):
        lg.generate(**options)


def test_a_batch_reports_progress_and_uses_its_archive(tmp_path):
    heard, archive = [], tmp_path / "seen.txt"
    first = lg.generate_batch(3, archive=archive, progress=lambda *it: heard.append(it), **SMALL)
    assert heard[-1] == (3, 3) and first.records[0] == lg.generate(**SMALL)
    second = lg.generate_batch(2, archive=lg.Archive(archive), progress=True, **SMALL)
    assert second.duplicates[:3] == [0, 1, 2]
    assert set(lg.Archive(archive)) == {it.fingerprint for it in first.records + second.records}


def test_an_error_in_progress_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        lg.generate_batch(3, progress=lambda done, count: 1 / 0, **SMALL)


def test_records_that_nobody_gets_are_not_archived(tmp_path):
    archive, stop = tmp_path / "seen.txt", lg.StopSignal()
    with pytest.raises(lg.Stopped):
        lg.generate_batch(5, archive=archive, progress=lambda *_: stop.stop(), stop=stop, **SMALL)
    assert len(lg.Archive(archive)) == 0
    taken = lg.generate(**SMALL).fingerprint
    report = lg.generate_batch(
        2, archive=archive, progress=lambda *_: lg.Archive(archive).add(taken), **SMALL
    )
    assert [it.index for it in report.records] == [1, 2] and report.duplicates == [0]
    assert len(lg.Archive(archive)) == 3


@pytest.mark.skipif(sys.platform == "win32", reason="it cannot fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_forked_processes_share_an_archive(tmp_path):
    archive = lg.Archive(tmp_path / "seen.txt")

    def add(first):
        assert all(archive.add(f"{number:032x}") for number in range(first, 4000, 4))

    children = [multiprocessing.get_context("fork").Process(target=add, args=[n]) for n in range(4)]
    for child in children:
        child.start()
    for child in children:
        child.join()
    assert [child.exitcode for child in children] == [0] * 4
    assert len(lg.Archive(archive)) == 4000


@pytest.mark.skipif(sys.platform == "win32", reason="it has no flock")
def test_a_wait_for_an_archive_can_be_ended(tmp_path):
    import fcntl

    archive = lg.Archive(tmp_path / "seen.txt")
    waits = [
        lambda **limits: lg.Archive(archive, **limits),
        lambda **limits: archive.add("0" * 32, **limits),
        lambda **limits: lg.generate_batch(1, archive=archive, **limits, **SMALL),
    ]
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with open(archive) as holder:
            fcntl.flock(holder, fcntl.LOCK_EX)
            for wait in waits:
                with pytest.raises(lg.Stopped):
                    wait(timeout=0.01)
                with pytest.raises(KeyboardInterrupt):
                    threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
                    wait()
    finally:
        signal.signal(signal.SIGINT, handler)
    assert archive.add("0" * 32)


def test_a_killed_batch_resumes(tmp_path):
    files = {"output": str(tmp_path / "book.jsonl"), "archive": str(tmp_path / "seen.txt")}
    script = f"import logigrid; logigrid.generate_batch(10**6, **{files!r}, **{SMALL!r})"
    book = tmp_path / "book.jsonl"
    with subprocess.Popen([sys.executable, "-c", script]) as process:
        while process.poll() is None and not (book.exists() and book.stat().st_size):
            time.sleep(0.01)
        process.kill()
    count = book.read_bytes().count(b"\n") + 3
    resumed = lg.generate_batch(count, **files, **SMALL)
    assert resumed.records == lg.generate_batch(count, **SMALL).records
    assert len(lg.Archive(files["archive"])) == count


def test_a_batch_mixes_levels_and_sizes_and_its_records_are_saved(tmp_path):
    options = {"categories": 3, "board": "rows", "score": (2, 90)}
    batch = lg.generate_batch(4, level=["easy", "medium"], items=range(3, 5), **options)
    asked = [(level, items) for level in ("easy", "medium") for items in (3, 4)]
    requests = [lg.Request(level=level, items=items, **options) for level, items in asked]
    assert [it.request for it in batch.records] == requests
    assert lg.generate_batch(4, requests).records == batch.records
    lg.save_records(tmp_path / "set.jsonl", iter(batch.records))
    with pytest.raises(lg.Timeout):
        lg.save_records(tmp_path / "set.jsonl", [], timeout=0)
    with pytest.raises(lg.Timeout):
        lg.load_records(tmp_path / "set.jsonl", timeout=0)
    with pytest.raises(lg.WrongType, match="no Record"):
        lg.save_records(tmp_path / "set.jsonl", [batch.records[0].puzzle])
    assert lg.load_records(tmp_path / "set.jsonl") == batch.records
    for bad in ({"score": 40}, {"score": (1, 2, 3)}, {"score": (-1, 2)}, {"level": ["easy"]}):
        with pytest.raises(lg.Error):
            lg.generate(**bad)
    with pytest.raises(lg.InputError, match="no request"):
        lg.generate_batch(2, level=[])
