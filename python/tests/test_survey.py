"""Surveys: on this machine's cores, on executors, and on a Dask cluster."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from concurrent import futures

import pytest
from distributed import Client, LocalCluster

import boyi


def test_every_executor_gives_the_rows_in_order():
    rows = boyi.survey(["0.??", "sub:1,3,4", "0.770"], 500)
    assert [row.game for row in rows[-2:]] == ["0.77", "sub:1,3,4"]
    assert rows[-2].period == boyi.Period(
        preperiod=71, period=12, saltus=0, proved=True
    )
    processes = futures.ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))
    for executor in (futures.ThreadPoolExecutor(2), processes):
        with executor:
            assert boyi.survey(["0.??", "sub:1,3,4"], 500, executor=executor) == rows


@pytest.mark.parametrize("name", ["rows.jsonl", "rows.csv"])
def test_the_file_is_that_of_the_command(tmp_path, name):
    path, games = tmp_path / name, ["0.1?", "sub:1,3,4"]
    command = [sys.executable, "-m", "boyi", "survey", *games, "--limit", "500"]
    subprocess.run([*command, "--output", path], check=True)
    written = path.read_text()
    assert boyi.survey(games, 500, output=path) == boyi.survey(games, 500)
    assert path.read_text() == written
    assert boyi.survey(games, 600, output=path) == boyi.survey(games, 600)
    assert len(path.read_text().splitlines()) == len(written.splitlines()) + 2


needs_fork = pytest.mark.skipif(
    not hasattr(os, "fork"), reason="nothing is forked here"
)


def forking_pool():
    return futures.ProcessPoolExecutor(1, multiprocessing.get_context("fork"))


@needs_fork
def test_forked_workers_do_not_keep_the_file_locked(tmp_path):
    path = tmp_path / "rows"
    with forking_pool() as pool:
        rows = boyi.survey("0.1?", 100, executor=pool, output=path)
        assert boyi.survey("0.1?", 100, executor=pool, output=path) == rows


@needs_fork
def test_forked_workers_neither_free_the_lock_nor_outlive_their_parent_with_it(
    tmp_path,
):
    path = tmp_path / "rows"
    script = """import boyi, os, sys
class Forking:
    def submit(self, *task):
        if not os.fork():
            print(flush=True)
        sys.stdin.read()
        os._exit(0)
boyi.survey("0.1", 100, executor=Forking(), output=sys.argv[1])"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, path], **pipes) as parent:
        parent.stdout.readline()
        with pytest.raises(OSError, match="rows"):
            boyi.survey("0.1", 100, output=path)
        parent.kill()
        parent.wait()
        assert boyi.survey("0.1", 100, output=path)[0].game == "0.1"


@needs_fork
@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_a_fork_during_a_run_does_not_keep_its_checkpoint_locked(tmp_path):
    path = tmp_path / "run"
    with forking_pool() as pool, futures.ThreadPoolExecutor(1) as thread:
        run = thread.submit(boyi.period, "0.6", 10**9, checkpoint=path, time_limit=2)
        while not (path.exists() and path.stat().st_size) and not run.done():
            time.sleep(0.002)
        pool.submit(int).result()
        assert isinstance(run.exception(), boyi.LimitError)
        assert boyi.period("0.6", 100, checkpoint=path).period is None


def test_a_game_that_fails_loses_no_other(tmp_path):
    path = tmp_path / "rows"
    with (
        futures.ThreadPoolExecutor(2) as pool,
        pytest.raises(boyi.LimitError, match="0.6"),
    ):
        boyi.survey(["0.6", "0.77"], 10**9, executor=pool, output=path, time_limit=0.5)
    assert json.loads(path.read_text())["game"] == "0.77"
    with pytest.raises(ValueError, match="wythoff"):
        boyi.survey(["0.77", "wythoff"])


def test_a_dask_worker_that_is_killed_loses_no_result(tmp_path):
    path, games, limit = tmp_path / "rows", ["0.0??", "0.1??"], 20_000
    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        local_directory=tmp_path,
    )

    class Treacherous(futures.Executor):
        """Kills a worker when 20 games are handed out, and the first of them is solved."""

        def submit(self, *job, **named):
            if len(submitted) == 20:
                submitted[0].result()
                os.kill(victim, signal.SIGKILL)
            submitted.append(executor.submit(*job, **named))
            return submitted[-1]

    with cluster, Client(cluster) as client:
        executor, submitted = client.get_executor(), []
        victim = min(client.run(os.getpid).values())
        rows = boyi.survey(games, limit, executor=Treacherous(), output=path)
        assert len(submitted) > 20
        assert victim not in client.run(os.getpid, on_error="ignore").values()
        assert boyi.survey("0.77", executor=client)[0].period.period == 12
    assert rows == boyi.survey(games, limit)
    assert path.read_text().count("\n") == len(rows) == 128
