{{ config(materialized='view') }}

with pitches as (
    select * from {{ ref('pitches') }}
    where {{ in_stale_seasons() }} and {{ is_competitive() }}
),

graded as (
    select * from {{ ref('int_pitch_grades') }}
),

outings as (
    select * from {{ ref('int_outing_flags') }}
),

learned as (
    select
        unnest(training_seasons) as season,
        source
    from {{ ref('fit_pitch_events') }}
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
    if(graded.pitch_category is not null, outings.is_position_player, null) as is_position_player,
    if(
        graded.pitch_category is not null,
        {{ is_held_out_game() }} or not coalesce(
            -- The reference set learned from whole games of which the lake may hold a part.
            (learned.source = 'lake' and outings.is_training_game or learned.source = 'reference' and game_type = 'R')
            and {{ is_ordinary_pitch() }},
            false
        ),
        null
    ) as is_held_out,
    drivers.* exclude (season, game_pk, at_bat_number, pitch_number),
    case
        when graded.stuff_pro is not null then null
        when graded.pitch_category is not null then 'model not fitted'
        else {{ untracked_pitch_reason() }}
    end as unscored_reason
from pitches
left join graded using (season, game_pk, at_bat_number, pitch_number)
left join outings using (season, game_pk, pitcher_id, pitcher_hand)
left join learned using (season)
left join drivers using (season, game_pk, at_bat_number, pitch_number)
