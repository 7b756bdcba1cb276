import itertools
import shutil
import signal
import subprocess
import sys

import pytest
from ingest import faults
from ingest.samples import files_of, game, pitches_by_game, save, select

from sabermart.cli import main
from sabermart.ingest import lake
from sabermart.ingest.load import load

WHOLE = len(game(1))
# Each fault, how its process ends, and the fewest points at which it must have struck.
FAULTS = [
    (faults.kill, -signal.SIGKILL, 10),
    (faults.fill_disk, faults.REFUSED_CLEARLY, 6),
    (faults.kill_mid_file, -signal.SIGXFSZ, 3),
    (faults.fill_disk_mid_file, faults.REFUSED_CLEARLY, 3),
]


def strikes(home, arguments, fault, ending, least, step=1):
    """Yield after each faulty run from the home as it is now. Each rerun must then end as a clean run does."""
    start = shutil.copytree(home.root, home.root.with_name("start"))
    main(arguments)
    finished = lake.fingerprint(home), files_of(home)
    for count in itertools.count():
        shutil.rmtree(home.root)
        shutil.copytree(start, home.root)
        exit_code = faults.run_with_fault(arguments, fault, count * step)
        if exit_code == 0:
            break
        assert exit_code == ending
        yield
        main(arguments)
        assert (lake.fingerprint(home), files_of(home)) == finished
    assert count >= least


@pytest.mark.parametrize(("fault", "ending", "least"), FAULTS)
def test_a_struck_load_adds_everything_or_nothing(home, tmp_path, fault, ending, least):
    load(home, [save(tmp_path / "held.csv", game(1))])
    more = save(tmp_path / "more.csv", game(2) + game(3, "2024-07-20"))
    games = save(tmp_path / "games.csv", [{"game_pk": 2}])
    for _ in strikes(home, ["load", str(more), "--games", str(games)], fault, ending, least):
        state = select(home, "select count(vx0), (select count(*) from lake.games) from lake.pitches")
        assert state in ([(WHOLE, 0)], [(3 * WHOLE, 1)])


def test_a_killed_first_load_leaves_an_empty_lake_or_a_full_one(home, tmp_path):
    home.root.mkdir()
    for _ in strikes(home, ["load", str(save(tmp_path / "a.csv", game(1)))], faults.kill, -signal.SIGKILL, 6):
        assert pitches_by_game(home) in ({}, {1: WHOLE})


@pytest.mark.parametrize(("fault", "ending", "least"), FAULTS)
def test_a_struck_fetch_leaves_only_whole_games(home, server, tmp_path, fault, ending, least):
    load(home, [save(tmp_path / "held.csv", game(1, "2026-06-01"))])
    server.play("2026-06-10", 2)
    server.play("2026-06-11", 3)
    arguments = ["fetch", "--start", "2026-06-10", "--end", "2026-06-11", "--jobs", "1"]
    step = {faults.kill: 3, faults.fill_disk: 3}.get(fault, 1)
    for _ in strikes(home, arguments, fault, ending, least, step):
        held = pitches_by_game(home)
        assert held in [dict.fromkeys(range(1, last + 1), WHOLE) for last in (1, 2, 3)]
        assert select(home, "select count(*) from lake.games where has_challenge_feed") == [(len(held) - 1,)]


def test_a_second_writer_is_told_to_wait(home, tmp_path):
    commands = [["load", str(save(tmp_path / "a.csv", game(1)))], ["fetch", "--season", "2024"]]
    hold = "from sabermart.home import Home\nwith Home.from_environment().writing():\n print(flush=True)\n input()"
    with subprocess.Popen([sys.executable, "-c", hold], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        for command in commands:
            with pytest.raises(SystemExit, match="Another load, fetch or build is writing"):
                main(command)
        writer.kill()
    main(commands[0])
    assert pitches_by_game(home) == {1: WHOLE}
