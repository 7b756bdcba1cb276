{{ config(materialized='by_game') }}

-- One row per at-bat number and pitcher: how many times he has been through the order, counting nine batters a turn.
with starts as (
    select distinct
        game_pk,
        at_bat_number,
        pitcher_id
    from {{ ref('int_play_starts') }}
)

select
    *,
    (
        (row_number() over (partition by game_pk, pitcher_id order by at_bat_number) - 1) // 9 + 1
    )::integer as times_through_order
from starts
