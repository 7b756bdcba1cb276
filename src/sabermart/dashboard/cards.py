"""The top of every card: choose a person and a season, and head the page with his line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import pandas as pd
import streamlit as st

from sabermart.dashboard import controls, elements
from sabermart.dashboard.labels import percentile_of
from sabermart.dashboard.reading import NothingToShow, Tables
from sabermart.leaderboards import BOARDS


@dataclass(frozen=True)
class Card:
    line: pd.Series
    descriptions: Mapping[str, str]
    # The `$id` and `$season` of the card's queries.
    key: dict[str, int]

    @property
    def season(self) -> int:
        return self.key["season"]

    def percentile_bars(self, *metrics: str, **ranked_by: str) -> None:
        """A metric's percentile is in the column named after it, unless `ranked_by` names another."""
        ranks = {metric: percentile_of(metric) for metric in metrics} | ranked_by
        elements.percentile_bars(self.line, ranks, self.descriptions)


def his_rows(role: str) -> str:
    """The condition that picks the events behind a card's season line."""
    return f"{role}_id = $id and season = $season and game_type = 'R'"


def open_card(tables: Tables, role: str, headline: Sequence[str], family: str, hint: str = "") -> Card:
    """If there is nobody to choose, the page gives the hint, and what the family's models need."""
    board = BOARDS[f"{role}s"]
    people = tables.read(
        f"""
        select
            {role}_id as id,
            coalesce(arg_max(name, season), 'No. ' || {role}_id) as name,
            arg_max({board.teams or "null::varchar"}, season) as teams,
            list(season) as seasons
        from {board.table}
        group by {role}_id
        order by max(season) desc, arg_max({board.sample}, season) desc, id
        """
    ).set_index("id")
    if people.empty:
        raise NothingToShow(tables.why_missing(family, None, f"No {role} has a regular-season line yet. {hint}"))

    search_column, person_column, season_column = st.columns([2, 3, 1])
    with search_column:
        search = controls.search_box()
    found = people[controls.matching(people.name, search)]
    if found.empty:
        raise NothingToShow(f"No {role}'s name matches “{search}”.")
    linked = st.query_params.get("id")
    if linked and linked not in people.index.astype(str):
        elements.notice(f"The link names {role} {linked}, who is not in the published tables. This is another {role}.")
    with person_column:
        names = found.name + (", " + found.teams).fillna("") if board.teams else found.name
        person = controls.choose(role.capitalize(), "id", dict(zip(map(int, found.index), names, strict=True)))
    with season_column:
        season = controls.choose_season(people.seasons[person])
    key = {"id": person, "season": season}
    controls.pin(**key)

    line = tables.read(f"from {board.table} where {role}_id = $id and season = $season", **key).iloc[0]
    card = Card(line, tables.descriptions(board.table), key)
    elements.title(people.name[person], role.capitalize(), line.get("teams"), f"{season} regular season")
    elements.tiles(line, headline, card.descriptions)
    return card
