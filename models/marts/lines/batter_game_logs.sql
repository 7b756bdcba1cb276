{{ config(materialized='incremental') }}

with batter_games as (
    select * from {{ ref('int_batter_games') }}
    where {{ in_stale_seasons() }}
),

players as (
    select * from {{ ref('int_players') }}
)

select
    batter_games.batter_id,
    players.name,
    batter_games.* exclude (batter_id)
from batter_games
inner join players on batter_games.batter_id = players.player_id
order by batter_games.game_date, batter_games.game_pk, batter_games.batter_id
