"""How results show themselves in a notebook and turn into data frames.

A result inherits `Shown`, `Pictured` or `Tabular`, by what it can give. What it then draws is
registered by type: `html`, `page` and `svg` in `_show/views.py`, and `frame` in `_show/frames.py`.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import singledispatch
from html import escape
from pathlib import Path
from typing import Any

from .._native import pictures as native
from .errors import InputError, WrongType, invalid, kind_of

# A notebook would grow slow and heavy on a picture of more characters than this.
_LARGEST_OUTPUT = 3_000_000


@singledispatch
def html(value: object) -> str | None:
    """A panel. `None` tells a notebook to fall back on plain text."""
    return None


@singledispatch
def page(value: object) -> str:
    """A whole file, by default around the panel."""
    title = getattr(getattr(value, "puzzle", value), "title", None) or type(value).__name__
    return native.page(title, html(value) or native.panel(lines_html(str(value))))


@singledispatch
def svg(value: object) -> str:
    raise WrongType(f"{kind_of(value)} has no picture; print it")


@singledispatch
def frame(value: object) -> Any:
    wanted = "give a solution, an outcome, odds or an explanation, or many of a kind"
    raise WrongType(f"{kind_of(value)} is no table; {wanted}")


def solution_of(result: Any) -> Any:
    """The solution of an outcome or an optimum, which must have one."""
    if result.solution is None:
        message = f"there is no solution to show ({result!r}); check `.solution` first"
        raise invalid("no_solution", message)
    return result.solution


def lines_html(text: str) -> str:
    """Plain text as a paragraph that keeps its lines."""
    lines = (escape(native.printable(line)) for line in text.split("\n"))
    return '<p class="lg-lines">' + "\n".join(lines) + "</p>"


def save(path: str | os.PathLike[str], text: str) -> None:
    if not isinstance(path, (str, os.PathLike)):
        raise WrongType(f"{kind_of(path)} is no path; give the name of a file")
    if Path(path).suffix.lower() in (".png", ".jpg", ".jpeg", ".pdf"):
        raise invalid("argument", f"{path} would hold SVG or HTML; end its name in .svg or .html")
    native.save(os.fspath(path), text)


def _if_fit_to_show(draw: Callable[[object], str | None], value: object) -> str | None:
    try:
        markup = draw(value)
    except InputError as error:
        if error.kind not in ("too_large", "no_solution", "unsupported"):
            raise
        return None
    return markup if markup is not None and len(markup) <= _LARGEST_OUTPUT else None


class Shown:
    __slots__ = ()

    def to_html(self) -> str:
        """What a notebook shows of it, as one HTML file that needs no server."""
        return page(self)

    def save_html(self, path: str | os.PathLike[str]) -> None:
        """Writes `to_html` to a file."""
        save(path, self.to_html())

    def _repr_html_(self) -> str | None:
        return _if_fit_to_show(html, self)


class Pictured(Shown):
    __slots__ = ()

    def to_svg(self) -> str:
        """Its picture, as SVG."""
        return svg(self)

    def _repr_svg_(self) -> str | None:
        return _if_fit_to_show(svg, self)


class Tabular(Pictured):
    __slots__ = ()

    def to_frame(self) -> Any:
        """This as a pandas data frame."""
        return frame(self)
