"""Reading an iterable that may be huge or endless, no further than the library could take it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import islice
from operator import length_hint
from typing import Any, NamedTuple

from .. import _native
from .errors import invalid


class Cap(NamedTuple):
    most: int
    what: str

    def check(self, size: int) -> None:
        if size > self.most:
            raise invalid("too_large", f"there are more than {self.most} {self.what}; use fewer")

    def read(self, values: Iterable[Any]) -> list[Any]:
        """The values, as a list."""
        self._check_length(values)
        listed = list(islice(values, self.most + 1))
        self.check(len(listed))
        return listed

    def read_nested(
        self, values: Iterable[Any], each: Callable[[Any], Any], size: Callable[[Any], int] = len
    ) -> list[Any]:
        """What `each` makes of the values, where the cap is on the sum of their sizes."""
        self._check_length(values)
        listed, total = [], 0
        for value in values:
            listed.append(each(value))
            total += size(listed[-1]) or 1
            self.check(total)
        return listed

    def _check_length(self, values: Iterable[Any]) -> None:
        try:
            self.check(length_hint(values))
        except OverflowError:
            self.check(self.most + 1)


CATEGORIES = Cap(_native.MOST_CATEGORIES, "categories")
ROWS = Cap(_native.MOST_ROWS, "rows")
ITEMS = Cap(_native.MOST_ITEMS, "items in a category")
CELLS = Cap(_native.MOST_CELLS, "cells (rows times all items)")
CLUES = Cap(_native.MOST_CLUES, "clues")
TERMS = Cap(_native.MOST_TERMS, "terms")
VALUES = Cap(_native.MOST_ITEMS, "values of one variable")
ALL_VALUES = Cap(_native.MOST_CELLS, "values of all variables")
RULE_ENTRIES = Cap(_native.MOST_TERMS, "marks, table cells and weights in the rules")
ENTRIES = Cap(_native.MOST_TERMS, "entries in one argument")
