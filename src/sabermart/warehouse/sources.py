"""Defines what the dbt project reads from outside it: models/staging/_sources.yml, and the estimators' codes."""

import glob

from duckdb import DuckDBPyConnection

from sabermart.estimators import codes
from sabermart.fits.store import EVERY_CARD
from sabermart.home import Home
from sabermart.ingest import coverage, inventory, lake
from sabermart.ingest.schema import PITCHES
from sabermart.published import quote_text

CODED = {
    "pitch_category": codes.PITCH_CATEGORIES,
    "pitch_event": codes.PITCH_EVENTS,
    "contact_outcome": codes.CONTACT_OUTCOMES,
}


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


def create_code_functions(connection: DuckDBPyConnection) -> None:
    """`pitch_event_code('whiff')` is 3, and `pitch_event_name(3)` is 'whiff'."""
    functions = {
        "state_code(outs, bases)": f"{codes.BASE_STATES} * outs + bases",
        "end_code(outs, bases, runs)": f"if(outs = 3, {codes.STARTS} + runs, state_code(outs, bases))",
        "end_codes()": f"range({codes.ENDS})",
        "transition_code(start_code, end_code)": f"{codes.ENDS} * start_code + end_code",
    }
    for kind, names in CODED.items():
        functions[f"{kind}_code(name)"] = f"list_position({list(names)}, name) - 1"
        functions[f"{kind}_name(code)"] = f"{list(names)}[code + 1]"
    connection.execute("; ".join(f"create or replace macro {call} as {body}" for call, body in functions.items()))
