"""How results show themselves in a notebook and turn into data frames.

A result inherits `Shown` or `Tabular`. What it then draws is registered by type: with
`@html.register` and `@svg.register` in `_views.py`, and with `@frame.register` in `_frames.py`.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import singledispatch
from html import escape
from pathlib import Path
from typing import Any

from ._errors import InputError, invalid
from ._native import pictures as native

# A notebook would grow slow and heavy on a picture of more characters than this.
_LARGEST_OUTPUT = 3_000_000


@singledispatch
def html(value: object) -> str | None:
    """A panel. `None` tells a notebook to fall back on plain text."""
    return None


@singledispatch
def svg(value: object) -> str | None:
    return None


@singledispatch
def frame(value: object) -> Any:
    raise invalid("unsupported", f"a {type(value).__name__} is no table; use its attributes")


def lines_html(text: str) -> str:
    """Plain text as a paragraph that keeps its lines."""
    lines = (escape(native.printable(line)) for line in text.split("\n"))
    return '<p class="lg-lines">' + "\n".join(lines) + "</p>"


def save(path: str | os.PathLike[str], text: str) -> None:
    try:
        Path(path).write_bytes(text.encode())
    except OSError as error:
        raise invalid("io", f"{path} cannot be written: {error.strerror}; give another") from error


def _unless_huge(draw: Callable[[object], str | None], value: object) -> str | None:
    try:
        markup = draw(value)
    except InputError as error:
        if error.faults[0].kind != "too_large":
            raise
        return None
    return markup if markup is not None and len(markup) <= _LARGEST_OUTPUT else None


class Shown:
    __slots__ = ()

    def to_svg(self) -> str:
        """Its picture, as SVG."""
        picture = svg(self)
        if picture is None:
            raise invalid("unsupported", f"this {type(self).__name__} has no picture; print it")
        return picture

    def to_html(self) -> str:
        """What a notebook shows of it, as one HTML file that needs no server."""
        title = getattr(getattr(self, "puzzle", self), "title", None) or type(self).__name__
        return native.page(title, html(self) or native.panel(lines_html(str(self))))

    def save_html(self, path: str | os.PathLike[str]) -> None:
        """Writes `to_html` to a file."""
        save(path, self.to_html())

    def _repr_html_(self) -> str | None:
        return _unless_huge(html, self)

    def _repr_svg_(self) -> str | None:
        return _unless_huge(svg, self)


class Tabular(Shown):
    __slots__ = ()

    def to_frame(self) -> Any:
        """This as a pandas data frame."""
        return frame(self)
