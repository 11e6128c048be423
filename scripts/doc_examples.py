"""Runs the fenced examples of the README and the manual, or of the pages named.

The `python` blocks of a page share a namespace. A `rust` block is a rustdoc test, a `c` or `cpp`
block a whole program, and an `lg` block a whole puzzle. `scripts/test docs` builds what they need.
An `output` block is part of what the page's Python prints, with `…` for lines that are left out.
Each link to a file or a heading must lead to one.
"""

import os
import re
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
BUILT = Path(os.environ.get("CARGO_TARGET_DIR", "target")) / "debug"
FENCE = re.compile(r"^( *)(`{3,})([^\n`]*)\n(.*?)^\1\2 *$", re.MULTILINE | re.DOTALL)
RUN_PYTHON = (
    "import sys; exec(compile(open(sys.argv[1], 'rb').read(), sys.argv[2], 'exec'), "
    "{'__name__': '__main__'})"
)
SOLVE = "import sys, logigrid; [logigrid.load(it).solve(timeout=5) for it in sys.argv[1:]]"


def blocks(page: Path, language: str) -> Iterator[tuple[int, str, str]]:
    """The line of each block's opening fence, what follows the backticks, and its code."""
    text = page.read_text(encoding="utf-8")
    for found in FENCE.finditer(text):
        if re.split(r"[,\s]", found[3].strip())[0] == language:
            yield text.count("\n", 0, found.start()) + 1, found[3], textwrap.dedent(found[4])


def in_place(pieces: list[tuple[int, str]]) -> str:
    """The pieces, each on the line where it stands in the page, so that errors point there."""
    text = ""
    for line, piece in pieces:
        text += "\n" * (line - 1 - text.count("\n")) + piece
    return text


def commands(page: Path, scratch: Path) -> Iterator[tuple[str, list[str | Path]]]:
    def saved(name: str, text: str) -> Path:
        path = scratch / f"{page.stem}-{name}"
        path.write_text(text, encoding="utf-8")
        return path

    if python := [(line + 1, code) for line, _, code in blocks(page, "python")]:
        yield "python", [sys.executable, "-c", RUN_PYTHON, saved("all.py", in_place(python)), page]
    if puzzles := [saved(f"{line}.lg", code) for line, _, code in blocks(page, "lg")]:
        yield "lg", [sys.executable, "-c", SOLVE, *puzzles]
    for kind in ("c", "cpp"):
        if programs := [saved(f"{line}.{kind}", code) for line, _, code in blocks(page, kind)]:
            yield kind, ["scripts/test-c", *programs]
    if rust := [(line, f"```{tags}\n{code}```\n") for line, tags, code in blocks(page, "rust")]:
        library = ["--extern", f"logigrid={BUILT / 'liblogigrid.rlib'}", "-L", f"{BUILT / 'deps'}"]
        tests = saved("rust.md", in_place(rust))
        yield "rust", ["rustdoc", "--test", "--edition=2024", *library, tests]


def unprinted(page: Path, printed: str) -> list[str]:
    """The pieces of the page's `output` blocks that were not printed."""
    pieces = [piece for _, _, text in blocks(page, "output") for piece in text.split("…\n")]
    return [f"{page} does not print:\n{piece}" for piece in pieces if piece not in printed]


def prose(page: Path) -> str:
    return FENCE.sub("", page.read_text(encoding="utf-8"))


def anchors(page: Path) -> list[str]:
    headings = re.findall(r"^#+ (.*)", prose(page).lower(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


def broken_links(page: Path) -> Iterator[str]:
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"FAILED: {page.name} links to {file}#{anchor}, which is not there"


def main() -> int:
    pages = [Path(name).resolve() for name in sys.argv[1:]]
    os.chdir(ROOT)
    failed = False
    with TemporaryDirectory() as folder:
        scratch = Path(folder) / "docs"
        scratch.mkdir()
        for page in pages or sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]):
            for complaint in broken_links(page):
                print(complaint)
                failed = True
            for language, command in commands(page, scratch):
                run = subprocess.run(command, capture_output=True, text=True, timeout=300)
                missing = unprinted(page, run.stdout) if language == "python" else []
                is_wrong = run.returncode != 0 or bool(missing)
                if is_wrong:
                    print(run.stdout, run.stderr, *missing, sep="\n")
                failed |= is_wrong
                print(f"{'FAILED' if is_wrong else 'ok'}: {language} in {page.name}", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
