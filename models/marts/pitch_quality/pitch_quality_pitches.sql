{{ config(materialized='view') }}

with pitches as (
    select * from {{ ref('pitches') }}
    where {{ in_stale_seasons() }} and {{ is_competitive() }}
),

graded as (
    select * from {{ ref('int_pitch_grades') }}
),

drivers as (
    select * from {{ ref('int_pitch_drivers') }}
)

select
    {{ pitch_context() }},
    not pitches.is_bottom as is_pitcher_home,
    pitches.pitch_event,
    pitches.run_value,
    pitches.is_bunt,
    graded.* exclude (season, game_pk, at_bat_number, pitch_number),
    drivers.* exclude (season, game_pk, at_bat_number, pitch_number),
    case
        when graded.stuff_pro is not null then null
        when graded.pitch_category is not null then 'model not fitted'
        when pitches.pitch_type is null and pitches.release_speed is not null then 'no pitch type'
        else 'not tracked'
    end as unscored_reason
from pitches
left join graded using (season, game_pk, at_bat_number, pitch_number)
left join drivers using (season, game_pk, at_bat_number, pitch_number)
