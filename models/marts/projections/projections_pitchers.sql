{% set fewest_innings = 50 %}
{% set z_90 = 1.645 %}

with records as (
    select * from {{ ref('int_pitcher_records') }}
),

scores as (
    select * from {{ ref('score_pitcher_projection') }}
),

pitching_lines as (
    select * from {{ ref('pitching_lines') }}
),

grades as (
    select * from {{ ref('pitch_quality_pitchers') }}
),

projected as (
    select
        season,
        pitcher_id,
        pitching_lines.name,
        pitching_lines.teams,
        season + 1 as projected_season,
        pitching_lines.innings,
        pitching_lines.batters_faced,
        records.batters_faced as weighted_batters_faced,
        pitching_lines.ra9,
        pitching_lines.fip,
        grades.stuff_pro,
        grades.pitch_pro,
        records.league_ra9 + scores.ra9_above_league as projected_ra9,
        scores.skill_sd as projected_ra9_sd,
        greatest(pitching_lines.innings, {{ fewest_innings }}) as interval_innings,
        grades.is_qualified,
        -- Runs cannot fall below zero and bad seasons run long, so the interval is log-normal.
        ln(
            1 + (scores.skill_sd ** 2 + scores.luck_sd_per_inning ** 2 / interval_innings)
            / nullif(projected_ra9 ** 2, 0)
        ) as log_variance
    from records
    inner join scores using (season, game_pk, pitcher_id)
    inner join pitching_lines using (season, pitcher_id)
    inner join grades using (season, pitcher_id)
)

select
    * exclude (log_variance),
    projected_ra9 * exp(-log_variance / 2 - {{ z_90 }} * sqrt(log_variance)) as projected_ra9_low,
    projected_ra9 * exp(-log_variance / 2 + {{ z_90 }} * sqrt(log_variance)) as projected_ra9_high,
    {{ percentiles('projections_pitchers') }}
from projected
order by season, pitcher_id
