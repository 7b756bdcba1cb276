{{ config(materialized='by_season', tags=['by_season']) }}

with batter_games as (
    select * from {{ ref('int_batter_games') }}
),

players as (
    select * from {{ ref('players') }}
)

select
    batter_games.batter_id,
    players.name,
    batter_games.* exclude (batter_id)
from batter_games
inner join players on batter_games.batter_id = players.player_id
order by batter_games.game_date, batter_games.game_pk, batter_games.batter_id
