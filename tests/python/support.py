"""Runs the product as users do."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager, nullcontext
from pathlib import Path

import duckdb
import numpy as np
import pyarrow as pa

from sabermart.home import Home
from sabermart.ingest.load import load
from sabermart.published import quote_text

ROOT = Path(__file__).parents[2]
USUAL = tempfile.TemporaryDirectory()


def environment(home, **extra):
    return os.environ | {"SABERMART_HOME": str(home.root)} | extra


@contextmanager
def at_the_usual_path(home):
    """dbt reuses its parse of the project only for a home at the same path, and parsing is a third of a small build."""
    link, parsed, kept = (
        Path(USUAL.name, "l'été home"),
        home.work / "target/partial_parse.msgpack",
        Path(USUAL.name, "parsed"),
    )
    home.root.mkdir(parents=True, exist_ok=True)
    link.unlink(missing_ok=True)
    link.symlink_to(home.root)
    if kept.exists():
        parsed.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(kept, parsed)
    yield Home(link)
    if parsed.exists() and not kept.exists():
        shutil.copyfile(parsed, kept)


def run_sabermart(home, *arguments, check=True, cwd=None, **extra):
    is_plain_build = arguments == ("build",) and not (cwd or extra or home.own_project.exists())
    with at_the_usual_path(home) if is_plain_build else nullcontext(home) as seen:
        command = [sys.executable, "-m", "sabermart", *arguments]
        done = subprocess.run(command, env=environment(seen, **extra), cwd=cwd, capture_output=True, text=True)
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
    with duckdb.connect() as connection:
        for name, home in (("one", one), ("other", other)):
            connection.execute(f"attach {quote_text(str(home.published))} as {name} (read_only)")
        for table in tables:
            _assert_same_rows(
                table, *(_sorted_rows(connection.sql(f"from {name}.{table}")) for name in ("one", "other"))
            )


def _assert_same_rows(table, ones, others):
    assert ones.schema == others.schema, table
    for name in ones.column_names:
        if pa.types.is_floating(ones[name].type):
            np.testing.assert_allclose(ones[name], others[name], rtol=1e-9, atol=1e-9, err_msg=f"{table}.{name}")
        else:
            assert ones[name].equals(others[name]), f"{table}.{name}"


def _sorted_rows(table):
    rows = table.select("columns(lambda name: name not in ('fitted_at', 'fit_seconds'))")
    exact = [f'"{name}"' for name, kind in zip(rows.columns, rows.types, strict=True) if str(kind) != "DOUBLE"]
    return rows.order(", ".join(exact)).to_arrow_table()
