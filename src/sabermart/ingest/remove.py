"""Taking games out of the lake."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from sabermart.errors import SabermartError
from sabermart.home import Home
from sabermart.ingest import periods
from sabermart.ingest.coverage import query
from sabermart.ingest.periods import Period
from sabermart.ingest.schema import CHALLENGES, PITCHES
from sabermart.ingest.transaction import transaction


@dataclass(frozen=True)
class HeldGame:
    game_pk: int
    day: date
    matchup: str | None
    pitches: int
    has_challenge_feed: bool


def find_games(home: Home, game_pks: Sequence[int], days: Sequence[Period]) -> list[HeldGame]:
    """The named games, and those played on `days`, in order of date."""
    held = query(
        home,
        """
        select game_pk, min(pitches.game_date) as day, min(away_team || ' at ' || home_team), count(*),
            coalesce(bool_or(games.has_challenge_feed), false)
        from lake.pitches left join lake.games using (game_pk)
        group by game_pk order by day, game_pk
        """,
    )
    games = [HeldGame(*row) for row in held]
    if unknown := set(game_pks) - {game.game_pk for game in games}:
        raise SabermartError(f"The lake has no pitches of game {min(unknown)}. Nothing was removed.")
    return [game for game in games if game.game_pk in game_pks or periods.includes(days, game.day)]


def remove(home: Home, games: Sequence[HeldGame], days: Sequence[Period]) -> None:
    """Delete the games' pitches and challenges, and stop following `days`. Schedules and players stay."""
    with transaction(home) as pending:
        pending.drop_games(PITCHES, (game.game_pk for game in games))
        pending.drop_games(CHALLENGES, (game.game_pk for game in games))
        pending.forget_challenges([game.game_pk for game in games if game.has_challenge_feed])
        manifest = pending.manifest
        manifest.followed = periods.as_text(periods.without(periods.from_text(manifest.followed), days))
        manifest.is_settled = {
            day: is_settled
            for day, is_settled in manifest.is_settled.items()
            if not periods.includes(days, date.fromisoformat(day))
        }
