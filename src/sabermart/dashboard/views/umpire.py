"""A plate umpire's card: his accuracy, and how his zone differs from the league's."""

import altair as alt
import streamlit as st

from sabermart.dashboard import called_zone, charts
from sabermart.dashboard.cards import Card, open_card
from sabermart.dashboard.elements import notice, section
from sabermart.dashboard.reading import Tables

HEADLINE = (
    "games",
    "called_pitches",
    "accuracy",
    "expected_accuracy",
    "zone_size_sq_in",
    "extra_strikes",
    "runs_saved",
)
BASELINE = ("neutral_strike_prob", "the league's usual call")
NO_UMPIRES = "Statcast files do not name umpires: `sabermart fetch` adds them, as does `sabermart load --games`."


def show(tables: Tables) -> None:
    card = open_card(tables, "umpire", HEADLINE, "framing", NO_UMPIRES)
    summary, maps = st.columns([1, 2], gap="medium")
    with summary:
        card.percentile_bars(accuracy_above_expected="accuracy_percentile")
        show_peers(tables, card)
    with maps:
        called_zone.show_maps(tables, card, "umpire", *BASELINE)
    called_zone.show_trend(tables, card, "umpire", *BASELINE)


def show_peers(tables: Tables, card: Card) -> None:
    section("Among umpires", "He is the red dot. Higher is more accurate; further right favours pitchers.")
    peers = tables.read(
        """
        select name, umpire_id = $id as is_him, extra_strikes_per_100, accuracy_above_expected
        from framing_umpires
        where season = $season and (is_qualified or is_him)
            and extra_strikes_per_100 + accuracy_above_expected is not null
        order by is_him
        """,
        **card.key,
    )
    if not peers.is_him.any():
        notice(tables.why_missing("framing", card.season))
        return
    dots = (
        alt.Chart(peers)
        .mark_circle(opacity=0.85)
        .encode(
            x=alt.X("extra_strikes_per_100:Q", title="Extra strikes per 100 calls"),
            y=alt.Y("accuracy_above_expected:Q", title="Accuracy above expected", axis=alt.Axis(format="+.1%")),
            color=alt.condition("datum.is_him", alt.value(charts.HOT), alt.value(charts.GREY)),
            size=alt.condition("datum.is_him", alt.value(160), alt.value(40)),
            tooltip=[alt.Tooltip("name:N", title="Umpire")],
        )
    )
    charts.draw(charts.rule(x=0) + charts.rule(y=0) + dots, 290)
