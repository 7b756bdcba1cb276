import bz2
import gzip
import os
import re
from datetime import date

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from ingest.samples import REAL_SAMPLES, SAVANT_COLUMNS, as_csv, files_of, game, pitches, pitches_by_game, save, select

from sabermart.cli import main
from sabermart.errors import SabermartError
from sabermart.home import Home
from sabermart.ingest import csv_file, lake, limits, transaction
from sabermart.ingest.load import load
from sabermart.ingest.schema import PITCHES

ROWS = game(745982)
CLEAN = as_csv(ROWS)
KEY = ["game_pk", "at_bat_number", "pitch_number"]


def each(change, **dialect):
    return as_csv([{name: change(name, value) for name, value in row.items()} for row in ROWS], **dialect)


def setting(rows=ROWS, **values):
    return [row | values for row in rows]


def with_cell(row_number, **values):
    """The clean file with one row changed, numbered as a spreadsheet shows it."""
    return as_csv([row | values if number == row_number else row for number, row in enumerate(ROWS, start=2)])


def continental(name, value):
    if name in ("game_pk", "release_spin_rate"):
        return f"{value:,}".replace(",", ".")
    return str(value).replace(".", ",") if isinstance(value, float) else value


@pytest.fixture(scope="module")
def clean_pitches(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clean")
    load(Home(folder), [save(folder / "clean.csv", ROWS)])
    return pitches(Home(folder))


def load_text(home, text, name="saved.csv", **options):
    path = home.root.with_name(name)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return load(home, [path], **options)


def test_every_value_arrives_exactly(clean_pitches):
    expected = [(*(row | {"game_date": date(2024, 6, 20)}).values(), False, False) for row in reversed(ROWS)]
    assert clean_pitches == expected


HEADER, BODY = CLEAN.split("\r\n", 1)
LINES = BODY.splitlines(keepends=True)
AS_SAVED = {
    "byte order mark and quotes": "\ufeff" + as_csv(ROWS, quoting=1),
    "NA": each(lambda _, value: "NA" if value is None else value),
    "null": each(lambda _, value: "null" if value is None else value),
    "pandas": pd.DataFrame(ROWS).astype({"fielder_2": float, "balls": float}).to_csv(),
    "pandas twice": pd.DataFrame(ROWS).reset_index(names="Unnamed: 0").reset_index().to_csv(),
    "three decimals": each(lambda name, value: f"{value:.3f}" if name in ("strikes", "batter") else value),
    "empty bases as 0": as_csv(setting(on_1b=0)),
    "R row names": pd.DataFrame(ROWS).to_csv(index_label=False, na_rep="NA"),
    "duplicate headers": as_csv(ROWS, [*SAVANT_COLUMNS, "pitcher", "fielder_2"]),
    "renamed duplicates": as_csv([row | {"pitcher.1": row["pitcher"], "fielder_2...61": 543807} for row in ROWS]),
    "the catcher as in 2017": CLEAN.replace("fielder_2", "pos2_person_id"),
    "order and case": as_csv([{f" {name.upper()}": row[name] for name in sorted(row)} for row in ROWS]),
    "case of codes": each(lambda name, value: value.swapcase() if name in ("inning_topbot", "description") else value),
    "semicolons and decimal commas": each(continental, delimiter=";"),
    "thousands": each(lambda name, value: f"{value:,}" if isinstance(value, int) else value),
    "tabs": as_csv(ROWS, delimiter="\t"),
    "old Mac lines": as_csv(ROWS, lineterminator="\r"),
    "title rows": f'Statcast, "June\n\nsep=,\n{CLEAN}',
    "blank rows": f"{HEADER}\n\n{LINES[0]}  \n,,,\n{',' * HEADER.count(',')}\n{''.join(LINES[1:])}\n\n",
    "trailing delimiter": HEADER + "\n" + BODY.replace("\r\n", ",\n"),
    "joined with cat": as_csv(ROWS[:50]) + "\ufeff" + as_csv(ROWS[50:], quoting=1),
    **{
        f"date {text}": as_csv(setting(game_date=text))
        for text in ["6/20/2024", "20/06/2024", "20.06.24", "20-Jun-24", "2024-06-20 00:00:00", "20240620"]
    },
}


@pytest.mark.parametrize("text", AS_SAVED.values(), ids=AS_SAVED)
def test_a_file_as_people_save_it_gives_the_clean_result(home, clean_pitches, text):
    assert load_text(home, text).notes == []
    assert pitches(home) == clean_pitches


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_refused_until_it_is_named(home, clean_pitches, encoding):
    with pytest.raises(SabermartError, match=f"is not utf-8 text.*--encoding {encoding}"):
        load_text(home, CLEAN.encode(encoding))
    load_text(home, CLEAN.encode(encoding), encoding=encoding)
    assert pitches(home) == clean_pitches


def test_gzip_and_parquet_with_drifted_types_give_the_clean_result(home, clean_pitches, tmp_path):
    load_text(home, gzip.compress(CLEAN.encode()), "saved.csv.gz")
    assert pitches(home) == clean_pitches
    types = {"game_date": "datetime64[ns]", "release_speed": "float32", "pitch_type": "category", "batter": float}
    frame = pd.DataFrame(ROWS).astype(types | {"balls": str, "sv_id": float})
    frame.set_index(frame.index.to_numpy() ** 2).to_parquet(tmp_path / "saved.parquet")
    load(home, [tmp_path / "saved.parquet"])
    assert pitches(home) == clean_pitches


@pytest.mark.parametrize(("name", "compress"), [("A.CSV.GZ", gzip.compress), ("a.csv.Bz2", bz2.compress)])
def test_a_compressed_file_is_read_in_any_letter_case(home, clean_pitches, tmp_path, name, compress):
    (tmp_path / name).write_bytes(compress(CLEAN.encode()))
    load(home, [tmp_path])
    assert pitches(home) == clean_pitches


def test_a_game_with_pitches_in_two_years_is_refused(home, clean_pitches):
    load_text(home, CLEAN)
    with pytest.raises(SabermartError, match=r"row 2, column game_date: game \d+ has pitches in both 202. and 202."):
        load_text(home, as_csv([ROWS[0] | {"game_date": "2025-06-20"}]))
    assert pitches(home) == clean_pitches


def test_a_date_with_two_readings_is_never_guessed_in_silence(home):
    def day_read(text, **options):
        notes = load_text(home, as_csv(setting(game_date=text)), **options).notes
        return str(select(home, "select distinct game_date from lake.pitches")[0][0]), len(notes)

    assert day_read("6/10/2024") == ("2024-06-10", 1)
    assert day_read("6/10/2024", date_order="day-first") == ("2024-10-06", 0)
    assert day_read("10.06.2024") == ("2024-06-10", 0)
    assert day_read("05/05/2024") == ("2024-05-05", 0)
    with pytest.raises(SabermartError, match="could be read two ways; pass --dates"):
        day_read("10/06/2024")


@pytest.mark.parametrize(("spin", "rpm"), [("2 328,5", 2328.5), ("2.328", 2328), ("845.000", 845)])
def test_three_decimals_are_thousands_only_where_nothing_else_is_possible(home, spin, rpm):
    load_text(home, as_csv(setting(woba_value="1,893", plate_z="1.893", release_spin_rate=spin), delimiter=";"))
    assert select(home, "select distinct woba_value, plate_z, release_spin_rate from lake.pitches") == [
        (1.893, 1.893, rpm)
    ]


REFUSED = {
    "a leaderboard": ("player_id,woba\n1,0.3\n", "is not pitch-level Statcast"),
    "no key": (as_csv(ROWS, SAVANT_COLUMNS[:70]), "no column at_bat_number, pitch_number"),
    "a word": (with_cell(7, release_speed="fast"), "row 7, column release_speed: 'fast' is not a number"),
    "after blank rows": ("Title\n" + with_cell(3, ax="?").replace("\r\n", "\n\n \n", 2), "row 8, column ax"),
    "a fraction": (with_cell(9, batter=1.5), "row 9, column batter: '1.5' is not a whole number"),
    "overflow": (with_cell(2, game_pk=2**31), "row 2, column game_pk: '2147483648' is too large"),
    "negative": (with_cell(2, inning=-1), "row 2, column inning: '-1' is negative"),
    "infinity": (with_cell(4, plate_x="inf"), "row 4, column plate_x: 'inf' is not a finite"),
    "no such day": (with_cell(5, game_date="2024-06-31"), "row 5, column game_date: '2024-06-31' is not a date"),
    "blank key": (with_cell(6, pitch_number=None), "row 6, column pitch_number: every row needs a value"),
    "blank count": (with_cell(6, balls="NA"), "row 6, column balls: every row needs a value"),
    "half-inning": (with_cell(3, inning_topbot="Mid"), "row 3, column inning_topbot: 'Mid' is not Top or Bot"),
    "cut off": (CLEAN[:-40], f"row {len(ROWS) + 1}: it has .* cells and the header has 119"),
    "columns that disagree": (as_csv(setting(pitcher_1=7)), "row 2, column pitcher: the file has this column twice"),
    "another header": (CLEAN + as_csv(ROWS, SAVANT_COLUMNS[::-1]), f"row {len(ROWS) + 2}, column game_date"),
    "new but partial": (as_csv(game(2), [*KEY, "game_date"]), "row 155: this pitch is new .* no column game_type"),
    "new and undated": (as_csv(game(2), [*KEY, "ax"]), "row 2: this pitch is new .* no column game_date"),
    "simulated": (as_csv(setting(is_simulated="true")), "simulated pitches cannot share a lake with real ones"),
    "too wide": (as_csv(setting(ROWS[:1], **{f"c{n}": 1 for n in range(400)})), "519 columns, and the limit is 500"),
    "one endless line": ("x" * 2_000_000, "a row far longer"),
    "an endless row": (CLEAN + "x" * 9_000_000, "a row far longer"),
    "an accent past the head": ((CLEAN + BODY * 40).encode() + BODY.encode("cp1252"), "is not utf-8 text"),
}


@pytest.mark.parametrize(("text", "message"), REFUSED.values(), ids=REFUSED)
def test_a_bad_file_is_refused_by_name_and_the_lake_is_unchanged(home, tmp_path, text, message):
    load(home, [save(tmp_path / "held.csv", game(1))])
    before = lake.fingerprint(home), files_of(home)
    (tmp_path / "bad.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    with pytest.raises(SabermartError, match=f"^{re.escape(str(tmp_path))}/bad.csv.*{message}"):
        load(home, [save(tmp_path / "good.csv", game(3, "2024-05-01")), tmp_path / "bad.csv"])
    assert (lake.fingerprint(home), files_of(home)) == before


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv.gz", gzip.compress(CLEAN.encode())[:-50], "a.csv.gz cannot be read"),
        ("a.parquet", CLEAN, "a.parquet cannot be read"),
        ("a.xlsx", b"PK", "Save it as CSV"),
        ("A.TAR.GZ", b"PK", "is an archive"),
        ("a.csv", "", "holds no pitches"),
        ("a.csv", HEADER, "holds no pitches"),
        ("a.csv", HEADER + "\n\n", "holds no pitches"),
    ],
    ids=["cut gzip", "misnamed", "workbook", "archive", "empty", "header", "header and blank"],
)
def test_a_file_with_nothing_readable_is_refused(home, name, content, message):
    with pytest.raises(SabermartError, match=message):
        load_text(home, content, name)
    assert lake.is_empty(home)


def test_rows_are_numbered_across_batches(home, monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "LINE_BYTES", 2000)
    monkeypatch.setattr(csv_file, "BATCH_ROWS", 10)
    with pytest.raises(SabermartError, match="row 153, column ax"):
        load_text(home, with_cell(150, ax="?").replace("\r\n", "\n \n", 3))
    monkeypatch.setattr("sabermart.ingest.files.BATCH_ROWS", 10)
    pq.write_table(pa.Table.from_pylist([*ROWS[:99], ROWS[99] | {"game_pk": None}]), tmp_path / "a.parquet")
    with pytest.raises(SabermartError, match="row 100, column game_pk"):
        load(home, [tmp_path / "a.parquet"])


@pytest.mark.parametrize("limit", ["FILE_BYTES", "FILE_ROWS", "MONTH_PITCHES"])
def test_limits_are_enforced(home, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 100)
    with pytest.raises(SabermartError, match="limit"):
        load_text(home, CLEAN)


def test_odd_but_real_rows_load(home):
    load_text(home, with_cell(2, balls=4, pitch_type="ZZ", events="new_event", release_speed=None, stand=None))
    assert select(home, "select pitch_type, events, release_speed from lake.pitches where balls = 4") == [
        ("ZZ", "new_event", None)
    ]


def test_loading_again_duplicates_nothing(home):
    assert load_text(home, CLEAN + BODY).changes["pitches"].rows_added == len(ROWS)
    before = lake.fingerprint(home)
    assert load_text(home, as_csv(ROWS[20:90])).changes["pitches"].rows_added == 0
    assert lake.fingerprint(home) == before


@pytest.mark.parametrize("way", ["one by one", "together", "together, spilling"])
def test_the_later_file_wins_in_the_columns_it_has(home, tmp_path, monkeypatch, way):
    paths = [
        save(tmp_path / "1.csv", setting(bat_speed=70, on_1b=5, my_note="kept")),
        save(tmp_path / "2.csv", setting(ROWS[:2], pitch_type="SL", on_1b=None), [*KEY, "pitch_type", "on_1b"]),
        save(tmp_path / "3.csv", setting(ROWS[:1], bat_speed=75), [*KEY, "bat_speed"]),
    ]
    if "spilling" in way:
        monkeypatch.setattr(transaction, "BUFFERED_BYTES", 0)
        monkeypatch.setattr(transaction, "MERGED_ROWS", 0)
    for group in [[path] for path in paths] if way == "one by one" else [paths]:
        load(home, group)
    newest = "select pitch_type, on_1b, bat_speed, my_note from lake.pitches order by -at_bat_number, -pitch_number"
    assert select(home, newest)[:3] == [("SL", None, 75, "kept"), ("SL", None, 70, "kept"), ("FF", 5, 70, "kept")]


def test_a_corrected_date_does_not_duplicate_a_game(home):
    load_text(home, CLEAN)
    load_text(home, as_csv(setting(game_date="2023-08-26")))
    assert select(home, "select game_year, count(*) from lake.pitches group by 1") == [(2023, len(ROWS))]


def test_a_file_without_runners_is_loaded_with_a_note(home):
    (note,) = load_text(home, as_csv(ROWS, [name for name in SAVANT_COLUMNS if name != "on_2b"])).notes
    assert "no column on_2b" in note
    assert select(home, "select distinct lacks_runners from lake.pitches") == [(True,)]
    load_text(home, CLEAN)
    load_text(home, as_csv(ROWS, [*KEY, "ax"]))
    assert select(home, "select distinct lacks_runners from lake.pitches") == [(False,)]


def test_folders_and_globs(home, tmp_path, capsys):
    save(tmp_path / "2024 [all]" / "june" / "a.CSV", game(1))
    save(tmp_path / "2024 [all]" / "b.csv", game(2))
    (tmp_path / "2024 [all]" / "off day.csv").write_text('""\n')
    pd.DataFrame().to_parquet(tmp_path / "2024 [all]" / "off day.parquet")
    (tmp_path / "2024 [all]" / "._b.csv").write_bytes(b"\xff")
    (tmp_path / "2024 [all]" / "notes.txt").write_text("mine")
    main(["load", str(tmp_path / "2024 [all]")])
    output = capsys.readouterr()
    assert output.out == "pitches: 308 read, 308 new\n"
    assert output.err.count("has no rows") == 2
    assert "notes.txt was skipped" in output.err and "._b.csv" not in output.err

    save(tmp_path / "day-3.csv", game(3))
    save(tmp_path / "other.csv", game(4))
    load(home, [tmp_path / "day-*.csv"])
    assert sorted(pitches_by_game(home)) == [1, 2, 3]
    # The lake itself and the games file are inside this folder.
    games = save(tmp_path / "games.csv", [{"game_pk": 1}])
    assert load(home, [tmp_path], games).changes["pitches"].rows_read == 4 * len(ROWS)


def test_naming_nothing_loadable_is_refused(home, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for arguments, message in [
        ([], "Name a Statcast file"),
        ([""], "No such file"),
        ([str(tmp_path / "*.csv")], "No such file"),
        ([str(tmp_path)], "holds no CSV or Parquet"),
        ([str(tmp_path / "pipe")], "not a regular file"),
        (["a.csv", "--encoding", "hex"], "Unknown encoding"),
    ]:
        with pytest.raises(SystemExit, match=message):
            main(["load", *arguments])


def test_games_and_players_load_without_pitches(home, tmp_path):
    games = save(tmp_path / "games.csv", [{"Game PK": 7, "is_dome": "TRUE", "temp_f": "", "unknown": 1}])
    players = save(tmp_path / "players.csv", [{"player_id": 9, "birth_date": "5/24/65", "fangraphs_id": "375.0"}])
    load(home, [], games, players)
    assert select(home, "select game_pk, is_dome, temp_f, has_challenge_feed from lake.games") == [
        (7, True, None, False)
    ]
    assert select(home, "select birth_date, fangraphs_id from lake.players") == [(date(1965, 5, 24), "375")]
    assert lake.is_empty(home)


def test_a_pitch_file_is_not_taken_for_games(home, tmp_path):
    with pytest.raises(SabermartError, match="holds pitches"):
        load(home, [], save(tmp_path / "a.csv", ROWS))


@pytest.mark.skipif(not REAL_SAMPLES.exists(), reason="needs the real sample files")
def test_every_real_layout_matches_an_independent_reading(home):
    paths = [*REAL_SAMPLES.glob("*.csv"), *REAL_SAMPLES.glob("*.parquet")]
    assert len(paths) >= 7
    load(home, paths)
    columns = [*KEY, "pitcher", "fielder_2", "release_speed"]
    held = {row[:3]: row for row in select(home, f"select {', '.join(columns)} from lake.pitches")}
    for path in paths:
        frame = pd.read_csv(path) if path.suffix == ".csv" else pd.read_parquet(path)
        assert all(held[row[:3]] == row for row in frame[columns].dropna().itertuples(index=False)), path
    assert len(select(home, "describe lake.pitches")) == len(PITCHES.columns)
