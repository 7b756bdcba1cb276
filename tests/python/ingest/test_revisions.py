"""A revised at-bat takes the place of the one that the lake holds, and nothing else is ever dropped."""

import pytest
from ingest.samples import game, save, select

from sabermart.cli import main
from sabermart.ingest.load import load

FIRST = game(1)
LAST_AT_BAT = FIRST[0]["at_bat_number"]
IN_PLAY = {"description": "hit_into_play", "events": "field_error"}
# The last batter now reaches on his second pitch, and has no third.
REVISED = [FIRST[1] | IN_PLAY, *FIRST[2:]]


def last_at_bats(home):
    rows = select(home, "select at_bat_number, pitch_number, events from lake.pitches order by all")
    return [row for row in rows if row[0] >= LAST_AT_BAT]


@pytest.mark.parametrize(
    "loads",
    [[[FIRST], [REVISED]], [[FIRST, REVISED]], [[FIRST + REVISED]], [[FIRST], [REVISED[:1]]]],
    ids=["one after the other", "together", "in one file", "from a search for balls in play"],
)
def test_a_shortened_at_bat_loses_its_last_pitch(home, tmp_path, loads):
    for files in loads:
        load(home, [save(tmp_path / f"{number}.csv", rows) for number, rows in enumerate(files)])
    assert last_at_bats(home) == [(LAST_AT_BAT, 1, None), (LAST_AT_BAT, 2, "field_error")]


def test_the_command_says_what_was_dropped(home, tmp_path, capsys):
    load(home, [save(tmp_path / "first.csv", FIRST)])
    main(["load", str(save(tmp_path / "revised.csv", REVISED))])
    assert capsys.readouterr().out.endswith("0 new, 1 dropped from revised at-bats\n")


@pytest.mark.parametrize("later", [FIRST, FIRST[:1]], ids=["whole", "its new last pitch alone"])
def test_a_lengthened_at_bat_has_one_ending(home, tmp_path, later):
    load(home, [save(tmp_path / "first.csv", REVISED), save(tmp_path / "later.csv", later)])
    assert [row for row in last_at_bats(home) if row[2]] == [(LAST_AT_BAT, 3, "strikeout")]


def test_a_renumbered_last_at_bat_is_not_held_twice(home, tmp_path):
    numbered_one_higher = [row | {"at_bat_number": row["at_bat_number"] + 1} for row in FIRST[:3]] + FIRST[3:]
    load(home, [save(tmp_path / "first.csv", numbered_one_higher), save(tmp_path / "later.csv", FIRST)])
    assert {at_bat for at_bat, _, _ in last_at_bats(home)} == {LAST_AT_BAT}


@pytest.mark.parametrize(
    "later",
    [FIRST[1:], [FIRST[1] | {"events": "strikeout"}]],
    ids=["a cut-off copy", "a foul that carries its at-bat's result"],
)
def test_a_part_of_an_at_bat_drops_nothing(home, tmp_path, later):
    load(home, [save(tmp_path / "first.csv", FIRST), save(tmp_path / "later.csv", later)])
    assert len(last_at_bats(home)) == 3


def test_one_files_own_rows_are_all_kept(home, tmp_path):
    load(home, [save(tmp_path / "odd.csv", [FIRST[0], *REVISED])])
    assert len(last_at_bats(home)) == 3
