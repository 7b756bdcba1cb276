"""Fits on a Dask cluster of our own, on loopback."""

import socket
import subprocess
import sys
import time

from distributed import Client, LocalCluster
from support import assert_same_tables, environment, load_league, run_sabermart

from sabermart.home import Home


def test_a_second_build_from_nothing_matches_on_a_cluster_that_loses_a_worker(built_home, league, tmp_path):
    home = Home(tmp_path / "home")
    load_league(home, league)
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster, Client(cluster) as client:
        command = [sys.executable, "-m", "sabermart", "build", "--cluster", cluster.scheduler_address]
        with subprocess.Popen(command, env=environment(home), stderr=subprocess.PIPE, text=True) as build:
            while not (busy := [address for address, tasks in client.processing().items() if tasks]):
                assert build.poll() is None, build.stderr.read()
                time.sleep(0.02)
            [nanny] = [nanny for nanny in cluster.workers.values() if nanny.worker_address == busy[0]]
            nanny.process.process._process.kill()
            assert build.wait() == 0, build.stderr.read()
    assert_same_tables(home, built_home)


def test_a_cluster_that_is_not_there_is_said_at_once(built_home):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        built = run_sabermart(built_home, "build", "--cluster", address, check=False)
    assert built.returncode == 1
    assert f"No Dask scheduler answers at {address}" in built.stderr
