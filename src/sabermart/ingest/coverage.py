"""Which games the lake holds whole, in part, or not at all. Imports neither pandas nor pyarrow."""

from dataclasses import dataclass
from typing import Any

import duckdb

from sabermart.home import Home
from sabermart.ingest import lake
from sabermart.ingest.manifest import DamagedLake, Manifest

# Savant tracks few spring parks, so only the regular season and the postseason are owed.
OWED_GAME_TYPES = ("R", "F", "D", "L", "W")
SHORTENED = "Completed Early"
# Savant fills in arm angle days after a game. Any other measurement may be late too, if other games have it.
LACKS_LATE_COLUMN = " or ".join(
    f"count({name}) = 0 and max(count({name})) over (partition by game_year) > 0"
    for name in ("bat_speed", "release_spin_rate", "spin_axis", "release_extension", "launch_speed")
)

# One row per game of `pitches`. A whole game has its first pitch, every half-inning, nearly every plate appearance
# (one without a pitch has no row), the schedule's runs, and a last pitch on which the game could have ended.
HELD_GAMES = f"""
with spans as (
    select
        game_pk,
        game_year as season,
        max(game_type) as game_type,
        count(*) as pitches,
        bool_or(at_bat_number = 1 and pitch_number = 1) as has_first_pitch,
        count_if(pitch_number = 1) >= 0.85 * max(at_bat_number) as has_plate_appearances,
        bit_or(1::bigint << (2 * least(greatest(inning, 1), 30) - 2 + (inning_topbot = 'Bot')::int)) as half_innings,
        count(arm_angle) = 0 or {LACKS_LATE_COLUMN} as lacks_late_column,
        max(inning) as innings,
        -- Older files repeat the score before the pitch, so they never show the last pitch's runs.
        coalesce(bool_or(post_home_score::bigint + post_away_score > home_score::bigint + away_score), false)
            as shows_runs,
        max(post_home_score) as home_runs,
        max(post_away_score) as away_runs,
        arg_max(outs_when_up, at_bat_number::bigint * 1000 + pitch_number) as last_outs,
        arg_max(
            1::bigint + (on_1b is not null)::int + (on_2b is not null)::int + (on_3b is not null)::int,
            at_bat_number::bigint * 1000 + pitch_number
        ) as last_runners
    from {{pitches}}
    group by game_year, game_pk
),

endings as (
    select
        spans.*,
        last_outs + last_runners as possible_outs,
        -- A winning run can also score with no pitch, on a balk or a wild pickoff.
        if(shows_runs, 1, last_runners) as unseen_runs,
        bit_count(half_innings) % 2 = 0 as ends_in_bottom,
        innings >= coalesce(games.scheduled_innings, if(spans.season in (2020, 2021), 7, 9)) as went_the_distance,
        coalesce(games.status like '{SHORTENED}%', false) as is_shortened,
        games.home_score::bigint + games.away_score - home_runs - away_runs as runs_lacking
    from spans
    left join {{games}} as games using (game_pk)
)

select
    game_pk,
    season,
    game_type,
    pitches,
    lacks_late_column,
    is_shortened,
    has_first_pitch
    and has_plate_appearances
    and half_innings & (half_innings + 1) = 0
    and coalesce(runs_lacking <= if(ends_in_bottom, unseen_runs, 0), true)
    and (
        is_shortened
        or went_the_distance and case
            when ends_in_bottom then possible_outs >= 3 or coalesce(home_runs + unseen_runs > away_runs, true)
            else possible_outs >= 3 and coalesce(home_runs > away_runs, true)
        end
    ) as is_whole
from endings
"""

HELD_IN_LAKE = HELD_GAMES.format(pitches="lake.pitches", games="lake.games")

BY_SEASON = f"""
with held as ({HELD_IN_LAKE}),

finished as (
    select game_pk, coalesce(season, year(game_date)) as season, game_type
    from lake.games
    where coalesce(regexp_matches(status, '^(final|game over|{SHORTENED})', 'i'), true)
),

games as (
    select
        coalesce(held.season, finished.season) as season,
        coalesce(held.game_type, finished.game_type, 'R') in {OWED_GAME_TYPES} as is_owed,
        pitches,
        is_whole
    from held
    full join finished using (game_pk)
)

select
    season,
    coalesce(sum(pitches), 0),
    count(pitches),
    count(*) filter (is_owed and pitches is null),
    count(*) filter (is_owed and not is_whole)
from games
where season is not null
group by season
order by season
"""


@dataclass(frozen=True)
class Season:
    season: int
    pitches: int
    # Games with any pitch, the incomplete ones included.
    held: int
    # Finished games that a fetched schedule or a games file lists, and that have no pitch.
    missing: int
    incomplete: int


def by_season(home: Home) -> list[Season]:
    """Seasons that have pitches or that `fetch` has tried. A games file may well list others."""
    tried = {int(day[:4]) for day in Manifest.read(home.lake).is_settled}
    seasons = [Season(*row) for row in query(home, BY_SEASON)]
    return [season for season in seasons if season.pitches or season.season in tried]


def query(home: Home, sql: str) -> list[tuple[Any, ...]]:
    """Rows of a query on the lake's views, without the writer's lock."""
    while True:
        version = lake.fingerprint(home)
        try:
            with duckdb.connect() as connection:
                connection.execute("set enable_progress_bar = false")
                lake.create_views(connection, home)
                return connection.execute(sql).fetchall()
        except duckdb.Error as error:
            # A writer that commits meanwhile deletes the files it replaced. Then read the new ones.
            if lake.fingerprint(home) == version:
                raise DamagedLake(f"The lake cannot be read: {str(error).splitlines()[0]}") from error
