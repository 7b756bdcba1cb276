{{ config(materialized='incremental') }}

with pitches as (
    select * from {{ ref('int_pitch_quality_rows') }}
    where {{ in_stale_seasons() }} and season_outings % 4 = 1
),

outings as (
    select
        game_pk,
        pitcher_id,
        is_left_handed,
        pitch_type,
        count(*)::integer as driver_weight,
        median(speed) as middle_speed,
        median(horizontal_break) as middle_horizontal_break,
        median(vertical_break) as middle_vertical_break
    from pitches
    group by all
),

typical as (
    select
        game_pk,
        pitches.at_bat_number,
        pitches.pitch_number,
        outings.driver_weight
    from pitches
    inner join outings using (game_pk, pitcher_id, is_left_handed, pitch_type)
    -- A pitch varies by a mile an hour about as readily as by two inches.
    qualify row_number() over (
            partition by game_pk, pitcher_id, is_left_handed, pitch_type
            order by
                abs(speed - middle_speed)
                + 6 * (abs(horizontal_break - middle_horizontal_break) + abs(vertical_break - middle_vertical_break)),
                at_bat_number,
                pitch_number
        ) = 1
)

select *
from pitches
inner join typical using (game_pk, at_bat_number, pitch_number)
