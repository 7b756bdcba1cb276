with rates as (
    {{ season_rates('pitcher') }}
),

joined as (
    select
        lines.*,
        lines.innings >= {{ club_games('lines.season', 'lines.teams') }} as is_qualified,
        rates.* exclude (season, pitcher_id),
        quality.* exclude (season, pitcher_id, name, teams, pitches, whiff_rate, is_qualified),
        contact.* exclude (season, pitcher_id, name, teams, home_runs, is_qualified),
        execution.* exclude (season, pitcher_id, name, teams, plate_appearances),
        projections.projected_ra9,
        projections.projected_ra9_low,
        projections.projected_ra9_high
    from {{ ref('pitching_lines') }} as lines
    left join rates using (season, pitcher_id)
    left join {{ ref('pitch_quality_pitchers') }} as quality using (season, pitcher_id)
    left join {{ ref('contact_pitchers') }} as contact using (season, pitcher_id)
    left join {{ ref('execution_pitchers') }} as execution using (season, pitcher_id)
    left join {{ ref('projections_pitchers') }} as projections using (season, pitcher_id)
),

ranked as (
    select
        *,
        {{ has_share_of_most('batters_faced') }} as is_ranked
    from joined
)

select
    * exclude (is_ranked),
    {{ percentile('ra9', 'is_ranked', lower_is_better=true) }} as ra9_percentile,
    {{ percentile('fip', 'is_ranked', lower_is_better=true) }} as fip_percentile,
    {{ percentile('strikeout_rate', 'is_ranked') }} as strikeout_rate_percentile,
    {{ percentile('walk_rate', 'is_ranked', lower_is_better=true) }} as walk_rate_percentile,
    {{ percentile('execution_score_flat', 'is_ranked') }} as execution_score_percentile,
    {{ percentile('expected_execution_score_flat', 'is_ranked') }} as expected_execution_score_percentile
from ranked
order by season, pitcher_id
