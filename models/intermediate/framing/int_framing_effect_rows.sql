{{ config(materialized='view') }}

with calls as (
    select * from {{ ref('int_framing_calls') }}
),

neutral as (
    select * from {{ ref('score_framing_neutral') }}
)

select
    game_pk,
    at_bat_number,
    pitch_number,
    calls.season,
    calls.is_training,
    calls.is_strike,
    calls.catcher_id,
    calls.umpire_id,
    calls.pitcher_id,
    calls.batter_id,
    neutral.neutral_strike_prob
from calls
inner join neutral using (season, game_pk, at_bat_number, pitch_number)
