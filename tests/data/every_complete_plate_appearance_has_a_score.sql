select
    game_pk,
    at_bat_number
from {{ ref('execution_plate_appearances') }}
where {{ in_stale_seasons() }}
    and is_complete_half_inning and wp_variance is not null and isfinite(execution_score) is not true
