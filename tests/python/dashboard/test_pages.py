"""What each page says, through Streamlit's own test runner, which needs no browser."""

import html
import re

import pandas as pd
import pytest
from streamlit.testing.v1 import AppTest

from sabermart import published
from sabermart.dashboard import zone_maps
from sabermart.dashboard.controls import matching
from sabermart.dashboard.navigation import PAGES
from sabermart.dashboard.reading import Tables
from sabermart.home import Home
from sabermart.leaderboards import BOARDS, leaderboard


def script(title):
    from sabermart.dashboard.navigation import PAGES, draw

    draw(PAGES[title])


@pytest.fixture
def visit(built_home, monkeypatch):
    def visit(title, home=built_home, **parameters):
        monkeypatch.setenv("SABERMART_HOME", str(home.root))
        page = AppTest.from_function(script, args=(title,), default_timeout=60)
        page.query_params.update({name: str(value) for name, value in parameters.items()})
        return drawn(page)

    return visit


def drawn(page_or_widget):
    page = page_or_widget.run()
    assert not page.exception, page.exception[0].stack_trace
    assert "lacks a table or column" not in text_of(page)
    return page


def text_of(page):
    return html.unescape(re.sub(r"<[^>]+>", " ", " ".join(element.proto.body for element in page.get("html"))))


@pytest.mark.parametrize("of", BOARDS)
def test_a_board_is_in_the_order_that_the_leaders_command_gives(visit, warehouse, of):
    page = visit("Leaderboards", of=of, season=2023)
    metric = page.selectbox(key="metric").value
    columns, rows = leaderboard(warehouse, metric, of=of, season=2023, limit=1000)
    shown = page.dataframe[0].value
    assert len(rows) > 3
    assert list(shown[columns[2]]) == [row[2] for row in rows]


def test_a_board_follows_its_filters_and_links_to_each_card(visit, warehouse):
    team = warehouse.execute("select min(home_team) from games").fetchall()[0][0]
    page = visit("Leaderboards", of="pitchers", metric="ra9", team=team)
    shown = drawn(page.number_input[0].set_value(10)).dataframe[0].value
    expected = warehouse.execute(
        "select pitcher_id from pitcher_seasons where season = 2024 and innings >= 10 and contains(teams, ?)"
        " order by ra9, name",
        [team],
    ).fetchall()
    assert list(shown.card) == [f"pitchers?id={pitcher}&season=2024" for (pitcher,) in expected]
    assert "Nobody matches" in text_of(drawn(page.number_input[0].set_value(9999)))


def test_a_link_opens_that_players_season(visit, warehouse):
    batter, name, woba, percentile = warehouse.execute(
        "select batter_id, name, woba, woba_percentile from batter_seasons where season = 2023 and is_qualified"
        " order by plate_appearances, batter_id limit 1"
    ).fetchall()[0]
    text = text_of(visit("Batters", id=batter, season=2023))
    assert name in text
    assert re.search(rf"wOBA +{percentile} +{woba:.3f}", text)


def test_a_games_link_finds_its_season_and_scores_each_plate_appearance_once(visit, warehouse):
    game = warehouse.execute(
        "select min(game_pk) from plays where season = 2023 and not is_plate_appearance"
    ).fetchall()[0][0]
    plays = visit("Games", game=game).dataframe[0].value
    scores = warehouse.sql(f"from execution_plate_appearances where game_pk = {game} order by at_bat_number").df()
    assert list(plays.execution_score.dropna()) == list(scores.execution_score.dropna())
    assert plays.home_win_prob_after.iloc[-1] in (0, 100)


def test_a_spring_game_says_why_it_has_no_chart(visit, publish):
    unscored = "delete from win_probability_plays; delete from execution_plate_appearances"
    page = visit("Games", publish(f"update games set game_type = 'S'; {unscored}"))
    assert "Spring training games are not scored" in text_of(page)
    assert len(page.dataframe[0].value) > 50


@pytest.mark.parametrize(("title", "parameter"), [("Catchers", "id"), ("Games", "game")])
def test_a_link_to_nobody_says_so(visit, title, parameter):
    page = visit(title, **{parameter: "0' or true --", "season": "soon", "side": "'", "team": "'"})
    assert re.search(r"0' or true --, wh\w+ is not in the published tables", text_of(page))


@pytest.mark.parametrize(
    ("search", "found"),
    [("jose", [0]), ("RAMÍREZ josé", [0]), ("Acuña", [1]), ("oneill", [2]), ("jt", [3]), ("", [0, 1, 2, 3, 4])],
)
def test_search_ignores_accents_case_order_and_punctuation(search, found):
    names = pd.Series(["José Ramírez", "Ronald Acuna Jr.", "Tyler O'Neill", "J.T. Realmuto", None])
    assert list(names.index[matching(names, search)]) == found


def test_namesakes_can_be_told_apart(visit, publish):
    page = visit("Catchers", publish("update catcher_seasons set name = 'Will Smith', teams = 'LAD'"))
    options = page.selectbox(key="id").options
    assert len(set(options)) == len(options) > 1


def test_zone_maps_are_from_the_catchers_view(built_home):
    inside_and_high = """
        select side as panel, 1 as value, side as batter_side, 0.9 as plate_x_norm, 0.5 as plate_z_norm
        from unnest(['L', 'R']) as sides(side)
    """
    with published.connect(built_home) as connection:
        both, left = (zone_maps.smoothed(Tables(connection), inside_and_high, 0.2, side=side) for side in ("LR", "L"))
    peaks = both.loc[both.groupby("panel").nearby.idxmax()]
    assert list(peaks.x) == pytest.approx([0.9, -0.9])
    assert list(peaks.z) == pytest.approx([0.5, 0.5])
    assert set(left.panel) == {"L"}


def one_unfitted_day(warehouse):
    """SQL that leaves what a build of one day's pitches leaves, without waiting for that build."""
    described = warehouse.sql(
        "select table_name, list(column_name), list(column_name) filter (data_type = 'DOUBLE')"
        " from duckdb_columns() where not internal group by all"
    ).fetchall()
    modelled = re.compile("_pro$|_pro_|prob|qc_plus|expected|execution|luck|wpa|framing|extra|projected|leverage|zone_")
    statements = ["update model_status set is_fitted = false, reason = 'needs 100 games'"]
    for table, columns, figures in described:
        emptied = [name for name in columns if name.endswith("_percentile")] + list(
            filter(modelled.search, figures or [])
        )
        statements += [f"update {table} set {name} = null" for name in emptied]
        if "game_date" in columns:
            statements.insert(0, f"delete from {table} where game_date < (select max(game_date) from games)")
    empty = ("framing_umpires", "model_cards", "model_calibration", "metric_validation", "pitch_quality_arsenals")
    return ";".join([*statements, *(f"delete from {table}" for table in empty)])


def test_little_data_is_explained_on_every_page(visit, publish, warehouse):
    home = publish(one_unfitted_day(warehouse))
    pitcher, batter, catcher = warehouse.execute(
        "select pitcher_id, batter_id, catcher_id from pitches order by game_date desc, game_pk, at_bat_number limit 1"
    ).fetchall()[0]
    explanations = [
        ("Leaderboards", {"metric": "qc_plus"}, "contact_players is not fitted: needs 100 games"),
        ("Leaderboards", {}, "wOBA leaders"),
        ("Leaderboards", {"of": "umpires"}, "hold no umpires"),
        ("Pitchers", {"id": pitcher}, "pitch_events is not fitted"),
        ("Batters", {"id": batter}, "execution_transitions is not fitted"),
        ("Catchers", {"id": catcher}, "framing_effects is not fitted"),
        ("Umpires", {}, "do not name umpires"),
        ("Games", {}, "win_expectancy is not fitted"),
        ("Models", {}, "No model is fitted"),
    ]
    assert {title for title, _, _ in explanations} == set(PAGES)
    for title, parameters, explanation in explanations:
        assert explanation in text_of(visit(title, home, **parameters))


def test_no_catchers_is_put_down_to_the_unfitted_model(visit, publish):
    home = publish("delete from catcher_seasons; update model_status set is_fitted = false, reason = 'needs more'")
    text = text_of(visit("Catchers", home))
    assert "framing_neighbours is not fitted: needs more" in text
    assert "contact" not in text


def test_a_file_that_has_gone_or_is_from_another_version_is_explained(visit, publish, tmp_path):
    page = visit("Games", Home(tmp_path))
    assert "Nothing is published" in text_of(page)
    page = visit("Models", publish("drop table catcher_seasons"))
    page.args = ("Catchers",)
    assert "`sabermart build` writes it anew" in text_of(page.run())


def test_pages_say_when_the_reference_set_stands_in(visit, publish):
    assert "reference set" not in text_of(visit("Models"))
    home = publish("update season_yardsticks set source = 'reference'; update model_status set source = 'reference'")
    assert "measured against MLB's 2023, 2024, from the reference set" in text_of(visit("Pitchers", home))
    assert "Borrowed" in text_of(visit("Models", home))
