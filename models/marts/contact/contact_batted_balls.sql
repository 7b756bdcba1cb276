{{ config(materialized='view') }}

with balls as (
    select * from {{ ref('int_pitches') }}
    where {{ in_stale_seasons() }} and contact_outcome is not null and {{ is_competitive() }}
),

pitches as (
    select * from {{ ref('pitches') }}
    where pitch_event = 'in_play'
),

flights as (
    select * from {{ ref('int_ball_flight') }}
),

probs as (
    select * from {{ ref('score_contact_players') }}
),

priced as (
    select * from {{ ref('int_contact_values') }}
)

select
    {{ pitch_context() }},
    balls.venue_id,
    balls.launch_speed,
    balls.launch_angle,
    balls.spray_angle,
    balls.pull_angle,
    flights.carry_ft,
    flights.hang_time_s,
    balls.contact_outcome as outcome,
    probs.batter_out_prob as out_prob,
    probs.batter_single_prob as single_prob,
    probs.batter_double_prob as double_prob,
    probs.batter_triple_prob as triple_prob,
    probs.batter_home_run_prob as home_run_prob,
    priced.contact_woba,
    balls.savant_xwoba,
    priced.expected_woba,
    priced.neutral_expected_woba,
    priced.pitcher_expected_woba,
    priced.qc_plus,
    priced.qc_plus_neutral,
    priced.pitcher_qc_plus,
    priced.pitcher_qc_plus_neutral,
    probs.pitcher_home_run_prob,
    case
        when balls.has_stock_contact then 'a stock speed and angle, not measured ones'
        when flights.carry_ft is null then {{ untracked_contact_reason() }}
        when priced.qc_plus is null then 'model not fitted'
    end as unscored_reason
from balls
inner join pitches using (season, game_pk, at_bat_number, pitch_number)
left join flights using (season, game_pk, at_bat_number, pitch_number)
left join probs using (season, game_pk, at_bat_number, pitch_number)
left join priced using (season, game_pk, at_bat_number, pitch_number)
