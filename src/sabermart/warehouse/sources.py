"""Defines what the dbt project reads from outside it: models/staging/_sources.yml."""

import glob

from duckdb import DuckDBPyConnection

from sabermart.fits.store import EVERY_CARD
from sabermart.home import Home
from sabermart.ingest import coverage, inventory, lake
from sabermart.ingest.schema import PITCHES
from sabermart.published import quote_text
from sabermart.reference.shipped import ReferenceSet

NO_FIGURES = "select 0 as season, '' as subject, '' as segment, '' as figure, 0::double as value where false"


def create_sources(connection: DuckDBPyConnection, home: Home) -> None:
    lake.create_views(connection, home)
    months = list(inventory.verified(home.lake).files.get(PITCHES.name, {}).values())
    cards = quote_text(f"{glob.escape(str(home.models))}/{EVERY_CARD}")
    connection.execute(
        f"""
        create or replace view lake.coverage as {coverage.HELD_IN_LAKE};
        create or replace view lake.months as select unnest({months}::varchar[]) as file_name;
        create schema if not exists home;
        create or replace view home.fits as select parse_path(file)[-3] as model_name, parse_path(file)[-2] as folder
        from glob({cards});
        create table if not exists home.published_seasons (season integer, version ubigint, code_version varchar);
        """
    )
    reference = ReferenceSet.from_environment()
    figures = f"from read_parquet({quote_text(glob.escape(str(reference.figures)))})" if reference.card else NO_FIGURES
    connection.execute(
        f"create schema if not exists reference; create or replace view reference.league_figures as {figures}"
    )
