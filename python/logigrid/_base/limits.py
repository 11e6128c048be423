"""Ending a long call early."""

from .._native import StopSignal as StopSignal
from .word import Word


class StopReason(Word):
    """The limit that ended a call."""

    TIMEOUT = "timeout"
    WORK = "work"
    SIGNAL = "signal"
