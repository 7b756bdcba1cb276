"""Any metric's leaderboard, ranked as `sabermart leaders` ranks it, with the usual columns beside it."""

import pandas as pd
import streamlit as st

from sabermart.dashboard import controls
from sabermart.dashboard.elements import link_column, note, table, title
from sabermart.dashboard.labels import label, percentile_of, pitch_name
from sabermart.dashboard.reading import NothingToShow, Tables
from sabermart.leaderboards import BOARDS, is_lower_better, leaderboard, metrics_of

# By board: whose card a row opens, and the columns shown. It is ranked at first by the first that has values.
LAYOUTS = {
    "batters": ("batter", "qc_plus woba home_runs strikeout_rate walk_rate expected_execution_score_flat luck"),
    "pitchers": ("pitcher", "pitch_pro stuff_pro ra9 fip strikeout_rate walk_rate qc_plus projected_ra9"),
    "catchers": ("catcher", "framing_runs framing_runs_sd framing_runs_per_1000 expected_strike_difference woba"),
    "umpires": ("umpire", "accuracy_above_expected accuracy zone_size_sq_in extra_strikes_per_100 runs_saved"),
    "arsenals": ("pitcher", "stuff_pro pitch_pro usage release_speed whiff_rate run_value_per_100"),
    "teams": (None, "wins losses woba qc_plus ra9 fip stuff_pro pitch_pro framing_runs"),
}


def show(tables: Tables) -> None:
    heading = st.container()
    of_column, metric_column, season_column, team_column, minimum_column, search_column = st.columns([2, 4, 2, 2, 2, 3])
    with of_column:
        of = controls.choose("Board", "of", {name: name.capitalize() for name in BOARDS})
    board, metrics = BOARDS[of], metrics_of(tables.connection)[of]
    role, layout = LAYOUTS.get(of, (None, ""))
    everyone = tables.read(f"from {board.table}")
    if everyone.empty:
        raise NothingToShow(f"The published tables hold no {of}. The Models page says what is not fitted.")
    with season_column:
        season = controls.choose_season(everyone.season)
    everyone = everyone[everyone.season == season]
    usual = [name for name in layout.split() if everyone[name].notna().any()]
    with metric_column:
        names = {name: label(name) for name in sorted(metrics, key=lambda name: label(name).lower())}
        metric = controls.choose("Ranked by", "metric", names, [*usual, board.sample][0])
    with team_column:
        team = controls.choose_team(everyone[board.teams].dropna().str.split("/").explode() if board.teams else [])
    with minimum_column:
        minimum = st.number_input(
            f"Minimum {board.sample.replace('plate_appearances', 'PA').replace('_', ' ')}",
            min_value=0,
            value=None,
            step=10,
            placeholder="Qualified",
            key=f"min_{board.sample}",
            bind="query-params",
        )
    with search_column:
        search = controls.search_box()
    with heading:
        title(f"{label(metric)} leaders: {of}, {season}", metrics[metric])

    if everyone[metric].isna().all():
        raise NothingToShow(tables.why_missing(None, season))
    columns, rows = leaderboard(
        tables.connection, metric, of=of, season=season, minimum=minimum, team=team, limit=len(everyone)
    )
    ranked = pd.DataFrame(rows, columns=columns).astype(everyone.dtypes[columns[1:]].to_dict())
    ranked = ranked.drop_duplicates().merge(everyone, on=columns[1:])
    ranked = ranked.loc[controls.matching(ranked[board.labels[0]], search)]
    if ranked.empty:
        raise NothingToShow("Nobody matches. Set the minimum to 0 to include those who have not qualified.")

    percentile = ranked.columns.intersection([percentile_of(metric)])
    shown = ranked[list(dict.fromkeys(["rank", *board.labels, board.sample, metric, *percentile, *usual]))]
    if "pitch_type" in shown:
        shown = shown.assign(pitch_type=shown.pitch_type.map(pitch_name))
    if role:
        shown.insert(1, "card", [f"{role}s?id={person}&season={season}" for person in ranked[f"{role}_id"]])
    table(shown, metrics, visible_rows=20, card=link_column("Card"), rank=st.column_config.Column("Rank", width=50))
    note(
        f"{len(shown):,} {of}, {'lowest' if is_lower_better(tables.connection, board, metric) else 'highest'} first. "
        "Click a heading to sort by it, or hover over it for its meaning."
    )
