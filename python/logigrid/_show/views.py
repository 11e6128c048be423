"""What each kind of result looks like. All drawing is native."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from html import escape
from itertools import combinations
from typing import Any

from .._base.display import Pictured, html, lines_html, page, save, solution_of, svg
from .._base.errors import WrongType, invalid, kind_of
from .._base.sizes import ENTRIES
from .._base.values import Immutable
from .._face.calls import Calls
from .._face.explanation import Explanation
from .._face.outcome import BaseOutcome
from .._face.steps import Step
from .._game.game import Game
from .._generate.record import Record
from .._grid.base import PuzzleBase
from .._grid.count_results import Odds, Reasoning, Reply
from .._grid.diagnose import Diagnosis
from .._grid.english import Proofreading, Reading
from .._grid.marks import Mark
from .._grid.solution import Solution
from .._grid.solve import Optimum, Outcome
from .._models.base import ModelKind
from .._models.model import Model, ModelSolution, ValueMark
from .._models.tiling import TileMark, Tiling
from .._native import pictures as native

# Odds that would need more cells than any picture has are refused before they are gathered.
_MOST_ODDS = 1000


@dataclass(frozen=True, repr=False)
class Picture(Immutable, Pictured):
    """A picture. It shows itself in a notebook, and prints as plain text."""

    svg: str
    text: str

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the SVG to a file."""
        save(path, self.svg)

    def __repr__(self) -> str:
        return self.text


def picture(
    value: object,
    marks: Mark | Iterable[Any] = (),
    *,
    step: Step | None = None,
    board: str | None = None,
    chart: bool | None = None,
) -> Picture:
    """The picture of a puzzle, record, game, solution, outcome, odds or tiling.

    On a puzzle or a game it draws `marks`, and those that `step` uses and makes, which a grid picks
    out. `board` is "pairs" or "rows". `chart` says whether the chart of rows stands beside a grid.
    """
    if isinstance(value, Record):
        value = value.puzzle
    elif isinstance(value, (BaseOutcome, Optimum)):
        value = solution_of(value)
    if step is not None and not isinstance(step, Step):
        raise WrongType(f"{kind_of(step)} is no Step; take one from `explain` or `hint`")
    made_so_far: list[Any] = []
    if isinstance(value, Game):
        made_so_far, board, value = value.marks, board or value.board, value.puzzle
        if not _has_picture(value):
            raise invalid("unsupported", f"{kind_of(value)} has no picture; print the game")
    if isinstance(value, Calls) and _has_picture(value):
        if isinstance(marks, (str, Mapping)) or not isinstance(marks, (Mark, Iterable)):
            raise WrongType(f"{kind_of(marks)} is no list of marks; give one")
        listed: list[Any] = made_so_far + (
            [marks] if isinstance(marks, (Mark, TileMark, ValueMark)) else ENTRIES.read(marks)
        )
        used, made = ([], []) if step is None else (step.premises, step.marks)
        if isinstance(value, ModelKind):
            listed += used + made
            return Picture(native.tiles(value._native, listed), value._marked(listed))
        has_chart = bool(listed) if chart is None else chart
        drawn = native.grid(value._native, (listed, used, made), (), board or "pairs", has_chart)
        return Picture(*drawn)
    if marks or step is not None:
        raise invalid("argument", "marks and steps are drawn on a puzzle or a game; give one")
    if isinstance(value, Solution):
        return Picture(*native.solved(value._native, board or "pairs", chart is not False))
    if isinstance(value, Odds):
        return _heat_map(value, board or "pairs", bool(chart))
    if isinstance(value, Tiling):
        return Picture(native.solved_tiles(value.puzzle._native, value.tiles), repr(value))
    if isinstance(value, ModelSolution) and value._model and _has_picture(value):
        model, values = value._model._native, list(value.values())
        return Picture(native.solved_tiles(model, values), model.figure(values))
    if isinstance(value, (Model, ModelSolution)):
        raise invalid("unsupported", "this has no picture; solve a model that has a `layout`")
    raise WrongType(f"{kind_of(value)} has no picture; give a puzzle, solution or odds")


def _has_picture(value: object) -> bool:
    value = value._model if isinstance(value, ModelSolution) else value
    return value._native.has_layout() if isinstance(value, Model) else isinstance(value, Pictured)


def _heat_map(odds: Odds, board: str, has_chart: bool) -> Picture:
    """Asks cell by cell, since odds that come from a pickle have no native half."""
    items = odds._items()
    if len(items) > _MOST_ODDS:
        raise invalid("too_large", f"{len(items)} items are too many to draw; use `to_frame`")
    marks, shares = [], []
    for (i, a), (j, b) in combinations(enumerate(items), 2):
        if a[0] != b[0]:
            favourable = odds._favourable(a, b)
            if favourable in (0, odds.total):
                marks.append(Mark(a, b, favourable > 0))
            else:
                shares.append((i, j, favourable / odds.total))
    return Picture(*native.grid(odds.puzzle._native, (marks, (), ()), shares, board, has_chart))


def _fits(puzzle: PuzzleBase) -> bool:
    return native.is_legible(puzzle._native)


def scrolled(puzzle: PuzzleBase, grid: str) -> str:
    """A grid that could not be read if it were shrunk keeps its size, in a box that scrolls."""
    return grid if _fits(puzzle) else f'<div class="lg-scroll">{grid}</div>'


def _row(*parts: str) -> str:
    return '<div class="lg-row">' + "".join(parts) + "</div>"


def clues_panel(puzzle: PuzzleBase, grid: str) -> str:
    """The title, then a grid with the story and clues beside it."""
    title = "" if puzzle.title is None else f"<b>{lines_html(puzzle.title)}</b>"
    return title + _row(grid, f'<div class="lg-words">{native.clues_html(puzzle._native)}</div>')


def _inline(drawn: Picture) -> str:
    """The style of a panel shows the SVG. An untrusted notebook drops both, and shows the text."""
    hidden = f'<div class="lg-drawn" style="display: none">{drawn.svg}</div>'
    return f'{hidden}<pre class="lg-plain" style="white-space: pre">{escape(drawn.text)}</pre>'


def _solved(solution: Solution | Tiling | ModelSolution) -> Picture:
    if isinstance(solution, Solution) and not _fits(solution.puzzle):
        return Picture(native.solved_chart(solution._native), repr(solution))
    return picture(solution)


def _result(result: Any) -> str | None:
    """Its heading, then its solutions. Those of a model have a picture only if it has a layout."""
    found = [it for it in (result.solution, getattr(result, "other", None)) if it is not None]
    if not all(isinstance(it, (Solution, Tiling)) or _has_picture(it) for it in found):
        return None
    heading = lines_html(result._heading())
    return native.panel(heading + _row(*(_inline(_solved(it)) for it in found)))


def _drawn(value: object) -> str | None:
    is_bare = isinstance(value, Model) and not _has_picture(value)
    return None if is_bare else native.panel(_inline(picture(value)))


def _puzzle(puzzle: PuzzleBase) -> str:
    drawn = picture(puzzle) if _fits(puzzle) else Picture(native.chart(puzzle._native, ()), "")
    return native.panel(clues_panel(puzzle, _inline(drawn)))


def _game(game: Game) -> str:
    if isinstance(game.puzzle, ModelKind):
        rules = f'<div class="lg-words">{native.clues_html(game.puzzle._native)}</div>'
        has_picture = _has_picture(game.puzzle)
        return native.panel(
            _row(_inline(picture(game)) if has_picture else lines_html(str(game)), rules)
        )
    return native.panel(clues_panel(game.puzzle, scrolled(game.puzzle, _inline(picture(game)))))


def _odds(odds: Odds) -> str:
    # Python refuses to print a whole number of thousands of digits.
    total = f"the {odds.total:,}" if odds.total.bit_length() < 200 else "all"
    caption = "The one solution." if odds.total == 1 else f"Percentages of {total} solutions."
    return native.panel(lines_html(caption) + scrolled(odds.puzzle, _inline(picture(odds))))


def _diagnosis(diagnosis: Diagnosis) -> str:
    """The report; with several solutions, also what they share and where two of them differ."""
    report, puzzle = lines_html(diagnosis.text), diagnosis.puzzle
    if not _fits(puzzle) or diagnosis.solution is None:
        return native.panel(report)
    if diagnosis.other is None:
        return native.panel(report + _inline(picture(diagnosis.solution)))
    marks = (diagnosis.settled, (), diagnosis.differences)
    key = '<p>Marks that all solutions share, and <span class="lg-key-made">marks</span> of one'
    key += " that another lacks:</p>"
    drawn = Picture(*native.grid(puzzle._native, marks, (), "pairs", False))
    return native.panel(report + key + _inline(drawn))


svg.register(Picture, lambda it: it.svg)
svg.register(Solution, lambda it: _solved(it).svg)
html.register(Picture, lambda it: native.panel(_inline(it)))
html.register(Solution, lambda it: native.panel(_inline(_solved(it))))
html.register(PuzzleBase, _puzzle)
html.register(ModelKind, _drawn)
html.register(Tiling, _drawn)
html.register(Game, _game)
html.register(Odds, _odds)
html.register(Diagnosis, _diagnosis)
html.register(Explanation, lambda it: native.explanation_html(it._native))
page.register(Explanation, lambda it: native.explanation_page(it._native))
html.register(Step, lambda it: native.panel(lines_html(it.hint("step"))))
_kind: type
for _kind in (PuzzleBase, Game, Odds, ModelKind, Tiling):
    svg.register(_kind, lambda it: picture(it).svg)
for _kind in (Outcome, Optimum):
    svg.register(_kind, lambda it: _solved(solution_of(it)).svg)
for _kind in (BaseOutcome, Optimum):
    html.register(_kind, _result)
for _kind in (Reply, Reasoning, Reading, Proofreading):
    html.register(_kind, lambda it: native.panel(lines_html(str(it))))
