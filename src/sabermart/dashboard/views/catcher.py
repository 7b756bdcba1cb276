"""A catcher's card: what his framing is worth, and where he gains and loses strikes."""

import streamlit as st

from sabermart.dashboard import called_zone, charts
from sabermart.dashboard.cards import Card, open_card
from sabermart.dashboard.elements import notice, section
from sabermart.dashboard.reading import Tables

HEADLINE = (
    "games",
    "called_pitches",
    "framing_runs",
    "framing_runs_sd",
    "framing_runs_per_1000",
    "extra_strikes",
    "woba",
)
EDGES = ("top", "bottom", "inside", "outside")
BASELINE = ("average_catcher_strike_prob", "an average catcher")


def show(tables: Tables) -> None:
    card = open_card(tables, "catcher", HEADLINE, "framing")
    summary, maps = st.columns([1, 2], gap="medium")
    with summary:
        card.percentile_bars("expected_strike_difference", framing_runs_per_1000="framing_runs_percentile")
        show_edges(tables, card)
    with maps:
        called_zone.show_maps(tables, card, "catcher", *BASELINE)
    called_zone.show_trend(tables, card, "catcher", *BASELINE)


def show_edges(tables: Tables, card: Card) -> None:
    section("By edge", "Strikes beyond an average catcher's on each edge of the zone. More is better.")
    strikes = card.line[[f"{edge}_edge_extra_strikes" for edge in EDGES]].astype(float)
    if strikes.isna().all():
        notice(tables.why_missing("framing", card.season))
    else:
        bars = charts.signed_bars([edge.capitalize() for edge in EDGES], list(strikes), "Extra strikes")
        charts.draw(bars + charts.rule(x=0), 230)
