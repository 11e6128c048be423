"""A player's marks, for the author of a puzzle app."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import logigrid

from .._base.display import Pictured
from .._base.errors import WrongType, invalid, kind_of
from .._base.limits import StopSignal
from .._base.values import counted
from .._face.calls import AnyPuzzle, any_puzzle
from .._face.explanation import Board
from .._face.steps import CluePart, Step, wrap_parts
from .._grid.data import Category
from .._grid.marks import Label, Mark
from .._models.base import ModelKind, wrap_any
from .._native import Call
from .._native import game as native
from .data import Assistance, Entry, Progress, wrap_entry


def _mark(a: object, b: object) -> object:
    return a if b is None else (a, b)


class Game(Pictured):
    """A player's marks on a puzzle of any kind, with their history.

    A move takes a mark of the puzzle's own kind, whole or in its two parts: two items, two cells,
    or a variable and a value. A grid's `board` is "pairs" for every two categories, or "rows" for
    each against the rows. The `locked` marks are there from the start and cannot be changed.
    `timeout`, `work` and `stop` bound each call, and are not saved.

    A move returns whether it changed anything, and a call that raises changes nothing. Nothing is
    compared with the solution until a check or a hint is asked for.
    """

    __slots__ = ("__weakref__", "_call", "_native", "_puzzle")

    def __init__(
        self,
        puzzle: AnyPuzzle,
        *,
        board: str = "pairs",
        assistance: str = "none",
        locked: Mark | Iterable[Any] | None = None,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> None:
        self._call, self._puzzle = Call(timeout, work, stop), any_puzzle(puzzle)
        marks = () if locked is None else locked
        self._native = native.Game(puzzle._native, board, assistance, marks, self._call)

    @classmethod
    def from_json(
        cls,
        json: str | bytes,
        *,
        timeout: float | None = None,
        work: int | None = None,
        stop: StopSignal | None = None,
    ) -> Game:
        """Resumes a saved game, with its history. The limits bound this call and each later one."""
        game = object.__new__(cls)
        game._resume(json, Call(timeout, work, stop))
        return game

    def _resume(self, json: str | bytes, call: Call) -> None:
        self._call, self._native = call, native.Game.from_json(json, call)
        self._puzzle = wrap_any(self._native.puzzle())

    def to_json(self) -> str:
        """Versioned JSON, with the puzzle and every move."""
        return self._native.to_json()

    @property
    def puzzle(self) -> Any:
        """Its puzzle."""
        return self._puzzle

    @property
    def board(self) -> Board:
        """The cells that the player has."""
        return Board(self._native.board())

    @property
    def assistance(self) -> str:
        """How much is marked for the player: an `Assistance`. It can be changed at any time."""
        return Assistance(self._native.assistance())

    @assistance.setter
    def assistance(self, assistance: str) -> None:
        self._native.set_assistance(assistance, self._call)

    @property
    def data(self) -> str:
        """The app's own text, such as JSON, which is saved with the game and never read."""
        return self._native.data()

    @data.setter
    def data(self, data: str) -> None:
        self._native.set_data(data)

    def __getitem__(self, cell: object) -> bool | None:
        """`game[a, b]` is `True` for a tick, `False` for a cross and `None` for a blank."""
        return self._native.cell(cell)

    def set(self, a: object, b: object = None, together: bool = True) -> bool:
        """Makes a tick or a cross. It overrules an automatic mark."""
        return self._native.set(_mark(a, b), together, self._call)

    def clear(self, a: object, b: object = None) -> bool:
        """Deletes a mark, however early, and the automatic marks that have no other cause."""
        return self._native.clear(_mark(a, b), self._call)

    def cycle(self, a: object, b: object = None) -> bool | None:
        """Goes from blank to cross to tick and back, and returns what the cell then shows."""
        return self._native.cycle(_mark(a, b), self._call)

    def suppose(self, a: object, b: object = None, together: bool = True) -> bool:
        """Makes a mark that opens a supposition. Suppositions may nest."""
        return self._native.suppose(_mark(a, b), together, self._call)

    def take_back(self) -> bool:
        """Takes back the latest open supposition and all that followed it."""
        return self._native.take_back(self._call)

    def accept(self) -> bool:
        """Closes the latest open supposition, and keeps its marks."""
        return self._native.accept(self._call)

    @property
    def depth(self) -> int:
        """How many suppositions are open."""
        return self._native.depth()

    def pencil(self, a: object, b: object = None, together: bool = True) -> bool:
        """Pencils in a tick or a cross: a note that is never checked, and has no consequences."""
        return self._native.pencil(_mark(a, b), together, self._call)

    def erase(self, a: object, b: object = None) -> bool:
        """Rubs out a cell's pencil mark."""
        return self._native.erase(_mark(a, b), self._call)

    @property
    def pencil_marks(self) -> list[Any]:
        """The pencil marks, in the order of their cells."""
        return self._native.pencil_marks()

    def restart(self) -> bool:
        """Takes away all but the locked marks. It can be undone, and the count of hints stays."""
        return self._native.restart(self._call)

    def undo(self) -> bool:
        """Takes back the last move, if there is one."""
        return self._native.undo(self._call)

    def redo(self) -> bool:
        """Makes again the move that was last undone, if there is one."""
        return self._native.redo(self._call)

    @property
    def can_undo(self) -> bool:
        """Whether there is a move to undo."""
        return self._native.can_undo()

    @property
    def can_redo(self) -> bool:
        """Whether there is a move to redo."""
        return self._native.can_redo()

    def strike(self, clue: Label, struck: bool = True) -> bool:
        """Strikes a clue out, or restores it. This is the player's note, and hints ignore it."""
        return self._native.strike(clue, bool(struck), self._call)

    @property
    def struck(self) -> list[str]:
        """The labels of the clues that are struck out."""
        return self._native.struck()

    @property
    def marks(self) -> list[Any]:
        """The marks of the log."""
        return self._native.marks()

    @property
    def log(self) -> list[Entry]:
        """Every mark on the board in order, each automatic one after those that it rests on."""
        return [wrap_entry(entry) for entry in self._native.log()]

    def grid(self, down: str | Category, across: str | Category) -> list[list[bool | None]]:
        """The cells of two categories of a grid: a line for each item of the first."""
        return self._native.grid(down, across)

    def chart(self, by: str | Category | None = None) -> list[dict[str, list[str]]]:
        """A grid's rows known so far, led by any category: for each, the items known."""
        chart = []
        for items in self._native.chart(by, self._call):
            names = [items[0][0], *(it.name for it in self.puzzle.categories)]
            line: dict[str, list[str]] = {name: [] for name in names}
            for category, item in items:
                line[category].append(item)
            chart.append(line)
        return chart

    @property
    def progress(self) -> Progress:
        """Counts of the cells and of the places in the answer."""
        return Progress(*self._native.progress())

    @property
    def is_full(self) -> bool:
        """Whether every place in the answer is filled in, rightly or not."""
        return self._native.is_full()

    def is_solved(self) -> bool:
        """Whether the grid is full and no mark is wrong."""
        return self._native.is_solved(self._call)

    def check(self) -> int:
        """The first stage of a check: how many marks are wrong, and not which."""
        return self._native.check(self._call)

    def mistakes(self) -> list[Any]:
        """The second stage: the wrong marks, earliest first. Automatic ones are not listed."""
        return self._native.mistakes(self._call)

    def broken_clues(self) -> list[str]:
        """The labels of the clues that the marks already break, found without any solution."""
        return self._native.broken_clues(self._call)

    def clue_parts(self) -> list[CluePart]:
        """The separate facts of each clue, and whether the marks have used them up."""
        return wrap_parts(self._native.clue_parts(self._call))

    def hint(self) -> Step | None:
        """The next step from the marks; `None` when done. It raises `WrongMarks` if one is wrong.

        `Step.hint` words it in three strengths. It counts once, however often it is asked for.
        """
        step = self._native.hint(self._call)
        return None if step is None else Step(step, self._puzzle)

    def apply(self, hint: Step) -> bool:
        """Makes the marks of a hint, as one move."""
        if not isinstance(hint, Step):
            raise WrongType(f"{kind_of(hint)} is no Step; give one that `hint` returned")
        if not hint._is_for(self._puzzle):
            raise invalid("argument", "this hint is for another puzzle; apply one of this game's")
        return self._native.apply(hint, self._call)

    def reveal(self, a: object, b: object = None) -> bool:
        """Marks one cell as the solution has it, and returns whether that is a tick."""
        return self._native.reveal(_mark(a, b), self._call)

    @property
    def hints(self) -> int:
        """How many different hints were given and cells revealed. No move lowers it."""
        return self._native.hints()

    def __eq__(self, other: object) -> bool:
        return self._native.equals(other._native) if isinstance(other, Game) else NotImplemented

    def __copy__(self) -> Game:
        game = object.__new__(type(self))
        game._call, game._native, game._puzzle = self._call, self._native.copy(), self._puzzle
        return game

    def __deepcopy__(self, memo: object) -> Game:
        return self.__copy__()

    def __getstate__(self) -> str:
        return self.to_json()

    def __setstate__(self, json: str) -> None:
        self._resume(json, Call())

    def __str__(self) -> str:
        if isinstance(self._puzzle, ModelKind):
            return self._puzzle._marked(self.marks)
        return logigrid.picture(self).text.removesuffix("\n")

    def __repr__(self) -> str:
        done = self.progress
        marks = f"{counted(done.ticks, 'tick')}, {done.crosses} crossed"
        return f"<Game: {marks}, {done.answered} of {done.answers} answered>"
