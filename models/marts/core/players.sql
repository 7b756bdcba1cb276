{{ config(post_hook="{{ change_all_seasons_if_revised('player_id, name') }}") }}

with starts as (
    select * from {{ ref('int_play_starts') }}
),

register as (
    select * from {{ source('lake', 'players') }}
),

names as (
    select * from {{ ref('int_player_names') }}
),

seen as (
    select distinct unnest([batter_id, pitcher_id, catcher_id]) as player_id from starts
)

select
    player_id,
    coalesce(register.name, names.name, 'Player ' || player_id) as name,
    register.birth_date,
    register.height_in::integer as height_in,
    register.bats,
    register.throws,
    register.primary_position,
    register.fangraphs_id::varchar as fangraphs_id,
    register.bbref_id
from seen
left join register using (player_id)
left join names using (player_id)
where player_id is not null
order by player_id
