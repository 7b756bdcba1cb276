import shutil

import duckdb
import pytest

from sabermart.home import Home


@pytest.fixture
def publish(built_home, tmp_path):
    """Publishes the simulated tables, altered by some SQL, to a home of the test's own, as a build would."""
    home = Home(tmp_path / "l'été 2024")
    home.root.mkdir()

    def publish(sql=""):
        draft = shutil.copyfile(built_home.published, tmp_path / "draft.duckdb")
        with duckdb.connect(draft) as connection:
            connection.execute(sql)
        draft.replace(home.published)
        return home

    return publish
