"""Terms and statements with operators. They only record a tree; the library checks it."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from decimal import Decimal
from itertools import chain, count
from numbers import Number
from typing import NoReturn, TypeAlias

from .._base.errors import WrongType, invalid
from .._base.sizes import TERMS
from .._native import build as native


class Expr:
    """A term or a statement.

    It takes `+ - * %`, `abs`, the six comparisons, and `&`, `|`, `^`, `~` for and, or, xor, not.
    Beside it, a `str` or `(category, item)` is an item, and a number is a number.
    """

    __slots__ = ("_form", "_head", "_operands", "_size")

    # A NumPy number on the left must defer to the operators here.
    __array_ufunc__ = None

    def __init__(self, form: str, head: object, operands: Iterable[Term] = ()) -> None:
        self._form = form
        self._head = head
        self._operands: tuple[Expr, ...] = tuple(map(term, operands))
        self._size: int = 1 + sum(it._size for it in self._operands)

    def is_(self, other: Term) -> Expr:
        """`self is other`."""
        return operation("is", self, other)

    def is_not(self, other: Term) -> Expr:
        """`self is not other`."""
        return operation("is not", self, other)

    def one_of(self, *options: Members) -> Expr:
        """`self is one of (…)`: at least one. It takes the options, or one list of them."""
        return operation("is one of", self, listed(*options))

    def exactly_one_of(self, *options: Members) -> Expr:
        """`self is exactly one of (…)`."""
        return operation("is exactly one of", self, listed(*options))

    def none_of(self, *options: Members) -> Expr:
        """`self is none of (…)`."""
        return operation("is none of", self, listed(*options))

    def implies(self, other: Expr) -> Expr:
        """`if self then other`."""
        return operation("if", self, other)

    def iff(self, other: Expr) -> Expr:
        """`self iff other`."""
        return operation("iff", self, other)

    def _is_op(self, symbol: str) -> bool:
        return self._form == "op" and self._head == symbol

    def _run(self, symbol: str, other: Term) -> Expr:
        """A run of one operator stays flat, as in the text, and so within the nesting limit."""
        joined = operation(symbol, self, other)
        if self._is_op(symbol):
            joined._operands = (*self._operands, joined._operands[1])
            joined._size -= 1
        return joined

    def __add__(self, other: Term) -> Expr:
        return self._run("+", other)

    def __radd__(self, other: Term) -> Expr:
        return operation("+", other, self)

    def __sub__(self, other: Term) -> Expr:
        return self._run("+", -term(other))

    def __rsub__(self, other: Term) -> Expr:
        return operation("+", other, -self)

    def __mul__(self, other: Term) -> Expr:
        return self._run("*", other)

    def __rmul__(self, other: Term) -> Expr:
        return operation("*", other, self)

    def __mod__(self, other: Term) -> Expr:
        return operation("%", self, other)

    def __rmod__(self, other: Term) -> Expr:
        return operation("%", other, self)

    def __neg__(self) -> Expr:
        return operation("-", self)

    def __pos__(self) -> Expr:
        """An item as its number, for a callback that would otherwise get its name."""
        return operation("+", self, 0)

    def __abs__(self) -> Expr:
        return Expr("call", "abs", [self])

    def __eq__(self, other: Term) -> Expr:  # type: ignore[override]
        return operation("=", self, other)

    def __ne__(self, other: Term) -> Expr:  # type: ignore[override]
        return operation("!=", self, other)

    def __lt__(self, other: Term) -> Expr:
        return operation("<", self, other)

    def __le__(self, other: Term) -> Expr:
        return operation("<=", self, other)

    def __gt__(self, other: Term) -> Expr:
        return operation(">", self, other)

    def __ge__(self, other: Term) -> Expr:
        return operation(">=", self, other)

    def __and__(self, other: Expr) -> Expr:
        return self._run("and", other)

    def __or__(self, other: Expr) -> Expr:
        return self._run("or", other)

    def __xor__(self, other: Expr) -> Expr:
        if self._is_op("xor"):
            raise invalid(
                "ambiguous",
                "`a ^ b ^ c` is also true when all three are; "
                "write `count(a, b, c) == 1` for exactly one, or else `xor(a ^ b, c)`",
            )
        return operation("xor", self, other)

    def __rand__(self, other: object) -> NoReturn:
        raise WrongType(
            f"{other!r} is no statement; `&`, `|` and `^` bind tighter than a comparison, "
            "so put each comparison in brackets: `(a < 3) & (b > 1)`"
        )

    __ror__ = __rxor__ = __rand__

    def __invert__(self) -> Expr:
        return operation("not", self)

    def __bool__(self) -> NoReturn:
        raise WrongType(
            "an expression is neither true nor false until the puzzle is solved; write `&`, `|` "
            "and `~` for `and`, `or` and `not`, and `(a < b) & (b < c)` for `a < b < c`"
        )

    def __str__(self) -> str:
        return native.show(self)

    def __repr__(self) -> str:
        return f"<Expr {self}>"


Term: TypeAlias = Expr | str | int | float | Decimal | tuple[str, str | int]
Members: TypeAlias = Term | Iterable[Term]


class ListName(Expr):
    """A named list, which stands for all its members."""

    __slots__ = ()


def term(value: object) -> Expr:
    if isinstance(value, Expr):
        return value
    if isinstance(value, str):
        return Expr("name", value)
    if isinstance(value, bool):
        raise WrongType(
            f"{value} is no part of a clue: Python settled it before Logigrid saw it, as it does "
            "with `is` and with `==` between plain values; write `item(a).is_(b)`"
        )
    if isinstance(value, Number):
        return Expr("number", value)
    if isinstance(value, tuple) and len(value) == 2:
        return Expr("item", value)
    raise WrongType(f"{value!r} is no term; give an expression, an item's name or a number")


def operation(symbol: str, *operands: Term) -> Expr:
    return Expr("op", symbol, operands)


def spread(values: tuple[Members, ...]) -> list[Expr]:
    """The arguments, or the members of the only one. Alone, a tuple is a list and not an item."""
    first = values[0] if len(values) == 1 else None
    if isinstance(first, Iterable) and not isinstance(first, (str, Expr)):
        return [term(value) for value in TERMS.read_nested(first, lambda it: it, size)]
    return [term(value) for value in values]


def size(value: object) -> int:
    """How many terms it has, written out."""
    return value._size if isinstance(value, Expr) else 1


def listed(*values: Members) -> Expr:
    first = values[0] if len(values) == 1 else None
    return first if isinstance(first, ListName) else Expr("list", None, spread(values))


_IN_FORCE: ContextVar[frozenset[str]] = ContextVar("variables", default=frozenset())


def bound(function: Callable[..., Term]) -> tuple[dict[str, str], Expr]:
    """Calls a function on variables; gives the variable for each parameter, and the body.

    An inner `x` gets another name, since it would capture an outer one that Python kept apart.
    Parameters with a default, as in `lambda x, day=day: …`, are the caller's own business.
    """
    taken, names = set(_IN_FORCE.get()), {}
    for it in inspect.signature(function).parameters.values():
        if it.kind in (it.POSITIONAL_ONLY, it.POSITIONAL_OR_KEYWORD) and it.default is it.empty:
            spellings = chain([it.name], (f"{it.name}{number}" for number in count(2)))
            names[it.name] = next(name for name in spellings if name not in taken)
            taken.add(names[it.name])
    outer = _IN_FORCE.set(frozenset(taken))
    try:
        return names, term(function(*(Expr("variable", name) for name in names.values())))
    finally:
        _IN_FORCE.reset(outer)


class Category(ListName):
    """A category being built: `rank("Sylvia")` is a row's item in it, and `rank[1]` an item."""

    __slots__ = ("_native",)

    # Without this, Python would iterate through `rank[0]`, `rank[1]`, … for ever.
    __iter__ = None

    def __init__(self, category: native.Category) -> None:
        super().__init__("name", category.name())
        self._native = category

    @property
    def name(self) -> str:
        """Its name."""
        return self._native.name()

    def __call__(self, row: Term) -> Expr:
        return Expr("call", self.name, [row])

    def __getitem__(self, item: str | int | float | Decimal) -> Expr:
        return Expr("item", (self.name, item))

    def __repr__(self) -> str:
        return f"<Category {self.name!r}>"
