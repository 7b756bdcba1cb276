{{ config(materialized='incremental') }}

with rates as (
    {{ season_rates('pitcher') }}
),

player_seasons as (
    select
        season,
        player_id as pitcher_id,
        is_qualified_pitcher
    from {{ ref('int_player_seasons') }}
    where {{ in_stale_seasons() }}
),

joined as (
    select
        lines.*,
        player_seasons.is_qualified_pitcher as is_qualified,
        lines.innings >= {{ club_games('lines.season', 'lines.teams') }} as qualifies_for_title,
        rates.* exclude (season, pitcher_id),
        quality.* exclude (season, pitcher_id, name, teams, pitches, whiff_rate, is_qualified),
        contact.* exclude (season, pitcher_id, name, teams, home_runs, is_qualified),
        execution.* exclude (season, pitcher_id, name, teams, plate_appearances),
        projections.projected_ra9,
        projections.projected_ra9_low,
        projections.projected_ra9_high
    from {{ ref('pitching_lines') }} as lines
    inner join player_seasons using (season, pitcher_id)
    left join rates using (season, pitcher_id)
    left join {{ ref('pitch_quality_pitchers') }} as quality using (season, pitcher_id)
    left join {{ ref('contact_pitchers') }} as contact using (season, pitcher_id)
    left join {{ ref('execution_pitchers') }} as execution using (season, pitcher_id)
    left join {{ ref('projections_pitchers') }} as projections using (season, pitcher_id)
    where {{ in_stale_seasons() }}
)

select
    *,
    {{ percentiles('pitcher_seasons') }}
from joined
order by season, pitcher_id
