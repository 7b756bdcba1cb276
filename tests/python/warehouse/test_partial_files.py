"""Parts of the simulated league, as people download them, against the same games in the whole warehouse.

Each kind of file has games of its own, so that one build serves them all.
"""

import tempfile
from pathlib import Path

import pandas as pd
import pytest
from filelock import FileLock
from support import query, run_sabermart

from sabermart.home import Home
from sabermart.ingest.load import load
from sabermart.published import quote_text

GAMES_EACH = 6


def first_rows(game):
    return game[game.inning_topbot == "Top"].drop_duplicates("at_bat_number")


def with_savants_count(game):
    at_bats = game.groupby("pitcher").at_bat_number.rank(method="dense")
    return game.assign(n_thruorder_pitcher=(at_bats - 1) // 9 + 1)


def stale_scores(game):
    return game.assign(**{f"post_{side}_score": game[f"{side}_score"] for side in ("home", "away", "bat", "fld")})


KINDS = {
    "one batter": lambda game: with_savants_count(game)[game.batter == first_rows(game).batter.iloc[2]],
    "a late batter in an older file": lambda game: game[game.batter == first_rows(game).batter.iloc[7]],
    "two teammates": lambda game: game[game.batter.isin(first_rows(game).batter.iloc[[1, 3]])],
    "all but one batter": lambda game: game[game.batter != first_rows(game).batter.iloc[4]],
    "one starter": lambda game: game[game.pitcher == game.pitcher.iloc[0]],
    "one club at bat": lambda game: game[game.inning_topbot == "Bot"].assign(home_team="NYY"),
    "slow pitches": lambda game: game[game.pitch_type.isin(["CU", "ST", "SL"])].assign(
        release_speed=75, pitcher=lambda rows: rows.pitcher + 5000
    ),
    "stale later scores": stale_scores,
    "no later scores": lambda game: game.drop(columns=game.filter(regex="^post_")),
    "home and away scores": lambda game: game.drop(columns=game.filter(regex="(bat|fld)_score")),
    "no scores": lambda game: game.drop(columns=game.filter(regex="_score")),
    "no runners": lambda game: game.drop(columns=["on_1b", "on_2b", "on_3b"]),
    "stopped by rain": lambda game: game[game.inning <= 6].assign(home_team="OAK" if game.game_pk.min() % 2 else "ATH"),
}


def games_of(league, kind):
    start = GAMES_EACH * list(KINDS).index(kind)
    return league.games.game_pk[start : start + GAMES_EACH].tolist()


@pytest.fixture(scope="module")
def home(league, built_home):
    home = Home(built_home.root.with_name("partial"))
    with FileLock(home.root.with_suffix(".lock")), tempfile.TemporaryDirectory() as folder:
        if not home.published.exists():
            for kind, cut in KINDS.items():
                games = (league.pitches[league.pitches.game_pk == game_pk] for game_pk in games_of(league, kind))
                pd.concat(map(cut, games)).to_parquet(Path(folder, f"{kind}.parquet"))
            load(home, [folder])
            run_sabermart(home, "build")
    return home


@pytest.fixture
def compared(home, built_home, league):
    def compare(kind, table, key):
        """The table's rows for that kind of file, with the whole league's values under `true_` names."""
        return query(
            home.published,
            f"""
            attach {quote_text(str(built_home.published))} as whole (read_only);
            from {table} left join (select {key}, columns(* exclude ({key})) as "true_\\0" from whole.{table})
            using ({key}) where game_pk in {games_of(league, kind)}
            """,
        )

    return compare


def agrees_where_known(rows, column):
    known = rows[rows[column].notna() & rows[f"true_{column}"].notna()]
    return (known[column] == known[f"true_{column}"]).all()


@pytest.mark.parametrize("kind", KINDS)
def test_whatever_is_published_is_true(compared, kind):
    plate_appearances = compared(kind, "plate_appearances", "game_pk, at_bat_number")
    assert len(plate_appearances)
    assert plate_appearances.event.equals(plate_appearances.true_event)
    for column in ("runs", "bases", "times_through_order"):
        assert agrees_where_known(plate_appearances, column), column
    outings = compared(kind, "pitcher_game_logs", "game_pk, pitcher_id")
    for column in ("role", "entry_inning", "entry_outs", "inherited_runners", *["runs"] * (kind != "stopped by rain")):
        assert agrees_where_known(outings, column), column
    assert outings[outings.runs.isna() | outings.role.isna()].unknown_reason.notna().all()
    games = compared(kind, "games", "game_pk")
    assert agrees_where_known(games, "home_score")
    assert (games.winner.isna() == games.undecided_reason.notna()).all()


@pytest.mark.parametrize("kind", ["stale later scores", "no later scores", "home and away scores"])
def test_older_and_trimmed_scores_lose_no_run(compared, kind):
    plays = compared(kind, "plays", "game_pk, play_number")
    assert list(plays.runs) == list(plays.true_runs)
    assert list(plays.is_walk_off) == list(plays.true_is_walk_off)
    assert compared(kind, "pitcher_game_logs", "game_pk, pitcher_id").runs.notna().all()
    assert compared(kind, "games", "game_pk").is_complete.all()


def test_what_a_file_lacks_is_not_zero(compared):
    assert compared("no scores", "pitcher_game_logs", "game_pk, pitcher_id").runs.isna().all()
    assert compared("no runners", "plate_appearances", "game_pk, at_bat_number").bases.isna().all()


@pytest.mark.parametrize("kind", ["one batter", "one starter"])
def test_turns_and_starters_are_known_where_the_rows_show_them(compared, kind):
    plate_appearances = compared(kind, "plate_appearances", "game_pk, at_bat_number")
    assert plate_appearances.times_through_order.notna().all()
    assert plate_appearances.times_through_order.max() > 1
    assert (compared(kind, "pitcher_game_logs", "game_pk, pitcher_id").role == "starter").sum() == GAMES_EACH


def test_slow_pitches_alone_make_no_position_player(home):
    pitchers = query(
        home.published, "from pitch_quality_pitches where release_speed = 75 and pitch_category is not null"
    )
    assert len(pitchers) and not pitchers.is_position_player.any()


def test_records_add_up_and_one_clubs_batting_decides_nothing(home):
    teams = query(home.published, "from team_seasons").set_index("team")
    assert (teams.wins + teams.losses + teams.undecided_games == teams.games).all()
    assert teams.undecided_games["NYY"] == GAMES_EACH
    assert teams[teams.runs.isna()].unknown_reason.notna().all()


def test_a_club_is_one_under_any_code_and_its_unfinished_games_keep_their_runs(home, league):
    games = league.pitches[league.pitches.game_pk.isin(games_of(league, "stopped by rain"))]
    runs = games[games.inning <= 6].groupby("game_pk").post_home_score.max().sum()
    athletics = query(home.published, "select team, games, runs from team_seasons where team in ('OAK', 'ATH')")
    assert athletics.values.tolist() == [["ATH", GAMES_EACH, runs]]
    assert "ATH" in run_sabermart(home, "leaders", "woba", "--team", "oak", "--min", "0").stdout
