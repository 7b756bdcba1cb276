"""Colours and chart parts that several pages share."""

from collections.abc import Sequence
from typing import Any

import altair as alt
import pandas as pd
import streamlit as st
from altair.utils.schemapi import disable_debug_mode

# Altair otherwise validates each part of a chart as it is made. The finished chart is still validated.
disable_debug_mode()

# Red is high or good and blue low or poor, as on Baseball Savant.
COLD, NEUTRAL, HOT = "#2f62ad", "#f1f1f1", "#d22d3c"
INK, GREY = "#22303f", "#9aa2ad"


def draw(chart: Any, height: int, width: int | None = None) -> None:
    """A chart with a width keeps its shape, as a strike zone must; any other fills its column."""
    chart = chart.properties(height=height).configure_legend(orient="bottom", titleOrient="left", offset=8)
    if width:
        chart = chart.properties(width=width, autosize=alt.AutoSizeParams(type="pad"))
    st.altair_chart(chart, width="content" if width else "stretch")


def rule(**position: float) -> alt.Chart:
    """A reference line, like `rule(y=0)`."""
    at: dict[str, Any] = {axis: alt.datum(value) for axis, value in position.items()}
    return alt.Chart(pd.DataFrame({"line": [0]})).mark_rule(color=GREY).encode(**at)


def diverging(low: float, middle: float, high: float, neutral: str = NEUTRAL) -> alt.Scale:
    return alt.Scale(domain=[low, middle, high], range=[COLD, neutral, HOT], interpolate="lab", clamp=True)


def date_axis() -> alt.X:
    # A game's date is a UTC midnight, which would be the day before in American local time.
    return alt.X("game_date:T", title=None, scale=alt.Scale(type="utc"), axis=alt.Axis(format="%b %-d", tickCount=6))


def date_tip() -> alt.Tooltip:
    return alt.Tooltip("utcyearmonthdate(game_date):T", title="Date")


def season_lines(rows: pd.DataFrame, title: str, colours: dict[str, str], *, zero: bool = True) -> alt.Chart:
    """One line through the season for each `series`, from `game_date` and `value`."""
    scale = alt.Scale(domain=list(colours), range=list(colours.values()))
    legend = alt.Legend(columns=3, symbolSize=70, symbolStrokeWidth=2, labelFontSize=12, columnPadding=6)
    return (
        alt.Chart(rows)
        .mark_line(point=alt.OverlayMarkDef(size=14) if rows.game_date.nunique() < 40 else False)
        .encode(
            x=date_axis(),
            y=alt.Y("value:Q", title=title, scale=alt.Scale(zero=zero)),
            color=alt.Color("series:N", title=None, scale=scale, legend=legend if len(colours) > 1 else None),
            tooltip=[
                date_tip(),
                alt.Tooltip("series:N", title="Line"),
                alt.Tooltip("value:Q", title=title, format=".2f"),
            ],
        )
    )


def signed_bars(names: Sequence[str], values: Sequence[float], title: str) -> alt.Chart:
    return (
        alt.Chart(pd.DataFrame({"name": names, "value": values}))
        .mark_bar(size=22)
        .encode(
            x=alt.X("value:Q", title=title, axis=alt.Axis(tickCount=5, grid=True)),
            y=alt.Y("name:N", title=None, sort=None),
            color=alt.condition("datum.value > 0", alt.value(HOT), alt.value(COLD)),
            tooltip=[alt.Tooltip("value:Q", title=title, format="+.3~f")],
        )
    )
