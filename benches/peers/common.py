"""What the peers share: the form of a result, and Logigrid's own run."""

import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
STATUSES = ["none", "unique", "multiple"]

Record = dict[str, Any]


@dataclass(frozen=True)
class Result:
    """One solver's time on one puzzle, and its answer in the form that Logigrid's takes."""

    seconds: float
    answer: Any


def engine(task: str, records: list[Record]) -> list[Record]:
    """Logigrid's time and answer for each record, with the puzzle as data."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "tasks.jsonl"
        path.write_text("".join(json.dumps(record) + "\n" for record in records))
        command = ["cargo", "bench", "--quiet", "--package", "logigrid-benches"]
        command += ["--bench", "peers", "--", task, str(path)]
        output = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    return [
        json.loads(line) | record for line, record in zip(output.splitlines(), records, strict=True)
    ]


def names(puzzle: Record) -> list[list[str]]:
    """The items of each category."""
    return [category["items"] for category in puzzle["data"]["categories"]]


def is_island(puzzle: Record) -> bool:
    return "truthful" in puzzle["data"]


def island_answer(found: int, knights: list[bool]) -> list[Any]:
    kinds = [
        [row for row, knight in enumerate(knights) if knight == kind] for kind in (True, False)
    ]
    return [STATUSES[found], kinds]


def testimony(puzzle: Record) -> list[tuple[int, Any]]:
    """Each speaker's row and statement, in which `["knight", row]` is the only atom."""
    rows, (knight, _) = names(puzzle)

    def plain(statement: Any) -> Any:
        operator, *operands = statement
        if operator not in ("is", "is not"):
            return [operator, *map(plain, operands)]
        atom = ["knight", rows.index(operands[0])]
        return atom if (operands[1] == knight) == (operator == "is") else ["not", atom]

    return [
        (rows.index(clue["speaker"]), plain(clue["statement"])) for clue in puzzle["data"]["clues"]
    ]
