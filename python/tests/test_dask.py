"""Batches on a local Dask cluster."""

import _thread
import signal
import sys
import threading
import time

import pytest

import logigrid as lg

distributed = pytest.importorskip("distributed")

SMALL = {"categories": 3, "items": 3, "level": "easy", "seed": "spring"}
ENDLESS = {"categories": 8, "items": 9, "best_of": 1000}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    cluster = distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        processes=True,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        local_directory=tmp_path_factory.mktemp("dask"),
    )
    with cluster, distributed.Client(cluster) as client:
        yield client


def wait_for(client, busy):
    for _ in range(600):
        if sum(client.run(lambda dask_worker: len(dask_worker.active_keys)).values()) == busy:
            return
        time.sleep(0.05)
    raise AssertionError(f"the cluster never had {busy} busy workers")


def test_a_cluster_gives_the_same_mixed_batch(client):
    mixed = {"categories": 2, "items": [2, 3, 4], "level": "easy"}
    spread, local = lg.generate_batch(9, client=client, **mixed), lg.generate_batch(9, **mixed)
    assert (spread, spread.records) == (local, local.records) and local.duplicates


def test_a_cluster_gives_the_same_puzzles(client, tmp_path):
    spread = lg.generate_batch(20, client=client, output=tmp_path / "book.jsonl", **SMALL)
    local = lg.generate_batch(20, **SMALL)
    assert (spread, spread.records) == (local, local.records)
    with pytest.raises(lg.InputError, match="there is no expert"):
        lg.generate_batch(2, client=client, categories=2, items=2, level="expert")
    with pytest.raises(RuntimeError, match="StopIteration"):
        lg.generate_batch(2, client=client, progress=lambda *_: next(iter(())), **SMALL)


def test_an_error_in_any_report_is_raised_and_archives_nothing(client, tmp_path):
    options = {"archive": tmp_path / "seen.txt", **SMALL}
    for where in (None, client):
        for last in (2, 3):
            with pytest.raises(ZeroDivisionError):
                lg.generate_batch(
                    3, client=where, progress=lambda done, _, at=last: 1 // (done - at), **options
                )
            assert len(lg.Archive(options["archive"])) == 0
    batch = lg.generate_batch(3, client=client, **options)
    assert {it.fingerprint for it in batch.records} == set(lg.Archive(options["archive"]))
    assert len(batch.records) == 3


def test_a_batch_that_is_cut_short_frees_the_workers(client):
    signal.signal(signal.SIGINT, signal.default_int_handler)
    stop = lg.StopSignal()
    for error, end in [(KeyboardInterrupt, _thread.interrupt_main), (lg.Stopped, stop.stop)]:
        threading.Thread(target=lambda end=end: (wait_for(client, 2), end())).start()
        with pytest.raises(error):
            lg.generate_batch(100, client=client, stop=stop, timeout=60, **ENDLESS)
        wait_for(client, 0)
    with pytest.raises(lg.Timeout):
        lg.generate_batch(100, client=client, timeout=0.5, **ENDLESS)
    wait_for(client, 0)


def test_an_error_counts_only_at_an_index_that_is_needed(client):
    def fits(seed, index, work):
        try:
            return bool(lg.generate(index=index, work=work, **SMALL | {"seed": seed}))
        except lg.Timeout:
            return False

    works = [int(1.3**power) for power in range(15, 70)]
    least = ((seed, next(it for it in works if fits(seed, 0, it))) for seed in range(50))
    seed, work = next((seed, work) for seed, work in least if not fits(seed, 1, work))
    options = SMALL | {"seed": seed, "work": work}
    spread = lg.generate_batch(1, client=client, **options)
    assert spread.records == lg.generate_batch(1, **options).records
    with pytest.raises(lg.Timeout):
        lg.generate_batch(2, client=client, **options)


def test_a_worker_without_this_version_is_named(client, tmp_path):
    def install(version):
        sys.modules["logigrid"] = module = version and sys.modules["logigrid._grid.base"].logigrid
        if module:
            module.__version__ = version

    worker = next(iter(client.nthreads()))
    try:
        for version, cause in [("0.0.1", "has Logigrid 0.0.1"), (None, "cannot import Logigrid")]:
            client.run(install, version, workers=[worker])
            with pytest.raises(lg.InputError, match=f"{worker} {cause}.*; install Logigrid"):
                lg.generate_batch(1, client=client, output=tmp_path / "book.jsonl", **SMALL)
    finally:
        client.run(install, lg.__version__)
    assert not (tmp_path / "book.jsonl").exists()
