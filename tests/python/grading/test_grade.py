"""`grade`, on simulated rows in Savant's layout and Trackman's."""

import io

import numpy as np
import pandas as pd
import pytest
from support import run_sabermart

import sabermart
from sabermart.home import Home
from sabermart.simulate.trackman import as_trackman

TRAJECTORY = ["vx0", "vy0", "vz0", "ax0", "ay0", "az0"]


@pytest.fixture(scope="module")
def game(export):
    return export[export.game_pk == export.game_pk[0]].dropna(subset="release_speed").reset_index(drop=True)


@pytest.fixture(scope="module")
def trackman(game):
    return as_trackman(game)


def by_pitch(pitches):
    return sabermart.grade(pitches, by="pitch")


def test_the_command_prints_every_row_in_order_as_text_and_writes_nothing(trackman, tmp_path):
    trackman.assign(Pitcher="=1+1").to_csv(tmp_path / "game.csv", index=False, sep=";", decimal=",")
    arguments = ("grade", "game.csv", "--by", "pitch", "--format", "csv")
    rows = pd.read_csv(io.StringIO(run_sabermart(Home(tmp_path / "warehouse"), *arguments, cwd=tmp_path).stdout))
    assert list(rows.row_in_file) == list(range(2, len(trackman) + 2))
    assert set(rows.pitcher) == {"'=1+1"}
    assert rows.stuff_pro.to_numpy() == pytest.approx(by_pitch(trackman).stuff_pro, abs=1e-6)
    assert (rows.qc_plus.notna() == (trackman.PitchCall.eq("InPlay") & trackman.ExitSpeed.notna())).all()
    assert [path.name for path in tmp_path.iterdir()] == ["game.csv"]


def test_a_frame_keeps_its_index_and_each_ungraded_row_says_why(game):
    rows = game.set_axis([f"row {n}" for n in range(len(game))]).astype(object)
    faults = {
        "release_speed": 900,
        "pitch_type": None,
        "plate_x": None,
        "p_throws": "?",
        "description": "automatic_ball",
    }
    for place, (column, value) in enumerate(faults.items()):
        rows.loc[f"row {place}", column] = value
    rows.iloc[len(faults)] = None
    graded = by_pitch(rows)
    assert graded.index.equals(rows.index)
    assert (graded.stuff_pro.isna() == graded.unscored_reason.notna()).all()
    causes = ["speed or break", "no pitch type", "not tracked", "hand", "automatic", "not tracked"]
    assert all(map(str.__contains__, graded.unscored_reason.dropna(), causes))
    assert graded.stuff_pro.isna().sum() == len(causes)


@pytest.mark.parametrize("year", [2024, 2026])
def test_trackmans_signs_and_units_come_out_as_savants(game, trackman, year):
    savant, graded = by_pitch(game), by_pitch(trackman.drop(columns=TRAJECTORY).assign(Date=f"5/25/{year}"))
    for column in ("arm_side_break_in", "induced_vertical_break_in"):
        assert graded[column].to_numpy() == pytest.approx(savant[column], abs=0.06)
    for column in ("pitch_pro", "neutral_strike_prob", "qc_plus"):
        assert graded[column].corr(savant[column]) > 0.85, column


def test_break_comes_from_the_flight_whatever_the_device_says(trackman):
    garbled = trackman.assign(HorzBreak=trackman.HorzBreak / 2, InducedVertBreak=0.0)
    pd.testing.assert_frame_equal(sabermart.grade(garbled), sabermart.grade(trackman))


def test_an_axis_that_only_repeats_the_movement_is_not_taken_as_measured(trackman):
    inferred = trackman.assign(SpinAxis=(np.degrees(np.arctan2(trackman.az0 + 32.174, trackman.ax0)) + 450) % 360)
    fastballs = inferred[inferred.TaggedPitchType.isin(["Fastball", "Sinker"])]
    pd.testing.assert_frame_equal(sabermart.grade(fastballs), sabermart.grade(fastballs.drop(columns="SpinAxis")))


def test_a_bullpen_is_graded_over_the_counts_and_batters_that_it_might_meet(trackman):
    bullpen = trackman.drop(columns=["BatterId", "BatterSide", "Outs", "Balls", "Strikes", "PitchCall", "GameID"])
    placed = pd.concat(
        bullpen.assign(BatterSide=side, Balls=balls, Strikes=strikes, PitchUID=None)
        for side in ("Left", "Right")
        for balls in range(4)
        for strikes in range(3)
    )
    each, graded = by_pitch(placed).stuff_pro.groupby(level=0), by_pitch(bullpen)
    assert graded.stuff_pro.between(each.min(), each.max()).all()
    assert graded.balls.isna().all() and graded.qc_plus.isna().all()


def test_without_a_location_there_is_only_stuff(trackman):
    unplaced = trackman.drop(columns=["PlateLocSide", "PlateLocHeight"])
    graded = by_pitch(unplaced)
    assert graded.stuff_pro.to_numpy() == pytest.approx(by_pitch(trackman).stuff_pro)
    assert graded[["pitch_pro", "whiff_prob", "neutral_strike_prob"]].isna().all(axis=None)
    assert sabermart.grade(unplaced).pitch_pro.isna().all()


def test_a_type_comes_from_the_tag_then_the_device_then_the_shape(trackman):
    rows = trackman[trackman.TaggedPitchType == trackman.TaggedPitchType[trackman.RelSpeed.idxmax()]].head(3)
    graded = by_pitch(
        rows.assign(TaggedPitchType=["change up", "Undefined", None], AutoPitchType=["Slider", "Four-Seam", "Other"])
    )
    assert list(graded.pitch_type_source) == ["file", "device", "shape"]
    assert list(graded.pitch_type[:2]) == ["CH", "FF"] and graded.pitch_type.iloc[2] in ("FF", "SI")


@pytest.mark.parametrize("hand", ["Left", "Right", "Undefined"])
def test_the_release_point_settles_a_wrong_or_missing_hand(game, trackman, hand):
    assert set(sabermart.grade(trackman.assign(PitcherThrows=hand)).pitcher_hand) == set(game.p_throws)


def test_pitchers_stay_apart_when_excel_has_rounded_their_ids(trackman):
    rows = trackman.assign(PitcherId="1.00007E+09", Pitcher=np.where(trackman.index % 2, "One, A", "Two, B"))
    assert list(sabermart.grade(rows, by="pitcher").pitcher) == ["One, A", "Two, B"]


def test_a_pitch_in_two_files_counts_once_and_as_verified(trackman, tmp_path):
    trackman.to_csv(tmp_path / "game.csv")
    trackman.assign(TaggedPitchType="Knuckleball").to_csv(tmp_path / "game_unverified.csv")
    pd.testing.assert_frame_equal(sabermart.grade(tmp_path), sabermart.grade(trackman))
    assert by_pitch(tmp_path).stuff_pro.count() == 2 * len(trackman)


@pytest.mark.parametrize(
    "factors",
    [{"RelSpeed": 1.609}, {"RelSpeed": 0.447}, {"Extension": 0.3048}, {"HorzBreak": 2.54, "InducedVertBreak": 2.54}],
)
def test_metric_units_are_refused(trackman, tmp_path, factors):
    rows = trackman.drop(columns=TRAJECTORY) if "HorzBreak" in factors else trackman
    rows.assign(**{name: rows[name] * factor for name, factor in factors.items()}).to_csv(tmp_path / "game.csv")
    with pytest.raises(sabermart.SabermartError, match=r"game\.csv seems to be in metric"):
        sabermart.grade(tmp_path / "game.csv")


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        ("Velocity,Spin\n90,2200\n", "is not a Savant export or a Trackman export"),
        ("RelSpeed,Pitcher\n", "holds no pitches"),
        ("RelSpeed,Pitcher\nfast,Jo\n", "row 2, column relspeed"),
        ("RelSpeed,Pitcher\n90,Jo\n", r"No pitch can be graded. Left out: not tracked \(1\)"),
    ],
)
def test_what_cannot_be_graded_gets_its_cause(tmp_path, contents, cause):
    (tmp_path / "other.csv").write_text(contents)
    with pytest.raises(sabermart.SabermartError, match=cause):
        sabermart.grade(tmp_path / "other.csv")


def test_connect_gives_the_published_tables_to_read(built_home):
    with sabermart.connect(built_home.root) as connection:
        assert len(connection.sql("from pitcher_seasons").df())
        with pytest.raises(Exception, match="read-only"):
            connection.execute("delete from games")


def test_headers_in_words_and_grouped_thousands_change_nothing(trackman, tmp_path):
    saved = trackman.assign(SpinRate=trackman.SpinRate.map("{:,.6f}".format))
    saved.set_axis(saved.columns.str.replace(r"(?<=[a-z])(?=[A-Z])", " ", regex=True), axis=1).to_csv(
        tmp_path / "a.csv"
    )
    pd.testing.assert_frame_equal(sabermart.grade(tmp_path), sabermart.grade(trackman))
