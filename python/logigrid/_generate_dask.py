"""Spreading a batch over a Dask cluster. Workers only generate; the caller's process stores."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ._errors import InputError, WrongType
from ._generate_record import Record
from ._generate_request import Request
from ._limits import StopSignal
from ._native import Call
from ._native import generate as native

if TYPE_CHECKING:
    from ._native.generate import _Report

# A task makes several puzzles, since scheduling one costs about as much as making one.
_PUZZLES_PER_TASK = 8
_TASKS_PER_THREAD = 3
_PATIENCE = 0.05


def _make(request: Request, indexes: range, work: int | None) -> list[Record | str]:
    """For each index, its record or why it has none."""
    made: list[Record | str] = []
    for index in indexes:
        try:
            made.append(Record(request._native.generate(index, Call(None, work))))
        except InputError as error:
            if error.kind != "impossible":
                raise
            made.append(error.faults[0].message)
    return made


def run_on_cluster(
    client: Any,
    request: Request,
    count: int,
    files: tuple[object, object],
    progress: Callable[[int, native.Record | None], object],
    limits: tuple[float | None, int | None, StopSignal | None],
) -> _Report:
    if not hasattr(client, "submit") or not hasattr(client, "nthreads"):
        raise WrongType("`client` takes a `distributed.Client`; install `logigrid[dask]` for one")
    (timeout, work, stop), started = limits, time.monotonic()

    def left() -> Call:
        spent = time.monotonic() - started
        return Call(None if timeout is None else max(0.0, timeout - spent), None, stop)

    collector = request._native.collector(count, *files, Call(timeout, work, stop))
    tasks: deque[Any] = deque()
    ready: deque[Record | str] = deque()
    try:
        most_tasks = _TASKS_PER_THREAD * max(1, sum(client.nthreads().values()))
        index, missing = collector.needs()
        unasked = index or 0
        while index is not None:
            native.check_limits(left())
            while len(tasks) < most_tasks and unasked < index + max(missing, _PUZZLES_PER_TASK):
                indexes = range(unasked, unasked + _PUZZLES_PER_TASK)
                tasks.append(client.submit(_make, request, indexes, work, pure=False))
                unasked = indexes.stop
            if ready:
                made = ready.popleft()
                record = made._native if isinstance(made, Record) else None
                is_accepted = collector.offer(record or str(made), left())
                index, missing = collector.needs()
                progress(count - missing, record if is_accepted else None)
            elif tasks[0].done():
                ready.extend(tasks.popleft().result())
            else:
                time.sleep(_PATIENCE)
    finally:
        report = collector.close()
        for task in tasks:
            task.cancel()
    return report
