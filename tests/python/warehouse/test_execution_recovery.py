"""Game state and execution scores on the simulated league."""

import pytest


def test_every_game_is_complete_and_every_play_conserves_runners(warehouse, league):
    assert warehouse.sql("select count(*) from games where is_complete").fetchall() == [(len(league.games),)]
    assert warehouse.sql("select count(*) from plays where not is_conserved").fetchall() == [(0,)]


def test_a_games_win_probability_adds_up_to_its_result(warehouse):
    [(worst,)] = warehouse.sql(
        """
        select max(abs(miss)) from (
            select arg_min(home_win_prob, play_number) + sum(if(is_bottom, wpa, -wpa))
                - any_value(winner = home_team)::integer as miss
            from win_probability_plays join games using (game_pk) group by game_pk
        )
        """
    ).fetchall()
    assert worst < 1e-9


def test_scores_are_standardized_in_close_games_and_in_routs(warehouse):
    scores = warehouse.sql(
        """
        select avg(execution_score) as mean, stddev(execution_score) as sd, avg(expected_execution_score) as expected
        from execution_plate_appearances group by wp_variance < 1e-5
        """
    ).df()
    assert list(scores["mean"]) == pytest.approx([0, 0], abs=0.05)
    assert list(scores.expected) == pytest.approx([0, 0], abs=0.05)
    assert list(scores.sd) == pytest.approx([1, 1], abs=0.15)


@pytest.mark.parametrize("role", ["batter", "pitcher"])
def test_expected_scores_recover_planted_skill(warehouse, league, role):
    players = warehouse.sql(
        f"""
        select {role}_id as player_id, weighted_avg(expected_execution_score_flat, plate_appearances) as score,
            max(abs(luck - placement_luck - fielding_luck)) as unexplained_luck
        from execution_{role}s group by all having sum(plate_appearances) > 200
        """
    ).df()
    players = players.merge(league.skills[league.skills.role == role])
    assert players.score.corr(players.skill) > 0.4
    assert players.unexplained_luck.max() < 1e-9


def test_luck_favours_no_kind_of_ball_or_batter(warehouse):
    [(by_angle, without_contact)] = warehouse.sql(
        """
        select max(abs(luck)) filter (where balls > 2000 and angle is not null), max(most) filter (where angle is null)
        from (
            select floor(launch_angle / 15) as angle, avg(luck) as luck, count(*) as balls,
                max(abs(execution_plate_appearances.luck) + abs(woba_luck)) as most
            from execution_plate_appearances group by all
        )
        """
    ).fetchall()
    assert by_angle < 0.06
    assert without_contact == 0
    batters = warehouse.sql("from batter_seasons where is_qualified").df()
    assert abs(batters.luck.corr(batters.mean_launch_speed)) < 0.25
    assert batters.luck.corr(batters.woba_luck) > 0.7


def test_a_seasons_luck_is_the_mean_of_its_plate_appearances(warehouse):
    for role, sign in (("batter", 1), ("pitcher", -1)):
        [(worst,)] = warehouse.sql(
            f"""
            select max(abs(luck - {sign} * own_luck) + abs(woba_luck - {sign} * own_woba_luck))
            from execution_{role}s join (
                select season, {role}_id, avg(luck) as own_luck, avg(woba_luck) as own_woba_luck
                from execution_plate_appearances group by all
            ) using (season, {role}_id)
            """
        ).fetchall()
        assert worst < 1e-9
