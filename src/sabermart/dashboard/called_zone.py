"""The maps and the season's trend of called strikes, which the catcher's and the umpire's cards share."""

import altair as alt
import streamlit as st

from sabermart.dashboard import charts, zone_maps
from sabermart.dashboard.cards import Card, his_rows
from sabermart.dashboard.elements import notice, section
from sabermart.dashboard.reading import Tables

WIDTH = 310
BANDWIDTH = 0.14
# Cells with fewer calls nearby are left blank.
FEWEST_CALLS = 1
# A difference is shrunk as if this many more calls had gone as expected, or stray calls would be the brightest.
PRIOR_CALLS = 15


def show_maps(tables: Tables, card: Card, role: str, expected: str, compared_with: str) -> None:
    """`expected` is the column of `framing_pitches` to judge his calls against."""
    side = zone_maps.choose_side()
    rate_column, extra_column = st.columns(2)
    calls = f"""
        select
            unnest(['rate', 'extra']) as panel,
            unnest([is_strike::int, is_strike::int - {expected}]) * 100 as value,
            batter_side, plate_x_norm, plate_z_norm
        from framing_pitches where {his_rows(role)}
    """
    cells = zone_maps.smoothed(tables, calls, BANDWIDTH, side=side, **card.key)
    cells = cells[cells.nearby >= FEWEST_CALLS]
    extra = cells[cells.panel == "extra"]
    maps = [
        (
            rate_column,
            "Called zone",
            "Share of taken pitches called strikes, from the catcher's view. The box is the strike zone.",
            cells[cells.panel == "rate"],
            alt.Scale(domain=[0, 100], range=["#f4f6f9", "#2c6e8f"], interpolate="lab"),
            "Strikes, %",
        ),
        (
            extra_column,
            "Strikes gained and lost",
            f"Against {compared_with} on the same pitches, shrunk where calls are few. Red is more strikes.",
            extra.assign(value=extra.value * extra.nearby / (extra.nearby + PRIOR_CALLS)),
            charts.diverging(-15, 0, 15, neutral="#f4f6f9"),
            "Per 100 calls",
        ),
    ]
    for column, heading, explanation, shown, scale, unit in maps:
        with column:
            section(heading, explanation)
            if shown.empty:
                notice(tables.why_missing("framing", card.season, "Too few scored calls against these batters."))
                continue
            colour = alt.Color("value:Q", scale=scale, title=unit, legend=alt.Legend(gradientLength=170))
            chart = zone_maps.zone_map(shown, colour, [alt.Tooltip("value:Q", title=unit, format=".1f")])
            charts.draw(chart, round(WIDTH * zone_maps.ASPECT), WIDTH)


def show_trend(tables: Tables, card: Card, role: str, expected: str, compared_with: str) -> None:
    section("Through the season", f"Running total of called strikes beyond {compared_with}, not shrunk.")
    totals = tables.read(
        f"""
        select
            game_date,
            'Extra strikes' as series,
            sum(sum(is_strike::int - {expected})) over (order by game_date) as value
        from framing_pitches where {his_rows(role)} and {expected} is not null
        group by game_date
        """,
        **card.key,
    )
    if totals.empty:
        notice(tables.why_missing("framing", card.season))
    else:
        charts.draw(charts.rule(y=0) + charts.season_lines(totals, "Strikes", {"Extra strikes": charts.INK}), 280)
