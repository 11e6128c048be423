"""What a user's own rule or objective is given."""

from __future__ import annotations

from enum import Enum
from typing import Final

from .errors import WrongType


class _Open(Enum):
    OPEN = "OPEN"

    def __bool__(self) -> bool:
        raise WrongType("this value is not settled yet; test for it with `is logigrid.OPEN`")

    def __repr__(self) -> str:
        return "OPEN"


OPEN: Final = _Open.OPEN
"""Stands for a value that is not settled yet. Only a callback made with `early=True` sees it."""
