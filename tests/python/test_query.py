import csv
import io
import json
import subprocess
import sys

import duckdb
import pytest

from sabermart import published
from sabermart.cli import main
from sabermart.home import Home
from sabermart.output import print_table


def publish(home, name="José Ramírez", is_simulated=False):
    draft = home.root / "draft.duckdb"
    with duckdb.connect(draft) as connection:
        connection.execute("create table games as select 1 as game_pk, ? as is_simulated", [is_simulated])
        connection.execute("create table players as select 7 as player_id, ? as name", [name])
    draft.replace(home.published)


@pytest.fixture
def home(tmp_path, monkeypatch):
    home = Home(tmp_path / "Peña's wärehouse")
    home.root.mkdir()
    monkeypatch.setenv("SABERMART_HOME", str(home.root))
    publish(home)
    return home


@pytest.fixture
def query(home, capsys):
    def run(sql, output_format="table"):
        main(["query", sql, "--format", output_format])
        return capsys.readouterr()

    return run


def parse_csv(text):
    return list(csv.reader(io.StringIO(text, newline="")))


def test_table_aligns_numbers_and_leaves_null_blank(capsys):
    rows = [("Peña", 5, 1 / 3, 0.12345, 1e-26, True), ("Li", 120, None, 2.5, 3e-9, False)]
    print_table(["name", "n", "woba", "rounded", "tiny", "ok"], iter(rows))
    assert capsys.readouterr().out.splitlines() == [
        "name    n   woba  rounded   tiny  ok",
        "----  ---  -----  -------  -----  -----",
        "Peña    5  0.333  0.12345  1e-26  true",
        "Li    120         2.50000  3e-09  false",
    ]


def test_table_shows_control_characters_as_text(query):
    assert query("select chr(27) || '[2J' || chr(10) as name").out.splitlines()[2] == r"\x1b[2J\n"


def test_no_rows_still_gives_a_well_formed_answer(query):
    sql = "from players where false"
    assert query(sql).out.split() == ["player_id", "name", "---------", "----"]
    assert parse_csv(query(sql, "csv").out) == [["player_id", "name"]]
    assert json.loads(query(sql, "json").out) == []


def test_only_the_table_is_cut_short_and_it_says_so(query):
    sql = "from range(25000)"
    table = query(sql)
    assert len(table.out.splitlines()) == 1002
    assert "first 1,000 rows" in table.err
    assert query("from range(1000)").err == ""
    assert parse_csv(query(sql, "csv").out)[1:] == [[str(number)] for number in range(25000)]
    assert len(json.loads(query(sql, "json").out)) == 25000


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", "  =1"])
def test_csv_keeps_formulas_as_text_and_numbers_as_numbers(home, query, text):
    publish(home, name=text)
    answer = query('select name, -1.5::double as "=luck", null as empty from players', "csv")
    assert parse_csv(answer.out) == [["name", "'=luck", "empty"], ["'" + text, "-1.5", ""]]


def test_json_is_strict_and_loses_no_column(query):
    sql = "select name, 1.50 as a, 'nan'::double as a, ['inf'::double] as b, date '2024-07-01' as day from players"
    assert json.loads(query(sql, "json").out) == [
        {"name": "José Ramírez", "a": 1.5, "a_1": None, "b": [None], "day": "2024-07-01"}
    ]


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ("show tables", "players"),
        ("describe players", "player_id"),
        ("pivot players on name using sum(player_id)", "José Ramírez"),
        ("explain from players", "players"),
        ("-- a comment\nselect name from players;\n", "José Ramírez"),
    ],
)
def test_every_way_of_reading_works(query, sql, expected):
    answer = query(sql).out
    assert expected in answer
    assert r"\n" not in answer


def test_sql_can_come_from_standard_input(query, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"select name from players")))
    assert "José Ramírez" in query("-").out


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ("selec 1", "syntax error"),
        ("from player", 'Did you mean "players"'),
        ("select nam from players", '"name"'),
        ("select name::int from players", "Could not convert"),
        ("", "one SQL statement"),
        ("select 1; select 2", "one SQL statement"),
        ("delete from players", "read-only"),
        ("copy players to 'players.csv'", "read-only"),
        ("select 'caf\udce9'", "UTF-8"),
    ],
)
def test_bad_sql_gets_a_short_message(query, sql, expected, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match=expected) as failure:
        query(sql)
    assert len(str(failure.value).splitlines()) <= 2


def test_simulated_data_is_labelled_beside_the_output(home, query):
    assert query("select 1").err == ""
    publish(home, is_simulated=True)
    answer = query("select 1 as one", "json")
    assert "Simulated" in answer.err
    assert json.loads(answer.out) == [{"one": 1}]


def test_a_missing_or_damaged_file_says_how_to_build(home, query):
    home.published.unlink()
    with pytest.raises(SystemExit, match=r"(?s)Nothing is published.*sabermart build"):
        query("select 1")
    assert not home.published.exists()
    home.published.write_text("not a database")
    with pytest.raises(SystemExit, match=r"Cannot open.*sabermart build"):
        query("select 1")


def test_connection_cannot_write_or_download(home):
    with published.connect(home) as connection:
        assert connection.execute("select current_setting('autoinstall_known_extensions')").fetchall() == [(False,)]
        with pytest.raises(duckdb.Error, match="read-only"):
            connection.execute("delete from players")


def test_an_open_reader_keeps_its_build_while_a_new_reader_sees_the_next(home):
    with published.connect(home) as old:
        publish(home, name="Next Build")
        with published.connect(home) as new:
            assert new.execute("select name from players").fetchall() == [("Next Build",)]
        assert old.execute("select name from players").fetchall() == [("José Ramírez",)]


def test_query_imports_nothing_slow(home):
    script = "import sys; from sabermart.cli import main; main(['query', 'from players']); print(*sys.modules)"
    answer = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    words = set(answer.stdout.split())
    assert "Ramírez" in words
    assert not words & {"pandas", "pyarrow", "numpy", "dbt", "xgboost", "catboost"}
