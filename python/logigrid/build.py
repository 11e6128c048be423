"""The words of the puzzle language, for use with a `logigrid.Builder`.

Some hide Python's built-ins, so keep the prefix: `from logigrid import build`, `build.all(…)`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from typing import TypeAlias

from ._base.errors import WrongType
from ._grid.expr import Category, Expr, Members, Term, bound, listed, operation, spread, term

__all__ = [
    "Category",
    "Expr",
    "acyclic",
    "all",
    "all_different",
    "any",
    "at_least",
    "at_most",
    "before",
    "between",
    "call",
    "chain",
    "count",
    "depth",
    "different",
    "distinct",
    "either_or",
    "exactly",
    "gap",
    "holds",
    "if_then",
    "item",
    "lies",
    "match",
    "max",
    "measure",
    "min",
    "neither_nor",
    "next_to",
    "offset",
    "pairs",
    "parse",
    "place",
    "rule",
    "same",
    "size",
    "sum",
    "truths",
    "xor",
]

_Amount: TypeAlias = int | float | Decimal
_Range: TypeAlias = Expr | str | Iterable[Term]
_Over: TypeAlias = _Range | Mapping[str, _Range] | None
_Folded: TypeAlias = Members | Callable[..., Term]


def item(name: str | tuple[str, str | int]) -> Expr:
    """An item, by its bare name or as `(category, item)`, so that operators can be used on it."""
    return term(name)


def parse(text: str) -> Expr:
    """Any term or statement, from its `.lg` text."""
    return Expr("text", text)


def call(name: str, *arguments: Term) -> Expr:
    """`name(a, b)`: a category, a definition or a built-in function."""
    return Expr("call", name, arguments)


def chain(*parts: Term) -> Expr:
    """`1 < n <= 5`, as `chain(1, "<", n, "<=", 5)`."""
    symbols = ["=" if str(symbol) == "==" else str(symbol) for symbol in parts[1::2]]
    if len(symbols) == 1:
        return operation(symbols[0], *parts[::2])
    return Expr("chain", symbols, parts[::2])


def xor(a: Expr, b: Expr) -> Expr:
    """`a xor b`."""
    return operation("xor", a, b)


def place(category: Category | str, row: Term) -> Expr:
    """The place of the row's item in the listed order, from 1."""
    return call("place", category, row)


def size(category: Category | str, row: Term) -> Expr:
    """How many items the row has."""
    return call("size", category, row)


def depth(category: Category | str, row: Term) -> Expr:
    """In an `of` category, the links in the longest chain that ends at the row."""
    return call("depth", category, row)


def acyclic(category: Category | str) -> Expr:
    """No chain in this `of` category returns to its start."""
    return call("acyclic", category)


def lies(row: Term) -> Expr:
    """How many of the row's testimonies are false."""
    return call("lies", row)


def truths(row: Term) -> Expr:
    """How many of the row's testimonies are true."""
    return call("truths", row)


def holds(label: str | int) -> Expr:
    """The doubtful clue or testimony with this label is true."""
    text = str(label)
    is_number = text.isascii() and text.isdigit() and text == str(int(text))
    return call("holds", int(text) if is_number else text)


def distinct(*rows: Members) -> Expr:
    """Each names a row, and all differ."""
    return call("distinct", *spread(rows))


def match(rows: Members, options: Members) -> Expr:
    """The rows are different, and are the options in some order."""
    return call("match", listed(rows), listed(options))


def _fold(word: str, operands: tuple[_Folded, ...], over: _Over, symbol: str | None = None) -> Expr:
    body = operands[0] if len(operands) == 1 else None
    if callable(body) and not isinstance(body, Expr):
        return _quantified(word, body, over)
    if over is not None:
        raise WrongType(f"`over=` needs a function; write `{word}(lambda x: …, over=…)`")
    terms = spread(operands)  # type: ignore[arg-type]
    if len(terms) == 1 and word != "count":
        return terms[0]
    return call(word, *terms) if symbol is None else operation(symbol, *terms)


def _quantified(word: str, function: Callable[..., Term], over: _Over) -> Expr:
    names, body = bound(function)
    by_name = over if isinstance(over, Mapping) else dict.fromkeys(names, over)
    if strangers := by_name.keys() - names.keys():
        raise WrongType(f"`over=` names {sorted(strangers)}; use the parameters {list(names)}")
    # By identity, so that a generator which serves several variables is read once.
    given = {id(it): it for it in by_name.values() if it is not None}
    read = {
        key: term(it) if isinstance(it, (str, Expr)) else listed(it) for key, it in given.items()
    }
    ranges = {spelled: read.get(id(by_name.get(name))) for name, spelled in names.items()}
    head = word, [(name, it is not None) for name, it in ranges.items()]
    return Expr("quantifier", head, [*(it for it in ranges.values() if it is not None), body])


def all(*statements: _Folded, over: _Over = None) -> Expr:
    """All the statements are true; or, as `all(lambda x: …)`, the one is for every row.

    `over` gives every variable another range: a category, a named list or any items. A dict gives
    one for each variable that it names.
    """
    return _fold("all", statements, over, "and")


def any(*statements: _Folded, over: _Over = None) -> Expr:
    """At least one of the statements is true. It takes what `all` takes."""
    return _fold("any", statements, over, "or")


def count(*statements: _Folded, over: _Over = None) -> Expr:
    """How many of the statements are true. It takes what `all` takes."""
    return _fold("count", statements, over)


def sum(*numbers: _Folded, over: _Over = None) -> Expr:
    """The sum. As `sum(lambda x: …)` it skips the rows where there is no value."""
    return _fold("sum", numbers, over, "+")


def min(*numbers: _Folded, over: _Over = None) -> Expr:
    """The least. It takes what `sum` takes."""
    return _fold("min", numbers, over)


def max(*numbers: _Folded, over: _Over = None) -> Expr:
    """The greatest. It takes what `sum` takes."""
    return _fold("max", numbers, over)


def _along(name: str, category: object, *rows: Term, amount: _Amount | None = None) -> Expr:
    if not isinstance(category, Category):
        raise WrongType(f"`{name}` takes a category first; pass what `Builder.category` returned")
    return Expr("state", (name, category._native, amount), rows)


def same(a: Term, b: Term) -> Expr:
    """`a` is `b`."""
    return term(a).is_(b)


def different(a: Term, b: Term) -> Expr:
    """`a` is not `b`."""
    return term(a).is_not(b)


def before(category: Category, a: Term, b: Term) -> Expr:
    """`a` is somewhere lower than `b` in the category's numbers."""
    return _along("before", category, a, b)


def offset(category: Category, a: Term, b: Term, amount: _Amount | None = None) -> Expr:
    """The signed places from `a` to `b`; or, with `amount`, the clue that `b` is so much higher."""
    if amount is None:
        return call("offset", category, a, b)
    return _along("offset", category, a, b, amount=amount)


def next_to(category: Category, a: Term, b: Term) -> Expr:
    """`a` and `b` are one place apart, in either order."""
    return _along("next_to", category, a, b)


def gap(category: Category, a: Term, b: Term, amount: _Amount | None = None) -> Expr:
    """The places between `a` and `b`; or, with `amount`, the clue that they are so far apart."""
    if amount is None:
        return call("gap", category, a, b)
    return _along("gap", category, a, b, amount=amount)


def between(category: Category, a: Term, b: Term, c: Term) -> Expr:
    """`b` is higher than `a` and lower than `c`."""
    return _along("between", category, a, b, c)


def either_or(a: Term, *options: Members) -> Expr:
    """`a` is at least one of the options."""
    return term(a).one_of(*options)


def neither_nor(a: Term, *options: Members) -> Expr:
    """`a` is none of the options."""
    return term(a).none_of(*options)


def pairs(rows: Members, options: Members) -> Expr:
    """The clue type's name for `match`."""
    return match(rows, options)


def all_different(*rows: Members) -> Expr:
    """The clue type's name for `distinct`."""
    return distinct(*rows)


def if_then(condition: Expr, consequence: Expr) -> Expr:
    """If the first statement is true, so is the second."""
    return term(condition).implies(consequence)


def at_least(amount: int, *statements: Members) -> Expr:
    """At least `amount` of the statements are true."""
    return count(*statements) >= amount


def at_most(amount: int, *statements: Members) -> Expr:
    """At most `amount` of the statements are true."""
    return count(*statements) <= amount


def exactly(amount: int, *statements: Members) -> Expr:
    """Exactly `amount` of the statements are true."""
    return count(*statements) == amount


def rule(reads: Iterable[Term], function: Callable[..., object], *, early: bool = False) -> Expr:
    """Your own rule, to stand as a whole plain clue. `function` must be pure.

    It gets one argument for each term in `reads`, once all are settled: a bool for a statement, a
    number, an item's name, or None for no value. `age(a)` is an item, and `+age(a)` its number.

    With `early` it is also asked while some are `logigrid.OPEN`, and then returns False only if
    no way of settling them can satisfy it.
    """
    return Expr("rule", (function, early), spread((reads,)))


def measure(
    reads: Iterable[Term], function: Callable[..., _Amount], *, early: bool = False
) -> Expr:
    """Your own number, to stand as a whole objective. It is asked as a `rule` is.

    Asked early, it returns a bound on the best value that the open terms allow.
    """
    return Expr("measure", (function, early), spread((reads,)))
