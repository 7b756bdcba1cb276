"""One PostgreSQL transaction, with errors that are plain and never hold a password."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sabermart.errors import SabermartError

try:
    from adbc_driver_postgresql import dbapi
except ImportError:
    raise SabermartError(
        "PostgreSQL needs its driver, the `postgres` extra: `pip install adbc-driver-postgresql`."
    ) from None

# An @ anywhere else means an unescaped password, part of which libpq would take for the host, and then print.
URL = re.compile(r"postgres(ql)?://([^@/?]*@)?[^@]+")
URL_HELP = (
    "Give a URL like postgresql://user@host:5432/database, with the password in PGPASSWORD or ~/.pgpass.\n"
    "A password inside the URL must be percent-encoded."
)
# libpq's other complaints quote the URL or pieces of it.
SAFE_CONNECTION_ERROR = re.compile(r"(connection to server|could not translate host name) .*")
CONNECT_SECONDS = 10


class Transaction:
    def __init__(self, cursor: dbapi.Cursor) -> None:
        self.cursor = cursor

    def run(self, sql: str) -> None:
        self.cursor.execute(sql)

    def rows(self, sql: str, *parameters: str) -> list[tuple[Any, ...]]:
        self.cursor.execute(sql, parameters)
        return self.cursor.fetchall()

    def append(self, schema: str, table: str, arrow_stream: Any) -> int:
        return self.cursor.adbc_ingest(table, arrow_stream, mode="append", db_schema_name=schema)


def connect(url: str) -> dbapi.Connection:
    if not URL.fullmatch(url):
        raise SabermartError(URL_HELP)
    if "connect_timeout=" not in url:
        url += f"{'&' if '?' in url else '?'}connect_timeout={CONNECT_SECONDS}"
    try:
        return dbapi.connect(url)
    except dbapi.Error as error:
        reason = SAFE_CONNECTION_ERROR.search(str(error))
        raise SabermartError(f"Cannot connect to PostgreSQL: {reason[0]}" if reason else URL_HELP) from None


@contextmanager
def transaction(url: str) -> Iterator[Transaction]:
    """Commits if the block finishes, and otherwise leaves the database as it was."""
    with connect(url) as connection, connection.cursor() as cursor:
        try:
            # Quoting relies on the first two. The last stops a long query elsewhere from hanging the export.
            cursor.execute("set local standard_conforming_strings = on")
            cursor.execute("set local client_encoding = 'UTF8'")
            cursor.execute("set local lock_timeout = '30s'")
            yield Transaction(cursor)
        except dbapi.Error as error:
            raise SabermartError(f"The export stopped and changed nothing.\n{server_message(error)}") from None
        try:
            connection.commit()
        except dbapi.Error as error:
            raise SabermartError(f"PostgreSQL did not confirm the export.\n{server_message(error)}") from None


def server_message(error: Exception) -> str:
    """The server's own words, without the driver's preamble and its echo of the statement."""
    said = re.findall(r"(?:ERROR|FATAL|DETAIL): +(.*)", str(error))
    return "PostgreSQL: " + ("; ".join(dict.fromkeys(said)) or str(error).splitlines()[0])
