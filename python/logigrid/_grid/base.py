"""What a grid has before any feature adds its methods."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import logigrid

from .. import _native
from .._base.display import Pictured
from .._base.errors import WrongType, kind_of
from .._base.values import Immutable, counted
from .data import Category, Clue, ClueType, Named, Role
from .marks import ItemLike

if TYPE_CHECKING:
    from .puzzle import Puzzle


class PuzzleBase(Immutable, Pictured):
    __slots__ = ("__weakref__", "_categories", "_clues", "_native")

    _native: _native.Puzzle
    _categories: Named[Category]
    _clues: Named[Clue]

    def __init__(self, *_arguments: object) -> None:
        raise WrongType("a Puzzle is not made directly; use `parse`, `load` or a `Builder`")

    @property
    def title(self) -> str | None:
        """The title, if it has one."""
        return self._native.title()

    @property
    def story(self) -> list[str]:
        """The paragraphs of the story."""
        return self._native.story()

    @property
    def categories(self) -> Named[Category]:
        """The categories, by place or by name. The items of the first are the rows."""
        if not hasattr(self, "_categories"):
            categories = {it["name"]: Category(**it) for it in self._native.categories()}
            self._categories = Named("category", categories)
        return self._categories

    @property
    def clues(self) -> Named[Clue]:
        """The clues and testimony, by place (an `int`) or by label (a `str`)."""
        if not hasattr(self, "_clues"):
            self._clues = Named("clue", {it["label"]: _clue(it) for it in self._native.clues()})
        return self._clues

    def find_item(self, item: ItemLike) -> tuple[str, str]:
        """An item as `(category, item)`, spelled as the puzzle spells it."""
        return self._native.item(item)

    def to_text(self) -> str:
        """The `.lg` text, which `parse` reads back as an equal puzzle."""
        return self._native.to_text()

    def to_json(self) -> str:
        """Versioned JSON, which `Puzzle.from_json` reads back as an equal puzzle."""
        return self._native.to_json()

    def __eq__(self, other: object) -> bool:
        return self._native == other._native if isinstance(other, PuzzleBase) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._native)

    def __getstate__(self) -> str:
        return self.to_json()

    def __setstate__(self, json: str) -> None:
        self._native = _native.Puzzle.from_json(json)

    def __str__(self) -> str:
        return self._native.to_text_lossy()

    def __repr__(self) -> str:
        rows, categories, clues = self._native.size()
        title = "" if self.title is None else f" {self.title!r}"
        sizes = [counted(rows, "row"), counted(categories, "category"), counted(clues, "clue")]
        return f"<Puzzle{title}: {', '.join(sizes)}>"


def _clue(fields: dict[str, Any]) -> Clue:
    fields.update(type=ClueType(fields["type"]), role=Role(fields["role"]))
    return Clue(**fields)


def wrap_puzzle(native: _native.Puzzle) -> Puzzle:
    # `Puzzle` inherits from every feature, so no feature can import it as it loads.
    puzzle = object.__new__(logigrid.Puzzle)
    puzzle._native = native
    return puzzle


def native_puzzle(puzzle: object) -> _native.Puzzle:
    """The native half of an argument that must be a puzzle."""
    if not isinstance(puzzle, PuzzleBase):
        cure = "use `parse` or `load` first"
        if hasattr(puzzle, "puzzle"):
            cure = "give its `.puzzle`"
        elif hasattr(puzzle, "solve"):
            cure = "this is only for puzzles of categories and clues"
        raise WrongType(f"{kind_of(puzzle)} is no Puzzle; {cure}")
    return puzzle._native
