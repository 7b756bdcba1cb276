import signal
import socket
import subprocess
import sys
import threading
import time
from datetime import date

import pytest
from ingest.samples import REAL_SAMPLES, as_csv, game, pitches, pitches_by_game, save, select
from ingest.server import answer, break_off, edited, hang, listing, reset, trickle

from sabermart.cli import main
from sabermart.errors import SabermartError
from sabermart.home import Home
from sabermart.ingest import batches, lake, periods, savant, stats_api
from sabermart.ingest.coverage import Season, by_season
from sabermart.ingest.fetch import fetch
from sabermart.ingest.load import load
from sabermart.ingest.service import Patience, Service

DAY, NEXT_DAY = "2024-06-20", "2024-06-21"
WHOLE = len(game(1))


def run(home, first=DAY, last=NEXT_DAY, timeout=20, retries=1, **options):
    asked = [(date.fromisoformat(first), date.fromisoformat(last))] if first else []
    return fetch(home, asked, patience=Patience(timeout, retries, first_wait=0.01), **options)


def without_last_lines(count):
    return edited(lambda body: "".join(body.splitlines(keepends=True)[:-count]))


@pytest.fixture
def closed_port():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unused.getsockname()[1]}"


def test_fetched_games_equal_loaded_ones(home, server, tmp_path):
    server.play(DAY, 1, 2)
    server.play(NEXT_DAY, 3)
    # A column that Savant adds in the middle of the row.
    server.rows[NEXT_DAY] = [{"pitch_type": None, "seam_shift": "1.50"} | row for row in server.rows[NEXT_DAY]]
    from_files = Home(tmp_path / "from files")
    load(from_files, [save(tmp_path / f"{day}.csv", rows) for day, rows in server.rows.items()])

    assert run(home).problems == []
    assert len(pitches(home)) == 3 * WHOLE
    assert pitches(home) == pitches(from_files)
    assert select(home, "select distinct game_pk, seam_shift from lake.pitches where game_pk > 1 order by 1") == [
        (2, None),
        (3, "1.50"),
    ]


def test_games_and_players_come_too_and_blank_nothing_loaded(home, server, tmp_path):
    load(home, [], save(tmp_path / "games.csv", [{"game_pk": 2, "temp_f": 55, "roof_type": "Open"}]))
    server.play(DAY, 1, 2)
    server.listings[DAY][1]["weather"] = {"condition": "Sunny"}
    run(home)
    assert select(home, "select venue_name, roof_type, temp_f, is_dome, umpire_name from lake.games") == [
        ("Made-Up Park", None, 68, True, "Pat Plate"),
        ("Made-Up Park", "Open", 55, False, "Pat Plate"),
    ]
    assert select(home, "select count(*), min(height_in), min(birth_date) from lake.players") == [
        (12, 74, date(1995, 2, 3))
    ]


def shift_a_home_run(body):
    """A misplaced quote joins two cells, and a blank at the row's end hides the loss."""
    line = next(line for line in body.splitlines() if "home_run" in line)
    return body.replace(line, line.replace('left.",R,', 'left.,R",') + ",")


FAULTS = {
    "hang": (hang, "did not answer within 1 s"),
    "trickle": (trickle, "did not answer within 1 s"),
    "524 with status 200": (answer("error code: 524"), "Savant sent 'error code: 524'"),
    "429": (answer("", 429), "answered 429"),
    "504": (answer("Gateway Timeout", 504), "answered 504"),
    "html": (answer("<html>\n<body>Sorry, later</body></html>"), "Savant sent '<html>"),
    "empty": (answer(""), "an empty reply"),
    "error column": (answer('"error"\n"Query Timeout. Limit it"\n'), "Query Timeout"),
    "header only": (answer(as_csv([])), "no pitches"),
    "reset": (reset, "broke off"),
    "shorter than its length": (break_off, "broke off"),
    "cut mid-row, after the key": (edited(lambda body: body[:-12]), "cut off"),
    "cut between rows": (without_last_lines(1), "game 2 is cut off"),
    "one game lacking": (without_last_lines(WHOLE), "game 2 is missing"),
    "a row whose cells have shifted": (edited(shift_a_home_run), "game 1 is unreadable"),
    "unreadable value": (edited(lambda body: body.replace(",Bot,", ",Mid,", 1)), "game 1 is unreadable"),
}


@pytest.mark.parametrize(("fault", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_bad_day_is_retried_then_reported_then_fetched_by_the_rerun(home, server, fault, cause):
    server.play(DAY, 1, 2)
    server.play(NEXT_DAY, 3)
    server.faults[DAY] = [fault] * 3

    (problem,) = run(home, timeout=1 if fault in (hang, trickle) else 20).problems
    assert problem.startswith(DAY) and cause in problem
    assert server.days_asked() == [DAY, DAY, NEXT_DAY]
    (season,) = by_season(home)
    assert season.missing + season.incomplete > 0
    assert pitches_by_game(home)[3] == WHOLE
    assert fault is not hang or server.hung_up.wait(5)

    assert run(home, first=None, timeout=1 if fault in (hang, trickle) else 20).problems == []
    assert server.days_asked() == [DAY, DAY]
    assert by_season(home) == [Season(2024, 3 * WHOLE, held=3, missing=0, incomplete=0)]


def test_one_unreadable_game_does_not_cost_the_day(home, server):
    server.play(DAY, 1, 2)
    server.rows[DAY][3]["balls"] = "two"
    assert "row 5, column balls: 'two' is not a number" in run(home).problems[0]
    assert pitches_by_game(home) == {2: WHOLE}


def test_tries_that_each_lack_a_different_game_add_up(home, server):
    server.play(DAY, 1, 2)
    server.faults[DAY] = [answer(as_csv(game(1))), answer(as_csv(game(2) + game(1)[:9]))]
    assert run(home).problems == []
    assert pitches_by_game(home) == {1: WHOLE, 2: WHOLE}


def test_waits_double_and_respect_retry_after(home, server, monkeypatch):
    waits = []
    monkeypatch.setattr("sabermart.ingest.service.sleep", waits.append)
    server.play(DAY, 1)
    server.faults[DAY] = [answer("", 504), answer("", 504), answer("", 429, {"Retry-After": "30"})]
    assert fetch(home, [periods.season(2024)]).problems == []
    assert waits == [2, 4, 30]


def test_days_are_asked_for_at_once(home, server):
    both = threading.Barrier(2, timeout=10)
    for game_pk, day in enumerate([DAY, NEXT_DAY], start=1):
        server.play(day, game_pk)
        server.faults[day] = [lambda handler, body: (both.wait(), handler.send(body))]
    assert run(home, retries=0).problems == []


def test_a_rerun_asks_for_nothing_and_changes_nothing(home, server):
    server.play(DAY, 1)
    run(home)
    before, server.asked = lake.fingerprint(home), []
    assert run(home).days == 0
    assert server.asked == ["schedule"]
    assert lake.fingerprint(home) == before


def test_days_loaded_whole_from_files_are_not_fetched(home, server, tmp_path):
    server.play(DAY, 1)
    server.play(NEXT_DAY, 2)
    load(home, [save(tmp_path / "held.csv", server.rows[DAY] + server.rows[NEXT_DAY][:40])])
    run(home)
    assert server.days_asked() == [NEXT_DAY]


def test_a_day_is_fetched_again_until_its_revisions_are_in(home, server, monkeypatch):
    server.play(DAY, 1)
    for latest, expected in [(20, [DAY]), (22, [DAY]), (30, [DAY]), (30, [])]:
        monkeypatch.setattr(periods, "latest_day", lambda latest=latest: date(2024, 6, latest))
        run(home)
        assert server.days_asked() == expected


def test_with_no_arguments_a_season_is_caught_up(home, server, monkeypatch, capsys):
    server.play("2024-05-31", 1)
    server.play(DAY, 2)
    monkeypatch.setattr(periods, "latest_day", lambda: date(2024, 6, 10))
    main(["fetch", "--season", "2024"])
    assert server.days_asked() == ["2024-05-31"]
    monkeypatch.setattr(periods, "latest_day", lambda: date(2024, 6, 25))
    main(["fetch"])
    assert server.days_asked() == [DAY]
    assert capsys.readouterr().out.endswith(f"days: 1, games: 1, pitches: {WHOLE}\n")


def test_refresh_replaces_a_revised_game_whose_pitches_were_renumbered(home, server):
    server.play(DAY, 1)
    server.rows[DAY].insert(0, server.rows[DAY][0] | {"pitch_number": 4})
    run(home)
    server.rows[DAY] = [row | {"pitch_type": "SI"} for row in game(1)]
    run(home, refresh=True)
    assert select(home, "select pitch_type, count(*) from lake.pitches group by 1") == [("SI", WHOLE)]


def test_a_failed_refresh_keeps_the_whole_game_and_is_tried_again(home, server):
    server.play(DAY, 1)
    run(home)
    before = pitches(home)
    server.faults[DAY] = [without_last_lines(50)] * 2
    assert run(home, refresh=True).problems
    assert pitches(home) == before
    assert run(home).days == 1


def test_postponed_cancelled_and_live_games_are_not_owed(home, server):
    server.play(DAY, 1)
    server.listings[DAY] += [
        listing(2, NEXT_DAY, code="D", state="Postponed"),
        listing(3, DAY, code="C", state="Cancelled"),
        listing(4, DAY, code="U", state="Suspended"),
        listing(5, DAY, game_type="A"),
    ]
    server.rows[DAY] += game(4, half_innings=6)
    assert run(home, last=DAY).problems == []
    assert pitches_by_game(home) == {1: WHOLE}
    server.play(NEXT_DAY, 2)
    assert run(home).problems == []
    assert by_season(home) == [Season(2024, 2 * WHOLE, held=2, missing=0, incomplete=0)]


@pytest.mark.parametrize("first", [DAY, "2024-08-26"])
def test_a_resumed_game_is_fetched_under_the_day_it_began(home, server, first):
    server.play(DAY, 1)
    server.listings["2024-08-26"] = [listing(1, DAY, resumedFromDate=DAY)]
    assert run(home, first, "2024-08-26").problems == []
    assert server.days_asked() == [DAY]
    assert select(home, "select game_pk, game_date from lake.games") == [(1, date(2024, 6, 20))]


@pytest.mark.parametrize("mark", [{"state": "Completed Early: Rain"}, {"linescore": {"currentInning": 6}}])
def test_a_shortened_game_is_whole(home, server, mark):
    server.rows[DAY], server.listings[DAY] = game(1, half_innings=11), [listing(1, DAY, **mark)]
    assert run(home).problems == []


@pytest.mark.parametrize("day", ["2024-03-16", "2019-03-16"])
def test_spring_games_that_savant_lacks_are_asked_for_once(home, server, day):
    server.play(day, 1, game_type="S")
    server.listings[day].append(listing(2, day, "S"))
    assert run(home, day, day).problems == run(home, day, day).problems == []
    assert server.days_asked() == [day]
    assert by_season(home) == [Season(int(day[:4]), WHOLE, held=1, missing=0, incomplete=0)]


def days_asked_on(home, server, monkeypatch, latest):
    monkeypatch.setattr(periods, "latest_day", lambda: date.fromisoformat(latest))
    run(home)
    return server.days_asked()


@pytest.mark.parametrize("column", ["arm_angle", "release_spin_rate"])
def test_a_day_that_lacks_a_late_column_is_asked_for_until_it_comes(home, server, monkeypatch, column):
    server.play(DAY, 1)
    server.play(NEXT_DAY, 2)
    whole, server.rows[NEXT_DAY] = server.rows[NEXT_DAY], [row | {column: None} for row in server.rows[NEXT_DAY]]
    assert days_asked_on(home, server, monkeypatch, "2024-06-26") == [DAY, NEXT_DAY]
    assert days_asked_on(home, server, monkeypatch, "2024-06-27") == [NEXT_DAY]
    server.rows[NEXT_DAY] = whole
    assert days_asked_on(home, server, monkeypatch, "2024-06-28") == [NEXT_DAY]
    assert days_asked_on(home, server, monkeypatch, "2024-06-29") == []
    assert select(home, f"select count({column}) from lake.pitches") == [(2 * WHOLE,)]


def test_a_column_that_never_comes_is_awaited_for_two_weeks(home, server, monkeypatch):
    server.play(DAY, 1)
    server.rows[DAY] = [row | {"arm_angle": None} for row in server.rows[DAY]]
    for latest, expected in [("06-26", [DAY]), ("07-03", [DAY]), ("08-01", [DAY]), ("08-02", [])]:
        assert days_asked_on(home, server, monkeypatch, f"2024-{latest}") == expected


def test_a_game_that_savant_never_completes_is_accepted_after_three_dates(home, server, monkeypatch):
    server.play(DAY, 1, 2)
    server.rows[DAY] = server.rows[DAY][:-50]
    for latest in ["06-21", "06-22", "06-23", "08-01", "08-01", "08-01", "08-02", "08-03", "08-03"]:
        assert DAY in days_asked_on(home, server, monkeypatch, f"2024-{latest}")
    fetched = run(home)
    assert (fetched.days, fetched.problems) == (0, [])
    assert by_season(home) == [Season(2024, 2 * WHOLE - 50, held=2, missing=0, incomplete=1)]
    server.rows[DAY] = game(1) + game(2)
    run(home, refresh=True)
    assert pitches_by_game(home) == {1: WHOLE, 2: WHOLE}


def test_a_game_can_be_accepted_at_once(home, server, capsys):
    server.play(DAY, 1)
    server.listings[DAY].append(listing(2, DAY))
    with pytest.raises(SystemExit, match="--accept"):
        main(["fetch", "--season", "2024", "--retries", "0"])
    with pytest.raises(SystemExit, match="game 3 is not in the schedule"):
        main(["fetch", "--accept", "3"])
    main(["fetch", "--accept", "2"])
    assert "Game 2 is accepted" in capsys.readouterr().err
    assert run(home).days == 0


def test_the_request_has_every_field_that_pybaseball_fills_in(server, monkeypatch, tmp_path):
    monkeypatch.setenv("PYBASEBALL_CACHE", str(tmp_path))
    import pybaseball

    monkeypatch.setattr("pybaseball.datasources.statcast.ROOT_URL", server.url)
    queries, reply_to = [], server.reply_to
    server.reply_to = lambda path, query: (queries.append((path, query)), reply_to(path, query))[1]
    pybaseball.statcast(DAY, DAY, verbose=False, parallel=False)
    savant.pitches(Service("Savant", server.url, Patience()), date.fromisoformat(DAY))
    theirs, ours = queries
    assert ours == theirs


def review(is_overturned, review_type="MJ"):
    details = {"reviewType": review_type, "isOverturned": is_overturned, "challengeTeamId": 141}
    return {"reviewDetails": details | {"player": {"id": 543807, "fullName": "Cat Cher"}}}


def test_challenges_take_savants_pitch_numbers_and_survive_a_failed_feed(home, server):
    day, pitch = "2026-06-10", {"isPitch": True, "type": "pitch"}
    automatic_ball = {"isPitch": False, "type": "no_pitch", "details": {"call": {"code": "VP"}, "isBall": True}}
    pickoff = {"isPitch": False, "type": "pickoff", **review(True, "MA")}
    server.play(day, 1, 2)
    server.plays[1] = [
        {"about": {"atBatIndex": 0}, "playEvents": [automatic_ball, pickoff, pitch | review(True), pitch]},
        {"about": {"atBatIndex": 1}, "playEvents": [pitch, pitch, pitch, pickoff], **review(False)},
        {"about": {"atBatIndex": 2}, "playEvents": [pitch], **review(True, "MF")},
    ]
    server.faults[2] = [answer("{}")] * 2
    assert "no play-by-play for game 2" in run(home, day, day).problems[0]
    assert select(home, "from lake.challenges") == [
        (1, 1, 2, True, 141, 543807, "Cat Cher"),
        (1, 2, 3, False, 141, 543807, "Cat Cher"),
    ]
    assert select(home, "select has_challenge_feed from lake.games") == [(True,), (False,)]

    del server.plays[1]
    assert run(home, first=None).problems == []
    assert select(home, "from lake.challenges") == []
    assert select(home, "select has_challenge_feed from lake.games") == [(True,), (True,)]


def test_games_loaded_from_files_get_only_their_play_by_play(home, server, tmp_path):
    day = "2026-06-10"
    server.play(day, 1)
    load(home, [save(tmp_path / "held.csv", server.rows[day])])
    run(home, day, day)
    assert server.asked == ["schedule", 1, "people"]


@pytest.mark.parametrize("service", ["SAVANT", "STATSAPI"])
def test_no_network_is_said_without_waiting(home, server, closed_port, monkeypatch, service):
    monkeypatch.setattr("sabermart.ingest.service.sleep", pytest.fail)
    monkeypatch.setenv(f"SABERMART_{service}_URL", closed_port)
    server.play(DAY, 1)
    with pytest.raises(SystemExit, match=r"Cannot reach .*Check your network"):
        main(["fetch", "--season", "2024"])


def test_it_stops_asking_a_service_that_is_down(home, server):
    for day in range(10, 30):
        server.play(f"2024-06-{day}", day)
        server.faults[f"2024-06-{day}"] = [answer("", 503)] * (day > 10)
    with pytest.raises(SabermartError, match="Stopped after 8 failed days: Savant answered 503"):
        run(home, "2024-06-01", "2024-06-30", retries=0, jobs=1)
    assert len(server.days_asked()) == 1 + batches.FAILED_DAYS_IN_A_ROW
    assert pitches_by_game(home) == {10: WHOLE}


def test_a_broken_schedule_stops_it_and_broken_players_are_reported(home, server):
    server.play(DAY, 1)
    server.faults = {"schedule": [answer("<html>")] * 2, "people": [answer("", 500)] * 2, DAY: []}
    with pytest.raises(SabermartError, match="No schedule"):
        run(home)
    assert run(home).problems == ["players: the MLB Stats API answered 500"]
    assert run(home).problems == []
    assert select(home, "select count(*) from lake.players") == [(12,)]


def test_a_missing_game_ends_the_command_with_an_error(home, server, capsys):
    server.play(DAY, 1)
    server.listings[DAY].append(listing(2, DAY))
    with pytest.raises(SystemExit, match="Not everything arrived"):
        main(["fetch", "--start", DAY, "--end", DAY, "--retries", "0"])
    assert capsys.readouterr().err == f"{DAY}: game 2 is missing\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "follows nothing yet"),
        (["--season", "24"], "not 24"),
        (["--end", DAY], "needs a --start"),
        (["--start", NEXT_DAY, "--end", DAY], "is before"),
    ],
)
def test_bad_arguments_are_refused_before_any_request(home, server, arguments, message):
    with pytest.raises(SystemExit, match=message):
        main(["fetch", *arguments])
    assert server.asked == []


def test_a_simulated_lake_is_not_fetched_into(home, server, tmp_path):
    load(home, [save(tmp_path / "league.csv", [row | {"is_simulated": True} for row in game(1)])])
    with pytest.raises(SabermartError, match="simulated league"):
        run(home)


def test_ctrl_c_ends_a_hung_request(home, server):
    server.play(DAY, 1)
    server.play(NEXT_DAY, 2)
    server.faults[NEXT_DAY] = [hang]
    command = [sys.executable, "-m", "sabermart", "fetch", "--season", "2024", "--jobs", "1"]
    process = subprocess.Popen(
        command,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        while NEXT_DAY not in server.asked and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        assert process.wait(20) == 130
    finally:
        process.kill()
    assert pitches_by_game(home) == {1: WHOLE}


@pytest.mark.skipif(not REAL_SAMPLES.exists(), reason="needs the real sample files")
def test_recorded_replies_are_understood(home, server):
    day, recorded = "2024-07-01", REAL_SAMPLES / "statsapi"
    (day_file,) = REAL_SAMPLES.glob(f"*{day}.csv")
    replies = {day: day_file, "schedule": recorded / f"schedule_{day}.json", "people": recorded / "people_660271.json"}
    for subject, path in [*replies.items(), (744914, recorded / "feed_live_744914.json")]:
        server.faults[subject] = [answer(path.read_text("utf-8"))]
    assert run(home, day, day).problems == []
    assert by_season(home) == [Season(2024, len(day_file.read_bytes().splitlines()) - 1, 3, missing=0, incomplete=0)]
    assert select(home, "select height_in, bats, throws from lake.players") == [(76, "L", "R")]
    assert stats_api.challenges(Service("the feed", server.url, Patience()), 744914) == []
