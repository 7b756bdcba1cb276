"""Open the published file for reading, without ever standing in a build's way."""

from pathlib import Path
from tempfile import gettempdir
from uuid import uuid4

import duckdb

from sabermart.errors import SabermartError
from sabermart.home import Home


def quote_name(name: str) -> str:
    """A table or column name, safe to put into DuckDB's or PostgreSQL's SQL."""
    return '"' + name.replace('"', '""') + '"'


def quote_text(text: str) -> str:
    """A string literal, for the statements that take no parameters."""
    return "'" + text.replace("'", "''") + "'"


def scratch_database(**settings: str) -> duckdb.DuckDBPyConnection:
    """In memory. DuckDB makes the folder only if it spills, and would otherwise use the user's current one."""
    spill = Path(gettempdir(), f"sabermart-{uuid4().hex}")
    return duckdb.connect(config={"autoinstall_known_extensions": False, "temp_directory": str(spill), **settings})


def connect(home: Home) -> duckdb.DuckDBPyConnection:
    """A read-only view of one whole build, which stays the same even if another is published meanwhile."""
    if not home.published.is_file():
        raise SabermartError(
            f"Nothing is published in {home.root} yet.\n"
            "Add data with `sabermart fetch` or `sabermart load`, then run `sabermart build`; or try `sabermart demo`."
        )
    # `duckdb.connect(path)` would share a process-wide instance, and go on showing a replaced file.
    connection = scratch_database()
    try:
        connection.execute(f"attach {quote_text(str(home.published))} as sabermart (type duckdb, read_only)")
    except duckdb.Error as error:
        raise SabermartError(
            f"Cannot open {home.published}; `sabermart build` writes it anew.\n{str(error).splitlines()[0]}"
        ) from None
    return connection.execute("use sabermart")


def is_simulated(connection: duckdb.DuckDBPyConnection) -> bool:
    """Whether any published game is invented."""
    return bool(connection.execute("select 1 from sabermart.main.games where is_simulated limit 1").fetchall())


def is_outdated(connection: duckdb.DuckDBPyConnection) -> bool:
    """Whether an earlier release published it."""
    return ("league_figures",) not in connection.execute("show tables").fetchall()
