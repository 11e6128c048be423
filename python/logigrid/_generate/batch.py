"""Generating puzzles, one at a time or in batches."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias

from .._base.errors import WrongType, invalid, kind_of
from .._base.limits import StopSignal
from .._base.progress import bar
from .._face.calls import AnyPuzzle, any_puzzle
from .._native import Call
from .._native import generate as native
from .cluster import run_on_cluster
from .record import Record
from .request import Request, RequestOptions, request_of, requests_of

if TYPE_CHECKING:
    from typing_extensions import Unpack


GENERATOR_VERSION: int = native.GENERATOR_VERSION

FilePath: TypeAlias = str | os.PathLike[str]
Tell: TypeAlias = Callable[[int, int], object]


def generate(
    request: Request | None = None,
    /,
    *,
    index: int = 0,
    timeout: float | None = None,
    work: int | None = None,
    stop: StopSignal | None = None,
    **options: Unpack[RequestOptions],
) -> Record:
    """Makes puzzle number `index` of a series, given as a `Request` or by its options.

    >>> generate(categories=3, items=4, level="medium", seed="spring").grade.level
    'medium'

    If no puzzle meets the request, it raises an `InputError` of the kind "impossible".
    """
    return Record(request_of(request, options)._native.generate(index, Call(timeout, work, stop)))


def themes(kind: str = "grid") -> list[str]:
    """The names of the themes of a kind of puzzle."""
    return native.themes(kind)


def fingerprint(
    puzzle: AnyPuzzle,
    *,
    timeout: float | None = None,
    work: int | None = None,
    stop: StopSignal | None = None,
) -> str:
    """32 hexadecimal digits, equal for puzzles that differ only in names, wording and order."""
    return native.fingerprint(any_puzzle(puzzle)._native, Call(timeout, work, stop))


def load_records(
    path: FilePath, *, timeout: float | None = None, stop: StopSignal | None = None
) -> list[Record]:
    """The records of a JSON Lines file, or the one record of a JSON file."""
    return [Record(record) for record in native.load_records(path, Call(timeout, None, stop))]


def save_records(
    path: FilePath,
    records: Iterable[Record] | BatchReport,
    *,
    timeout: float | None = None,
    stop: StopSignal | None = None,
) -> None:
    """Writes records as JSON Lines, in place of the file and in one step.

    It refuses an archive, a batch that is running, and one with a record that would be lost.
    """
    given: object = records.records if isinstance(records, BatchReport) else records
    listed: list[Any] = list(given) if isinstance(given, Iterable) else [given]
    for each in listed:
        if not isinstance(each, Record):
            raise WrongType(f"{kind_of(each)} is no Record; give what `generate` returned")
    native.save_records(path, [each._native for each in listed], Call(timeout, None, stop))


class Archive:
    """A file of fingerprints, made if there is none. Any number of processes may share it.

    It answers from what the file held when it was last opened or added to. `timeout` and `stop`
    end a wait for another process that has the file locked.
    """

    def __init__(
        self, path: FilePath, *, timeout: float | None = None, stop: StopSignal | None = None
    ) -> None:
        self._native = native.Archive(path, Call(timeout, None, stop))
        self._path = os.path.abspath(path)

    def add(
        self, fingerprint: str, *, timeout: float | None = None, stop: StopSignal | None = None
    ) -> bool:
        """Adds a fingerprint, and returns whether it is new."""
        return self._native.add(fingerprint, Call(timeout, None, stop))

    def __contains__(self, fingerprint: object) -> bool:
        return self._native.contains(fingerprint, Call())

    def __iter__(self) -> Iterator[str]:
        return iter(self._native.fingerprints(Call()))

    def __len__(self) -> int:
        return len(self._native.fingerprints(Call()))

    def __fspath__(self) -> str:
        return self._path

    def __reduce__(self) -> tuple[Any, ...]:
        return Archive, (self._path,)

    def __repr__(self) -> str:
        return f"Archive({self._path!r})"


@dataclass(frozen=True, repr=False)
class BatchReport:
    """How a batch ended."""

    wanted: int
    kept: int
    """How many records the output already held."""
    written: int
    """How many this run has added."""
    duplicates: list[int] = field(hash=False)
    """The indexes that were skipped, since the batch or the archive already had their puzzle."""
    failures: list[int] = field(hash=False)
    """The indexes for which no puzzle was found."""
    exhausted: bool
    """Whether it stopped short, because no new puzzle was to be had."""
    _text: str
    _source: str | list[Record] = field(compare=False)

    @property
    def records(self) -> list[Record]:
        """All its records, in index order. Where there is an output, they are read from it."""
        return load_records(self._source) if isinstance(self._source, str) else list(self._source)

    def __repr__(self) -> str:
        return self._text


def generate_batch(
    count: int,
    request: Request | Iterable[Request] | None = None,
    /,
    *,
    output: FilePath | None = None,
    archive: FilePath | None = None,
    threads: int = 0,
    client: Any = None,
    progress: bool | Tell | None = None,
    timeout: float | None = None,
    work: int | None = None,
    stop: StopSignal | None = None,
    **options: Unpack[RequestOptions],
) -> BatchReport:
    """Makes the first `count` distinct puzzles of a series, on all cores or on `threads`.

    Several requests, or lists for `level`, `categories` and `items`, share the count evenly.
    Each is added to the JSON Lines file `output` as it is accepted; those already there are kept,
    and count. Puzzles in the `archive` are skipped, and new ones are added to it; with no
    `output`, only once the batch is complete. `client`, a `distributed.Client`, spreads the work
    over a Dask cluster and gives the same puzzles.
    A long batch shows a bar where tqdm is installed; `progress=True` insists on tqdm, False shows
    nothing, and a function is called with `(done, count)`. `timeout` is for the whole batch, and
    `work` for each puzzle.
    """
    requests, records = requests_of(request, options), []
    batch = native.Batch([it._native for it in requests], count, output, archive)
    with _telling(progress, count) as tell:

        def hear(done: int, record: native.Record | None) -> None:
            if record is not None and output is None:
                records.append(Record(record))
            if tell:
                tell(done, count)

        if client is None:
            report = batch.run(threads, hear, Call(timeout, work, stop))
        else:
            report = run_on_cluster(client, requests, batch, hear, (timeout, work, stop))
    if output is not None:
        return BatchReport(*report, os.path.abspath(output))
    # Another batch may have archived some of them first.
    duplicates = set(report[3])
    kept = [it for it in records if batch.index_of(it._native) not in duplicates]
    return BatchReport(*report, kept)


@contextmanager
def _telling(progress: bool | Tell | None, count: int) -> Iterator[Tell | None]:
    """The function that hears of a batch's progress, with its bar if it has one."""
    if callable(progress):
        yield progress
        return
    if not isinstance(progress, bool | None):
        raise WrongType("`progress` takes True, False, or a function of (done, count)")
    shown = None if progress is False else bar(total=count, unit="puzzle")
    if shown is None and progress:
        message = "a progress bar needs tqdm; install `logigrid[progress]`, or give a function"
        raise invalid("unsupported", message)
    if shown is None:
        yield None
        return
    with shown:
        yield lambda done, _count: shown.update(done - shown.n)
