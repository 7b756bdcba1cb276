"""On the simulated league, under the stored models: a measurement that is missing must not move what it feeds."""

import pytest
from support import copy_of, load_pitches, query, run_sabermart

KEY = ["game_pk", "at_bat_number", "pitch_number", "game_date", "is_simulated"]


def test_grades_stand_without_late_or_trimmed_columns(built_home, league, tmp_path):
    home, pitches = copy_of(built_home, tmp_path / "home"), league.pitches
    last_season = pitches[pitches.game_year == pitches.game_year.max()]
    last_games = last_season[last_season.game_pk > last_season.game_pk.max() - 20]
    load_pitches(home, last_season[KEY].assign(arm_angle=None))
    load_pitches(home, last_games[KEY].assign(release_spin_rate=None, spin_axis=None, release_extension=None))
    load_pitches(home, last_games[KEY].assign(hc_x=None, hc_y=None))
    run_sabermart(home, "build", "--vars", "{refit_share: null}")

    def both(table, columns):
        sql = f"select game_pk, pitcher_id, {columns} from {table} where game_pk >= {last_season.game_pk.min()}"
        true, blanked = (query(h.published, f"{sql} order by game_pk, at_bat_number, 3") for h in (built_home, home))
        return true, blanked, true.game_pk >= last_games.game_pk.min()

    true, blanked, is_late = both(
        "pitch_quality_pitches", "pitch_number, stuff_pro, has_estimated_inputs, spin_efficiency"
    )
    assert abs((blanked.stuff_pro - true.stuff_pro).mean()) < 0.03
    assert abs((blanked.stuff_pro - true.stuff_pro)[is_late].mean()) < 0.03
    assert true.groupby("pitcher_id").stuff_pro.mean().corr(blanked.groupby("pitcher_id").stuff_pro.mean()) > 0.99
    assert blanked.has_estimated_inputs.all() and true.has_estimated_inputs.mean() < 0.01
    assert blanked.spin_efficiency[is_late].isna().all()

    true, blanked, is_late = both("execution_plate_appearances", "execution_score, expected_execution_score, luck")
    assert list(blanked.luck) == pytest.approx(list(true.luck))
    # With no direction, speed and angle must be a better guide than the result.
    guides = blanked[is_late].corrwith(true.expected_execution_score[is_late])
    assert guides.expected_execution_score > guides.execution_score
