select
    game_pk,
    at_bat_number,
    pitch_number,
    is_overturned,
    challenger_id,
    challenger_name
from {{ source('lake', 'challenges') }}
