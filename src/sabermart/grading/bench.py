"""A scratch database that makes any model by name, after whatever it reads."""

import glob
from pathlib import Path

import pyarrow as pa
from duckdb import DuckDBPyRelation

from sabermart.grading import templates
from sabermart.grading.yardstick import Yardstick
from sabermart.ingest.schema import GAMES, PLAYERS, Table
from sabermart.published import quote_text, scratch_database
from sabermart.warehouse import prediction
from sabermart.warehouse.code_functions import create_code_functions
from sabermart.warehouse.tables import column_list

# What each fit scores. Its scores are the model `score_NAME`, as in the build.
SCORED_ROWS = {
    "pitch_events": "int_pitch_features",
    "pitch_values": "int_pitch_features",
    "contact_outcomes": "int_contact_features",
    "contact_players": "int_contact_player_rows",
    "framing_neutral": "int_framing_rows",
}
# Past the limit DuckDB spills to a temporary folder. A checkpoint would compress rows that are about to be read.
SETTINGS = {"memory_limit": "1GB", "wal_autocheckpoint": "1TB", "preserve_insertion_order": "false"}


class Bench:
    def __init__(self, yardstick: Yardstick, *stand_ins: Path) -> None:
        self.yardstick, self.stand_ins = yardstick, stand_ins
        self.seasons: list[int] = []
        self.database = scratch_database(**SETTINGS)
        self.database.execute("set enable_progress_bar = false")
        create_code_functions(self.database)
        # What each relation that is up to date was made from.
        self._made: dict[str, tuple[str, ...]] = {}
        self._views: set[str] = set()
        for table in (GAMES, PLAYERS):
            self.start(f"lake_{table.name}", table, "view")

    def start(self, name: str, table: Table, kind: str = "table") -> None:
        columns = ", ".join(f'null::{sql_type} as "{column}"' for column, sql_type in table.columns.items())
        self.put(name, f"select {columns} limit 0", kind)

    def put(self, name: str, rows: str | pa.Table, kind: str = "table") -> None:
        """Rows from outside, or a query for them. Whatever was made from earlier ones will be made again."""
        if isinstance(rows, pa.Table):
            self.database.register(name, rows)
        else:
            self.database.execute(f"create or replace {kind} {name} as {rows}")
        self._forget(name)
        self._made[name] = ()

    def use_seasons(self, seasons: list[int]) -> None:
        self.seasons = seasons
        self.put("league_figures", self.yardstick.figures_for(seasons))

    def read(self, name: str) -> DuckDBPyRelation:
        """The model's query, which is run but not kept."""
        model = templates.model(name, *self.stand_ins)
        self._make(*model.refs)
        return self.database.sql(model.sql)

    def table(self, name: str) -> DuckDBPyRelation:
        self._make(name)
        return self.database.sql(f"from {name}")

    def _forget(self, name: str) -> None:
        self._made.pop(name, None)
        for reader in [reader for reader, refs in self._made.items() if name in refs]:
            self._forget(reader)

    def _make(self, *names: str) -> None:
        for name in (name for name in names if name not in self._made):
            if seed := templates.seed_file(name):
                self.put(name, f"from read_csv({quote_text(glob.escape(str(seed)))})")
            elif rows := SCORED_ROWS.get(name.removeprefix("score_")):
                self._make(rows)
                self._score(name, rows)
                self._made[name] = (rows,)
            else:
                model = templates.model(name, *self.stand_ins)
                self._make(*model.refs)
                if name not in self._views:
                    self.database.execute(
                        f"create or replace {'view' if model.is_view else 'table'} {name} as {model.sql}"
                    )
                self._views |= {name} if model.is_view else set()
                self._made[name] = model.refs

    def _score(self, name: str, rows: str) -> None:
        for place, season in enumerate(self.seasons):
            fit = self.yardstick.fit(name.removeprefix("score_"), season)
            estimator, key = fit.estimator, [*fit.estimator.key, "season"]
            inputs = column_list([*key, *estimator.inputs])
            if not place:
                types = dict.fromkeys(key, "bigint") | estimator.outputs
                self.database.execute(f"create or replace table {name} ({', '.join(map(' '.join, types.items()))})")
            with self.database.cursor() as reader:
                chosen = reader.sql(f"select {inputs} from {rows} where season = {season}")
                stream = chosen.to_arrow_reader(prediction.BATCH_ROWS)
                for scored in prediction.predict_rows(estimator, fit.artifacts, stream):
                    self.database.from_arrow(scored).insert_into(name)
