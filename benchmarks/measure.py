"""What the benchmarks share: running a command under a stopwatch, and copying real rows for timing."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import duckdb

from sabermart.published import quote_text


class Cost(NamedTuple):
    seconds: float
    peak_gb: float


def measure(*command: object, **environment: object) -> Cost:
    """Wall time, and the peak resident memory of the command's largest process."""
    settings = os.environ | {name: str(value) for name, value in environment.items()}
    with tempfile.TemporaryFile("w+") as output:
        started = time.perf_counter()
        process = subprocess.Popen([str(part) for part in command], env=settings, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status:
            output.seek(0)
            sys.exit(f"{command} failed:\n{output.read()[-2000:]}")
    return Cost(seconds, usage.ru_maxrss / (1e9 if sys.platform == "darwin" else 1e9 / 1024))


def sabermart(home: Path, *arguments: object, **environment: object) -> Cost:
    return measure(sys.executable, "-m", "sabermart", *arguments, SABERMART_HOME=home, **environment)


def refresh(home: Path, day: Path) -> Cost:
    load, build = sabermart(home, "load", day), sabermart(home, "build")
    return Cost(load.seconds + build.seconds, max(load.peak_gb, build.peak_gb))


def context_options(context: Path) -> list[object]:
    return ["--games", context / "games.csv", "--players", context / "players.csv"]


def statcast(seasons: Path) -> duckdb.DuckDBPyRelation:
    return duckdb.sql(f"from read_parquet({quote_text(str(seasons / '*.parquet'))}, union_by_name = true)")


def write_copy(rows: duckdb.DuckDBPyRelation, path: Path, copy: int, shift: str) -> Path:
    """The rows under new game ids and dates, for timing only."""
    moved = f"(game_date::date + interval '{shift}')::date"
    replaced = f"game_pk + {copy} * 1000000 as game_pk, {moved} as game_date, year({moved}) as game_year"
    rows.select(f"* replace ({replaced})").write_parquet(str(path))
    return path


def write_one_more_day(seasons: Path, path: Path, days_later: int = 0) -> Path:
    """The last full day of the regular season, played again."""
    regular = statcast(seasons).filter("game_type = 'R'")
    days = regular.aggregate("game_date, count(distinct game_pk) as games", "game_date").filter("games >= 10")
    [(day,)] = days.max("game_date").fetchall()
    return write_copy(regular.filter(f"game_date = '{day}'"), path, 99 + days_later, f"{2 + days_later} days")
