{{ config(materialized='view') }}

with plate_appearances as (
    select * from {{ ref('int_plate_appearances') }}
    where {{ in_stale_seasons() }}
),

plays as (
    select * from {{ ref('plays') }}
),

turns as (
    select * from {{ ref('int_batter_turns') }}
),

pitches as (
    select * from {{ ref('pitches') }}
    where event is not null
)

select
    plays.* exclude (is_plate_appearance),
    plate_appearances.event_source,
    plate_appearances.outcome,
    plate_appearances.is_at_bat,
    plate_appearances.woba_value,
    case
        when plate_appearances.woba_value is null then null
        when pitches.pitch_event = 'in_play' then pitches.savant_xwoba
        else plate_appearances.woba_value
    end as savant_xwoba,
    plate_appearances.charged_batter_id,
    plate_appearances.charged_pitcher_id,
    plate_appearances.pitcher_hand,
    plate_appearances.batter_side,
    turns.times_through_order,
    pitches.balls,
    pitches.strikes,
    pitches.pitch_type,
    pitches.release_speed,
    pitches.arm_side_break_in,
    pitches.induced_vertical_break_in,
    pitches.attack_zone,
    pitches.is_swing,
    pitches.is_whiff,
    pitches.is_chase,
    pitches.launch_speed,
    pitches.launch_angle,
    plate_appearances.play_text
from plays
inner join plate_appearances using (season, game_pk, play_number)
left join turns
    on plays.season = turns.season and plays.game_pk = turns.game_pk
        and plays.at_bat_number = turns.at_bat_number and plays.pitcher_id = turns.pitcher_id
left join pitches
    on plays.season = pitches.season and plays.game_pk = pitches.game_pk and plays.at_bat_number = pitches.at_bat_number
