import csv
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import uuid
from contextlib import contextmanager
from datetime import UTC, date, datetime
from decimal import Decimal
from pathlib import Path

import duckdb
import pyarrow.parquet as pq
import pytest
from adbc_driver_postgresql import dbapi

from sabermart.cli import main
from sabermart.commands import export as export_command
from sabermart.home import Home

PASSWORD = "hunter2secret"
WAREHOUSE = r"""
    create table games as select 1 as game_pk, false as is_simulated;
    create table players as from (values (1, 'José "Pepe" O''Peña, Jr.'), (2, '=1+1'), (3, null)) t(player_id, name);
    create table pitches as
        select 1 as game_pk, range as pitch_number, 2 as pitcher_id, -0.5::double as run_value from range(3);
    create table table_keys as
        from (values ('players', 'player_id', 1), ('pitches', 'pitch_number', 2), ('pitches', 'game_pk', 1))
        t(table_name, column_name, position);
    comment on table players is 'One row per player.';
    comment on column players.name is 'The player''s name; 100% \ text, $1.';
"""
PLAYERS = [(1, 'José "Pepe" O\'Peña, Jr.'), (2, "=1+1"), (3, None)]


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SABERMART_HOME", str(tmp_path))
    return Home(tmp_path)


@pytest.fixture(autouse=True)
def publish(home):
    """Publishes the small warehouse now, and again with `changes` when called."""

    def run(changes=""):
        home.published.unlink(missing_ok=True)
        with duckdb.connect(home.published) as connection:
            connection.execute(WAREHOUSE + changes)

    run()
    return run


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Peña's exports" / "new"


def export(*arguments):
    main(["export", *map(str, arguments)])


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def after_each_table(monkeypatch, action):
    monkeypatch.setattr(export_command, "report", lambda table, rows: action(table.name))


def test_parquet_holds_every_table_unchanged_with_its_description(folder):
    export("parquet", folder)
    assert {path.stem for path in folder.iterdir()} == {"games", "players", "pitches", "table_keys", "_sabermart"}
    assert [tuple(row.values()) for row in pq.read_table(folder / "players.parquet").to_pylist()] == PLAYERS
    manifest = json.loads((folder / "_sabermart.json").read_bytes())
    assert manifest["pitches.parquet"]["key"] == ["game_pk", "pitch_number"]
    assert manifest["players.parquet"]["description"] == "One row per player."
    assert manifest["players.parquet"]["columns"][1]["description"].startswith("The player's name")


def test_csv_keeps_formulas_as_text_and_numbers_as_numbers(folder):
    export("csv", folder)
    players = list(csv.reader((folder / "players.csv").read_text(encoding="utf-8").splitlines()))
    assert players == [["player_id", "name"], ["1", PLAYERS[0][1]], ["2", "'=1+1"], ["3", ""]]
    assert (folder / "pitches.csv").read_text().splitlines()[1] == "1,0,2,-0.5"


def test_exporting_again_replaces_only_the_chosen_tables(folder, publish, capsys):
    export("csv", folder)
    export("parquet", folder)
    (folder / "notes.txt").write_text("mine")
    before = contents(folder)
    publish("delete from players; delete from pitches")
    export("csv", folder, "--table", "players")
    after = contents(folder)
    assert {name for name in before | after if before.get(name) != after.get(name)} == {
        "players.csv",
        "_sabermart.json",
    }
    assert "earlier export wrote them: games, pitches, table_keys." in capsys.readouterr().out
    export("csv", folder)
    assert len((folder / "pitches.csv").read_text().splitlines()) == 1


@pytest.mark.parametrize(
    ("name", "expected"), [("players.csv", "not written by an export"), ("_sabermart.json", "damaged")]
)
def test_a_users_own_file_is_never_overwritten(folder, name, expected):
    folder.mkdir(parents=True)
    (folder / name).write_text("mine")
    with pytest.raises(SystemExit, match=expected):
        export("csv", folder)
    assert contents(folder) == {name: b"mine"}


def test_an_interrupted_export_leaves_the_folder_as_it_was(folder, publish, monkeypatch):
    export("parquet", folder)
    before = contents(folder)
    publish("delete from games")
    after_each_table(monkeypatch, lambda name: name == "players" and sys.exit("interrupted"))
    with pytest.raises(SystemExit, match="interrupted"):
        export("parquet", folder)
    assert contents(folder) == before


def test_simulated_files_are_labelled(folder, publish, capsys):
    publish("update games set is_simulated = true")
    export("csv", folder, "--table", "players")
    assert "Simulated" in capsys.readouterr().err
    assert json.loads((folder / "_sabermart.json").read_bytes())["players.csv"]["description"].startswith("Simulated")


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["csv", "out", "--table", "player"], "Did you mean players"),
        (["csv", "out", "--schema", "bi"], "go with `postgres`"),
        (["csv", ""], "takes a local folder"),
        (["csv", "sabermart.duckdb"], "is a file"),
        (["parquet", "lake/pitches"], "warehouse's own folders"),
    ],
)
def test_bad_arguments_write_nothing(home, monkeypatch, arguments, expected):
    monkeypatch.chdir(home.root)
    with pytest.raises(SystemExit, match=expected):
        export(*arguments)
    assert list(home.root.iterdir()) == [home.published]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture(scope="module")
def server():
    """The host and port of a throwaway PostgreSQL server that asks for a password."""
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not initdb:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("no PostgreSQL server is installed")
    # The server refuses to run as root, and no other user can enter pytest's own temporary folders.
    user = "postgres" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as root:
        Path(root, "password").write_text(PASSWORD)
        if user:
            shutil.chown(root, user)
            shutil.chown(Path(root, "password"), user)

        def run(program, *arguments):
            command = [Path(initdb).resolve().with_name(program), "--pgdata=data", *arguments]
            subprocess.run(command, cwd=root, user=user, check=True, stdout=subprocess.DEVNULL)

        port = free_port()
        run("initdb", "-U", "admin", "--pwfile=password", "-A", "scram-sha-256", "-E", "UTF8", "--no-locale", "-N")
        run("pg_ctl", "start", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k '' -F")
        try:
            yield f"127.0.0.1:{port}"
        finally:
            run("pg_ctl", "stop", "-m", "immediate")


@contextmanager
def session(url):
    with dbapi.connect(url, autocommit=True) as connection, connection.cursor() as cursor:

        def run(*statements):
            for statement in statements:
                cursor.execute(statement)
            return cursor.fetchall() if statements[-1].lstrip().startswith("select") else None

        yield run


@pytest.fixture
def url(server):
    name = f"test_{uuid.uuid4().hex}"
    with session(f"postgresql://admin:{PASSWORD}@{server}/postgres") as sql:
        sql(f"create database {name}")
    return f"postgresql://admin:{PASSWORD}@{server}/{name}"


@pytest.fixture
def sql(url):
    with session(url) as run:
        yield run


def indexes(sql, table):
    definitions = sql(f"select indexdef from pg_indexes where tablename = '{table}'")
    return sorted(("UNIQUE" in text, text.split("btree ")[1]) for (text,) in definitions)


def test_postgres_gets_rows_keys_indexes_and_comments_once(url, sql, capsys):
    for _ in range(2):
        export("postgres", url)
        assert sql("select * from sabermart.players order by 1") == PLAYERS
        assert indexes(sql, "pitches") == [(False, "(pitcher_id)"), (True, "(game_pk, pitch_number)")]
        assert indexes(sql, "players") == [(True, "(player_id)")]
        assert sql("select col_description('sabermart.players'::regclass, 2)") == [
            (r"The player's name; 100% \ text, $1.",)
        ]
        assert sql("select obj_description('sabermart.players'::regclass)")[0][0].startswith("One row per player.")
    printed = "".join(capsys.readouterr())
    assert "3  players" in printed
    assert PASSWORD not in printed


def test_postgres_keeps_every_type_and_odd_names(url, sql, publish):
    values = {
        "true": True,
        "(-5)::tinyint": -5,
        "4000000000::uinteger": 4_000_000_000,
        "(10::hugeint ** 20)::hugeint": 10**20,
        "(-12.050)::decimal(9, 3)": Decimal("-12.05"),
        "0.5::float": 0.5,
        "1e-26": 1e-26,
        "date '2024-07-01'": date(2024, 7, 1),
        "timestamp '2024-07-01 19:05'": datetime(2024, 7, 1, 19, 5),
        "timestamptz '2024-07-01 19:05Z'": datetime(2024, 7, 1, 19, 5, tzinfo=UTC),
        "'L'::enum('L', 'R')": "L",
        "[1.5, 2.5]": "[1.5, 2.5]",
    }
    columns = ", ".join(f'{literal} as "Odd ""{index}"""' for index, literal in enumerate(values))
    publish(f'create table "Order" as select {columns}; update games set is_simulated = true; delete from pitches')
    export("postgres", url, "--schema", 'My "BI"; --')
    table = '"My ""BI""; --"."Order"'
    sql(f"create view mine as select * from {table}")  # would stop any needless change of type
    export("postgres", url, "--schema", 'My "BI"; --')
    [row] = sql("select * from mine")
    # The driver reads numerics as text.
    assert [*row[:3], int(row[3]), Decimal(row[4]), *row[5:]] == list(values.values())
    assert sql(f"select obj_description('{table}'::regclass)")[0][0].startswith("Simulated data.")


def test_views_grants_and_indexes_outlive_an_export(url, sql, publish):
    export("postgres", url)
    reader = f"reader_{uuid.uuid4().hex}"
    sql(
        f"create role {reader}",
        f"grant select on sabermart.players to {reader}",
        "create view roster as select name from sabermart.players",
        "create materialized view frozen as select name from sabermart.players",
        "create index on sabermart.players (name)",
        "create table sabermart.notes as select 'mine'::text as note",
    )
    publish("delete from players; insert into players values (9, 'New'); alter table players add age int default 30")
    export("postgres", url)
    assert sql("select * from sabermart.players") == [(9, "New", 30)]
    assert sql("select * from roster") == [("New",)]
    assert sql("select count(*) from frozen") == [(3,)]
    assert sql(f"select has_table_privilege('{reader}', 'sabermart.players', 'select')") == [(True,)]
    assert (False, "(name)") in indexes(sql, "players")
    assert sql("select * from sabermart.notes") == [("mine",)]


def test_changed_types_and_keys_are_followed(url, sql, publish, capsys):
    export("postgres", url)
    publish("""
        drop table players;
        create table players as from (values ('a', 'Al'), ('a', 'Bo'), (null, 'Cy')) t(player_id, name);
        update table_keys set column_name = 'name' where table_name = 'players';
        drop table pitches;
    """)
    export("postgres", url)
    assert sql("select * from sabermart.players order by name") == [("a", "Al"), ("a", "Bo"), (None, "Cy")]
    assert indexes(sql, "players") == [(False, "(player_id)"), (True, "(name)")]
    assert "earlier export wrote them: pitches." in capsys.readouterr().out
    assert sql("select count(*) from sabermart.pitches") == [(3,)]


def test_readers_see_the_previous_export_unblocked_and_a_second_writer_is_refused(url, sql, publish, monkeypatch):
    export("postgres", url)
    publish("delete from pitches; delete from players")
    count = "select (select count(*) from sabermart.pitches) + (select count(*) from sabermart.players)"
    seen = []

    def look(name):
        seen.extend(sql("set lock_timeout = '2s'", count))
        with pytest.raises(SystemExit, match="Another export"):
            export("postgres", url)

    after_each_table(monkeypatch, look)
    export("postgres", url)
    assert seen == [(6,)] * 4
    assert sql(count) == [(0,)]


@pytest.mark.parametrize(
    ("users_work", "next_build", "expected"),
    [
        (
            ["drop table sabermart.players", "create table sabermart.players as select 1 as player_id"],
            "",
            "not created",
        ),
        (["drop table sabermart.players", "create view sabermart.players as select 1 as player_id"], "", "not created"),
        (["alter table sabermart.players add note text default 'mine'"], "", "would empty them: note"),
        (["create table notes (id int references sabermart.players on delete cascade)"], "", "could change notes"),
        (
            ["create view roster as select player_id from sabermart.players"],
            "alter table players alter player_id type bigint",
            "changed nothing.\n.*view roster",
        ),
        (["select 1"], "insert into players values (1, 'Twice')", "changed nothing.\n.*duplicate key"),
    ],
)
def test_a_refused_export_changes_nothing(url, sql, publish, users_work, next_build, expected):
    export("postgres", url)
    before = sql(*users_work, "select * from sabermart.players")
    publish(f"delete from pitches; {next_build}")
    with pytest.raises(SystemExit, match=expected) as failure:
        export("postgres", url)
    assert len(str(failure.value).splitlines()) <= 2
    assert sql("select * from sabermart.players") == before
    assert sql("select count(*) from sabermart.pitches") == [(3,)]


def test_an_ordinary_user_needs_only_a_schema_and_pgpassword(url, sql, monkeypatch):
    user = f"analyst_{uuid.uuid4().hex}"
    sql(f"create user {user} password 'p@ss/word'", f"create schema given authorization {user}")
    monkeypatch.setenv("PGPASSWORD", "p@ss/word")
    users_url = url.replace(f"admin:{PASSWORD}", user)
    export("postgres", users_url, "--schema", "given")
    assert sql("select count(*) from given.players") == [(3,)]
    with pytest.raises(SystemExit, match="permission denied"):
        export("postgres", users_url)
    with pytest.raises(SystemExit, match="1 to 63 bytes"):
        export("postgres", users_url, "--schema", "é" * 32)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("postgres postgresql://admin:wrong{password}@{server}/postgres", "password authentication failed"),
        ("postgres postgresql://admin:{password}@{server}/absent", 'database "absent" does not exist'),
        ("postgres postgresql://admin:{password}%zz@{server}/postgres", "percent-encoded"),
        ("postgres postgresql://admin:a@{password}@{server}/postgres", "percent-encoded"),
        ("postgres postgresql://admin:1/{password}@{server}/postgres", "percent-encoded"),
        ("postgres postgresql://admin@{server}/postgres?password=a&{password}", "percent-encoded"),
        ("postgres mysql://admin:{password}@{server}/postgres", "Give a URL like"),
        ("parquet postgresql://admin:{password}@{server}/postgres", "takes a local folder"),
        ("postgresql://admin:{password}@{server}/postgres", "choose from parquet"),
    ],
)
def test_no_failure_prints_the_password(server, home, monkeypatch, capfd, arguments, expected):
    monkeypatch.chdir(home.root)
    with pytest.raises(SystemExit) as failure:
        export(*arguments.format(password=PASSWORD, server=server).split())
    printed = str(failure.value) + "".join(capfd.readouterr())
    assert expected in printed
    assert PASSWORD not in printed


def test_files_need_no_postgres_driver_and_postgres_says_how_to_get_it(folder):
    script = f"""
import sys
sys.modules["adbc_driver_postgresql"] = None
from sabermart.cli import main
main(["export", "csv", {str(folder)!r}])
main(["export", "postgres", "unused"])
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "Exported 4 tables" in result.stdout
    assert result.stderr.startswith("sabermart: PostgreSQL needs its driver")
