"""Downloading one day, and holding what comes against the schedule."""

from dataclasses import dataclass, field
from datetime import date

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from sabermart.errors import SabermartError
from sabermart.ingest import savant, stats_api
from sabermart.ingest.coverage import HELD_GAMES
from sabermart.ingest.dates import DateReader
from sabermart.ingest.rows import Batch, empty, from_records, typed
from sabermart.ingest.schema import GAMES, PITCHES
from sabermart.ingest.service import BadReply, Service
from sabermart.ingest.stats_api import Record

HOLDINGS = f"select game_pk, is_whole, pitches, lacks_late_column from ({HELD_GAMES})"


@dataclass(frozen=True, order=True)
class Holding:
    """How much of a game some rows are. A whole game outranks any part of it."""

    is_whole: bool = False
    pitches: int = 0
    lacks_late_column: bool = field(default=False, compare=False)


@dataclass
class Day:
    """What is wanted of one day."""

    date: date
    games: list[Record]
    # The games whose lack is a failure.
    owed: list[int]
    wants_pitches: bool
    wanted_feeds: list[int]


@dataclass
class Download:
    day: Day
    pitches: dict[int, tuple[Holding, pa.Table]] = field(default_factory=dict)
    challenges: dict[int, list[Record]] = field(default_factory=dict)
    problems: list[BadReply] = field(default_factory=list)
    # The owed games that Savant's last answer did not make whole.
    lacking: list[int] = field(default_factory=list)


class GamesLacking(BadReply):
    """Savant answered properly, but without all of the day's games."""


def download(day: Day, savant_service: Service, api: Service) -> Download:
    """As much of the day as can be had. Failures are returned, so that they cost only what failed."""
    result = Download(day)
    try:
        if day.wants_pitches:
            savant_service.retrying(lambda: _add_pitches(savant_service, result))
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


def _add_pitches(savant_service: Service, result: Download) -> None:
    """Keep the best copy of each finished game that any try has brought. A game in progress waits until it is over."""
    reply = savant.pitches(savant_service, result.day.date)
    copies, causes = _by_game(reply, [game["game_pk"] for game in result.day.games])
    for game_pk, holding in _holdings(list(copies.values()), result.day.games).items():
        causes[game_pk] = "cut off"
        if game_pk not in result.pitches or holding >= result.pitches[game_pk][0]:
            result.pitches[game_pk] = holding, copies[game_pk]
    whole = {game_pk for game_pk, (holding, _) in result.pitches.items() if holding.is_whole}
    result.lacking = [game_pk for game_pk in result.day.owed if game_pk not in whole]
    if result.lacking:
        lacking = ", ".join(f"game {game_pk} is {causes.get(game_pk, 'missing')}" for game_pk in result.lacking)
        raise GamesLacking(lacking if reply.cells.num_rows else f"Savant sent no pitches: {lacking}")


def _by_game(reply: Batch, game_pks: list[int]) -> tuple[dict[int, pa.Table], dict[int, str]]:
    """The games that can be read, and why each other cannot. So one bad value does not cost the whole day."""
    ids = pc.replace_substring_regex(reply.cells["game_pk"], r"\.0$", "").to_numpy()
    strays = reply.take(np.flatnonzero(~np.isin(ids, [str(game_pk) for game_pk in game_pks])))
    # A row whose cells have shifted is of no listed game by its own game_pk, but has its game's id in some other cell.
    stray_cells = np.array([column.to_numpy() for column in strays.cells.columns])
    copies, causes = {}, {}
    try:
        if typed(PITCHES, strays, DateReader()).num_rows < strays.cells.num_rows:
            raise SabermartError(f"{reply.source} has a blank row")
    except SabermartError as error:
        owners = [(stray_cells == str(game_pk)).any(axis=0) for game_pk in game_pks]
        is_traced = np.any(owners, axis=0).all()
        causes = {
            pk: _unreadable(error) for pk, owns in zip(game_pks, owners, strict=True) if owns.any() or not is_traced
        }
    for game_pk in set(game_pks) - causes.keys():
        try:
            copies[game_pk] = typed(PITCHES, reply.take(np.flatnonzero(ids == str(game_pk))), DateReader())
        except SabermartError as error:
            causes[game_pk] = _unreadable(error)
    return copies, causes


def _unreadable(error: SabermartError) -> str:
    return f"unreadable ({str(error).rstrip('.')})"


def _holdings(copies: list[pa.Table], games: list[Record]) -> dict[int, Holding]:
    with duckdb.connect(config={"threads": 1}) as connection:
        for name, pieces in (
            ("reply", [empty(PITCHES), *copies]),
            ("schedule", [empty(GAMES), *from_records(GAMES, games, "the schedule")]),
        ):
            connection.register(name, pa.concat_tables(pieces, promote_options="default"))
        found = connection.execute(HOLDINGS.format(pitches="reply", games="schedule")).fetchall()
        return {game_pk: Holding(*holding) for game_pk, *holding in found}
