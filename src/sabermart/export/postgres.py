"""Export to a PostgreSQL schema, in one transaction.

Tables stay and only their rows are replaced. Dropping or renaming them would take users' views, grants and indexes
along, and TRUNCATE would lock readers out; this way they see the previous export until the commit.
"""

from collections.abc import Callable

import duckdb

from sabermart.errors import SabermartError
from sabermart.export.catalog import Column, Table
from sabermart.export.postgres_connection import Transaction, transaction
from sabermart.published import quote_name, quote_text

# Ends the comment of every table an export creates. No other table is ever changed.
OWNERSHIP_MARK = "Replaced by every `sabermart export`."
INDEXED_COLUMNS = {"player_id", "batter_id", "pitcher_id", "catcher_id", "umpire_id", "game_date"}
LONGEST_NAME_BYTES = 63
BATCH_ROWS = 50_000

# DuckDB's type: the nearest that both databases know, spelled as PostgreSQL's catalog spells it.
SHARED_TYPES = {
    "BOOLEAN": "boolean",
    **dict.fromkeys(("TINYINT", "UTINYINT", "SMALLINT"), "smallint"),
    **dict.fromkeys(("USMALLINT", "INTEGER"), "integer"),
    **dict.fromkeys(("UINTEGER", "BIGINT"), "bigint"),
    **dict.fromkeys(("UBIGINT", "HUGEINT"), "numeric(38,0)"),
    "FLOAT": "real",
    "DOUBLE": "double precision",
    "DATE": "date",
    "TIMESTAMP": "timestamp without time zone",
    "TIMESTAMP WITH TIME ZONE": "timestamp with time zone",
}


def shared_type(column: Column) -> str:
    if column.type.startswith("DECIMAL") and not column.type.endswith("]"):
        return column.type.replace("DECIMAL", "numeric")
    return SHARED_TYPES.get(column.type, "text")


def export_postgres(
    source: duckdb.DuckDBPyConnection, tables: list[Table], url: str, schema: str, report: Callable[[Table, int], None]
) -> list[str]:
    """Replace the rows of every table, or of none. Returns the tables left from earlier exports."""
    if not (schema.isprintable() and 0 < len(schema.encode()) <= LONGEST_NAME_BYTES):
        raise SabermartError(f"--schema needs a name of 1 to {LONGEST_NAME_BYTES} bytes.")
    with transaction(url) as database:
        if database.rows("select pg_try_advisory_xact_lock(hashtext($1))", f"sabermart {schema}") != [(True,)]:
            raise SabermartError(f"Another export is writing to schema {schema}. Run this again when it has finished.")
        # `if not exists` would demand the right to create schemas even of a user who was given one.
        if not database.rows("select 1 from pg_namespace where nspname = $1", schema):
            database.run(f"create schema {quote_name(schema)}")
        is_ours = ownership(database, schema)
        targets = [Target(database, schema, table) for table in tables]
        for target in targets:
            if not is_ours.get(target.table.name, True):
                raise SabermartError(
                    f"{target.label} exists and was not created by an export. Rename it, or choose another --schema."
                )
            target.check_nothing_would_be_lost()
        for target in targets:
            report(target.table, target.replace(source))
    return sorted({name for name in is_ours if is_ours[name]} - {table.name for table in tables})


def ownership(database: Transaction, schema: str) -> dict[str, bool]:
    """Every name taken in the schema, and whether an export created it."""
    relations = database.rows(
        """
        select relname::text, relkind = 'r', coalesce(obj_description(pg_class.oid, 'pg_class'), '')
        from pg_class join pg_namespace on pg_namespace.oid = relnamespace
        where nspname = $1
        """,
        schema,
    )
    return {name: is_table and comment.endswith(OWNERSHIP_MARK) for name, is_table, comment in relations}


class Target:
    """A published table's counterpart in PostgreSQL, which may not exist yet."""

    def __init__(self, database: Transaction, schema: str, table: Table) -> None:
        self.database, self.schema, self.table = database, schema, table
        self.label = f"{schema}.{table.name}"
        self.name = f"{quote_name(schema)}.{quote_name(table.name)}"
        self.types = {column.name: shared_type(column) for column in table.columns}
        self.old_types = dict(
            database.rows(
                """
                select attname::text, format_type(atttypid, atttypmod) from pg_attribute
                where attrelid = to_regclass($1) and attnum > 0 and not attisdropped
                """,
                self.name,
            )
        )

    def check_nothing_would_be_lost(self) -> None:
        if extra := sorted(self.old_types.keys() - self.types.keys()):
            raise SabermartError(
                f"{self.label} has columns that are not published; an export would empty them: {', '.join(extra)}.\n"
                "Save what you need from them, drop them and run this again."
            )
        referrers = self.database.rows(
            "select conname::text, conrelid::regclass::text from pg_constraint where confrelid = to_regclass($1)",
            self.name,
        )
        if referrers:
            constraint, referrer = referrers[0]
            raise SabermartError(
                f"Replacing the rows of {self.label} could change {referrer}, through its foreign key {constraint}.\n"
                "Drop that constraint and run this again."
            )

    def replace(self, source: duckdb.DuckDBPyConnection) -> int:
        if self.old_types:
            self.database.run(f"delete from only {self.name}")
            self.follow_changed_columns()
            self.drop_changed_key()
        else:
            columns = ", ".join(f"{quote_name(name)} {type_}" for name, type_ in self.types.items())
            self.database.run(f"create table {self.name} ({columns})")
        casts = ", ".join(f"{quote_name(name)}::{type_} as {quote_name(name)}" for name, type_ in self.types.items())
        stream = source.sql(f"select {casts} from {quote_name(self.table.name)}").to_arrow_reader(BATCH_ROWS)
        rows = self.database.append(self.schema, self.table.name, stream)
        self.add_missing_indexes()
        self.describe()
        self.database.run(f"analyze {self.name}")
        return rows

    def follow_changed_columns(self) -> None:
        for name, type_ in self.types.items():
            if name not in self.old_types:
                self.database.run(f"alter table {self.name} add column {quote_name(name)} {type_}")
            elif type_ != self.old_types[name]:
                self.database.run(f"alter table {self.name} alter column {quote_name(name)} type {type_} using null")

    def primary_key(self) -> list[tuple[str, str]]:
        """The constraint's name beside each of its columns, in order."""
        return self.database.rows(
            """
            select conname::text, attname::text
            from pg_constraint join pg_attribute on attrelid = conrelid and attnum = any(conkey)
            where conrelid = to_regclass($1) and contype = 'p'
            order by array_position(conkey, attnum)
            """,
            self.name,
        )

    def drop_changed_key(self) -> None:
        key = self.primary_key()
        if key and [column for _, column in key] != self.table.key:
            self.database.run(f"alter table {self.name} drop constraint {quote_name(key[0][0])}")
            for _, column in key:
                self.database.run(f"alter table {self.name} alter column {quote_name(column)} drop not null")

    def add_missing_indexes(self) -> None:
        if self.table.key and not self.primary_key():
            self.database.run(f"alter table {self.name} add primary key ({', '.join(map(quote_name, self.table.key))})")
        leading_columns = self.database.rows(
            """
            select attname::text from pg_index join pg_attribute on attrelid = indrelid and attnum = indkey[0]
            where indrelid = to_regclass($1)
            """,
            self.name,
        )
        for name in sorted((INDEXED_COLUMNS & self.types.keys()) - {name for (name,) in leading_columns}):
            self.database.run(f"create index on {self.name} ({quote_name(name)})")

    def describe(self) -> None:
        comment = f"{self.table.description} {OWNERSHIP_MARK}".strip()
        self.database.run(f"comment on table {self.name} is {quote_text(comment)}")
        for column in self.table.columns:
            self.database.run(
                f"comment on column {self.name}.{quote_name(column.name)} is {quote_text(column.description)}"
            )
