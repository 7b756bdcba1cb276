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
