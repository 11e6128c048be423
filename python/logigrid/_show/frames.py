"""To and from pandas data frames."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import datetime, time
from fractions import Fraction
from itertools import combinations
from typing import Any

from .._base.display import frame, solution_of
from .._base.errors import WrongType, invalid, kind_of
from .._base.progress import progress
from .._face.explanation import Explanation
from .._face.outcome import BaseOptimum, BaseOutcome
from .._face.steps import Step
from .._generate.batch import BatchReport
from .._generate.record import Record
from .._grid.count_results import Odds
from .._grid.solution import Solution
from .._models.model import ModelSolution
from .._models.tiling import Tiling

_STEP_COLUMNS = ["technique", "level", "text", "clues", "premises", "marks", "substeps"]


def _pandas() -> Any:
    try:
        import pandas
    except ImportError as error:
        message = "data frames need pandas; run `pip install pandas`"
        raise invalid("unsupported", message) from error
    return pandas


def to_frame(values: object) -> Any:
    """A data frame of a result, or of many solutions, steps, outcomes or generated records.

    Many solutions stand one under another, with their number as the first level of the index. Each
    step, outcome, record or solution of a model is one row. A batch stands for its records.
    """
    if isinstance(values, BatchReport):
        values = values.records
    if isinstance(values, Mapping) or not isinstance(values, Iterable):
        return frame(values)
    listed = list(progress(values))
    if listed and all(isinstance(it, (Solution, Tiling)) for it in listed):
        frames = dict(enumerate(map(frame, listed)))
        return _pandas().concat(frames, names=["solution", "row"])
    return _pandas().DataFrame([_line(it) for it in listed])


def _line(value: Any) -> dict[str, object]:
    if isinstance(value, Step):
        words = map(str, (value.technique, value.level, value.text))
        lists = [list(value.clues), list(value.premises), list(value.marks)]
        return dict(zip(_STEP_COLUMNS, [*words, *lists, len(value.substeps)], strict=True))
    if isinstance(value, BaseOutcome):
        stopped = None if value.stopped is None else str(value.stopped)
        return {"status": str(value.status), "stopped": stopped, "solution": value.solution}
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Record):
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
    raise WrongType(f"{kind_of(value)} is no row of a data frame; {wanted}")


def _solution(solution: Solution) -> Any:
    return _pandas().DataFrame(solution.rows())


def _tiling(tiling: Tiling) -> Any:
    grid = tiling.puzzle.grid
    lines = [(*a, *b, grid[a[0]][a[1]], grid[b[0]][b[1]]) for a, b in tiling.tiles]
    columns = ["row_a", "column_a", "row_b", "column_b", "number_a", "number_b"]
    return _pandas().DataFrame(lines, columns=columns)


def _result(result: Any) -> Any:
    solution, other = solution_of(result), getattr(result, "other", None)
    return frame(solution) if other is None else to_frame([solution, other])


def _odds(odds: Odds) -> Any:
    pairs = ((a, b) for a, b in combinations(odds._items(), 2) if a[0] != b[0])
    lines = [(*a, *b, float(share := odds[a, b]), share) for a, b in pairs]
    columns = ["category_a", "item_a", "category_b", "item_b", "probability", "fraction"]
    return _pandas().DataFrame(lines, columns=columns)


def _shares(odds: dict[Any, Any]) -> Any:
    """The odds of a kind that stands on a model."""
    if not all(isinstance(share, Fraction) for share in odds.values()):
        raise WrongType("this dict holds no odds; give it to `pandas.DataFrame`")
    lines = [(choice, float(share), share) for choice, share in odds.items()]
    return _pandas().DataFrame(lines, columns=["choice", "probability", "fraction"])


frame.register(dict, _shares)
frame.register(Solution, _solution)
frame.register(Tiling, _tiling)
frame.register(Odds, _odds)
for _kind in (BaseOutcome, BaseOptimum):
    frame.register(_kind, _result)
for _row in (Step, Record, ModelSolution):
    frame.register(_row, lambda it: to_frame([it]))
frame.register(Explanation, lambda it: to_frame(it.steps).reindex(columns=_STEP_COLUMNS))


def categories_from_frame(table: Any) -> dict[str, list[str]]:
    """Each column as a category: its distinct values in order, without the missing ones.

    This is what `read(categories=…)` takes, and each pair of it suits `Builder.category`.
    """
    if not isinstance(table, _pandas().DataFrame):
        raise WrongType(f"{kind_of(table)} is no DataFrame; give one column per category")
    categories: dict[str, list[str]] = {}
    for name, column in table.items():
        if str(name) in categories:
            raise invalid("argument", f"two columns are called {name!r}; rename one")
        values = (column.sort_values() if _is_ordered(column) else column).dropna().tolist()
        categories[str(name)] = list(dict.fromkeys(filter(None, map(_item, values))))
    return categories


def _item(value: object) -> str:
    # A gap in a column of whole numbers turns them all into floats.
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value).strip()


def _is_ordered(column: Any) -> bool:
    return bool(getattr(column.dtype, "ordered", False))
