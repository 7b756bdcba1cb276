-- What an ideal flight does not explain of the real one is kept, so that no change gives the real pitch.
with pitches as (
    select * from {{ applied('int_pitch_spin', int_tracked_pitches='all_tracked_pitches') }}
    where abs(pitcher_id) = (select chosen.pitcher_key from {{ ref('chosen') }} as chosen) and game_type = 'R'
)

select
    row_number() over (order by game_date, game_pk, at_bat_number, pitch_number) as at_bat_number,
    {% for column in trajectory() %}
        {{ column }} - coalesce(ideal_{{ column }}, 0) as unexplained_{{ column }},
    {% endfor %}
    at_bat_number in (select given.at_bat_number from {{ ref('given_unlocated_rows') }} as given) as is_unlocated,
    axis_differential as kept_axis_differential,
    season,
    game_pk,
    game_date,
    game_type,
    pitcher_id,
    pitcher_hand,
    batter_id,
    batter_side,
    balls,
    strikes,
    pitch_type,
    pitch_event,
    is_swing,
    is_bunt,
    is_simulated,
    is_pitchout,
    release_speed,
    release_pos_x,
    release_pos_z,
    release_extension,
    release_spin_rate,
    spin_axis,
    arm_angle,
    pfx_x,
    pfx_z,
    plate_x,
    plate_z
from {{ with_ideal_flight('pitches') }}
