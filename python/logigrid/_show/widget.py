"""The playable grid. The browser sends what the player does, and shows the view that comes back."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from .._base.errors import Error, WrongMarks
from .._base.values import counted
from .._face.steps import HintStrength, Step
from .._game.game import Game
from .._grid.marks import Mark
from .._native import pictures as native
from .views import clues_panel, scrolled


class PlayableGrid(anywidget.AnyWidget):  # type: ignore[misc]
    """A game on a staircase grid. See `logigrid.play`."""

    _esm = Path(__file__).with_name("widget.js").read_text(encoding="utf-8")
    _css = Path(__file__).with_name("widget.css").read_text(encoding="utf-8")
    scenery = traitlets.Unicode().tag(sync=True)
    view = traitlets.Dict().tag(sync=True)

    def __init__(self, game: Game) -> None:
        puzzle = game.puzzle
        grid = native.live_grid(puzzle._native, game.board)
        boards = (
            scrolled(puzzle, f'<div class="lg-board">{grid}</div>') + '<div class="lg-chart"></div>'
        )
        super().__init__(scenery=native.panel(clues_panel(puzzle, boards)))
        self.game = game
        self._items = [(it.name, item) for it in puzzle.categories for item in it.items]
        self._indexes: dict[object, int] = {item: at for at, item in enumerate(self._items)}
        self._labels = [clue.label for clue in puzzle.clues]
        self._hint: Step | None = None
        self._last_action, self._presses = "", 0
        self.on_msg(self._receive)
        self.refresh()

    def refresh(self) -> None:
        """Shows the game as it now is."""
        self._last_action = ""
        self._show("")

    def __repr__(self) -> str:
        return repr(self.game)

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        action = message["action"]
        # A check and a hint give away more each time that they are asked for in a row.
        self._presses = self._presses + 1 if action == self._last_action else 0
        self._last_action = action
        try:
            if action == "check":
                self._check()
            elif action == "hint":
                self._give_hint()
            else:
                self._move(action, message)
                self._show_progress()
        except Error as error:
            self._last_action = ""
            is_wrong = action == "hint" and isinstance(error, WrongMarks)
            self._show("A mark is wrong. Use Check to find it." if is_wrong else str(error))

    def _move(self, action: str, message: dict[str, Any]) -> None:
        game = self.game
        if action == "mark":
            a, b = (self._items[int(index)] for index in message["cell"].split("-"))
            if message["value"] is None:
                game.clear(a, b)
            else:
                game.set(a, b, message["value"])
        elif action == "strike":
            label = self._labels[message["clue"]]
            game.strike(label, label not in game.struck)
        elif action == "assist":
            game.assistance = message["value"]
        elif action == "undo":
            game.undo()
        elif action == "redo":
            game.redo()
        elif action == "restart":
            game.restart()

    def _show_progress(self, made: Iterable[Mark] = ()) -> None:
        self._show("Solved!" if self.game.is_full and self.game.is_solved() else "", made=made)

    def _check(self) -> None:
        wrong = self.game.check()
        if wrong == 0:
            self._show("Solved!" if self.game.is_full else "No mistakes so far.")
        elif self._presses == 0:
            self._show(f"{counted(wrong, 'wrong mark')}. Check again to see where.")
        else:
            self._show(f"{counted(wrong, 'wrong mark')}, ringed.", wrong=self.game.mistakes())

    def _give_hint(self) -> None:
        strengths = list(HintStrength)
        stage = self._presses % (len(strengths) + 1)
        if stage == 0:
            self._hint = self.game.hint()
        step = self._hint
        if step is None:
            self._show("Nothing more follows.")
        elif stage == len(strengths):
            self.game.apply(step)
            self._show_progress(step.marks)
        elif strengths[stage] == HintStrength.STEP:
            text = f"{step.hint('step')} Press Hint again to mark it."
            self._show(text, clues=step.clues, used=step.premises, made=step.marks)
        else:
            self._show(step.hint(strengths[stage]), clues=step.clues if stage else ())

    def _cell(self, mark: Mark) -> str:
        return "-".join(map(str, sorted((self._indexes[mark.a], self._indexes[mark.b]))))

    def _show(self, text: str, clues: Iterable[str] = (), **picked: Iterable[Mark]) -> None:
        game, log = self.game, self.game.log
        marks = [entry.mark for entry in log]
        picked["supposed"] = [entry.mark for entry in log if entry.depth]
        picked["automatic"] = [entry.mark for entry in log if entry.author == "automatic"]
        self.view = {
            # The browser shows a move at once, so even a refused one needs an answer.
            "serial": self.view.get("serial", 0) + 1,
            "text": str(text),
            "marks": {self._cell(mark): mark.together for mark in marks},
            "picked": {name: [self._cell(it) for it in some] for name, some in picked.items()},
            "chart": native.chart(game.puzzle._native, marks),
            "clues": [self._labels.index(label) for label in clues],
            "struck": [self._labels.index(label) for label in game.struck],
            "assistance": str(game.assistance),
            "undo": game.can_undo,
            "redo": game.can_redo,
        }
