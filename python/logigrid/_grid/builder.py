"""Writing a puzzle with calls, and editing one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from typing import TYPE_CHECKING, NoReturn, TypeAlias, TypeVar

from .._base.errors import WrongType, invalid, kind_of
from .._base.sizes import CATEGORIES, CELLS, ITEMS, ROWS, TERMS
from .._face.language import Language, native_language
from .._native import build as native
from .base import PuzzleBase, native_puzzle, wrap_puzzle
from .expr import Category, Expr, ListName, Members, Term, bound, listed, size, spread, term
from .marks import Labels, Name

if TYPE_CHECKING:
    from .puzzle import Puzzle


_Count: TypeAlias = int | tuple[int, int]
_T = TypeVar("_T")


def _bounds(count: _Count) -> tuple[int, int]:
    return (count[0], count[1]) if isinstance(count, (tuple, list)) else (count, count)


def _statement(statement: Expr | str) -> Expr | str:
    """Here a `str` is `.lg` text, and not a name."""
    return statement if isinstance(statement, str) else term(statement)


class Builder:
    """The lines of a puzzle, one call each. `build` checks them by the same code as text.

    >>> b = Builder()
    >>> rank = b.category("Rank", range(1, 4))
    >>> name = b.category("Name", ["Ann", "Bo", "Cy"])
    >>> b.clue((rank("Ann") < rank("Bo")) & rank[1].is_("Cy"))
    '1'
    >>> b.build().solve().status
    'unique'

    Wherever a whole statement is taken, so is its `.lg` text. `logigrid.build` has the functions.
    """

    def __init__(self, title: str | None = None) -> None:
        self._draft = native.Draft()
        self._next_label = 1
        self._terms = 0
        if title is not None:
            self.title(title)

    @classmethod
    def from_puzzle(cls, puzzle: Puzzle) -> Builder:
        """A builder with all the lines of a puzzle, to add to. `b["Rank"]` gives a category."""
        builder = cls()
        builder._draft = native.Draft(native_puzzle(puzzle))
        builder._next_label = int(puzzle._native.next_label())
        return builder

    def __reduce__(self) -> NoReturn:
        raise WrongType("a Builder is not copied; use `Builder.from_puzzle(builder.build())`")

    def _add(self, line: Callable[..., _T], *arguments: object) -> _T:
        """Adds a line to the draft, unless its expressions would make the puzzle too large."""
        trees = (it for own in arguments for it in (own if isinstance(own, list) else [own]))
        terms = self._terms + sum(size(it) for it in trees if isinstance(it, Expr))
        TERMS.check(terms)
        added = line(*arguments)
        self._terms = terms
        return added

    def build(self) -> Puzzle:
        """The puzzle, or an `InputError` with every fault. The builder can go on after either."""
        return wrap_puzzle(self._draft.build())

    def title(self, title: str) -> None:
        """`title: …`"""
        self._draft.title(title)

    def written_in(self, language: Language | str) -> None:
        """`written in …`"""
        self._draft.written_in(native_language(language))

    def story(self, paragraph: str) -> None:
        """`story: …`"""
        self._draft.story(paragraph)

    def category(
        self,
        name: str,
        items: Iterable[Name] | Mapping[str, int | float | Decimal] = (),
        *,
        of: Category | str | None = None,
        spare: bool = False,
        repeats: bool = False,
        optional: bool = False,
        several: bool = False,
        ordered: bool = False,
        circular: bool = False,
        rows: Members | None = None,
        counts: _Count | Mapping[Name, _Count] | None = None,
    ) -> Category:
        """`Name (options): items`. The items of the first category are the rows.

        `items` as a dict gives each its number. `rows` is the option `for`. `counts` says how many
        rows an item has, as a count or `(least, most)`: one for all items, or a dict by item.
        """
        if isinstance(items, (str, bytes, set, frozenset)) or not isinstance(items, Iterable):
            raise WrongType(f"the items of {name!r} are {kind_of(items)}; give a list")
        categories, row_count, item_count = self._draft.size()
        CATEGORIES.check(categories + 1)
        names = (ITEMS if categories else ROWS).read(items)
        CELLS.check(row_count * (item_count + len(names)))
        numbered = [(it, items[it] if isinstance(items, Mapping) else None) for it in names]
        if isinstance(counts, Mapping):
            by_item = {str(item): _bounds(count) for item, count in counts.items()}
            if strangers := sorted(by_item.keys() - {str(item) for item, _ in numbered}):
                raise invalid("unknown_name", f"`counts=` names {strangers}; use items of {name!r}")
        else:
            by_item = {} if counts is None else {str(item): _bounds(counts) for item, _ in numbered}
        made = self._add(
            self._draft.category,
            name,
            [(item, number, by_item.get(str(item))) for item, number in numbered],
            of.name if isinstance(of, Category) else of,
            None if rows is None else term(rows) if isinstance(rows, str) else listed(rows),
            [bool(it) for it in (spare, repeats, optional, several, ordered, circular)],
        )
        return Category(made)

    def __getitem__(self, name: str) -> Category:
        return Category(self._draft.find_category(name))

    def phrase(self, category: Category | str, role: str, text: str) -> None:
        """`phrase Category role: text`"""
        self._draft.phrase(
            category.name if isinstance(category, Category) else category, role, text
        )

    def list(self, name: str, items: Iterable[Term]) -> Expr:
        """`Staff = a, b, c`. What it returns may stand wherever a list may."""
        self._add(self._draft.list, name, spread((items,)))
        return ListName("name", name)

    def define(
        self, name: str, function: Callable[..., Term], *, wording: str | None = None
    ) -> Callable[..., Expr]:
        """`define name(a, b): …`, from `lambda a, b: …`. It returns a function that uses it."""
        parameters, body = bound(function)
        self._add(self._draft.define, name, tuple(parameters.values()), body, wording)
        return lambda *arguments: Expr("call", name, arguments)

    def clue(
        self,
        statement: Expr | str,
        *,
        label: str | int | None = None,
        wording: str | None = None,
        doubtful: bool = False,
    ) -> str:
        """`7. statement | wording`, or `7? …`. It returns the label, by default the next number."""
        label = str(self._next_label if label is None else label)
        self._add(
            self._draft.clue,
            "doubtful" if doubtful else "plain",
            label,
            _statement(statement),
            wording,
        )
        if label.isascii() and label.isdigit():
            self._next_label = max(self._next_label, int(label) + 1)
        return label

    def says(self, speaker: Term, statement: Expr | str, *, wording: str | None = None) -> None:
        """`Aria says: statement | wording`"""
        self._add(self._draft.clue, "testimony", term(speaker), _statement(statement), wording)

    def false_clues(self, least: int, most: int | None = None) -> None:
        """`false clues: 2`, or `false clues: 0..3`"""
        self._draft.false_clues((least, least if most is None else most))

    def truthful(self, item: Term) -> None:
        """`truthful: innocent`"""
        self._add(self._draft.truthful, term(item))

    def lying(self, item: Term) -> None:
        """`lying: knave`"""
        self._add(self._draft.lying, term(item))

    def ask(self, question: Expr | str) -> None:
        """`ask: question`. Text may be a whole `ask if …:` line, with its wording and choices."""
        self._add(self._draft.ask, _statement(question))

    def maximize(self, number: Expr | str) -> None:
        """`maximize: number`, in place of any earlier objective."""
        self._add(self._draft.objective, True, _statement(number))

    def minimize(self, number: Expr | str) -> None:
        """`minimize: number`, in place of any earlier objective."""
        self._add(self._draft.objective, False, _statement(number))


class BuilderMethods(PuzzleBase):
    __slots__ = ()

    def with_clue(
        self, clue: Expr | str, *, label: str | int | None = None, wording: str | None = None
    ) -> Puzzle:
        """A copy with one more clue: a statement, or a whole line such as "9? Amy is April".

        A statement's label is by default the next number.
        """
        if isinstance(clue, str) and label is None and wording is None:
            return wrap_puzzle(self._native.with_clue(clue))
        builder = Builder.from_puzzle(wrap_puzzle(self._native))
        builder.clue(clue, label=label, wording=wording)
        return builder.build()

    def without(self, *labels: Labels) -> Puzzle:
        """A copy with these clues deleted, as if their lines had never been written.

        To keep a doubtful clue or testimony in the count of false ones, and only stop relying on
        what it says, pass `clues=` to a call instead.
        """
        return wrap_puzzle(self._native.without(labels[0] if len(labels) == 1 else labels))
