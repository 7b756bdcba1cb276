with outings as (
    select
        pitcher_hand,
        pitch_type,
        pitches,
        {{ pitch_shape() }}
    from {{ ref('int_outing_pitch_types') }}
)

select
    pitcher_hand,
    pitch_type,
    pitch_code,
    sum(pitches * is_primary::integer) as primary_pitches,
    weighted_avg(columns(* exclude (pitcher_hand, pitch_type, pitch_code, pitches, is_primary)), pitches)
from outings
group by pitcher_hand, pitch_type, pitch_code
