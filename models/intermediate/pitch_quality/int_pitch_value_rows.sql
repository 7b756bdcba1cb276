{{ config(materialized='view') }}

select
    pitches.*,
    balls.outcome::tinyint as contact_outcome,
    balls.launch_speed::float as launch_speed,
    balls.launch_angle::float as launch_angle,
    balls.pull_angle::float as pull_angle
from {{ ref('int_pitch_quality_rows') }} as pitches
inner join {{ ref('int_contact_rows') }} as balls using (season, game_pk, at_bat_number, pitch_number)
where pitches.pitch_event = pitch_event_code('in_play')
