import numpy as np
import pytest
from support import run_sabermart

import sabermart
from sabermart.grading import pitchers
from sabermart.grading.reading import Reader
from sabermart.grading.what_if import Change


@pytest.fixture(scope="module")
def pitcher(export):
    return pitchers.from_rows(Reader(), export, None, None)


@pytest.fixture(scope="module")
def fastball(pitcher):
    return pitcher.fastball.pitch_type


def test_with_no_change_he_is_as_the_warehouse_has_him(built_home, warehouse, export, fastball):
    number = int(export.pitcher[0])
    rows = sabermart.what_if(number, fastball.lower(), home=built_home.root)
    columns = ["pitches", "stuff_pro", "pitch_pro", "stuff_pro_plus", "stuff_whiff_rate"]
    built = warehouse.sql(
        f"from pitch_quality_arsenals where (season, pitcher_id, pitch_type) = (2024, {number}, '{fastball}')"
    ).df()
    assert list(rows.scenario + " " + rows.pitch_type) == [
        f"before {fastball}",
        f"after {fastball}",
        "before all",
        "after all",
    ]
    np.testing.assert_allclose(rows[columns][:2], built[columns].loc[[0, 0]], atol=1e-6)


def test_a_faster_fastball_is_better_and_moves_the_gaps_of_his_other_pitches(pitcher, fastball):
    rows = pitcher.what_if({fastball: Change(speed=3)})
    before, after = (rows[rows.scenario == name].set_index("pitch_type") for name in ("before", "after"))
    assert after.release_speed[fastball] - before.release_speed[fastball] == pytest.approx(3)
    assert after.stuff_pro[fastball] < before.stuff_pro[fastball]
    others = after.index.difference([fastball, "all"])
    assert len(others) and after.release_speed[others].to_numpy() == pytest.approx(before.release_speed[others])


def test_the_changed_flight_is_that_of_the_changed_pitch(pitcher, fastball):
    def flights(change):
        pitcher.what_if({fastball: change})
        return pitcher.bench.table("int_pitch_spin").filter(f"pitch_type = '{fastball}'").order("at_bat_number").df()

    real, changed = flights(Change()), flights(Change(speed=2, vertical_break=-4, release_height=-0.3))
    lift_inches = [6 * rows.lift_z * (rows.at_plate - rows.at_release) ** 2 for rows in (real, changed)]
    assert 0.945 * (lift_inches[1] - lift_inches[0]).mean() == pytest.approx(-4, abs=0.2)
    assert (real.vy0 - changed.vy0).mean() == pytest.approx(2 * 22 / 15, abs=0.1)
    misses = [
        rows.release_pos_z
        + rows.vz0 * (rows.at_plate - rows.at_release)
        + rows.az * (rows.at_plate**2 - rows.at_release**2) / 2
        - rows.plate_z
        for rows in (real, changed)
    ]
    assert (misses[1] - misses[0]).abs().mean() < 0.02
    assert (changed.spin_efficiency - real.spin_efficiency).mean() < -0.05
    assert (changed.arm_angle - real.arm_angle).mean() < -3
    assert changed.axis_differential.equals(real.axis_differential)


def test_suggestions_are_of_types_that_he_lacks_and_leave_him_as_he_was(pitcher, export, fastball):
    before = pitcher.what_if({fastball: Change()})
    suggested = sabermart.what_if(pitches=export, suggest=True)
    assert len(suggested) > 1 and not set(suggested.pitch_type) & set(export.pitch_type)
    assert suggested.stuff_pro.is_monotonic_increasing
    assert (suggested.release_speed < pitcher.fastball.speed + 1).all()
    assert pitcher.what_if({fastball: Change()}).stuff_pro.to_numpy() == pytest.approx(before.stuff_pro)


def test_an_edited_frame_is_read_again(export, fastball):
    rows = export.copy()
    usual = sabermart.what_if(None, fastball, pitches=rows).release_speed[0]
    rows["release_speed"] += 1
    assert sabermart.what_if(None, fastball, pitches=rows).release_speed[0] == pytest.approx(usual + 1)


def test_the_command_finds_him_by_name_and_warns_of_a_shape_that_nobody_throws(built_home, league, export, fastball):
    name = league.players.set_index("player_id").name[export.pitcher[0]]
    done = run_sabermart(built_home, "what-if", ", ".join(name.upper().split()[::-1]), fastball, "--speed", "+15")
    assert name in done.stdout
    assert f"This {fastball} is outside what the models have seen: speed" in done.stderr
    assert "Simulated" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        (("' or 1=1 --", "FF"), {}, "No pitcher in the warehouse matches"),
        (("a", "FF"), {}, "Name one, or give his id"),
        (("a", "FF"), {"speed": 97}, "what to add"),
        (("a", "FF"), {"speed": float("nan")}, "what to add"),
        (("a",), {}, "Name the pitch type"),
        (("a", "FF"), {"suggest": True}, "no pitch type"),
    ],
)
def test_a_question_with_no_answer_gets_its_cause(built_home, arguments, options, cause):
    with pytest.raises(sabermart.SabermartError, match=cause):
        sabermart.what_if(*arguments, **options, home=built_home.root)


def test_a_type_that_he_does_not_throw_is_refused_with_those_that_he_does(pitcher, fastball):
    with pytest.raises(sabermart.SabermartError, match=f"threw no KN in 2024, only .*{fastball}"):
        pitcher.what_if({"KN": Change()})
