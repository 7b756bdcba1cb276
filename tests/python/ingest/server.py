"""A loopback server that speaks as Savant and the Stats API do, and fails as they do."""

import json
import threading
from collections import defaultdict
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from ingest.samples import as_csv, game


def listing(game_pk, day, game_type="R", code="F", state="Final", **fields):
    return {
        "gamePk": game_pk,
        "gameType": game_type,
        "officialDate": day,
        "status": {"abstractGameState": "Final", "codedGameState": code, "detailedState": state},
        "teams": {"home": {"team": {"id": 141}, "score": 1}, "away": {"team": {"id": 117}, "score": 0}},
        "venue": {"id": 14, "name": "Made-Up Park"},
        "dayNight": "night",
        "scheduledInnings": 9,
        "weather": {"condition": "Roof Closed", "temp": "68"},
        "officials": [
            {"official": {"id": 2, "fullName": "Fay First"}, "officialType": "First Base"},
            {"official": {"id": 1, "fullName": "Pat Plate"}, "officialType": "Home Plate"},
        ],
    } | fields


class Server(ThreadingHTTPServer):
    """`faults[subject]` is a list of functions, each of which answers one request in place of the right reply.

    A subject is a day (for Savant), a game_pk (for its feed), "schedule" or "people".
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.rows, self.listings, self.faults = defaultdict(list), defaultdict(list), defaultdict(list)
        self.plays = defaultdict(lambda: [{"about": {"atBatIndex": 0}, "playEvents": []}])
        self.asked = []
        self.closing = threading.Event()
        self.hung_up = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def play(self, day, *game_pks, game_type="R"):
        for game_pk in game_pks:
            self.rows[day] += game(game_pk, day, game_type)
            self.listings[day].append(listing(game_pk, day, game_type))

    def days_asked(self):
        """The days Savant was asked for since the last call."""
        asked, self.asked = self.asked, []
        return sorted(subject for subject in asked if str(subject)[:2] == "20")

    def stop(self):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def reply_to(self, path, query):
        if path == "/statcast_search/csv":
            day = query["game_date_gt"]
            assert query["game_date_lt"] == day
            return day, "\ufeff" + as_csv(self.rows[day])
        if path == "/api/v1/schedule":
            days = [day for day in sorted(self.listings) if query["startDate"] <= day <= query["endDate"]]
            hidden = {"weather", "officials", "linescore"} - set(query.get("hydrate", "").split(","))
            dates = [
                {
                    "date": day,
                    "games": [{key: game[key] for key in game.keys() - hidden} for game in self.listings[day]],
                }
                for day in days
            ]
            return "schedule", json.dumps({"dates": dates})
        if path == "/api/v1/people":
            people = [
                {"id": int(player_id), "fullName": f"Player {player_id}", "height": "6' 2\"", "birthDate": "1995-02-03"}
                for player_id in query["personIds"].split(",")
            ]
            return "people", json.dumps({"people": people})
        game_pk = int(path.removeprefix("/api/v1.1/game/").removesuffix("/feed/live"))
        return game_pk, json.dumps({"liveData": {"plays": {"allPlays": self.plays[game_pk]}}})


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        subject, body = self.server.reply_to(url.path, dict(parse_qsl(url.query)))
        self.server.asked.append(subject)
        faults = self.server.faults[subject]
        with suppress(OSError):
            (faults.pop(0) if faults else Handler.send)(self, body)

    def send(self, body, status=200, headers=()):
        self.send_response(status)
        for header in dict(headers).items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


def answer(body, status=200, headers=()):
    return lambda handler, _: handler.send(body, status, headers)


def edited(edit):
    return lambda handler, body: handler.send(edit(body))


def hang(handler, _):
    if not handler.rfile.read(1):
        handler.server.hung_up.set()


def trickle(handler, _):
    handler.send("")
    while not handler.server.closing.wait(0.05):
        handler.wfile.write(b"x")


def break_off(handler, body):
    handler.send(body[:5000], headers={"Content-Length": len(body)})


def reset(handler, _):
    handler.connection.close()
