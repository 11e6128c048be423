"""The command."""

import os
import signal
import sys

from ._native.cli import run


def main() -> int:
    """Runs `logigrid` with this process's arguments, and returns its exit code."""
    # Python's own handler only sets a flag, which nothing reads while the command works or waits.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # As a native program does: a file opened later must not take the place of a closed stream.
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(spare)
    return run(sys.argv[1:])
