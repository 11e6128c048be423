"""Ending a long call early."""

from ._native import StopSignal
from ._word import Word

__all__ = ["StopReason", "StopSignal"]


class StopReason(Word):
    """The limit that ended a call."""

    TIMEOUT = "timeout"
    WORK = "work"
    SIGNAL = "signal"
