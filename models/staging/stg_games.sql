select
    game_pk,
    venue_id,
    venue_name,
    day_night,
    temp_f,
    is_dome,
    umpire_id,
    umpire_name,
    home_score,
    away_score,
    scheduled_innings,
    has_challenge_feed,
    status
from {{ source('lake', 'games') }}
