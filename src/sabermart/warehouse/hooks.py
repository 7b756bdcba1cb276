"""The SQL functions behind macros/hooks, which do the file work that SQL cannot."""

import json
import pkgutil
from importlib import import_module
from pathlib import Path

from duckdb import DuckDBPyConnection

from sabermart import estimators
from sabermart.home import Home
from sabermart.warehouse import last_build, project, publishing, versions


def import_estimators() -> None:
    """Before dbt's threads start. Two that import SciPy at once, by different routes, can each get half of it."""
    for module in pkgutil.walk_packages(estimators.__path__, f"{estimators.__name__}."):
        import_module(module.name)
    import_module("sklearn.neural_network")


class Hooks:
    def __init__(self, database: DuckDBPyConnection, home: Home) -> None:
        self.database, self.home = database, home

    def register(self) -> None:
        for function in (self.begin_build, self.project_version, self.empty_lake_advice, self.publish):
            self.database.create_function(function.__name__, function, side_effects=True)

    def begin_build(self, folder: str, shares_seasons: bool) -> str:
        """Notes the inputs now, so that an edit made during the build counts as a change afterwards."""
        import_estimators()
        self.folder = Path(folder).resolve()
        self.inputs = last_build.fingerprints(self.home, self.folder)
        self.version = versions.project_version(self.folder, shares_seasons)
        return self.version

    def project_version(self) -> str:
        return self.version

    def empty_lake_advice(self) -> str:
        return project.EMPTY_LAKE

    def publish(self, plan: str) -> str:
        told = json.loads(plan)
        marts = [publishing.Mart(**mart) for mart in told["marts"]]
        publishing.publish(self.database, self.home, marts, told["seasons"], told["first_stale_season"])
        project.remember(self.home, self.folder)
        last_build.remember(self.home, self.inputs, told["settings"], told["reads_files"])
        return str(self.home.published)
