"""Runs the product as users do."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import duckdb
from pandas.testing import assert_frame_equal

from sabermart.home import Home
from sabermart.ingest.load import load
from sabermart.published import quote_text

ROOT = Path(__file__).parents[2]


def environment(home, **extra):
    return os.environ | {"SABERMART_HOME": str(home.root)} | extra


def run_sabermart(home, *arguments, check=True, cwd=None, **extra):
    done = subprocess.run(
        [sys.executable, "-m", "sabermart", *arguments],
        env=environment(home, **extra),
        cwd=cwd,
        capture_output=True,
        text=True,
    )
    assert not check or done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done


def load_league(home, league):
    with tempfile.TemporaryDirectory() as folder:
        pitches, games, players = league.write(Path(folder))
        load(home, [pitches], games=games, players=players)


def run_dbt(home, *arguments, project=ROOT, check=True):
    """Bare dbt, in the project's folder."""
    paths = {"DBT_TARGET_PATH": str(home.work / "target"), "DBT_LOG_PATH": str(home.work / "logs")}
    command = [sys.executable, "-c", "from dbt.cli.main import cli; cli()", *arguments]
    done = subprocess.run(command, cwd=project, env=environment(home, **paths), capture_output=True, text=True)
    assert not check or done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done


def load_pitches(home, pitches):
    with tempfile.TemporaryDirectory() as folder:
        pitches.to_parquet(Path(folder, "pitches.parquet"))
        load(home, [Path(folder, "pitches.parquet")])


def copy_of(home, folder):
    return Home(shutil.copytree(home.root, folder))


def query(database, sql):
    with duckdb.connect() as connection:
        connection.execute(f"attach {quote_text(str(database))} as build (read_only); use build")
        return connection.sql(sql).df()


def fit_times(home):
    """When each (model, season) was fitted. Season 0 stands for all."""
    fits = query(home.published, "select model_name, coalesce(season, 0), fitted_at from model_status where is_fitted")
    return {(name, season): fitted_at for name, season, fitted_at in fits.itertuples(index=False)}


def assert_same_tables(one, other):
    """Every published table agrees within 1e-9, but for when and how quickly the models were fitted."""
    tables = query(one.published, "show tables").name
    assert list(tables) == list(query(other.published, "show tables").name)
    for table in tables:
        columns = "columns(lambda name: name not in ('fitted_at', 'fit_seconds'))"
        exact = query(one.published, f"select column_name from (describe {table}) where column_type != 'DOUBLE'")
        order = [name for name in exact.column_name if name != "fitted_at"]
        sql = f"select {columns} from {table} order by " + ", ".join(f'"{name}"' for name in order)
        assert_frame_equal(query(one.published, sql), query(other.published, sql), rtol=1e-9, atol=1e-9, obj=table)
