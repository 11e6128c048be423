import json
import signal
import subprocess
import sys

import pytest

SCRIPT = [sys.executable, "-c", "import sys; from logigrid._cli import main; sys.exit(main())"]


def logigrid(*arguments, text=""):
    return subprocess.run(
        [*SCRIPT, *arguments], input=text, capture_output=True, encoding="utf-8", timeout=60
    )


def test_it_solves_a_file_as_the_library_does(pets, tmp_path):
    path = tmp_path / "pèts.lg"
    path.write_text(pets.to_text(), encoding="utf-8")
    ran = logigrid("solve", "--json", path)
    assert ran.returncode == 0
    assert json.loads(ran.stdout)["solution"]["rows"] == pets.solve().solution.rows()


def test_exit_codes_pass_through(pets):
    assert logigrid("solve", text=pets.without("2").to_text()).returncode == 3
    ran = logigrid("slove")
    assert ran.returncode == 2
    assert "Usage: logigrid" in ran.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGINT to send")
def test_ctrl_c_ends_it_without_a_traceback(pets):
    with subprocess.Popen(
        [*SCRIPT, "count", "--json"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A test run in the background would hand down an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        print(json.dumps({"puzzle": pets.to_text()}), file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["count"] == "1"
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=30) == -signal.SIGINT
        assert process.stderr.read() == ""


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX shell")
def test_a_closed_output_is_no_way_into_the_archive(tmp_path):
    archive = tmp_path / "seen.txt"
    flags = ["generate", "--categories", "3", "--items", "3", "--count", "2", "--archive", archive]
    subprocess.run(["sh", "-c", '"$@" >&- 2>&-', "sh", *SCRIPT, *flags], check=True, timeout=60)
    assert [len(line) for line in archive.read_text().splitlines()[1:]] == [32, 32]
