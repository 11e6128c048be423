"""To and from pandas data frames."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from datetime import datetime, time
from fractions import Fraction
from itertools import combinations
from typing import Any, cast

from .._base.display import frame, solution_of
from .._base.errors import WrongType, invalid, kind_of
from .._base.progress import progress
from .._face.explanation import Explanation
from .._face.outcome import BaseOptimum, BaseOutcome
from .._face.steps import Step
from .._generate.batch import BatchReport
from .._generate.record import Record
from .._grid.count_results import Odds
from .._grid.marks import Mark
from .._grid.solution import Solution
from .._models.model import ModelSolution
from .._models.tiling import Tiling
from .._native import Call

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
    Every frame saves with `to_parquet`.
    """
    if isinstance(values, BatchReport):
        values = values.records
    if isinstance(values, Mapping) or not isinstance(values, Iterable):
        return frame(values)
    listed = list(progress(values))
    if listed and all(isinstance(it, (Solution, Tiling)) for it in listed):
        frames = dict(enumerate(map(frame, listed)))
        return _pandas().concat(frames, names=["solution", "row"])
    return _uniform(_pandas().DataFrame([_line(it) for it in listed]))


def _uniform(table: Any) -> Any:
    """A column of mixed types, as of a variable whose values are 1 and "a", becomes text."""
    for name, column in table.items():
        if column.dtype == object and column.dropna().map(type).nunique() > 1:
            table[name] = column.map(str, na_action="ignore")
    return table


def _mark(mark: Any) -> dict[str, object]:
    """Its two sides, as two items, two cells or a variable and a value, and whether it holds."""
    if isinstance(mark, Mark):
        (category_a, a), (category_b, b) = cast(Any, (mark.a, mark.b))
        sides = {"category_a": category_a, "item_a": a, "category_b": category_b, "item_b": b}
        return {**sides, "together": mark.together}
    *sides, (verdict, holds) = mark._asdict().items()
    return {**{name: str(side) for name, side in sides}, verdict: holds}


def _solution_text(solution: Any) -> str | None:
    if solution is None:
        return None
    if isinstance(solution, Solution):
        return json.dumps(solution.rows(), ensure_ascii=False)
    plain = solution.tiles if isinstance(solution, Tiling) else dict(solution)
    return json.dumps(plain, ensure_ascii=False, default=str)


def _record(record: Record) -> dict[str, object]:
    puzzle, grade = record.puzzle, record.grade
    if (answer := record._native.answer(Call())) is None:
        prompt, text, size = record.to_english(), str(puzzle), (puzzle.grid, puzzle.grid[0])
    else:
        size = (puzzle.categories, puzzle.categories[0].items)
        prompt, text = puzzle.to_prompt(), puzzle.to_text()
    return {
        "prompt": prompt,
        "answer": _solution_text(record.solution) if answer is None else answer,
        "kind": str(record.kind),
        "size": "x".join(str(len(side)) for side in size),
        "level": str(grade.level),
        "score": grade.score,
        "fingerprint": str(record.fingerprint),
        "puzzle": text,
        "suppositions": grade.suppositions,
        "index": record.index,
    }


def _line(value: Any) -> dict[str, object]:
    if isinstance(value, Step):
        words = map(str, (value.technique, value.level, value.text))
        lists = [list(value.clues), *([*map(_mark, it)] for it in (value.premises, value.marks))]
        return dict(zip(_STEP_COLUMNS, [*words, *lists, len(value.substeps)], strict=True))
    if isinstance(value, BaseOutcome):
        stopped = None if value.stopped is None else str(value.stopped)
        solution = _solution_text(value.solution)
        return {"status": str(value.status), "stopped": stopped, "solution": solution}
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Record):
        return _record(value)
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
    return _odds_frame(lines, columns)


def _odds_frame(lines: list[Any], columns: list[str]) -> Any:
    _pandas()
    from .odds_frame import OddsFrame

    return OddsFrame(lines, columns=columns)


def _shares(odds: dict[Any, Any]) -> Any:
    """The odds of a kind that stands on a model."""
    if not all(isinstance(share, Fraction) for share in odds.values()):
        raise WrongType("this dict holds no odds; give it to `pandas.DataFrame`")
    lines = [(choice, float(share), share) for choice, share in odds.items()]
    return _odds_frame(lines, ["choice", "probability", "fraction"])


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
