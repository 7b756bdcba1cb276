{{ config(materialized='incremental') }}

with outings as (
    select * from {{ ref('int_outing_grades') }}
    where {{ in_stale_seasons() }}
),

scales as (
    select * from {{ ref('int_league_pitch_grades') }}
    where {{ in_stale_seasons() }}
),

player_seasons as (
    select * from {{ ref('int_player_seasons') }}
    where {{ in_stale_seasons() }}
),

averaged as (
    select
        season,
        pitcher_id as player_id,
        bool_and(is_position_player) as is_position_player,
        {{ pitch_quality_line() }}
    from outings
    group by season, pitcher_id
),

qualified as (
    select
        averaged.*,
        player_seasons.is_qualified_pitcher as is_qualified,
        {{ plus_grades() }}
    from averaged
    inner join player_seasons using (season, player_id)
    left join scales using (season)
)

select
    season,
    player_id as pitcher_id,
    player_seasons.name,
    player_seasons.teams,
    qualified.* exclude (season, player_id),
    {{ percentiles('pitch_quality_pitchers') }}
from qualified
left join player_seasons using (season, player_id)
order by season, player_id
