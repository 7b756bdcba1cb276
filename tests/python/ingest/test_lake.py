import json
import shutil
import subprocess
import sys

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from ingest.samples import contents_of, files_of, game, pitches_by_game, save, select

from sabermart.errors import SabermartError
from sabermart.home import Home
from sabermart.ingest import coverage, lake
from sabermart.ingest.coverage import Season, by_season
from sabermart.ingest.load import load
from sabermart.ingest.repair import repair
from sabermart.ingest.schema import TABLES

WHOLE = len(game(1))


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
def test_an_absent_lake_has_typed_empty_views(home, table):
    assert {row[0]: row[1] for row in select(home, f"describe lake.{table.name}")} == table.columns
    assert select(home, f"from lake.{table.name}") == []
    assert lake.is_empty(home) and by_season(home) == []
    assert not home.root.exists()


def test_awkward_paths_and_headers_stay_text(tmp_path):
    home, neighbour = Home(tmp_path / "José's [1] * ?" / "balls=9"), Home(tmp_path / "José's 1 a b" / "balls=9")
    rows = [row | {'x"); select 1; --': "it's"} for row in game(1)]
    load(home, [save(tmp_path / "it's [1].csv", rows)])
    shutil.copytree(home.root, neighbour.root)
    assert select(home, "select count(*), max(balls), max(x_select_1) from lake.pitches") == [(WHOLE, 0, "it's")]


def test_a_new_day_rewrites_only_its_month_in_key_order(home, tmp_path):
    load(home, [save(tmp_path / "a.csv", game(5, "2024-05-01") + game(9))])
    before, fingerprint = files_of(home), lake.fingerprint(home)
    load(home, [save(tmp_path / "b.csv", game(7, "2024-06-21"))])
    (june,) = set(files_of(home)) - set(before)
    assert len(files_of(home)) == len(before) and lake.fingerprint(home) != fingerprint
    keys = pq.read_table(home.lake / june, columns=["game_pk", "at_bat_number", "pitch_number"]).to_pylist()
    assert len(keys) == 2 * WHOLE and keys == sorted(keys, key=lambda key: list(key.values()))


def test_real_pitches_do_not_join_simulated_ones(home, tmp_path):
    load(home, [save(tmp_path / "a.csv", [row | {"is_simulated": True} for row in game(1)])])
    with pytest.raises(SabermartError, match="real pitches cannot share a lake with simulated ones"):
        load(home, [save(tmp_path / "b.csv", game(2))])
    assert select(home, "select distinct is_simulated from lake.pitches") == [(True,)]


def test_a_lake_of_a_later_format_is_left_alone(home, tmp_path):
    load(home, [save(tmp_path / "a.csv", game(1))])
    (home.lake / "manifest.json").write_text(json.dumps({"format_version": 2}))
    before = contents_of(home)
    for use in (repair, lambda home: load(home, [tmp_path / "a.csv"])):
        with pytest.raises(SabermartError, match="Upgrade sabermart"):
            use(home)
    assert contents_of(home) == before


def test_a_lake_written_by_the_first_release_opens_whole_and_finds_its_2017_catchers(home, tmp_path):
    load(home, [save(tmp_path / "a.csv", game(1))])
    (path,) = (home.lake / "pitches").iterdir()
    rows = pq.read_table(path).drop_columns(["lacks_runners"])
    rows = rows.append_column("pos2_person_id", pa.array(["543807.00"] * WHOLE))
    rows = rows.set_column(rows.column_names.index("fielder_2"), "fielder_2", pa.nulls(WHOLE, pa.int32()))
    pq.write_table(rows, path)
    manifest = {"format_version": 1, "files": {"pitches": {"2024-06": path.name}}, "is_simulated": False}
    manifest |= {"columns": {"pitches": sorted(rows.column_names)}, "followed": [], "is_settled": {}}
    (home.lake / "manifest.json").write_text(json.dumps(manifest))
    for games in (1, 2):
        assert select(home, "select fielder_2, lacks_runners, count(*) from lake.pitches group by all") == [
            (543807, False, games * WHOLE)
        ]
        load(home, [save(tmp_path / "b.csv", game(2))])


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_bytes(b"PAR1" * 9)])
def test_a_lost_file_is_named(home, tmp_path, damage):
    load(home, [save(tmp_path / "a.csv", game(1))])
    (path,) = (home.lake / "pitches").iterdir()
    damage(path)
    for use in (by_season, lambda home: load(home, [tmp_path / "a.csv"])):
        with pytest.raises(SabermartError, match=path.name):
            use(home)


def test_a_reader_outlives_a_writer_that_replaces_its_files(home, tmp_path, monkeypatch):
    load(home, [save(tmp_path / "a.csv", game(1))])
    create_views = lake.create_views

    def create_views_then_write(connection, home):
        create_views(connection, home)
        load(home, [save(tmp_path / "b.csv", game(2))])

    monkeypatch.setattr(lake, "create_views", create_views_then_write)
    assert coverage.query(home, "select count(*) from lake.pitches") == [(2 * WHOLE,)]


def test_reading_imports_neither_pandas_nor_pyarrow(home, tmp_path):
    load(home, [save(tmp_path / "a.csv", game(1))])
    script = (
        "import sys; from sabermart.home import Home; from sabermart.ingest.coverage import by_season;"
        "assert by_season(Home.from_environment()); assert not {'pandas', 'pyarrow'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def tied(rows):
    return [row | {"post_away_score": 1} for row in rows]


GAMES = {
    "whole": (game(1), {}, True),
    "a walk with no pitch": ([row for row in game(1) if row["at_bat_number"] != 20], {}, True),
    "a walk-off with no pitch": (tied(game(1, half_innings=18)[5:]), {"home_score": 2, "away_score": 1}, True),
    "a walk-off that an older file does not score": (
        [row | {"post_home_score": 0, "home_score": 0} for row in game(1, half_innings=18)[8:]],
        {"home_score": 1, "away_score": 0},
        True,
    ),
    "seven innings by schedule": (game(1, half_innings=13), {"scheduled_innings": 7}, True),
    "no first pitch": (game(1)[:-1], {}, False),
    "no last batter": (game(1)[3:], {}, False),
    "no last inning": (game(1, half_innings=15), {}, False),
    "no extra innings": (tied(game(1)), {}, False),
    "a half-inning lacking": ([row for row in game(1) if row["at_bat_number"] not in (8, 9, 10)], {}, False),
    "some batters only": ([row for row in game(1) if row["outs_when_up"] != 1], {}, False),
    "runs lacking": (game(1), {"home_score": 1, "away_score": 2}, False),
}


@pytest.mark.parametrize(("rows", "schedule", "is_whole"), GAMES.values(), ids=GAMES)
def test_what_makes_a_game_whole(home, tmp_path, rows, schedule, is_whole):
    load(home, [save(tmp_path / "a.csv", rows)], save(tmp_path / "games.csv", [{"game_pk": 1} | schedule]))
    assert by_season(home) == [Season(2024, len(rows), held=1, missing=0, incomplete=int(not is_whole))]


def test_only_finished_games_of_seasons_held_are_missing(home, tmp_path):
    listed = [(1, 2024, "Final"), (2, 2024, None), (3, 2024, "Cancelled"), (4, 2023, "Final")]
    games = [dict(zip(["game_pk", "season", "status"], row, strict=True)) for row in listed]
    load(home, [save(tmp_path / "a.csv", game(1))], save(tmp_path / "games.csv", games))
    assert pitches_by_game(home) == {1: WHOLE}
    assert by_season(home) == [Season(2024, WHOLE, held=1, missing=1, incomplete=0)]
