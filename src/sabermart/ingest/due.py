"""Which days `fetch` asks for, and when it stops asking."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from sabermart.home import Home
from sabermart.ingest import stats_api
from sabermart.ingest.coverage import OWED_GAME_TYPES, query
from sabermart.ingest.download import Day, Download, Holding
from sabermart.ingest.manifest import Manifest
from sabermart.ingest.stats_api import Record

# Savant revises a day for this long.
REVISION_DAYS = 3
# What it still lacks after this long, it is taken never to have.
LATE_DAYS = 14
# A game older than that is accepted once Savant has answered without it on this many dates.
DATES_TO_ACCEPT = 3


def due_days(home: Home, games: list[Record], held: dict[int, Holding], latest: date, refresh: bool) -> Iterator[Day]:
    manifest = Manifest.read(home.lake)
    with_feed = {game_pk for (game_pk,) in query(home, "select game_pk from lake.games where has_challenge_feed")}
    games_by_day = defaultdict(list)
    for game in games:
        games_by_day[game["game_date"]].append(game)
    for day, day_games in sorted(games_by_day.items()):
        holdings = {game["game_pk"]: held.get(game["game_pk"], Holding()) for game in day_games}
        expected = {game_pk: holding for game_pk, holding in holdings.items() if game_pk not in manifest.accepted}
        owed = [g["game_pk"] for g in day_games if g["game_type"] in OWED_GAME_TYPES and g["game_pk"] in expected]
        # A day never tried may have come from files. Spring games that Savant lacks are asked for only once.
        came_whole = all(holding.is_whole for holding in expected.values()) and _age(day, latest) >= REVISION_DAYS
        wants_pitches = (
            refresh
            or not manifest.is_settled.get(str(day), came_whole)
            or not all(holdings[game_pk].is_whole for game_pk in owed)
            or _awaits_columns(day, [holdings[game_pk] for game_pk in owed], latest)
        )
        wanted_feeds = [
            game_pk
            for game_pk in holdings
            if day.year >= stats_api.FIRST_CHALLENGE_SEASON and (wants_pitches or game_pk not in with_feed)
        ]
        if wants_pitches or wanted_feeds:
            yield Day(day, day_games, owed, wants_pitches, wanted_feeds)


def note_try(manifest: Manifest, result: Download, latest: date) -> list[int]:
    """Record how a try at a day's pitches went. Returns the games that are accepted from now on."""
    day = result.day
    arrived = [holding for game_pk, (holding, _) in result.pitches.items() if game_pk in day.owed]
    manifest.is_settled[str(day.date)] = not (
        result.problems or _age(day.date, latest) < REVISION_DAYS or _awaits_columns(day.date, arrived, latest)
    )
    accepted = []
    for game_pk in day.owed:
        if game_pk in result.lacking and _age(day.date, latest) >= LATE_DAYS:
            dates = manifest.lacked_on[str(game_pk)] = sorted({*manifest.lacked_on.get(str(game_pk), []), str(latest)})
            accepted += [game_pk] * (len(dates) >= DATES_TO_ACCEPT)
    accept(manifest, accepted)
    return accepted


def accept(manifest: Manifest, game_pks: list[int]) -> None:
    manifest.accepted = sorted({*manifest.accepted, *game_pks})
    for game_pk in game_pks:
        manifest.lacked_on.pop(str(game_pk), None)


def _awaits_columns(day: date, holdings: list[Holding], latest: date) -> bool:
    return _age(day, latest) < LATE_DAYS and any(holding.lacks_late_column for holding in holdings)


def _age(day: date, latest: date) -> int:
    return (latest - day).days
