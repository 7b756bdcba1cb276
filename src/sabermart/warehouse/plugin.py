"""The dbt-duckdb plugin named in profiles.yml: it opens the lake and does the file work that SQL cannot."""

import json
import os
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from dbt.adapters.duckdb.plugins import BasePlugin
from dbt.flags import get_flags
from dbt_common.exceptions import DbtRuntimeError
from duckdb import DuckDBPyConnection

from sabermart.errors import SabermartError
from sabermart.home import Home
from sabermart.ingest import inventory, lake
from sabermart.warehouse import project, publishing

# dbt has no hook for closing, so the writer's lock is held until its process ends.
_held = ExitStack()


def sql_memory(home: Home) -> str:
    """Past this DuckDB spills to disk. It grows with the lake, since two large joins at once cannot spill it all."""
    lake_bytes = sum(file.stat().st_size for file in home.lake.rglob("*.parquet"))
    return f"{max(2_000, 1_500 + round(1.5e-6 * lake_bytes))}MB"


class Plugin(BasePlugin):
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        self.home = Home.from_environment()
        try:
            _held.enter_context(self.home.writing())
            inventory.verified(self.home.lake)
        except SabermartError as error:
            raise DbtRuntimeError(str(error)) from None
        self.home.work.mkdir(exist_ok=True)

    def update_connection_config(self, creds: Any, config: dict[str, Any]) -> None:
        config["memory_limit"] = os.environ.get("SABERMART_SQL_MEMORY") or sql_memory(self.home)

    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        lake.create_views(conn, self.home)
        inputs = project.fingerprints(self.home, Path(vars(get_flags())["PROJECT_DIR"]))

        def publish(plan: str, settings: str) -> str:
            arguments = json.loads(plan)
            marts = [publishing.Mart(**mart) for mart in arguments.pop("marts")]
            publishing.publish(conn, self.home, marts, **arguments)
            project.remember_release(self.home, inputs, settings)
            return str(self.home.published)

        conn.create_function("project_version", lambda: inputs["the code"] + inputs["the seeds"], [], "varchar")
        conn.create_function("empty_lake_advice", lambda: project.EMPTY_LAKE, [], "varchar")
        conn.create_function("publish", publish, ["varchar", "varchar"], "varchar", side_effects=True)
