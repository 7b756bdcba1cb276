import pytest


def with_skill(warehouse, league, table):
    skills = league.skills[league.skills.role == "pitcher"]
    pitchers = warehouse.sql(f"from {table} where is_qualified").df()
    return pitchers.merge(skills, left_on="pitcher_id", right_on="player_id")


def test_grades_follow_planted_stuff(warehouse, league):
    pitchers = with_skill(warehouse, league, "pitch_quality_pitchers")
    assert pitchers.stuff_pro.corr(pitchers.skill) < -0.85
    assert pitchers.pitch_pro.corr(pitchers.skill) < -0.8
    assert pitchers.road_stuff_pro.corr(pitchers.skill) < -0.85
    assert pitchers.stuff_pro_percentile.corr(pitchers.skill) > 0.8
    assert pitchers.stuff_pro_plus.corr(pitchers.skill) > 0.85
    assert pitchers.stuff_pro_plus.mean() == pytest.approx(100, abs=2)
    assert pitchers.stuff_pro_plus.std() == pytest.approx(10, abs=0.3)


def test_drivers_credit_speed_and_movement_where_stuff_was_planted(warehouse, league):
    pitchers = with_skill(warehouse, league, "pitch_quality_pitchers")
    assert pitchers.velocity_effect.corr(pitchers.skill) < -0.8
    assert pitchers.movement_effect.corr(pitchers.skill) < -0.6
    assert pitchers.release_effect.std() < pitchers.velocity_effect.std() / 2
    explained = pitchers.velocity_effect + pitchers.movement_effect + pitchers.release_effect
    assert explained.cov(pitchers.stuff_pro) / pitchers.stuff_pro.var() == pytest.approx(1, abs=0.2)


def test_only_pitch_pro_tells_a_wasted_pitch_from_one_on_the_edge(warehouse):
    grades = "select attack_zone, avg(stuff_pro) as stuff, avg(pitch_pro) as pitch from pitch_quality_pitches"
    zones = warehouse.sql(f"{grades} group by all").df().set_index("attack_zone")
    assert zones.pitch["waste"] - zones.pitch["shadow"] > 4
    assert abs(zones.stuff["waste"] - zones.stuff["shadow"]) < 0.5


def test_season_tables_are_averages_of_the_published_pitches(warehouse):
    pitches = warehouse.sql("""
        select season, pitcher_id, count(stuff_pro), avg(stuff_pro), avg(location_pro),
            avg(pitch_pro) filter (where not is_pitcher_home), weighted_avg(velocity_effect, driver_weight)
        from pitch_quality_pitches where game_type = 'R' group by all order by all
    """).df()
    pitchers = warehouse.sql("""
        select season, pitcher_id, pitches, stuff_pro, location_pro, road_pitch_pro, velocity_effect
        from pitch_quality_pitchers order by all
    """).df()
    arsenals = warehouse.sql("""
        select season, pitcher_id, sum(pitches), sum(usage * stuff_pro), sum(usage * location_pro)
        from pitch_quality_arsenals group by all order by all
    """).df()
    assert pitchers.to_numpy() == pytest.approx(pitches.to_numpy(), abs=1e-9, nan_ok=True)
    assert arsenals.to_numpy() == pytest.approx(pitches.to_numpy()[:, :5], abs=1e-9)


def test_projections_know_a_pitcher_better_than_his_ra9_and_their_intervals_hold(warehouse, league):
    pitchers = with_skill(warehouse, league, "projections_pitchers")
    assert pitchers.projected_ra9.corr(pitchers.skill) < min(-0.85, pitchers.ra9.corr(pitchers.skill) - 0.05)
    [(covered, error, naive_error)] = warehouse.sql("""
        select
            avg((later.ra9 between projected_ra9_low and projected_ra9_high)::integer),
            avg(abs(later.ra9 - projected_ra9)),
            avg(abs(later.ra9 - projected.ra9))
        from projections_pitchers as projected
        join pitching_lines as later on later.pitcher_id = projected.pitcher_id and later.season = projected_season
        where later.innings >= 40
    """).fetchall()
    assert 0.75 < covered < 0.99
    assert error < naive_error
