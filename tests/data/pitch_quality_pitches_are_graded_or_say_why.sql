-- A graded pitch has both grades and two sets of probabilities that add up to one. Any other has a reason.
select
    game_pk,
    at_bat_number,
    pitch_number
from {{ ref('pitch_quality_pitches') }}
where {{ in_stale_seasons() }}
    and (unscored_reason is null) != coalesce(
        isfinite(stuff_pro + pitch_pro)
        and abs(ball_prob + called_strike_prob + hit_by_pitch_prob + whiff_prob + foul_prob + in_play_prob - 1) < 1e-6
        and abs(
            stuff_ball_prob + stuff_called_strike_prob + stuff_hit_by_pitch_prob
            + stuff_whiff_prob + stuff_foul_prob + stuff_in_play_prob - 1
        ) < 1e-6,
        false
    )
