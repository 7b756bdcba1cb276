"""A lake that disagrees with its manifest is left as it is, until `repair` mends it."""

import os
import shutil
import signal

import pytest
from ingest import faults
from ingest.samples import contents_of, files_of, game, pitches, pitches_by_game, save, select

from sabermart.cli import main
from sabermart.ingest.load import load

WHOLE = len(game(1))


def restore_manifest(home, backup):
    shutil.copy(backup / "manifest.json", home.lake)


def restore_over_the_lake(home, backup):
    shutil.copytree(backup, home.lake, dirs_exist_ok=True)


DAMAGE = {
    "yesterday's manifest": restore_manifest,
    "a backup copied over it": restore_over_the_lake,
    "a cut manifest": lambda home, _: (home.lake / "manifest.json").write_text("{"),
    "a blank manifest": lambda home, _: (home.lake / "manifest.json").write_text('{"format_version": 1}'),
    "no manifest": lambda home, _: (home.lake / "manifest.json").unlink(),
}


def two_days(home, tmp_path, today):
    """Yesterday's lake, which is returned, and then today's games."""
    load(home, [save(tmp_path / "yesterday.csv", game(1))], save(tmp_path / "games.csv", [{"game_pk": 1}]))
    for path in home.lake.rglob("*.parquet"):
        os.utime(path, (0, 0))
    backup = shutil.copytree(home.lake, tmp_path / "backup")
    load(home, [save(tmp_path / "today.csv", today)])
    return backup


@pytest.mark.parametrize("today", ["2024-06-21", "2024-07-01"], ids=["the same month", "a new month"])
@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_no_command_touches_a_damaged_lake_and_repair_loses_nothing(home, server, tmp_path, capsys, damage, today):
    backup = two_days(home, tmp_path, game(2, today))
    held = pitches(home)
    damage(home, backup)
    before = contents_of(home)
    more = str(save(tmp_path / "more.csv", game(3, "2024-05-01")))
    for command in (
        ["load", more],
        ["fetch", "--season", "2024"],
        ["remove", "--season", "2024", "--yes"],
        ["build"],
        ["status"],
    ):
        with pytest.raises(SystemExit, match="sabermart repair"):
            main(command)
        assert contents_of(home) == before
    assert "empty" not in capsys.readouterr().out

    main(["repair"])
    assert pitches(home) == held
    assert select(home, "select game_pk from lake.games") == [(1,)]
    main(["load", more])
    assert pitches_by_game(home) == dict.fromkeys([1, 2, 3], WHOLE)


def test_of_two_copies_of_a_month_the_newer_wins(home, tmp_path):
    restore_over_the_lake(home, two_days(home, tmp_path, [row | {"pitch_type": "SI"} for row in game(1)]))
    main(["repair"])
    assert select(home, "select pitch_type, count(*) from lake.pitches group by all") == [("SI", WHOLE)]


def test_a_file_whose_bytes_changed_is_set_aside_and_a_lost_one_is_named(home, tmp_path, capsys):
    load(home, [save(tmp_path / "a.csv", game(1, "2024-04-01") + game(2, "2024-05-01") + game(3))])
    april, may, _ = sorted((home.lake / "pitches").iterdir())
    april.unlink()
    may.write_bytes(b"not Parquet")
    main(["repair"])
    assert "No sound file holds pitches 2024-04, pitches 2024-05" in capsys.readouterr().out
    assert pitches_by_game(home) == {3: WHOLE}
    assert [path.read_bytes() for path in (home.lake / "damaged").iterdir()] == [b"not Parquet"]


def test_a_sound_lake_is_unchanged_by_repair(home, server):
    server.play("2024-06-20", 1)
    main(["fetch", "--season", "2024"])
    before = contents_of(home)
    main(["repair"])
    assert contents_of(home) == before


def test_lost_challenges_do_not_pass_for_none(home, server):
    review = {"reviewDetails": {"reviewType": "MJ"}}
    server.play("2026-06-10", 1)
    server.plays[1] = [{"about": {"atBatIndex": 0}, "playEvents": [{"isPitch": True} | review]}]
    main(["fetch", "--season", "2026"])
    shutil.rmtree(home.lake / "challenges")
    main(["repair"])
    assert select(home, "select has_challenge_feed from lake.games") == [(False,)]
    main(["fetch"])
    assert select(home, "select count(*) from lake.challenges") == [(1,)]


def test_a_killed_repair_loses_nothing(home, tmp_path):
    restore_over_the_lake(home, two_days(home, tmp_path, game(2) + game(3, "2024-07-01")))
    damaged, point = shutil.copytree(home.lake, tmp_path / "damaged lake"), 0
    while faults.run_with_fault(["repair"], faults.kill, point) == -signal.SIGKILL:
        main(["repair"])
        assert pitches_by_game(home) == dict.fromkeys([1, 2, 3], WHOLE) and len(files_of(home)) == 4
        shutil.rmtree(home.lake)
        shutil.copytree(damaged, home.lake)
        point += 1
    assert point >= 6
