"""Progress bars for long work."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

T = TypeVar("T")


def progress(values: Iterable[T], *, total: int | None = None, unit: str = "it") -> Iterator[T]:
    """The same values, with a tqdm bar once they have taken a second.

    There is no bar without tqdm, or outside a notebook or a terminal.
    """
    shown = bar(values, total=total, unit=unit)
    return iter(values if shown is None else shown)


def bar(values: Iterable[object] | None = None, *, total: int | None, unit: str) -> Any:
    """A tqdm that shows itself only if the work proves long, or `None` without tqdm."""
    try:
        # In a notebook without ipywidgets it would warn, though its plain bar does well there.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            from tqdm.auto import tqdm
    except ImportError:
        return None
    # `None` leaves it to tqdm, which keeps quiet where its output is no terminal.
    disable = False if "ipykernel" in sys.modules else None
    return tqdm(values, total=total, unit=unit, delay=1, leave=False, disable=disable)
