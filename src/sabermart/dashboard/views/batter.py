"""A batter's card: where and how hard he hits the ball, and how much of his record is luck."""

from typing import Any

import altair as alt
import numpy as np
import pandas as pd
import streamlit as st

from sabermart.dashboard import charts
from sabermart.dashboard.cards import Card, his_rows, open_card
from sabermart.dashboard.elements import link_column, notice, section, table
from sabermart.dashboard.reading import Tables

HEADLINE = (
    *("plate_appearances", "batting_average", "on_base_percentage", "slugging_percentage", "woba"),
    *("home_runs", "expected_home_runs", "qc_plus", "projected_wobacon"),
)
RANKED = (
    *("woba", "qc_plus", "qc_plus_neutral", "expected_execution_score_flat", "execution_score_flat"),
    *("strikeout_rate", "walk_rate", "chase_rate"),
)
LUCK_COLOURS = {"All luck": charts.INK, "Placement": "#e08a1e", "Fielding and running": "#2a9d8f"}
# A typical fence, in feet from the plate.
FOUL_POLE, CENTRE_FIELD = 330, 400


def show(tables: Tables) -> None:
    card = open_card(tables, "batter", HEADLINE, "contact")
    balls = tables.read(
        f"""
        select
            game_date, pitcher_name, replace(outcome, '_', ' ') as outcome, launch_speed, launch_angle, qc_plus,
            carry_ft * sin(radians(spray_angle)) as x, carry_ft * cos(radians(spray_angle)) as y
        from contact_batted_balls where {his_rows("batter")} and qc_plus is not null
        order by qc_plus
        """,
        **card.key,
    )
    ranks, spray, launch = st.columns(3, gap="medium")
    with ranks:
        card.percentile_bars(*RANKED)
    for column, heading, explanation, show_chart in (
        (spray, "Spray", "Where each ball would first land, with a typical fence.", show_spray),
        (launch, "Speed and angle", "Red is better contact. The league's average ball has a QC+ of 100.", show_launch),
    ):
        with column:
            section(heading, explanation)
            if balls.empty:
                notice(tables.why_missing("contact", card.season))
            else:
                show_chart(balls)
    show_luck(tables, card)


def ball_dots(balls: pd.DataFrame, **position: Any) -> alt.Chart:
    scale = charts.diverging(70, 100, 190, neutral="#d5d5d5")
    return (
        alt.Chart(balls)
        .mark_circle(size=38, opacity=0.85, aria=False)
        .encode(
            **position,
            color=alt.Color("qc_plus:Q", title="QC+", scale=scale, legend=alt.Legend(gradientLength=200)),
            tooltip=[
                charts.date_tip(),
                alt.Tooltip("pitcher_name:N", title="Pitcher"),
                alt.Tooltip("outcome:N", title="Result"),
                alt.Tooltip("launch_speed:Q", title="mph", format=".1f"),
                alt.Tooltip("launch_angle:Q", title="Degrees", format=".0f"),
                alt.Tooltip("qc_plus:Q", title="QC+", format=".0f"),
            ],
        )
    )


def field_outline() -> pd.DataFrame:
    """One stroke from the plate round the fence, and then round the bases."""
    angles = np.radians(np.linspace(-45, 45, 31))
    fence = FOUL_POLE + (CENTRE_FIELD - FOUL_POLE) * np.cos(2 * angles)
    base = 90 / np.sqrt(2)
    x = [0, *(fence * np.sin(angles)), 0, base, 0, -base]
    y = [0, *(fence * np.cos(angles)), 0, base, 2 * base, base]
    return pd.DataFrame({"x": x, "y": y, "step": range(len(x))})


def show_spray(balls: pd.DataFrame) -> None:
    position: dict[str, Any] = {
        "x": alt.X("x:Q", axis=None, scale=alt.Scale(domain=[-310, 310], nice=False, clamp=True)),
        "y": alt.Y("y:Q", axis=None, scale=alt.Scale(domain=[-30, 480], nice=False, clamp=True)),
    }
    field = alt.Chart(field_outline()).mark_line(color=charts.GREY, strokeWidth=1).encode(**position, order="step:Q")
    charts.draw(field + ball_dots(balls, **position), 296, 360)


def show_launch(balls: pd.DataFrame) -> None:
    x = alt.X("launch_speed:Q", title="Exit velocity, mph", scale=alt.Scale(domain=[40, 122], nice=False, clamp=True))
    y = alt.Y("launch_angle:Q", title="Launch angle, degrees", scale=alt.Scale(domain=[-90, 90], nice=False))
    charts.draw(ball_dots(balls, x=x, y=y), 385)


def show_luck(tables: Tables, card: Card) -> None:
    scored = f"from execution_plate_appearances where {his_rows('batter')} and luck is not null"
    totals = tables.read(
        f"""
        select
            game_date,
            sum(sum(luck)) over so_far as "All luck",
            sum(sum(placement_luck)) over so_far as "Placement",
            sum(sum(fielding_luck)) over so_far as "Fielding and running"
        {scored} group by game_date window so_far as (order by game_date)
        """,
        **card.key,
    )
    totals = totals.melt("game_date", var_name="series").dropna()
    trend, plays = st.columns(2, gap="medium")
    with trend:
        section(
            "Luck",
            "Running total of his Execution Score minus what he should get from such contact; above zero is lucky. "
            "Placement is the part due to where the balls went.",
        )
        if totals.empty:
            notice(tables.why_missing("execution", card.season))
            return
        charts.draw(charts.rule(y=0) + charts.season_lines(totals, "Standard deviations", LUCK_COLOURS), 330)
    with plays:
        section("Luckiest and unluckiest balls", "The five furthest either way from what he should get from them.")
        extremes = tables.read(
            f"""
            select
                game_date as date, replace(event, '_', ' ') as result, launch_speed, launch_angle,
                luck, 'games?game=' || game_pk as game
            {scored} and launch_speed is not null
            qualify least(row_number() over (order by luck), row_number() over (order by luck desc)) <= 5
            order by luck desc
            """,
            **card.key,
        )
        descriptions = {"luck": "Actual minus deserved score, in standard deviations."}
        table(extremes, descriptions, game=link_column("Game"), result=st.column_config.Column("Result", width=160))
