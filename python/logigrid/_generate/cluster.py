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


def make_on_worker(requests: list[str], indexes: list[int], work: int | None) -> list[_Made]:
    batch = native.Batch([native.Request.from_json(it) for it in requests], 0, None, None)
    made: list[_Made] = []
    with _stop_on_cancel() as stop:
        for index in indexes:
            try:
                made.append(Record(batch.generate(index, Call(None, work, stop))))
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
    requests: list[Request],
    batch: native.Batch,
    progress: Callable[[int, native.Record | None], object],
    limits: tuple[float | None, int | None, StopSignal | None],
) -> _Report:
    if not hasattr(client, "submit") or not hasattr(client, "nthreads"):
        raise WrongType("`client` takes a `distributed.Client`; install `logigrid[dask]` for one")
    timeout, work, stop = limits
    left = Call(timeout, None, stop).started()
    task, json = _worker_task(), [request.to_json() for request in requests]
    for address, answer in client.run(task).items():
        _checked(answer, f"the Dask worker {address}")
    collector = batch.collector(Call(timeout, work, stop))
    tasks: deque[tuple[list[int], Any]] = deque()
    pending: set[int] = set()
    ready: dict[int, _Made] = {}
    try:
        threads = max(1, sum(client.nthreads().values()))
        index, missing = collector.needs()
        unasked = 0
        while index is not None:
            native.check_limits(left)
            if index not in pending:
                unasked = index
            ahead = index + max(missing, _PUZZLES_PER_TASK)
            while len(tasks) < _TASKS_PER_THREAD * threads and unasked < ahead:
                # An index that may not be needed has a task to itself, so that none waits for it.
                share = (index + missing - unasked) // threads
                span = range(unasked, unasked + min(max(1, share), _PUZZLES_PER_TASK))
                if indexes := [it for it in span if it not in pending and collector.may_need(it)]:
                    future = client.submit(task, json, indexes, work, pure=False, priority=-unasked)
                    tasks.append((indexes, future))
                    pending.update(indexes)
                unasked = span.stop
            if index in ready:
                made = ready.pop(index)
                pending.remove(index)
                if isinstance(made, Error):
                    raise made
                collector.offer(made._native if isinstance(made, Record) else made, progress, left)
                index, missing = collector.needs()
            elif tasks[0][1].done():
                indexes, future = tasks.popleft()
                results = _checked(future.result())
                ready.update(zip(indexes, results, strict=False))
                # A task ends at an error, and the rest of its indexes may still be needed.
                pending.difference_update(indexes[len(results) :])
            else:
                time.sleep(_PATIENCE)
    finally:
        report = collector.close()
        with _logging_errors():
            client.cancel([future for _, future in tasks])
    return report
