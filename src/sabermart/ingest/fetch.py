"""Bringing the lake up to date with Savant and the Stats API, committing as it goes."""

import os
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from datetime import date
from functools import partial

from tqdm import tqdm

from sabermart.errors import SabermartError
from sabermart.home import Home
from sabermart.ingest import due, inventory, periods, stats_api
from sabermart.ingest.batches import in_batches
from sabermart.ingest.coverage import query
from sabermart.ingest.download import HOLDINGS, Download, Holding, download
from sabermart.ingest.periods import Period
from sabermart.ingest.rows import from_records
from sabermart.ingest.schema import CHALLENGES, GAMES, PITCHES, PLAYERS
from sabermart.ingest.service import BadReply, Patience, Service, Unreachable
from sabermart.ingest.stats_api import Record
from sabermart.ingest.transaction import transaction

SAVANT_URL, STATSAPI_URL = "https://baseballsavant.mlb.com", "https://statsapi.mlb.com"
PLAYERS_PER_REQUEST = 100


@dataclass
class Fetched:
    days: int = 0
    games: int = 0
    pitches: int = 0
    problems: list[str] = field(default_factory=list)
    accepted: list[int] = field(default_factory=list)


def fetch(
    home: Home,
    asked: Sequence[Period] = (),
    *,
    refresh: bool = False,
    accepted: Sequence[int] = (),
    jobs: int = 4,
    patience: Patience | None = None,
) -> Fetched:
    """Download what is due in `asked`, or in all that was ever asked for. What could not be had is in `problems`."""
    patience = patience or Patience()
    savant_service = Service("Savant", os.environ.get("SABERMART_SAVANT_URL") or SAVANT_URL, patience)
    api = Service("the MLB Stats API", os.environ.get("SABERMART_STATSAPI_URL") or STATSAPI_URL, patience)
    fetched = Fetched()
    with home.writing():
        manifest = inventory.verified(home.lake)
        followed = periods.from_text(manifest.followed)
        if manifest.is_simulated:
            raise SabermartError(f"{home.root} holds a simulated league. Set SABERMART_HOME to another folder.")
        if not asked and not followed:
            raise SabermartError("This lake follows nothing yet. Start with `sabermart fetch --season YEAR`.")

        latest = periods.latest_day()
        games = _schedule(api, list(periods.by_month(asked or followed, latest)))
        if unknown := set(accepted) - {game["game_pk"] for game in games}:
            raise SabermartError(f"--accept: game {min(unknown)} is not in the schedule of the days asked for.")
        with transaction(home) as pending:
            pending.manifest.followed = periods.as_text(periods.merged([*followed, *asked]))
            due.accept(pending.manifest, list(accepted))
            fetched.accepted += accepted
            for rows in from_records(GAMES, games, "the schedule"):
                pending.add(GAMES, rows)

        holdings = query(home, HOLDINGS.format(pitches="lake.pitches", games="lake.games"))
        held = {game_pk: Holding(*holding) for game_pk, *holding in holdings}
        if days := list(due.due_days(home, games, held, latest, refresh)):
            with closing(in_batches(days, partial(download, savant_service=savant_service, api=api), jobs)) as batches:
                for batch in batches:
                    _store(home, batch, held, latest, fetched)
        try:
            _fetch_players(home, api, games, refresh)
        except BadReply as error:
            fetched.problems.append(f"players: {error}")
    return fetched


def _schedule(api: Service, months: list[Period]) -> list[Record]:
    try:
        with tqdm(months, desc="schedule", unit="month", disable=None, leave=False) as progress:
            listings = [game for month in progress for game in stats_api.finished_games(api, *month)]
    except Unreachable:
        raise
    except BadReply as error:
        raise SabermartError(f"No schedule to check the days against: {error}. Try again later.") from error
    # A resumed game is listed twice, and Savant files it under the day it began.
    listings.sort(key=lambda game: game["game_date"], reverse=True)
    return list({game["game_pk"]: game for game in listings}.values())


def _store(home: Home, batch: list[Download], held: dict[int, Holding], latest: date, fetched: Fetched) -> None:
    with transaction(home) as pending:
        for result in batch:
            for game_pk, (holding, rows) in result.pitches.items():
                # Revisions renumber pitches, so a game is replaced whole, but never by a worse copy.
                if holding.is_whole or holding >= held.get(game_pk, Holding()):
                    pending.drop_games(PITCHES, [game_pk])
                    pending.add(PITCHES, rows)
                    fetched.games += 1
                    fetched.pitches += rows.num_rows
            pending.drop_games(CHALLENGES, result.challenges)
            challenges = [challenge for of_game in result.challenges.values() for challenge in of_game]
            flags = [{"game_pk": game_pk, "has_challenge_feed": True} for game_pk in result.challenges]
            for table, records in ((CHALLENGES, challenges), (GAMES, flags)):
                for rows in from_records(table, records, "the play-by-play"):
                    pending.add(table, rows)
            if result.day.wants_pitches:
                fetched.accepted += due.note_try(pending.manifest, result, latest)
            fetched.days += 1
            fetched.problems += [f"{result.day.date}: {problem}" for problem in result.problems]


def _fetch_players(home: Home, api: Service, games: list[Record], refresh: bool) -> None:
    if not games:
        return
    unknown = query(
        home,
        f"""
        select distinct player_id
        from (
            select unnest([batter, pitcher, fielder_2]) as player_id
            from lake.pitches
            where game_pk in (select unnest({[game["game_pk"] for game in games]}))
        )
        left join lake.players using (player_id)
        where player_id is not null and ({refresh} or name is null)
        order by player_id
        """,
    )
    for start in range(0, len(unknown), PLAYERS_PER_REQUEST):
        players = stats_api.players(api, (player_id for (player_id,) in unknown[start : start + PLAYERS_PER_REQUEST]))
        with transaction(home) as pending:
            for rows in from_records(PLAYERS, players, "the list of players"):
                pending.add(PLAYERS, rows)
