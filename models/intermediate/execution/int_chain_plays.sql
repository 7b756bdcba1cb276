{{ config(materialized='view') }}

with plays as (
    select * from {{ ref('int_plays') }}
),

half_innings as (
    select * from {{ ref('int_half_innings') }}
),

games as (
    select * from {{ ref('int_game_results') }}
),

rule_sets as (
    select * from {{ ref('rule_sets') }}
)

select
    plays.game_pk,
    plays.play_number,
    plays.season,
    plays.game_type = 'R' and games.has_whole_at_bats and plays.is_conserved and half_innings.is_complete
        as is_training,
    rule_sets.scheduled_innings,
    rule_sets.has_automatic_runner,
    plays.inning,
    plays.is_bottom,
    plays.outs,
    plays.base_code,
    plays.home_lead,
    end_code(end_outs, end_base_code, runs) as end_code,
    plays.runs,
    plays.is_plate_appearance,
    plays.is_bottom and plays.inning >= plays.scheduled_innings as can_end_game,
    games.winner = games.home_team as home_won
from plays
inner join half_innings using (season, game_pk, inning, is_bottom)
inner join rule_sets using (rule_set)
inner join games using (season, game_pk)
