select
    season,
    game_pk,
    is_whole,
    is_shortened
from {{ source('lake', 'coverage') }}
