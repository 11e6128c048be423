"""What a caller asks of the generator."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import TYPE_CHECKING, Any, TypedDict

from .. import _native
from .._base.errors import WrongType, invalid
from .._base.sizes import CATEGORIES, ENTRIES, Cap
from .._base.values import Immutable
from .._base.word import Word
from .._face.language import Language, native_language
from .._grid.base import native_puzzle
from .._grid.solution import Solution
from .._native import generate as native
from .theme import Theme

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from .._grid.puzzle import Puzzle


_MIXABLE = ("level", "categories", "items")
_MIXED = Cap(1000, "requests in one batch")


class PuzzleKind(Word):
    """The kinds of puzzle that can be generated."""

    GRID = "grid"
    HOUSES = "houses"
    KNIGHTS = "knights"
    WHODUNIT = "whodunit"
    DOMINOSA = "dominosa"


class RequestOptions(TypedDict, total=False):
    kind: str
    categories: int | Sequence[int] | Mapping[str, Iterable[object]] | None
    items: int | Sequence[int] | None
    level: str | Sequence[str] | None
    board: str
    score: tuple[int, int] | None
    seed: int | str
    theme: str | Theme | None
    language: Language | str | None
    base: Puzzle | None
    solution: Solution | Iterable[Mapping[str, Any] | Iterable[object]] | None
    clue_types: Mapping[str, int] | Iterable[str] | None
    max_clues: int | None
    spare_clues: int
    irrelevant_clues: int
    question: bool
    best_of: int
    technique: str | None
    liars: int | tuple[int, int] | None
    certificate: bool
    version: int | None


class Request(Immutable):
    """A series of puzzles. With an index, it stands for one puzzle, the same on every machine.

    - `kind`: "grid" (the default), "houses", "knights", "whodunit" or "dominosa".
    - `categories`, `items`: the size. `categories` may also be your own, as `{name: items}`.
    - `level`: "easy" to "extreme". Left open, it is any that needs no supposition.
    - `board`: "pairs" or "rows", on which the level is measured. `score`: a band, `(low, high)`.
    - `seed`: an int or a str. `theme`: one of `themes(kind)`, or a `Theme`, which brings its kind.
    - `language`: one of the theme's, by its code or as a `Language`; "en" by default.
    - `base`: your own puzzle to build on, with categories, phrases, definitions and clues to keep.
    - `solution`: rows of the base to aim at, whole or in part.
    - `clue_types`: the types or definitions to use, or `{type: weight}`. `max_clues`: a cap.
    - `spare_clues`, `irrelevant_clues`: exactly so many needless true clues, and red herrings.
    - `question`: adds an `ask:`.
    - `best_of`: how many candidates compete by score. `technique`: one that the puzzle needs.
    - `liars`: how many suspects of a whodunit are guilty, or `(least, most)`.
    - `certificate`: whether the record holds one. `version`: pins the generator's.
    """

    __slots__ = ("_native",)

    def __init__(self, **options: Unpack[RequestOptions]) -> None:
        self._native = native.Request(_plain(dict(options)))

    @staticmethod
    def from_json(json: str | bytes) -> Request:
        """Reads what `to_json` wrote."""
        return wrap_request(native.Request.from_json(json))

    def to_json(self) -> str:
        """Versioned JSON, without the options that are left at their defaults."""
        return self._native.to_json()

    def __eq__(self, other: object) -> bool:
        return self._native == other._native if isinstance(other, Request) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.to_json())

    def __reduce__(self) -> tuple[Any, ...]:
        return Request.from_json, (self.to_json(),)

    def __repr__(self) -> str:
        fields = json.loads(self.to_json())
        long = {"base": "with a base", "own_theme": "with its own theme", "messages": "from a file"}
        shown = [f"{k}={v!r}" for k, v in fields.items() if k not in ("format", "version", *long)]
        return f"<Request: {', '.join(shown + [long[k] for k in long if k in fields])}>"


def wrap_request(request: native.Request) -> Request:
    made = object.__new__(Request)
    made._native = request
    return made


def request_of(request: Request | None, options: RequestOptions) -> Request:
    """The request of a call that takes either one or its options."""
    if request is None:
        return Request(**options)
    if options or not isinstance(request, Request):
        raise WrongType("give either a Request, or its options by keyword, as in `items=5`")
    return request


def requests_of(
    given: Request | Iterable[Request] | None, options: RequestOptions
) -> list[Request]:
    """The requests of a batch: those given, or one for each level and size of the options."""
    if isinstance(given, Iterable):
        return [request_of(each, options) for each in _MIXED.read(given)]
    plain: dict[str, Any] = dict(options)
    lists = {name: plain[name] for name in _MIXABLE if _is_list(plain.get(name))}
    if given is not None or not lists:
        return [request_of(given, options)]
    # An iterator can be read only once, and each request needs it.
    plain |= {name: _listed(it, name) for name, it in plain.items() if isinstance(it, Iterator)}
    mixes = _MIXED.read(product(*map(_MIXED.read, lists.values())))
    return [Request(**{**plain, **dict(zip(lists, mix, strict=True))}) for mix in mixes]


def _is_list(value: object) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, str | bytes)


def _listed(values: Any, name: str) -> list[Any]:
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise WrongType(f"{values!r} cannot stand in `{name}`; give a list")
    return Cap(_native.MOST_ITEMS, f"entries in a list of `{name}`").read(values)


def _plain(options: dict[str, Any]) -> dict[str, object]:
    """The options, each in the one form that the native request takes."""
    for name in options.keys() - RequestOptions.__annotations__.keys():
        raise WrongType(
            f"there is no option `{name}`; use {', '.join(RequestOptions.__annotations__)}"
        )
    plain = {name: value for name, value in options.items() if value is not None}
    for name in filter(lambda name: _is_list(plain.get(name)), _MIXABLE):
        raise WrongType(f"a request has one value of `{name}`; only `generate_batch` mixes several")
    if "score" in plain and not _is_list(plain["score"]):
        raise WrongType("`score` is a band; give `(low, high)`")
    if isinstance(plain.get("seed"), int):
        plain["seed"] = str(int(plain["seed"]))
    if "language" in plain:
        plain["language"] = native_language(plain["language"])
    if isinstance(plain.get("theme"), Theme):
        plain.setdefault("kind", plain["theme"].kind)
        plain["own_theme"] = plain.pop("theme")._native
    elif isinstance(plain.get("theme"), os.PathLike):
        raise WrongType("a path cannot stand in `theme`; give `Theme.load(path)`")
    if "base" in plain:
        plain["base"] = native_puzzle(plain["base"])
    if isinstance(plain.get("categories"), Mapping):
        if "base" in plain:
            raise invalid("argument", "a base has its own categories; give one or the other")
        plain["base"] = _frame(plain.pop("categories"))
    if "solution" in plain:
        rows, base = plain["solution"], plain.get("base")
        rows = rows.rows() if isinstance(rows, Solution) else _listed(rows, "solution")
        order = [] if base is None else [category["name"] for category in base.categories()]
        plain["solution"] = ENTRIES.read_nested(rows, lambda row: _items(row, order))
    if isinstance(types := plain.get("clue_types"), Mapping):
        plain["clue_types"] = list(types.items())
    elif types is not None:
        plain["clue_types"] = [(name, 1) for name in _listed(types, "clue_types")]
    if "liars" in plain and not isinstance(plain["liars"], tuple | list):
        plain["liars"] = (plain["liars"], plain["liars"])
    return plain


def _frame(categories: Mapping[str, object]) -> _native.Puzzle:
    listed = [
        {"name": str(name), "items": [str(item) for item in _listed(items, "categories")]}
        for name, items in CATEGORIES.read(categories.items())
    ]
    document = {"format": "logigrid-puzzle", "version": 1, "categories": listed}
    return _native.Puzzle.from_json(json.dumps(document))


def _items(row: object, order: list[str]) -> list[object]:
    """A row's items; those of a mapping in the order of the categories."""
    if not isinstance(row, Mapping):
        return _listed(row, "solution")
    held = [row[name] for name in [*order, *(it for it in row if it not in order)] if name in row]
    nested = (each if isinstance(each, list) else [each] for each in held)
    return [item for items in nested for item in items if item is not None]
