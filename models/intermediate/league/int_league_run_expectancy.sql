{{ config(materialized='incremental') }}

with pitches as (
    select * from {{ ref('int_pitches') }}
    where {{ in_stale_seasons() }}
),

half_innings as (
    select * from {{ ref('int_half_innings') }}
    where {{ in_stale_seasons() }}
),

games as (
    select * from {{ ref('int_games') }}
    where {{ in_stale_seasons() }}
),

states as (
    select
        pitches.season,
        pitches.outs,
        pitches.base_code,
        pitches.balls,
        pitches.strikes,
        count(*) as pitches,
        avg(half_innings.final_batting_score - pitches.batting_score) as expected_runs
    from pitches
    inner join half_innings using (game_pk, inning, is_bottom)
    inner join games using (game_pk)
    -- Teams play for one run in the last inning, and a walk-off cuts it short.
    where pitches.is_training_game and half_innings.is_complete and pitches.inning < games.scheduled_innings
        and pitches.balls <= 3 and pitches.strikes <= 2
    group by all
),

measured as (
    select
        *,
        concat_ws(' ', outs, base_code, balls, strikes) as segment
    from states
)

{{ measured_or_borrowed('run_expectancy', ['pitches', 'expected_runs']) }}
