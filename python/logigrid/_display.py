"""How results show themselves in a notebook and turn into data frames.

A result inherits `Shown` or `Tabular`. What it then draws is registered by type, in
`_pictures.py`, with `@html.register`, `@svg.register` and `@frame.register`.
"""

from __future__ import annotations

from functools import singledispatch
from typing import Any

from ._errors import invalid


@singledispatch
def html(value: object) -> str | None:
    """`None` tells a notebook to fall back on plain text."""
    return None


@singledispatch
def svg(value: object) -> str | None:
    return None


@singledispatch
def frame(value: object) -> Any:
    raise invalid("unsupported", f"a {type(value).__name__} is no table; use its attributes")


class Shown:
    __slots__ = ()

    def _repr_html_(self) -> str | None:
        return html(self)

    def _repr_svg_(self) -> str | None:
        return svg(self)


class Tabular(Shown):
    __slots__ = ()

    def to_frame(self) -> Any:
        """This as a pandas data frame."""
        return frame(self)
