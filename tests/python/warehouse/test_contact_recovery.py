import pytest


@pytest.fixture(scope="module")
def batters(warehouse, league):
    seasons = warehouse.sql("""
        select contact_batters.*, projected_wobacon
        from contact_batters join projections_batters using (season, batter_id)
        where contact_batters.is_qualified
    """).df()
    return seasons.merge(league.skills[league.skills.role == "batter"], left_on="batter_id", right_on="player_id")


def test_each_step_gets_closer_to_planted_power(batters):
    results, quality, projection = (
        batters[column].corr(batters.skill) for column in ("wobacon", "qc_plus", "projected_wobacon")
    )
    assert results < quality < projection
    assert quality > 0.6
    assert projection > 0.85


def test_projections_beat_last_seasons_results(batters):
    pairs = batters.merge(batters.assign(season=batters.season - 1), on=["season", "batter_id"], suffixes=("", "_next"))
    projection_error, repeat_error = (
        (pairs[name] - pairs.wobacon_next).std() for name in ("projected_wobacon", "wobacon")
    )
    assert projection_error < 0.9 * repeat_error


def test_the_best_pitcher_percentile_goes_to_the_weakest_contact(warehouse):
    [(correlation,)] = warehouse.sql("select corr(qc_plus, qc_plus_percentile) from contact_pitchers").fetchall()
    assert correlation < -0.8


def test_exit_velocity_and_angles_matter_most(warehouse):
    leading = warehouse.sql("select distinct feature from contact_feature_importance where importance_rank <= 3")
    assert {name for (name,) in leading.fetchall()} == {"launch_speed", "launch_angle", "spray_angle"}
