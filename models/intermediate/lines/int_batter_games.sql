{{ config(materialized='incremental') }}

with plate_appearances as (
    select * from {{ ref('int_plate_appearances') }}
    where {{ in_stale_seasons() }} and {{ is_competitive() }}
),

games as (
    select * from {{ ref('int_games') }}
    where {{ in_stale_seasons() }}
),

counted as (
    select
        game_pk,
        charged_batter_id as batter_id,
        is_bottom as is_home,
        {{ count_outcomes() }}
    from plate_appearances
    group by all
)

select
    games.season,
    games.game_date,
    games.game_type,
    if(counted.is_home, games.home_team, games.away_team) as team,
    if(counted.is_home, games.away_team, games.home_team) as opponent,
    counted.*
from counted
inner join games using (game_pk)
