"""Downloading one day, and holding what comes against the schedule."""

from dataclasses import dataclass, field
from datetime import date

import duckdb
import pyarrow as pa
import pyarrow.compute as pc

from sabermart.errors import SabermartError
from sabermart.ingest import savant, stats_api
from sabermart.ingest.coverage import HELD_GAMES, OWED_GAME_TYPES
from sabermart.ingest.dates import DateReader
from sabermart.ingest.rows import empty, from_records, typed
from sabermart.ingest.schema import GAMES, PITCHES
from sabermart.ingest.service import BadReply, Service
from sabermart.ingest.stats_api import Record


@dataclass(frozen=True, order=True)
class Holding:
    """How much of a game some rows are. A whole game outranks any part of it."""

    is_whole: bool = False
    pitches: int = 0


@dataclass
class Day:
    """What is wanted of one day."""

    date: date
    games: list[Record]
    wants_pitches: bool
    wanted_feeds: list[int]


@dataclass
class Download:
    day: Day
    pitches: dict[int, tuple[Holding, pa.Table]] = field(default_factory=dict)
    challenges: dict[int, list[Record]] = field(default_factory=dict)
    problems: list[BadReply] = field(default_factory=list)


class GamesLacking(BadReply):
    """Savant answered properly, but without all of the day's games."""


def download(day: Day, savant_service: Service, api: Service) -> Download:
    """As much of the day as can be had. Failures are returned, so that they cost only what failed."""
    result = Download(day)
    try:
        if day.wants_pitches:
            savant_service.retrying(lambda: _add_pitches(result))
    except BadReply as error:
        result.problems.append(error)
        if not result.pitches:
            return result
    for game_pk in day.wanted_feeds:
        try:
            result.challenges[game_pk] = stats_api.challenges(api, game_pk)
        except BadReply as error:
            error.args = (f"no play-by-play for game {game_pk}: {error}",)
            result.problems.append(error)
            if len(result.problems) > 2:  # The service is down, and every other game would wait as long.
                break
    return result


def _add_pitches(result: Download) -> None:
    """Keep the best copy of each finished game that any try has brought. A game in progress waits until it is over."""
    games = result.day.games
    reply = savant.pitches(result.day.date)
    copies, causes = {}, {}
    for game_pk in (game["game_pk"] for game in games if reply.cells.num_rows):
        # Game by game, so that one unreadable value does not cost the whole day.
        indices = pc.indices_nonzero(pc.match_substring_regex(reply.cells["game_pk"], rf"^{game_pk}(\.0)?$"))
        try:
            copies[game_pk] = typed(PITCHES, reply.take(indices.to_numpy()), DateReader())
        except SabermartError as error:
            causes[game_pk] = f"unreadable ({str(error).rstrip('.')})"
    for game_pk, holding in _holdings(list(copies.values()), games).items():
        causes[game_pk] = "cut off"
        if game_pk not in result.pitches or holding >= result.pitches[game_pk][0]:
            result.pitches[game_pk] = holding, copies[game_pk]
    lacking = [
        f"game {game_pk} is {causes.get(game_pk, 'missing')}"
        for game_pk in (game["game_pk"] for game in games if game["game_type"] in OWED_GAME_TYPES)
        if game_pk not in result.pitches or not result.pitches[game_pk][0].is_whole
    ]
    if lacking:
        raise GamesLacking(", ".join(lacking) if reply.cells.num_rows else "Savant sent no pitches")


def _holdings(copies: list[pa.Table], games: list[Record]) -> dict[int, Holding]:
    with duckdb.connect(config={"threads": 1}) as connection:
        for name, pieces in (
            ("reply", [empty(PITCHES), *copies]),
            ("schedule", [empty(GAMES), *from_records(GAMES, games, "the schedule")]),
        ):
            connection.register(name, pa.concat_tables(pieces, promote_options="default"))
        held = HELD_GAMES.format(pitches="reply", games="schedule")
        found = connection.execute(f"select game_pk, is_whole, pitches from ({held})")
        return {game_pk: Holding(is_whole, pitches) for game_pk, is_whole, pitches in found.fetchall()}
