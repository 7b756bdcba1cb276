{{ config(materialized='view') }}

with plays as (
    select * from {{ ref('plays') }}
    where {{ in_stale_seasons() }}
),

stakes as (
    select * from {{ ref('int_play_stakes') }}
),

average as (
    select * from {{ ref('int_average_swing') }}
)

select
    plays.* exclude (end_outs, end_bases, end_state_source, is_conserved, is_complete_half_inning, re24),
    stakes.home_win_prob,
    stakes.home_win_prob_after,
    stakes.wpa,
    stakes.swing / average.average_swing as leverage_index
from plays
inner join stakes using (season, game_pk, play_number)
cross join average
