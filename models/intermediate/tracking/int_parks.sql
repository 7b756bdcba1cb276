{{ config(materialized='incremental') }}

-- A game without a venue is taken to be where the home club last played, or at its usual park, or else at a park named
-- for the club. One without weather has that of the club's last home game.
with games as (
    select
        game_pk,
        min(season) as season,
        min(game_date) as game_date,
        min(home_team) as code
    from {{ ref('stg_pitches') }}
    where {{ in_stale_seasons() }} and {{ is_competitive() }}
    group by game_pk
),

schedule as (
    select * from {{ ref('stg_games') }}
),

clubs as (
    select * from {{ ref('int_club_codes') }}
),

home_parks as (
    select * from {{ ref('home_parks') }}
)

select
    games.season,
    game_pk,
    coalesce(
        last_value(schedule.venue_id ignore nulls) over home_games,
        home_parks.venue_id,
        -1 - (md5_number_lower(coalesce(clubs.team, games.code, '')) % 1000000000)::integer
    )::integer as park_id,
    last_value(schedule.temp_f ignore nulls) over home_games as temp_f,
    last_value(schedule.is_dome ignore nulls) over home_games as is_dome
from games
left join schedule using (game_pk)
left join clubs using (code)
left join home_parks
    on clubs.team = home_parks.team
        and games.season between home_parks.first_season and coalesce(home_parks.last_season, games.season)
window home_games as (partition by games.season, coalesce(clubs.team, games.code) order by games.game_date, game_pk)
