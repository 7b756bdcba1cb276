"""`--train-through` keeps later seasons out of everything that predicts them."""

import shutil

from pandas.testing import assert_frame_equal
from support import copy_of, load_pitches, query, run_dbt

BUILD = ("build", "--select", "+projections_pitchers", "+pitch_quality_pitches", "--vars", "{train_through: 2023}")


def test_changing_2024s_outcomes_changes_no_2023_grade_or_projection(built_home, league, tmp_path):
    home = copy_of(built_home, tmp_path / "home")

    def build_and_read():
        run_dbt(home, *BUILD, "--indirect-selection", "empty")
        work = home.work / "build.duckdb"
        return (
            query(
                work,
                "select season, game_pk, stuff_pro, pitch_pro from pitch_quality_pitches order by all",
            ),
            query(
                work,
                "select season, projected_ra9, projected_ra9_low from projections_pitchers order by season, pitcher_id",
            ),
        )

    before = build_and_read()
    later = league.pitches[league.pitches.game_year == 2024]
    swaps = {"description": {"foul": "swinging_strike", "called_strike": "ball"}, "events": {"single": "home_run"}}
    load_pitches(home, later.replace(swaps).assign(launch_speed=later.launch_speed + 10))
    # From nothing, so that no stored fit can hide a leak.
    shutil.rmtree(home.work)
    shutil.rmtree(home.models)
    after = build_and_read()

    for old, new in zip(before, after, strict=True):
        assert old[old.season == 2023].notna().mean().min() > 0.9
        assert_frame_equal(old[old.season == 2023], new[new.season == 2023], rtol=1e-9, atol=1e-9)
    assert not before[1].equals(after[1])
