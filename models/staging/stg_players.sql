select
    player_id,
    name,
    birth_date,
    height_in::integer as height_in,
    bats,
    throws,
    primary_position,
    fangraphs_id,
    bbref_id
from {{ source('lake', 'players') }}
