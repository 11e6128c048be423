"""Progress bars for long work."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def progress(values: Iterable[T], *, total: int | None = None, unit: str = "it") -> Iterator[T]:
    """The same values, with a tqdm bar once they have taken a second.

    There is no bar without tqdm, or outside a notebook or a terminal.
    """
    try:
        from tqdm.auto import tqdm
    except ImportError:
        return iter(values)
    # `None` leaves it to tqdm, which keeps quiet where its output is no terminal.
    disable = False if "ipykernel" in sys.modules else None
    bar: Iterable[T] = tqdm(values, total=total, unit=unit, delay=1, leave=False, disable=disable)
    return iter(bar)
