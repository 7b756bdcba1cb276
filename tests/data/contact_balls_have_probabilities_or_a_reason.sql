select
    game_pk,
    at_bat_number,
    pitch_number
from {{ ref('contact_batted_balls') }}
where {{ in_stale_seasons() }} and (unscored_reason is null)
    != coalesce(abs(out_prob + single_prob + double_prob + triple_prob + home_run_prob - 1) < 1e-9, false)
