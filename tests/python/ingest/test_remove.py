import io

import pytest
from ingest.samples import contents_of, game, pitches, pitches_by_game, save, select

from sabermart.cli import main
from sabermart.ingest import lake
from sabermart.ingest.load import load

WHOLE = len(game(1))
DAYS = {1: "2023-09-30", 2: "2024-06-20", 3: "2024-06-21", 4: "2024-07-01"}


@pytest.fixture
def held(home, tmp_path):
    load(home, [save(tmp_path / "held.csv", [row for pk, day in DAYS.items() for row in game(pk, day)])])
    return contents_of(home)


@pytest.mark.parametrize(
    ("arguments", "left"),
    [
        ("--game 2 4", [1, 3]),
        ("--start 2024-06-21 --end 2024-07-01", [1, 2]),
        ("--season 2023", [2, 3, 4]),
        ("--season 2023 2024", []),
    ],
)
def test_it_says_what_will_go_and_removes_just_that(home, held, capsys, monkeypatch, arguments, left):
    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    main(["remove", *arguments.split()])
    assert pitches_by_game(home) == dict.fromkeys(left, WHOLE)
    assert f"{(4 - len(left)) * WHOLE} pitches" in capsys.readouterr().out.partition("Remove them?")[0]
    assert lake.is_empty(home) == (not left)


@pytest.mark.parametrize(
    ("arguments", "answer", "message"),
    [
        ("--game 2", "n\n", "Nothing was removed"),
        ("--game 2", "", "pass --yes"),
        ("--game 2 9 --yes", "", "no pitches of game 9"),
        ("--season 2022 --yes", "", "no games on those days"),
        ("--start 2024-06-21 --yes", "", "both --start and --end"),
        ("--season 2024 --game 2 --yes", "", "in one way"),
        ("--yes", "", "in one way"),
    ],
)
def test_nothing_goes_without_a_clear_request_and_a_yes(home, held, monkeypatch, arguments, answer, message):
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    with pytest.raises(SystemExit, match=message):
        main(["remove", *arguments.split()])
    assert contents_of(home) == held


def test_a_wrongly_loaded_file_leaves_no_trace(home, held, tmp_path):
    before = pitches(home)
    load(home, [save(tmp_path / "wrong.csv", [row | {"my_note": "oops"} for row in game(9, "2024-08-01")])])
    main(["remove", "--game", "9", "--yes"])
    assert pitches(home) == before


def test_an_emptied_simulated_lake_takes_real_pitches(home, tmp_path):
    load(home, [save(tmp_path / "a.csv", [row | {"is_simulated": True} for row in game(1)])])
    main(["remove", "--game", "1", "--yes"])
    load(home, [save(tmp_path / "b.csv", game(2))])
    assert pitches_by_game(home) == {2: WHOLE}


def test_removed_days_are_not_fetched_again_and_a_removed_game_is(home, server):
    for game_pk in (1, 2, 3):
        server.play(f"2026-06-1{game_pk}", game_pk)
    server.plays[2] = [
        {"about": {"atBatIndex": 0}, "playEvents": [{"isPitch": True, "reviewDetails": {"reviewType": "MJ"}}]}
    ]
    main(["fetch", "--season", "2026"])
    main(["remove", "--start", "2026-06-12", "--end", "2026-06-12", "--yes"])
    assert select(home, "from lake.challenges") == []
    assert select(home, "select game_pk from lake.games where not has_challenge_feed") == [(2,)]
    main(["remove", "--game", "3", "--yes"])
    main(["fetch"])
    assert pitches_by_game(home) == {1: WHOLE, 3: WHOLE}
