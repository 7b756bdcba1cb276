-- A graded pitch has both grades and two sets of probabilities that add up to one. Any other has a reason.
select
    game_pk,
    at_bat_number,
    pitch_number
from {{ ref('pitch_quality_pitches') }}
where
    (unscored_reason is null) != coalesce(
        {% for prefix in ['', 'stuff_'] %}
            abs(
                {{ prefix }}ball_prob + {{ prefix }}called_strike_prob + {{ prefix }}hit_by_pitch_prob
                + {{ prefix }}whiff_prob + {{ prefix }}foul_prob + {{ prefix }}in_play_prob - 1
            ) < 1e-6 and
        {% endfor %}
        isfinite(stuff_pro + pitch_pro),
        false
    )
