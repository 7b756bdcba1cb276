"""A pitcher's card: how his pitches move, how they grade, where they go and how they have changed."""

import altair as alt
import pandas as pd
import streamlit as st

from sabermart.dashboard import charts, zone_maps
from sabermart.dashboard.cards import Card, his_rows, open_card
from sabermart.dashboard.controls import choose
from sabermart.dashboard.elements import notice, section, table
from sabermart.dashboard.labels import label, pitch_colour, pitch_name
from sabermart.dashboard.reading import NothingToShow, Tables

HEADLINE = ("games", "innings", "ra9", "fip", "whiff_rate", "stuff_pro", "pitch_pro", "qc_plus", "projected_ra9")
RANKED = (
    *("stuff_pro", "location_pro", "pitch_pro", "qc_plus", "expected_execution_score_flat", "execution_score_flat"),
    *("strikeout_rate", "walk_rate", "fip", "ra9"),
)
# Column: the table that holds it, and its axis title.
TRENDS = {
    "stuff_pro": ("pitch_quality_pitches", "Runs per 100, better upward"),
    "pitch_pro": ("pitch_quality_pitches", "Runs per 100, better upward"),
    "release_speed": ("pitches", "mph"),
    "arm_side_break_in": ("pitches", "Inches"),
    "induced_vertical_break_in": ("pitches", "Inches"),
}
# Pitch types that he throws more rarely are mostly mislabelled, and stay out of the charts.
LEAST_USAGE = 0.02
# Share of a location map's peak below which it is blank.
FAINTEST = 0.2
DOTS, OUTINGS, MAP_WIDTH = 500, 5, 175
HIS_PITCHES = f"{his_rows('pitcher')} and list_contains($types, pitch_type)"


def show(tables: Tables) -> None:
    card = open_card(tables, "pitcher", HEADLINE, "pitch_quality")
    mix = tables.read(
        f"""
        select pitch_type, count(*) / sum(count(*)) over () as usage, mode(pitcher_hand) as hand
        from pitches where {his_rows("pitcher")} and pitch_type is not null
        group by pitch_type qualify usage >= {LEAST_USAGE} order by usage desc, pitch_type
        """,
        **card.key,
    )
    ranks, movement, trend = st.columns(3, gap="medium")
    with ranks:
        card.percentile_bars(*RANKED)
    if mix.empty:
        raise NothingToShow("None of his pitches this season has a pitch type.")
    types = list(mix.pitch_type)
    with movement:
        show_movement(tables, card, types, mix.hand[0])
    with trend:
        show_trend(tables, card, types)
    show_arsenal(tables, card)
    show_locations(tables, card, types)


def colours(types: list[str]) -> dict[str, str]:
    return {name: pitch_colour(name) for name in map(pitch_name, types)}


def show_movement(tables: Tables, card: Card, types: list[str], hand: str) -> None:
    section("Movement", f"From the pitcher's view, without gravity. Up to {DOTS} pitches; rings mark the averages.")
    pitches = tables.read(
        f"""
        select
            pitch_type, arm_side_break_in as across, induced_vertical_break_in as up,
            avg(across) over same_type as mean_across,
            avg(up) over same_type as mean_up,
            avg(release_speed) over same_type as mean_speed
        from pitches where {HIS_PITCHES} and across + up is not null
        window same_type as (partition by pitch_type)
        order by hash(game_pk, at_bat_number, pitch_number) limit {DOTS}
        """,
        types=types,
        **card.key,
    )
    if pitches.empty:
        notice("The movement of his pitches was not tracked.")
        return
    pitches["pitch"] = pitches.pitch_type.map(pitch_name)
    palette = colours(types)
    scale = alt.Scale(domain=list(palette), range=list(palette.values()))
    colour = alt.Fill(
        "pitch:N", title=None, scale=scale, legend=alt.Legend(columns=3, symbolOpacity=1, symbolStrokeWidth=0)
    )
    axis = alt.Axis(values=[-20, -10, 0, 10, 20], grid=True)
    x_scale = alt.Scale(domain=[-26, 26], nice=False, clamp=True, reverse=hand == "L")
    y_scale = alt.Scale(domain=[-26, 26], nice=False, clamp=True)
    dots = (
        alt.Chart(pitches[["pitch", "across", "up"]])
        .mark_circle(size=22, opacity=0.45, aria=False)
        .encode(
            x=alt.X("across:Q", title="Arm-side break, inches", scale=x_scale, axis=axis),
            y=alt.Y("up:Q", title="Induced vertical break, inches", scale=y_scale, axis=axis),
            fill=colour,
        )
    )
    tips = {"mean_speed": "mph", "mean_across": "Arm-side break", "mean_up": "Vertical break"}
    means = (
        alt.Chart(pitches.drop_duplicates("pitch"))
        .mark_circle(size=150, opacity=1, stroke=charts.INK, strokeWidth=1.5)
        .encode(
            x="mean_across:Q",
            y="mean_up:Q",
            fill=colour,
            tooltip=["pitch:N", *(alt.Tooltip(f"{name}:Q", title=text, format=".1f") for name, text in tips.items())],
        )
    )
    charts.draw(charts.rule(x=0) + charts.rule(y=0) + dots + means, 270, 290)


def show_trend(tables: Tables, card: Card, types: list[str]) -> None:
    section("Trend", f"Each pitch's average over the last {OUTINGS} outings in which he threw it.")
    is_graded = pd.notna(card.line.stuff_pro)
    metric = choose("Measure", "trend", {name: label(name) for name in TRENDS}, None if is_graded else "release_speed")
    source, unit = TRENDS[metric]
    outings = tables.read(
        f"""
        select game_date, pitch_type, sum(sum({metric})) over recent / sum(count(*)) over recent as value
        from {source} where {HIS_PITCHES} and {metric} is not null
        group by game_date, pitch_type
        window recent as (partition by pitch_type order by game_date rows {OUTINGS - 1} preceding)
        """,
        types=types,
        **card.key,
    )
    if outings.empty:
        notice(tables.why_missing("pitch_quality", card.season))
        return
    lines = charts.season_lines(
        outings.assign(series=outings.pitch_type.map(pitch_name)), unit, colours(types), zero=False
    )
    if source == "pitch_quality_pitches":
        lines = lines.encode(y=alt.Y("value:Q", title=unit, scale=alt.Scale(zero=False, reverse=True)))
    charts.draw(lines, 335)


def show_arsenal(tables: Tables, card: Card) -> None:
    section(
        "Arsenal",
        "Grades are expected runs per 100 pitches, so lower is better. StuffPro is blind to location and PitchPro is "
        "not. Percentiles are among pitches of the same type.",
    )
    arsenal = tables.read(
        """
        select
            pitch_type as pitch, pitches, usage, release_speed, stuff_pro, stuff_pro_percentile, pitch_pro,
            pitch_pro_percentile, location_pro, run_value_per_100, whiff_rate, expected_whiff_rate
        from pitch_quality_arsenals where pitcher_id = $id and season = $season
        order by pitches desc, pitch_type
        """,
        **card.key,
    )
    if arsenal.stuff_pro.isna().all():
        notice(tables.why_missing("pitch_quality", card.season))
    else:
        table(arsenal.assign(pitch=arsenal.pitch.map(pitch_name)), tables.descriptions("pitch_quality_arsenals"))


def show_locations(tables: Tables, card: Card, types: list[str]) -> None:
    heading, control = st.columns([5, 1], vertical_alignment="bottom")
    with heading:
        section("Location", "Where each pitch crosses the plate, from the catcher's view. Darker is more often.")
    with control:
        side = zone_maps.choose_side()
    pitches = f"""
        select pitch_type as panel, 1 as value, batter_side, plate_x_norm, plate_z_norm from pitches where {HIS_PITCHES}
    """
    cells = zone_maps.smoothed(tables, pitches, 0.28, side=side, types=types, **card.key)
    if cells.empty:
        notice("None of his pitches to these batters has a location.")
        return
    cells = cells.assign(
        pitch=cells.panel.map(pitch_name), density=cells.nearby / cells.groupby("panel").nearby.transform("max")
    )
    scale = alt.Scale(domain=[FAINTEST, 0.65, 1], range=["#ffffff", "#f5b08f", "#b2182b"], interpolate="lab")
    panel = zone_maps.zone_map(cells[cells.density > FAINTEST], alt.Color("density:Q", scale=scale, legend=None), [])
    header = alt.Header(labelFontSize=14, labelFontWeight="bold", labelPadding=2)
    st.altair_chart(
        panel.properties(width=MAP_WIDTH, height=MAP_WIDTH * zone_maps.ASPECT).facet(
            alt.Facet("pitch:N", title=None, sort=list(colours(types)), header=header), columns=6, spacing=24
        ),
        width="content",
    )
