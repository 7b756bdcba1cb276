"""Read the published file for one drawing of one page."""

from dataclasses import dataclass
from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection


class NothingToShow(Exception):
    """Ends a page early, with the explanation to show in its place."""


@dataclass(frozen=True)
class Tables:
    connection: DuckDBPyConnection

    def read(self, sql: str, **parameters: Any) -> pd.DataFrame:
        """Values go in as `$name` parameters, never into the SQL's text."""
        return self.connection.sql(sql, params=parameters).to_arrow_table().to_pandas(date_as_object=False)

    def descriptions(self, table: str) -> dict[str, str]:
        sql = "select column_name, coalesce(comment, '') from duckdb_columns() where table_name = ?"
        return dict(self.connection.execute(sql, [table]).fetchall())

    def borrowed_yardsticks(self) -> list[str]:
        """A line for each source that seasons here are measured against in place of their own games."""
        borrowed = self.read(
            """
            select source, string_agg(season, ', ' order by season) as seasons,
                array_to_string(list_sort(list_distinct(list(yardstick_season))), ', ') as yardsticks
            from season_yardsticks where source != 'lake' group by source order by source
            """
        )
        return [
            f"The games held of {seasons} cannot stand for the league, so they are measured against MLB's {yardsticks}"
            + (
                ", from the reference set."
                if source == "reference"
                else ", and ranked among the reference set's players."
            )
            for source, seasons, yardsticks in borrowed.itertuples(index=False)
        ]

    def why_missing(self, family: str | None, season: int | None, what: str = "Nothing to show here.") -> str:
        """What is missing, and what the unfitted models need. None stands for every family, or every season."""
        unfitted = self.read(
            """
            select distinct model_name || ' is not fitted: ' || reason as line from model_status
            where not is_fitted and family = coalesce($family, family) and coalesce(season = $season, true)
            order by all
            """,
            family=family,
            season=season,
        )
        return "\n".join([what, *unfitted.line.dropna()])
