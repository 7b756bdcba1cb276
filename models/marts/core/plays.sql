{{ config(materialized='incremental') }}

with plays as (
    select * from {{ ref('int_plays') }}
    where {{ in_stale_seasons() }}
),

games as (
    select * from {{ ref('int_games') }}
    where {{ in_stale_seasons() }}
),

half_innings as (
    select * from {{ ref('int_half_innings') }}
    where {{ in_stale_seasons() }}
),

players as (
    select * from {{ ref('int_players') }}
),

expectancy as (
    select * from {{ ref('run_expectancy') }}
    where {{ in_stale_seasons() }} and balls = 0 and strikes = 0
)

select
    plays.game_pk,
    plays.play_number,
    plays.at_bat_number,
    plays.season,
    games.game_date,
    plays.game_type,
    plays.inning,
    plays.is_bottom,
    if(plays.is_bottom, games.home_team, games.away_team) as batting_team,
    if(plays.is_bottom, games.away_team, games.home_team) as fielding_team,
    plays.batting_score,
    plays.fielding_score,
    plays.pitcher_id,
    pitchers.name as pitcher_name,
    plays.batter_id,
    batters.name as batter_name,
    plays.is_plate_appearance,
    if(plays.is_plate_appearance, plays.event, 'baserunning') as event,
    plays.outs,
    {{ bases_label('plays.base_code') }} as bases,
    {{ state_label('plays.outs', 'plays.base_code') }} as start_state,
    if(plays.is_walk_off, null, plays.end_outs) as end_outs,
    if(plays.is_walk_off, null, {{ bases_label('plays.end_base_code') }}) as end_bases,
    plays.runs,
    if(plays.is_walk_off, null, {{ state_label('plays.end_outs', 'plays.end_base_code', 'plays.runs') }}) as end_state,
    plays.end_state_source,
    plays.is_conserved,
    plays.is_walk_off,
    half_innings.is_complete as is_complete_half_inning,
    if(plays.end_outs = 3, 0, later.expected_runs) + plays.runs - earlier.expected_runs as re24
from plays
inner join games using (game_pk)
inner join half_innings using (game_pk, inning, is_bottom)
left join players as pitchers on plays.pitcher_id = pitchers.player_id
left join players as batters on plays.batter_id = batters.player_id
left join expectancy as earlier
    on plays.season = earlier.season and plays.outs = earlier.outs and plays.base_code = earlier.base_code
left join expectancy as later
    on plays.season = later.season and plays.end_outs = later.outs and plays.end_base_code = later.base_code
