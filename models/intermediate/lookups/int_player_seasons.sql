{{ config(materialized='incremental') }}

with player_games as (
    select * from {{ ref('int_player_games') }}
    where {{ in_stale_seasons() }}
),

players as (
    select * from {{ ref('int_players') }}
),

stints as (
    select
        season,
        player_id,
        team,
        min((stint_date, is_resumed)) as arrival
    from player_games
    group by all
),

clubs as (
    select
        season,
        player_id,
        string_agg(team, '/' order by arrival, team) as teams
    from stints
    group by all
),

batters as (
    select
        season,
        batter_id as player_id,
        {{ has_share_of_most('sum(plate_appearances)') }} as is_qualified
    from {{ ref('int_batter_games') }}
    where {{ in_stale_seasons() }} and game_type = 'R'
    group by season, batter_id
),

pitchers as (
    select
        season,
        pitcher_id as player_id,
        {{ has_share_of_most('sum(batters_faced)') }} as is_qualified
    from {{ ref('int_pitcher_games') }}
    where {{ in_stale_seasons() }} and game_type = 'R'
    group by season, pitcher_id
)

select
    season,
    player_id,
    players.name,
    clubs.teams,
    coalesce(batters.is_qualified, false) as is_qualified_batter,
    coalesce(pitchers.is_qualified, false) as is_qualified_pitcher
from clubs
inner join players using (player_id)
left join batters using (season, player_id)
left join pitchers using (season, player_id)
