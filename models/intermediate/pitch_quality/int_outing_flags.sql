{{ config(materialized='incremental') }}

{% set slowest_pitcher_mph = 80 %}

with pitch_types as (
    select * from {{ ref('int_outing_pitch_types') }}
    where {{ in_stale_seasons() }}
),

games as (
    select * from {{ ref('int_games') }}
    where {{ in_stale_seasons() }}
),

listings as (
    select * from {{ ref('int_listed_positions') }}
),

outings as (
    select
        season,
        game_pk,
        pitcher_id,
        pitcher_hand,
        pitcher_hand = 'L' as is_left_handed,
        games.is_training_game,
        max(max(top_speed)) over season_so_far as season_top_speed,
        -- Slow pitches say nothing of a pitcher until his fastest is among them.
        bool_or(bool_or(pitch_type in ('FF', 'SI', 'FT', 'FA') or lowest_speed < 65 and has_whole_at_bats))
            over season_so_far as has_thrown_his_fastest
    from pitch_types
    inner join games using (season, game_pk)
    group by season, game_date, game_pk, pitcher_id, pitcher_hand, games.is_training_game
    window season_so_far as (partition by season, pitcher_id, pitcher_hand order by game_date, game_pk)
)

select
    outings.* exclude (season_top_speed, has_thrown_his_fastest),
    -- The players file is optional, but every real pitcher's fastball reaches that speed.
    coalesce(not listings.is_pitcher, season_top_speed < {{ slowest_pitcher_mph }} and has_thrown_his_fastest)
        as is_position_player
from outings
left join listings on outings.pitcher_id = listings.player_id
