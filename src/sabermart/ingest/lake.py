"""Reading the lake. Imports neither pandas nor pyarrow, so that `status` and an idle `build` stay quick."""

import glob
import hashlib
import json

from duckdb import DuckDBPyConnection

from sabermart.home import Home
from sabermart.ingest.inventory import verified
from sabermart.ingest.manifest import Manifest
from sabermart.ingest.schema import FORMER_NAMES, PITCHES, TABLES, TEXT, Table
from sabermart.published import quote_name, quote_text

FALSE_WHEN_ABSENT = ("is_simulated", "has_challenge_feed", "lacks_runners")


def create_views(connection: DuckDBPyConnection, home: Home) -> None:
    """Define `lake.pitches`, `.games`, `.players` and `.challenges` over the lake as it stands now."""
    manifest = verified(home.lake)
    connection.execute("create schema if not exists lake")
    for table in TABLES:
        connection.execute(f"create or replace view lake.{table.name} as {_select(table, manifest, home)}")


def fingerprint(home: Home) -> str:
    """A hash that changes when the lake's contents do."""
    return hashlib.sha256(json.dumps(verified(home.lake).files, sort_keys=True).encode()).hexdigest()


def is_empty(home: Home) -> bool:
    return not verified(home.lake).files.get(PITCHES.name)


def _select(table: Table, manifest: Manifest, home: Home) -> str:
    """The query for one table, with every declared column whether or not a file holds it."""
    paths = manifest.paths(home.lake, table.name).values()
    stored = manifest.columns[table.name] if paths else []
    columns = []
    for name, sql_type in (table.columns | {name: TEXT for name in stored if name not in table.columns}).items():
        identifier = quote_name(name)
        value = f"cast({identifier if name in stored else 'null'} as {sql_type})"
        # Lakes from before a former name was known hold it as a column of text.
        for former in (former for former in stored if FORMER_NAMES.get(former) == name):
            value = f"coalesce({value}, try_cast({quote_name(former)} as {sql_type}))"
        columns.append(f"{f'coalesce({value}, false)' if name in FALSE_WHEN_ABSENT else value} as {identifier}")
    files = ", ".join(quote_text(glob.escape(str(path))) for path in paths)
    source = f"from read_parquet([{files}], union_by_name = true, hive_partitioning = false)"
    return f"select {', '.join(columns)} {source if files else 'where false'}"
