"""The dbt-duckdb plugin named in profiles.yml. It opens the home, and lends the project's hooks to Python."""

from contextlib import ExitStack
from typing import Any

from dbt.adapters.duckdb.plugins import BasePlugin
from dbt_common.exceptions import DbtRuntimeError
from duckdb import DuckDBPyConnection

from sabermart.errors import SabermartError
from sabermart.home import Home
from sabermart.ingest import inventory
from sabermart.reference.shipped import ReferenceSet
from sabermart.warehouse import sources, work
from sabermart.warehouse.code_functions import create_code_functions
from sabermart.warehouse.hooks import Hooks

# dbt has no hook for closing, so the writer's lock is held until its process ends.
_held = ExitStack()


class Plugin(BasePlugin):
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        self.home = Home.from_environment()
        try:
            _held.enter_context(self.home.writing())
            inventory.verified(self.home.lake)
            ReferenceSet.from_environment()
        except SabermartError as error:
            raise DbtRuntimeError(str(error)) from None
        work.prepare(self.home)

    def update_connection_config(self, creds: Any, config: dict[str, Any]) -> None:
        config["memory_limit"] = work.sql_memory(self.home)

    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        sources.create_sources(conn, self.home)
        create_code_functions(conn)
        Hooks(conn, self.home).register()
