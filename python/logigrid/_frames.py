"""To and from pandas data frames."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations
from typing import Any

from ._count_results import Odds
from ._display import frame
from ._errors import WrongType, invalid
from ._explain import Explanation
from ._optimize import Optimum
from ._progress import progress
from ._solution import Solution
from ._solve import Outcome
from ._steps import Step
from ._tiling import Tiling
from ._variables_calls import ModelOutcome


def _pandas() -> Any:
    try:
        import pandas
    except ImportError as error:
        message = "data frames need pandas; run `pip install logigrid[pandas]`"
        raise invalid("unsupported", message) from error
    return pandas


def to_frame(values: object) -> Any:
    """A data frame of a result, or of many solutions, steps, outcomes or generated records.

    Many solutions stand one under another, with their number as the first level of the index. Each
    step, outcome or record is one row. The report of a batch stands for its records.
    """
    values = getattr(values, "records", values)
    if not isinstance(values, Iterable) or hasattr(values, "to_frame"):
        return frame(values)
    listed = list(progress(values))
    if listed and all(isinstance(it, (Solution, Tiling)) for it in listed):
        frames = dict(enumerate(map(frame, listed)))
        return _pandas().concat(frames, names=["solution", "row"])
    return _pandas().DataFrame([_line(it) for it in listed])


def _line(value: Any) -> dict[str, object]:
    if isinstance(value, Step):
        return {
            "technique": str(value.technique),
            "level": str(value.level),
            "text": str(value.text),
            "clues": list(value.clues),
            "premises": list(value.premises),
            "marks": list(value.marks),
            "substeps": len(value.substeps),
        }
    if isinstance(value, (Outcome, ModelOutcome)):
        stopped = None if value.stopped is None else str(value.stopped)
        return {"status": str(value.status), "stopped": stopped, "solution": value.solution}
    # The generator stands on the puzzle class, so its record cannot be imported here.
    if hasattr(value, "fingerprint") and hasattr(value, "grade"):
        return {
            "index": value.index,
            "fingerprint": str(value.fingerprint),
            "level": str(value.grade.level),
            "score": value.grade.score,
            "suppositions": value.grade.suppositions,
            "puzzle": value.puzzle,
            "solution": value.solution,
        }
    wanted = "give solutions alone, or steps, outcomes or records"
    raise WrongType(f"a {type(value).__name__} is no row of a data frame; {wanted}")


def _solution(solution: Solution) -> Any:
    return _pandas().DataFrame(solution.rows())


def _tiling(tiling: Tiling) -> Any:
    grid = tiling.puzzle.grid
    lines = [(*a, *b, grid[a[0]][a[1]], grid[b[0]][b[1]]) for a, b in tiling.tiles]
    columns = ["row_a", "column_a", "row_b", "column_b", "number_a", "number_b"]
    return _pandas().DataFrame(lines, columns=columns)


def _result(result: Any) -> Any:
    if result.solution is None:
        raise invalid("no_solution", f"no solution was found ({result!r}); check before asking")
    other = getattr(result, "other", None)
    return frame(result.solution) if other is None else to_frame([result.solution, other])


def _odds(odds: Odds) -> Any:
    pairs = ((a, b) for a, b in combinations(odds._items(), 2) if a[0] != b[0])
    lines = [(*a, *b, float(share := odds[a, b]), share) for a, b in pairs]
    columns = ["category_a", "item_a", "category_b", "item_b", "probability", "fraction"]
    return _pandas().DataFrame(lines, columns=columns)


frame.register(Solution, _solution)
frame.register(Tiling, _tiling)
frame.register(Odds, _odds)
for _kind in (Outcome, Optimum, ModelOutcome):
    frame.register(_kind, _result)
frame.register(Explanation, lambda it: to_frame(it.steps))


def categories_from_frame(table: Any) -> dict[str, list[str]]:
    """Each column as a category: its distinct values in order, without the missing ones.

    This is what `read(categories=…)` takes, and each pair of it suits `Builder.category`.
    """
    if not isinstance(table, _pandas().DataFrame):
        raise WrongType(f"a {type(table).__name__} is no DataFrame; give one column per category")
    categories: dict[str, list[str]] = {}
    for name, column in table.items():
        if str(name) in categories:
            raise invalid("argument", f"two columns are called {name!r}; rename one")
        values = (column.sort_values() if _is_ordered(column) else column).dropna().tolist()
        # A gap in a column of whole numbers turns them all into floats.
        items = (int(it) if isinstance(it, float) and it.is_integer() else it for it in values)
        categories[str(name)] = list(dict.fromkeys(filter(None, (str(it).strip() for it in items))))
    return categories


def _is_ordered(column: Any) -> bool:
    return bool(getattr(column.dtype, "ordered", False))
