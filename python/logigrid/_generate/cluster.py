"""Spreading a batch over a Dask cluster. Workers only generate; the caller's process stores."""

from __future__ import annotations

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeAlias

from .. import _native
from .._base.errors import Error, InputError, WrongType, invalid
from .._base.limits import StopSignal
from .._native import Call
from .._native import generate as native
from .record import Record
from .request import Request

if TYPE_CHECKING:
    from .._native.generate import _Report

# A task makes several puzzles, since scheduling one costs about as much as making one.
_PUZZLES_PER_TASK = 8
_TASKS_PER_THREAD = 3
_PATIENCE = 0.05

_Made: TypeAlias = Record | str | Error
"""An index's record, why it has none, or an error that counts only if the index is needed."""


@contextmanager
def _stop_on_cancel() -> Iterator[StopSignal]:
    """Dask cannot end a running task. It marks it cancelled, also when its client has gone."""
    from distributed import get_worker

    worker, stop, ended = get_worker(), StopSignal(), threading.Event()
    task = worker.state.tasks.get(worker.get_current_task())

    def watch() -> None:
        while not ended.wait(_PATIENCE):
            if task is None or task.state == "cancelled":
                stop.stop()

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield stop
    finally:
        ended.set()


def make_on_worker(json: str, indexes: range, work: int | None) -> list[_Made]:
    request = Request.from_json(json)
    made: list[_Made] = []
    with _stop_on_cancel() as stop:
        for index in indexes:
            try:
                made.append(Record(request._native.generate(index, Call(None, work, stop))))
            except Error as error:
                if not isinstance(error, InputError) or error.kind != "impossible":
                    return [*made, error]
                made.append(error.faults[0].message)
    return made


def _worker_task() -> Callable[..., Any]:
    """A local function is sent by value, so the scheduler and workers can load it without Logigrid.

    It returns a `str` that says what is wrong with the worker, or else does its job, if it has one.
    """
    ours = _native.VERSION, native.GENERATOR_VERSION

    def generate_puzzles(*job: Any) -> Any:
        try:
            import logigrid
        except ImportError:
            return "cannot import Logigrid"
        theirs = logigrid.__version__, logigrid.GENERATOR_VERSION
        if theirs != ours:
            return "has Logigrid {} with generator {}".format(*theirs)
        from logigrid._generate.cluster import make_on_worker

        return make_on_worker(*job) if job else None

    return generate_puzzles


def _checked(answer: Any, worker: str = "a Dask worker") -> Any:
    if isinstance(answer, str):
        wanted = f"Logigrid {_native.VERSION} with generator {native.GENERATOR_VERSION}"
        raise invalid("unsupported", f"{worker} {answer}; install {wanted} on every worker")
    return answer


@contextmanager
def _logging_errors() -> Iterator[None]:
    try:
        yield
    except Exception:
        logging.getLogger("logigrid").exception("this error came after the batch had ended")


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
    (output, archive), (timeout, work, stop) = files, limits
    left = Call(timeout, None, stop).started()
    task, json = _worker_task(), request.to_json()
    for address, answer in client.run(task).items():
        _checked(answer, f"the Dask worker {address}")
    collector = request._native.collector(count, output, archive, Call(timeout, work, stop))
    tasks: deque[Any] = deque()
    ready: deque[_Made] = deque()
    try:
        threads = max(1, sum(client.nthreads().values()))
        index, missing = collector.needs()
        unasked = index or 0
        while index is not None:
            native.check_limits(left)
            ahead = index + max(missing, _PUZZLES_PER_TASK)
            while len(tasks) < _TASKS_PER_THREAD * threads and unasked < ahead:
                # An index that may not be needed has a task to itself, so that none waits for it.
                share = (index + missing - unasked) // threads
                indexes = range(unasked, unasked + min(max(1, share), _PUZZLES_PER_TASK))
                tasks.append(
                    client.submit(task, json, indexes, work, pure=False, priority=-unasked)
                )
                unasked = indexes.stop
            if ready:
                made = ready.popleft()
                if isinstance(made, Error):
                    raise made
                collector.offer(made._native if isinstance(made, Record) else made, progress, left)
                index, missing = collector.needs()
            elif tasks[0].done():
                ready.extend(_checked(tasks.popleft().result()))
            else:
                time.sleep(_PATIENCE)
    finally:
        report = collector.close()
        with _logging_errors():
            client.cancel(list(tasks))
    return report
