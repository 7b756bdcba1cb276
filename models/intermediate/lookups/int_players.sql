with seen as (
    select distinct player_id from {{ ref('int_season_players') }}
),

register as (
    select * from {{ ref('stg_players') }}
),

names as (
    select * from {{ ref('int_player_names') }}
)

select
    player_id,
    coalesce(register.name, names.name, 'Player ' || player_id) as name,
    register.* exclude (player_id, name)
from seen
left join register using (player_id)
left join names using (player_id)
