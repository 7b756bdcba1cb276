"""One game: its win probability play by play, and each plate appearance's scores."""

import altair as alt
import pandas as pd
import streamlit as st

from sabermart.dashboard import charts, controls
from sabermart.dashboard.elements import notice, section, table, title
from sabermart.dashboard.reading import NothingToShow, Tables

PLAYS = """
    select
        plays.play_number,
        if(plays.is_bottom, 'Bot ', 'Top ') || plays.inning as half_inning,
        plays.inning as inning_number,
        plays.batting_team as batting,
        plays.batter_name as batter,
        plays.pitcher_name as pitcher,
        plays.outs,
        plays.bases,
        replace(plays.event, '_', ' ') as result,
        plays.runs,
        chances.leverage_index,
        chances.home_win_prob,
        chances.home_win_prob_after,
        chances.wpa,
        scores.execution_score,
        scores.expected_execution_score,
        scores.placed_execution_score
    from (from plays where game_pk = $game) as plays
    left join (from win_probability_plays where game_pk = $game) as chances using (play_number)
    left join (from execution_plate_appearances where game_pk = $game) as scores
        on plays.at_bat_number = scores.at_bat_number and plays.is_plate_appearance
    order by plays.play_number
"""
TOOLTIP = [
    *(alt.Tooltip(f"{name}:N", title=name.capitalize()) for name in ("batter", "pitcher", "result")),
    alt.Tooltip("half_inning:N", title="Inning"),
    alt.Tooltip("wpa:Q", title="WPA, batting club", format="+.1%"),
    alt.Tooltip("execution_score:Q", title="Execution Score", format="+.2f"),
    alt.Tooltip("expected_execution_score:Q", title="Expected", format="+.2f"),
]
ROUNDS = {"S": "Spring training", "F": "Wild card", "D": "Division series", "L": "League series", "W": "World Series"}
# Both charts leave this much room for their axes, so that a play is at the same place in each.
AXIS_WIDTH = 50


def show(tables: Tables) -> None:
    game = choose_game(tables)
    title(game.matchup, f"{game.game_date:%A %d %B %Y}", game["round"], game.venue_name, game.umpire)
    if not game.is_complete:
        notice("The loaded files do not hold all of this game.")
    plays = tables.read(PLAYS, game=int(game.game_pk))
    section("Win probability", f"{game.home_team}'s chance of winning after each play. Larger dots are scoring plays.")
    if plays.wpa.notna().any():
        show_win_probability(plays)
    elif game.game_type == "S":
        notice("Spring training games are not scored.")
    else:
        notice(tables.why_missing("execution", int(game.season)))
    if plays.execution_score.notna().any():
        section(
            "Execution Scores",
            "Each plate appearance's change in win probability, in standard deviations; up is good for the batter. "
            "The tick is the Expected Execution Score: what such contact usually earns.",
        )
        show_scores(plays, game)
    section("Plays", "Outs and bases are before the play. WPA and the scores are the batting club's.")
    shown = plays.drop(columns=["play_number", "inning_number", "home_win_prob"]).dropna(axis="columns", how="all")
    descriptions = tables.descriptions("win_probability_plays") | tables.descriptions("execution_plate_appearances")
    table(shown, descriptions, result=st.column_config.Column("Result", width=160))


def choose_game(tables: Tables) -> pd.Series:
    games = tables.read(
        """
        select
            *,
            concat_ws(' ', away_team, away_score, 'at', home_team, home_score) as matchup,
            'Plate umpire ' || umpire_name as umpire
        from games order by game_date desc, game_pk desc
        """
    )
    if games.empty:
        raise NothingToShow("The published tables hold no games.")
    games["round"] = games.game_type.map(ROUNDS).astype("string")
    games["listing"] = games.game_date.astype(str) + ": " + games.matchup + (", " + games["round"]).fillna("")
    wanted = st.query_params.get("game")
    linked = games[games.game_pk.astype(str) == wanted]
    if wanted and linked.empty:
        notice(f"The link names game {wanted}, which is not in the published tables. This is another game.")
    season_column, team_column, game_column = st.columns([1, 1, 4])
    with season_column:
        games = games[games.season == controls.choose_season(games.season, next(iter(linked.season), None))]
    with team_column:
        if team := controls.choose_team(pd.concat([games.home_team, games.away_team]).dropna()):
            games = games[(games.home_team == team) | (games.away_team == team)]
    with game_column:
        game_pk = controls.choose("Game", "game", dict(zip(games.game_pk, games.listing, strict=True)))
    controls.pin(game=game_pk)
    return games[games.game_pk == game_pk].iloc[0]


def play_axis(plays: pd.DataFrame) -> alt.X:
    """Plays in order, with a tick where each inning starts."""
    starts = plays.groupby("inning_number").play_number.min()
    innings = ", ".join(f"'{play}': {inning}" for inning, play in starts.items())
    axis = alt.Axis(values=list(starts), labelExpr=f"{{{innings}}}[datum.value]", grid=True, labelFlush=False)
    domain = [int(plays.play_number.min()) - 1, int(plays.play_number.max()) + 1]
    return alt.X("play_number:Q", title="Inning", axis=axis, scale=alt.Scale(domain=domain, nice=False))


def show_win_probability(plays: pd.DataFrame) -> None:
    known = plays.dropna(subset="wpa")
    first = known.iloc[0]
    opening = pd.DataFrame({"play_number": [first.play_number - 1], "home_win_prob_after": [first.home_win_prob]})
    axis = alt.Axis(format="%", values=[0, 0.25, 0.5, 0.75, 1], minExtent=AXIS_WIDTH, maxExtent=AXIS_WIDTH)
    y = alt.Y("home_win_prob_after:Q", title="Home win chance", scale=alt.Scale(domain=[0, 1]), axis=axis)
    path = alt.Chart(pd.concat([opening, known[opening.columns]])).encode(x=play_axis(plays), y=y)
    dots = (
        alt.Chart(known)
        .mark_circle(color=charts.INK, opacity=1)
        .encode(
            x="play_number:Q",
            y=y,
            size=alt.condition("datum.runs > 0", alt.value(110), alt.value(22)),
            tooltip=[*TOOLTIP, alt.Tooltip("home_win_prob_after:Q", title="Home win chance", format=".1%")],
        )
    )
    shade = path.mark_area(color=charts.COLD, opacity=0.12).encode(y2=alt.datum(0.5))
    charts.draw(charts.rule(y=0.5) + shade + path.mark_line(color=charts.INK) + dots, 300)


def show_scores(plays: pd.DataFrame, game: pd.Series) -> None:
    base = alt.Chart(plays.dropna(subset="execution_score")).encode(x=play_axis(plays), tooltip=TOOLTIP)
    axis = alt.Axis(minExtent=AXIS_WIDTH, maxExtent=AXIS_WIDTH)
    clubs = alt.Scale(domain=[game.away_team, game.home_team], range=["#e08a1e", charts.COLD])
    bars = base.mark_bar(size=8).encode(
        y=alt.Y("execution_score:Q", title="Standard deviations", axis=axis),
        color=alt.Color("batting:N", title="Batting", scale=clubs),
    )
    ticks = base.mark_tick(color=charts.INK, orient="horizontal", size=12, thickness=2, opacity=1)
    charts.draw(charts.rule(y=0) + bars + ticks.encode(y="expected_execution_score:Q"), 250)
