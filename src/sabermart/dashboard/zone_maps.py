"""Smoothed maps of the strike zone, as the catcher sees it."""

from typing import Any

import altair as alt
import pandas as pd
import streamlit as st

from sabermart.dashboard.charts import INK
from sabermart.dashboard.controls import choose
from sabermart.dashboard.reading import Tables

# In units of half the zone, whose edges are at -1 and 1.
CELL, EXTENT = 0.2, 2.0
# A zone is about 17 inches wide and 21 tall.
ASPECT = 21 / 17


def choose_side() -> str:
    """The batters' sides to keep, as letters."""
    with st.container(width=220):
        return choose("Batters", "side", {"LR": "All batters", "L": "Left-handed", "R": "Right-handed"})


def smoothed(tables: Tables, pitches: str, bandwidth: float, **parameters: Any) -> pd.DataFrame:
    """Each cell's Gaussian-weighted count of nearby pitches and their mean `value`, by `panel`.

    `pitches` is a query for panel, value, batter_side, plate_x_norm and plate_z_norm; `$side` filters it.
    """
    half = round(EXTENT / CELL)
    return tables.read(
        f"""
        with binned as (
            select
                panel,
                -- The inside edge is on the catcher's left for a right-handed batter.
                round(if(batter_side = 'R', -plate_x_norm, plate_x_norm) * 20) / 20 as x,
                round(plate_z_norm * 20) / 20 as z,
                count(*) as pitches,
                sum(value) as total
            from ({pitches})
            where contains($side, batter_side) and isfinite(plate_x_norm + plate_z_norm + value)
            group by all
        ),
        centres as (select ((range + 0.5) * {CELL})::double as centre from range(-{half}, {half})),
        weighted as (
            select
                panel, across.centre as x, up.centre as z, pitches, total,
                exp(-((binned.x - across.centre) ^ 2 + (binned.z - up.centre) ^ 2) / (2 * {bandwidth} ^ 2)) as weight
            from binned
            join centres as across on abs(binned.x - across.centre) < 3 * {bandwidth}
            join centres as up on abs(binned.z - up.centre) < 3 * {bandwidth}
        )
        select panel, x, z, sum(weight * pitches) as nearby, sum(weight * total) / nearby as value
        from weighted
        group by panel, x, z
        order by all
        """,
        **parameters,
    )


def zone_map(cells: pd.DataFrame, colour: alt.Color, tooltip: list[alt.Tooltip]) -> alt.LayerChart:
    """The cells under the outline of the rule-book zone. The cells may be of several panels, to facet by."""
    scale = alt.Scale(domain=[-EXTENT, EXTENT], nice=False)
    # Cells overlap a little, which hides the seams between them.
    reach = CELL * 0.53
    boxes = cells.assign(left=cells.x - reach, right=cells.x + reach, low=cells.z - reach, high=cells.z + reach)
    heat = (
        alt.Chart()
        .mark_rect(clip=True)
        .encode(
            x=alt.X("left:Q", scale=scale, axis=None),
            y=alt.Y("low:Q", scale=scale, axis=None),
            x2="right:Q",
            y2="high:Q",
            color=colour,
            tooltip=tooltip,
        )
    )
    outline = (
        alt.Chart()
        .transform_aggregate(cells="count()")
        .mark_rect(filled=False, stroke=INK, strokeWidth=1.5)
        .encode(x=alt.datum(-1), x2=alt.datum(1), y=alt.datum(-1), y2=alt.datum(1))
    )
    return alt.LayerChart(data=boxes, layer=[heat, outline])
