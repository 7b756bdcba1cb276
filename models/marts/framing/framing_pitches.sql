{{ config(materialized='view') }}

with calls as (
    select * from {{ ref('int_framing_calls') }}
    where {{ in_stale_seasons() }}
),

pitches as (
    select * from {{ ref('pitches') }}
),

games as (
    select * from {{ ref('int_games') }}
),

players as (
    select * from {{ ref('int_players') }}
),

neighbours as (
    select * from {{ ref('score_framing_neighbours') }}
),

neutral as (
    select * from {{ ref('score_framing_neutral') }}
),

effects as (
    select * exclude (catcher_strikes, umpire_strikes) from {{ ref('score_framing_effects') }}
),

strike_value as (
    select * from {{ ref('framing_strike_value') }}
)

select
    {{ pitch_context() }},
    calls.catcher_id,
    catchers.name as catcher_name,
    calls.umpire_id,
    games.umpire_name,
    calls.zone_edge,
    pitches.is_in_zone,
    calls.is_strike,
    calls.is_overturned,
    {{ is_abs_season('calls.season') }} and not games.has_challenge_feed and not calls.is_overturned as is_final_call,
    neighbours.strike_prob,
    calls.is_strike::integer - neighbours.strike_prob as expected_strike_difference,
    neutral.neutral_strike_prob,
    effects.average_catcher_strike_prob,
    effects.average_umpire_strike_prob,
    if(calls.catcher_id is not null, calls.is_strike::integer - effects.average_catcher_strike_prob, null)
        as catcher_strikes,
    catcher_strikes * strike_value.runs_per_strike as framing_runs,
    if(calls.umpire_id is not null, calls.is_strike::integer - effects.average_umpire_strike_prob, null)
        as umpire_strikes,
    umpire_strikes * strike_value.runs_per_strike as umpire_runs,
    case
        when not calls.is_located then 'no location'
        when neighbours.strike_prob is null then 'model not fitted'
        when effects.average_catcher_strike_prob is null then 'framing runs not fitted'
        when calls.catcher_id is null then 'no catcher'
    end as unscored_reason
from calls
inner join pitches using (season, game_pk, at_bat_number, pitch_number)
inner join games using (season, game_pk)
left join neighbours using (season, game_pk, at_bat_number, pitch_number)
left join neutral using (season, game_pk, at_bat_number, pitch_number)
left join effects using (season, game_pk, at_bat_number, pitch_number)
left join players as catchers on calls.catcher_id = catchers.player_id
cross join strike_value
